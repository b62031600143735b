//go:build linux && window

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func (u *user) hasDone(name string) {
	u.Helper()
	results, _ := os.ReadFile(filepath.Join(u.home, "hanoi", "results.json"))
	if !strings.Contains(string(results), name) {
		u.Errorf("the results are %s", results)
	}
}

func TestALessonWithTheRemotesKeys(t *testing.T) {
	u := newUser(t).launch("--lesson 4")
	stage := image.Rect(0, 160, 1100, 700)
	u.do("key --repeat 12 --delay 150 Next") // a coin is lost
	u.sees(alarm, stage)
	u.do("key Prior")
	u.seesNo(alarm, stage)
	u.do("key --repeat 70 --delay 80 Next")
	u.leaves(summary{"stopped", 0})
	u.hasDone("lesson-locks")
	u.hasDone("lesson-channels")
}

func TestKeysCutInOnAFilmThatTheClockHasBegun(t *testing.T) {
	u := newUser(t).launch("--lesson 3")
	u.do("key --repeat 30 --delay 80 Next")
	u.leaves(summary{"stopped", 0})
	u.hasDone("lesson-threads")
}

func TestAProgramIsRepairedByTyping(t *testing.T) {
	u := newUser(t).launch("--tab code --speed 10")
	above := image.Rect(540, 90, 1100, 190)
	u.do("key F5")
	u.sees(alarm, above)
	u.click(300, 300)
	u.do("key ctrl+End Up Up Up Home")
	u.do("type wg.Go(func(){fly(m)})};wg.Wait();if(false){//")
	u.do("key F5")
	u.sees(accent, image.Rect(360, 660, 530, 695)) // Go on
	u.leaves(summary{"stopped", 0})
	u.hasDone("repair/wait")
}
