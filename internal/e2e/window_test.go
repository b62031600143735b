//go:build linux && window

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/gif"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hanoi/internal/audit"
	"hanoi/internal/e2e/xvfb"
)

var (
	screen  *xvfb.Screen
	program string
)

// Colours of the dark theme.
const (
	firstRing  = 0xc8f7a0
	secondRing = 0x2fbf9f
	lastRing   = 0xa5d6ff // of three
	fourthRing = 0x9d82f5
	accent     = 0x45d0e0
	amber      = 0xffb92e
	alarm      = 0xff6470
	ink        = 0xe6edf7
	dialogBack = 0x131d30
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "hanoi")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir) //nolint:errcheck // scratch
	program = filepath.Join(dir, "hanoi")
	if out, err := exec.Command("go", "build", "-o", program, "../..").CombinedOutput(); err != nil {
		log.Panicf("%v: %s", err, out)
	}
	screen, err = xvfb.Start(dir)
	if err != nil {
		log.Panic(err)
	}
	defer screen.Stop()
	m.Run()
}

// A user sits in front of a window of 1100×700.
type user struct {
	*testing.T
	*xvfb.App
	program string
	home    string
	env     []string // more variables for the program
	origin  image.Point
}

// Parts of the window.
var (
	sky     = image.Rect(0, 168, 776, 590)
	lane    = image.Rect(0, 168, 670, 298)
	caption = image.Rect(0, 90, 780, 166)
	panel   = image.Rect(790, 90, 1100, 636)
	middle  = image.Rect(400, 300, 700, 400)
	towerX  = map[byte]int{'A': 119, 'B': 345, 'C': 571}
)

func newUser(t *testing.T) *user { return &user{T: t, program: program, home: t.TempDir()} }

func (u *user) must(err error) {
	u.Helper()
	if err != nil {
		u.Kill()
		u.Fatalf("%v\n%s", err, &u.Stderr)
	}
}

func (u *user) launch(args string) *user {
	u.Helper()
	return u.launchWith(strings.Fields("--json " + strings.ReplaceAll(args, "~", u.home))...)
}

func (u *user) launchWith(args ...string) *user {
	u.Helper()
	env := append([]string{"HOME=" + u.home, "XDG_CONFIG_HOME=" + u.home}, u.env...)
	app, err := screen.Launch(env, u.program, args...)
	if err != nil {
		u.Fatal(err)
	}
	u.App = app
	u.Cleanup(app.Kill)
	u.must(app.Focus())
	u.origin = app.Bounds().Min
	u.sees(accent, image.Rect(0, 0, 380, 130)) // the tab, or the main button
	return u
}

func (u *user) do(format string, args ...any) {
	u.Helper()
	u.must(u.Do(fmt.Sprintf(format, args...)))
}

func (u *user) click(x, y int) {
	u.Helper()
	u.do("mousemove --window WINDOW %d %d sleep 0.1 click 1", x, y)
}

func (u *user) point(x, y int) {
	u.Helper()
	u.do("mousemove --window WINDOW %d %d sleep 0.1", x, y)
}

// drag takes whatever is at one point to another, and does not let go.
func (u *user) drag(fromX, fromY, toX, toY int) {
	u.Helper()
	u.point(fromX, fromY)
	u.do("mousedown 1 sleep 0.1")
	u.point((fromX+toX)/2, (fromY+toY)/2)
	u.point(toX, toY)
}

func (u *user) seesNo(rgb uint32, area image.Rectangle) {
	u.Helper()
	u.until(fmt.Sprintf("no %06x in %v", rgb, area), func() bool { return u.find(rgb, area).Empty() })
}

func (u *user) find(rgb uint32, area image.Rectangle) image.Rectangle {
	return screen.Find(rgb, area.Add(u.origin)).Sub(u.origin)
}

func (u *user) until(what string, holds func() bool) {
	u.Helper()
	u.must(xvfb.Await(what, holds))
}

func (u *user) sees(rgb uint32, area image.Rectangle) {
	u.Helper()
	u.until(fmt.Sprintf("%06x in %v", rgb, area), func() bool { return !u.find(rgb, area).Empty() })
}

// rests waits until a ring is low on a tower.
func (u *user) rests(ring uint32, tower byte) {
	u.Helper()
	u.sees(ring, image.Rect(towerX[tower]-25, 380, towerX[tower]-15, 590))
}

type summary struct {
	Outcome string
	Moves   uint64
}

func (u *user) leaves(want summary) {
	u.Helper()
	u.must(u.Close())
	u.printed(want)
}

