//go:build linux && window

package e2e

import (
	"bufio"
	"bytes"
	"errors"
	"flag"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"hanoi/internal/audit"
	"hanoi/internal/e2e/xvfb"
)

var quits = flag.Int("quits", 15, "how many times the window is signalled while it quits")

// long is a run that a signal or an error is meant to end. If neither does, its recording
// still stays under 100 MB.
const long = "run --rings 30 --limit 10000 --record "

// underNohup reports whether the tests ignore a hang-up. The program then rightly does so too.
func underNohup(s syscall.Signal) bool { return s == syscall.SIGHUP && signal.Ignored(s) }

// A command is the built program with no window.
type command struct {
	*testing.T
	cmd    *exec.Cmd
	stdout io.ReadCloser
	stderr bytes.Buffer
}

func start(t *testing.T, args string) *command {
	c := &command{T: t, cmd: exec.CommandContext(t.Context(), program, strings.Fields(args)...)}
	c.cmd.Stderr = &c.stderr
	var err error
	c.stdout, err = c.cmd.StdoutPipe()
	c.must(err)
	c.must(c.cmd.Start())
	return c
}

func (c *command) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// exitCode waits for the end. A program that hangs is killed, which gives -1.
func (c *command) exitCode() int {
	defer time.AfterFunc(time.Minute, func() { _ = c.cmd.Process.Kill() }).Stop()
	return exitCode(c.cmd.Wait())
}

func exitCode(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	return 0
}

func size(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

func TestARecordingToAClosedPipeEnds(t *testing.T) {
	c := start(t, long+"/dev/stdout")
	_, err := bufio.NewReader(c.stdout).ReadString('\n')
	c.must(errors.Join(err, c.stdout.Close()))
	if code := c.exitCode(); code != 2 || !strings.Contains(c.stderr.String(), "/dev/stdout: broken pipe") {
		t.Errorf("exit %d: %s", code, &c.stderr)
	}
}

func TestASecondInterruptEndsARunThatIsStuck(t *testing.T) {
	c := start(t, long+"/dev/stdout")
	_, err := c.stdout.Read(make([]byte, 1)) // and no more, so the pipe stays full
	c.must(err)
	c.must(c.cmd.Process.Signal(os.Interrupt))
	c.must(c.cmd.Process.Signal(syscall.SIGTERM)) // two of a kind could be merged into one
	if code := c.exitCode(); code != 130 {
		t.Errorf("exit %d: %s", code, &c.stderr)
	}
}

var endingSignals = slices.DeleteFunc([]syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP}, underNohup)

func TestAFileThatCannotBeWrittenWholeLeavesTheOldOne(t *testing.T) {
	for _, command := range []string{"prove --rule none --record", "run --record", "run --speed 100 --rings 2 --trace"} {
		for _, blocks := range []string{"0", "1"} {
			dir := t.TempDir()
			old := filepath.Join(dir, "old")
			if err := os.WriteFile(old, []byte("old"), 0o600); err != nil {
				t.Fatal(err)
			}
			out, err := exec.Command("sh", "-c", "ulimit -f "+blocks+"; "+program+" "+command+" "+old).CombinedOutput()
			if left, _ := os.ReadDir(dir); exitCode(err) != 2 || size(old) != 3 || len(left) != 1 {
				t.Errorf("%s: %v leaves %v, with %d bytes: %s", command, err, left, size(old), out)
			}
		}
	}
}

func TestTheWindowNeedsNoStdout(t *testing.T) {
	u := newUser(t)
	u.program = "sh"
	u.launchWith("-c", "exec "+program+" --rings 3 >/dev/full")
	u.must(u.Close())
}

func TestEverySignalLeavesAWholeRecording(t *testing.T) {
	for _, signal := range endingSignals {
		path := filepath.Join(t.TempDir(), "run.jsonl")
		c := start(t, long+path)
		c.must(xvfb.Await("the recording", func() bool { return size(path) > 0 }))
		c.must(c.cmd.Process.Signal(signal))
		code := c.exitCode()
		text, _ := os.ReadFile(path)
		v, err := audit.Read(bytes.NewReader(text))
		if code != 0 || err != nil || !v.Sound || v.Outcome != "stopped" {
			t.Errorf("%v: exit %d; the audit says %+v, %v", signal, code, v, err)
		}
	}
}

func TestEverySignalLeavesTheWindowsRecordingAndGame(t *testing.T) {
	for _, signal := range endingSignals {
		u := newUser(t).launch("--rings 3 --speed 10 --record ~/run.jsonl")
		u.do("key a c")
		u.rests(firstRing, 'C')
		u.must(syscall.Kill(u.Pid(), signal))
		u.must(u.Wait())
		v, err := u.audit()
		if err != nil || !v.Sound || size(filepath.Join(u.home, "hanoi/game.txt")) == 0 {
			t.Errorf("%v: no game, or the audit says %+v, %v", signal, v, err)
		}
	}
}

func TestASignalWhileTheWindowQuits(t *testing.T) {
	watched := filepath.Join(t.TempDir(), "hanoi")
	if out, err := exec.Command("go", "build", "-race", "-o", watched, root).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for i := range *quits {
		u := newUser(t)
		u.program = watched
		u.launch("--autostart --record ~/run.jsonl")
		if i%5 > 0 { // or else the signal comes alone
			u.must(u.AskToClose())
		}
		time.Sleep(time.Duration(i%4) * 5 * time.Millisecond)
		u.must(syscall.Kill(u.Pid(), endingSignals[i%len(endingSignals)]))
		u.must(u.Wait())
		if strings.Contains(u.Stderr.String(), "DATA RACE") {
			t.Fatal(&u.Stderr)
		}
		v, err := u.audit()
		if lines := strings.Count(u.Stdout.String(), "\n"); lines != 1 || err != nil || !v.Sound {
			t.Errorf("it printed %q; the audit says %+v, %v", &u.Stdout, v, err)
		}
	}
}

func TestAGameSurvivesACrash(t *testing.T) {
	u := newUser(t).launch("--rings 3 --speed 10")
	u.do("key a b")
	u.until("the saved game", func() bool { return size(filepath.Join(u.home, "hanoi/game.txt")) > 0 })
	u.Kill()
	u.launch("")
	u.rests(firstRing, 'B')
}

func TestQuitAtEndGivesTheExitCodeOfRun(t *testing.T) {
	u := newUser(t)
	if err := os.WriteFile(filepath.Join(u.home, "list.txt"), []byte("A->C\nA->B\nA->C\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	u.launch("~/list.txt --speed 10 --quit-at-end")
	u.do("key period")
	if code := exitCode(u.Wait()); code != 1 || !strings.Contains(u.Stderr.String(), "this list is illegal") {
		t.Errorf("exit %d: %s", code, &u.Stderr)
	}
}

func TestAnInterruptedExportLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	list := filepath.Join(t.TempDir(), "list")
	if err := syscall.Mkfifo(list, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, signal := range append(endingSignals, syscall.SIGKILL) {
		c := start(t, "export --speed 0.1 -o "+filepath.Join(dir, "a.gif")+" "+list)
		c.must(os.WriteFile(list, []byte("A->B\nA->C\nB->C\n"), 0)) // it waits until the program reads
		time.Sleep(500 * time.Millisecond)                          // of the minutes that drawing takes
		c.must(c.cmd.Process.Signal(signal))
		code := c.exitCode()
		if left, _ := os.ReadDir(dir); code == 0 || len(left) > 0 {
			t.Errorf("%v: exit %d leaves %v", signal, code, left)
		}
	}
}
