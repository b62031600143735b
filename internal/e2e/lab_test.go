//go:build linux && window

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLocksDeadlock(t *testing.T) {
	u := newUser(t).launch("--speed 3 --tab lab")
	u.click(860, 176) // three locks
	u.do("key space")
	u.sees(alarm, sky)
	u.sees(alarm, caption)
	u.sees(alarm, panel) // the circle of waits
	if code := exitCode(u.Close()); code != 1 || !strings.Contains(u.Stdout.String(), `"deadlock"`) {
		t.Errorf("exit %d with %s", code, &u.Stdout)
	}
}

func TestABadRadioStillSolves(t *testing.T) {
	u := newUser(t).launch("--rings 3 --speed 10 --tab lab --record ~/run.jsonl")
	u.click(1022, 108)
	for _, y := range []int{192, 230} { // the sliders for lag and loss
		u.click(1000, y)
		u.sees(ink, image.Rect(960, y-2, 975, y+2)) // the track, now filled
	}
	u.do("key space")
	u.sees(accent, caption)
	u.leaves(summary{"solved", 7})
	if v, err := u.audit(); err != nil || !v.Sound || v.Moves != 7 {
		t.Errorf("got %+v, %v", v, err)
	}
}

func TestAChallengeIsSolvedByMouse(t *testing.T) {
	u := newUser(t).launch("--speed 10 --challenge 3")
	for _, row := range []int{0, 0, 0, 0, 1, 0} {
		y := 194 + 53*row
		u.sees(ink, image.Rect(1040, y-10, 1088, y+10)) // the button is not greyed out
		u.click(1063, y)
		u.do("sleep 0.4")
	}
	u.sees(accent, caption)
	if code := exitCode(u.Close()); code != 1 || !strings.Contains(u.Stdout.String(), `"collision"`) {
		t.Errorf("exit %d with %s", code, &u.Stdout)
	}
	results, _ := os.ReadFile(filepath.Join(u.home, "hanoi", "results.json"))
	if !strings.Contains(string(results), "stale") {
		t.Errorf("the results are %s", results)
	}
}

func TestTheWindowFliesASchedule(t *testing.T) {
	u := newUser(t).launch("--rings 3 --speed 5 --schedule 1,1,1,2@3000 --quit-at-end --record ~/run.jsonl")
	u.do("key space")
	u.must(u.Wait())
	u.printed(summary{"stopped", 1})
	if v, err := u.audit(); err != nil || !v.Sound {
		t.Errorf("got %+v, %v", v, err)
	}
}