func (u *user) printed(want summary) {
	u.Helper()
	var got summary
	if err := json.Unmarshal(u.Stdout.Bytes(), &got); err != nil || got != want {
		u.Errorf("got %s, want %+v", &u.Stdout, want)
	}
}

// audit checks run.jsonl in the user's home.
func (u *user) audit() (audit.Verdict, error) {
	u.Helper()
	text, err := os.ReadFile(filepath.Join(u.home, "run.jsonl"))
	u.must(err)
	return audit.Read(bytes.NewReader(text))
}

func TestRingsReallyMoveAndEndOnC(t *testing.T) {
	u := newUser(t).launch("--rings 3 --record ~/run.jsonl")
	u.rests(lastRing, 'A')
	u.click(60, 67)
	u.sees(firstRing, image.Rect(250, 168, 450, 298)) // in the lane
	u.sees(amber, panel)
	u.click(980, 67) // the speed slider, which must not keep the keys
	u.do("key r space plus plus plus")
	u.sees(accent, caption)
	u.rests(lastRing, 'C')
	u.rests(firstRing, 'C')
	u.leaves(summary{"solved", 7})

	if v, err := u.audit(); err != nil || !v.Sound {
		t.Errorf("got %+v, %v", v, err)
	}
}

func TestSettingsAreRememberedButNotFlags(t *testing.T) {
	u := newUser(t).launch("--tab watch")
	u.do("key Down Down plus plus plus plus windowsize --sync WINDOW 900 600 sleep 0.3")
	u.leaves(summary{"stopped", 0})
	u.launch("--rings 9 --speed 0.1").leaves(summary{"stopped", 0})
	u.launch("--autostart")
	if u.Bounds().Size() != image.Pt(900, 600) {
		t.Errorf("the window is %v", u.Bounds().Size())
	}
	u.sees(accent, image.Rect(0, 90, 580, 166))
	u.leaves(summary{"solved", 7})
}

func TestQuittingAtTheEndAndOnASignal(t *testing.T) {
	u := newUser(t).launch("--rings 64 --skip 18446744073709551600 --speed 8 --quit-at-end")
	u.do("key period")
	u.must(u.Wait())
	u.printed(summary{"solved", 15})

	u.launch("--speed 0.1 --autostart")
	u.must(syscall.Kill(u.Pid(), syscall.SIGTERM))
	u.must(u.Wait())
	u.printed(summary{"stopped", 0})
}

func TestADeadDisplayGetsAMessage(t *testing.T) {
	cmd := exec.Command(program)
	cmd.Env = append(os.Environ(), "DISPLAY=unix:4999", "WAYLAND_DISPLAY=", "XDG_CONFIG_HOME="+t.TempDir())
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 2 || !strings.HasPrefix(string(out), "hanoi: no display") {
		t.Errorf("exit %d: %s", cmd.ProcessState.ExitCode(), out)
	}
}

func TestTravelWithARemote(t *testing.T) {
	u := newUser(t).launch("--rings 3 --speed 10")
	u.do("key Next")
	u.rests(firstRing, 'C')
	u.do("key Prior")
	u.rests(firstRing, 'A')
	u.do("key j sleep 0.5 key 4 Return")
	u.rests(lastRing, 'C')
	u.click(115, 602) // the start of the timeline
	u.rests(lastRing, 'A')
	u.do("key period")
	u.sees(accent, caption)
	u.do("key --repeat 30 Left")
	u.until("the past", func() bool { return u.find(accent, caption).Empty() })
	u.leaves(summary{"solved", 7})
}

func TestFilesAreFlownReplayedAndExported(t *testing.T) {
	u := newUser(t)
	list := filepath.Join(u.home, "list.txt")
	if err := os.WriteFile(list, []byte("A->C\nA->B\nA->C\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	u.launch("~/list.txt --speed 10 --autostart --record ~/run.jsonl")
	u.sees(alarm, sky)
	u.must(u.Close())

	u.launch("~/run.jsonl")
	u.do("key space")
	u.rests(firstRing, 'C')
	u.do("key ctrl+e")
	u.sees(dialogBack, middle)
	u.do("key Return")
	u.until("the GIF", func() bool {
		file, err := os.Open(filepath.Join(u.home, "hanoi.gif"))
		if err != nil {
			return false
		}
		film, err := gif.DecodeAll(file)
		return err == nil && len(film.Image) > 5
	})
	u.leaves(summary{"stopped", 2})
}
