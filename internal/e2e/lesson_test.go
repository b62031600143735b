//go:build linux && window

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestALessonWithTheRemotesKeys(t *testing.T) {
	u := newUser(t).launch("--rings 3")
	// Where the menu opens, the pointer would choose an entry.
	u.point(5, 690)
	u.do("key F2 sleep 0.3 key Down Down Down Down Return sleep 0.3 key Next") // races and locks
	stage := image.Rect(0, 170, 788, 636)
	u.sees(alarm, stage) // the task is done for us: a collision
	u.do("key Prior")
	u.seesNo(alarm, stage)
	u.do("key --repeat 9 --delay 150 Next")
	u.sees(alarm, image.Rect(790, 400, 1100, 636)) // the deadlock's circle
	u.do("key --repeat 6 --delay 150 Next")
	u.sees(accent, image.Rect(0, 50, 130, 85)) // the toolbar is back
	u.leaves(summary{"stopped", 0})
	results, _ := os.ReadFile(filepath.Join(u.home, "hanoi", "results.json"))
	if !strings.Contains(string(results), "lesson-locks") {
		t.Errorf("the results are %s", results)
	}
}

func TestKeysCutInOnAFilmThatTheClockHasBegun(t *testing.T) {
	u := newUser(t).launch("--rings 3")
	u.point(5, 690)
	u.do("key F2 sleep 0.3 key Down Down Down Return sleep 0.3 key --repeat 30 --delay 80 Next")
	u.leaves(summary{"stopped", 0})
}
