//go:build linux && window

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// over returns the air over a tower's stack, where a picked ring hovers.
func over(tower byte) image.Rectangle {
	return image.Rect(towerX[tower]-30, 300, towerX[tower]-20, 360)
}

// pole returns the lamp on a tower's pole.
func pole(tower byte) image.Rectangle { return image.Rect(towerX[tower]-2, 338, towerX[tower]+2, 343) }

func TestPlayByClickDragAndKeysAcrossARestart(t *testing.T) {
	u := newUser(t).launch("--rings 3 --speed 3")
	u.click(120, 21) // Play
	u.click(towerX['A'], 560)
	u.sees(firstRing, over('A'))
	u.sees(accent, pole('B'))
	u.click(towerX['C'], 560)
	u.rests(firstRing, 'C')

	u.drag(towerX['A'], 510, 290, 420)
	u.sees(secondRing, image.Rect(260, 410, 270, 430))
	u.sees(accent, pole('B'))
	u.seesNo(accent, pole('C'))
	u.do("mouseup 1 key a b")
	u.sees(alarm, caption)
	u.do("key c b a c ctrl+z")
	u.must(u.Close())

	u.launch("--speed 10")
	u.rests(firstRing, 'B')
	u.rests(lastRing, 'A')
	u.sees(accent, image.Rect(1050, 380, 1090, 500)) // the goal on the map, so Play is open
	u.do("key 1")
	u.sees(lastRing, over('A'))
	u.do("key 3 2 1 2 3 1 3")
	u.sees(accent, caption)
	u.leaves(summary{"solved", 4})

	results, err := os.ReadFile(filepath.Join(u.home, "hanoi", "results.json"))
	if err != nil || !strings.Contains(string(results), `"3":7`) {
		t.Errorf("got %s, %v", results, err)
	}
}

func TestAPuzzleIsSetUpAndSolvedByMouseAlone(t *testing.T) {
	u := newUser(t).launch("--rings 3 --speed 10 --tab play")
	u.click(1015, 585) // set up a puzzle
	u.drag(towerX['A'], 565, towerX['C'], 400)
	u.do("mouseup 1")
	u.rests(lastRing, 'C') // from under the others
	u.click(60, 67)        // now the goal
	u.click(60, 67)        // done
	u.click(60, 67)        // the reason
	u.click(60, 67)        // the move
	u.sees(accent, lane)
	u.click(1025, 670) // solve it for me
	u.sees(accent, caption)
	u.leaves(summary{"solved", 3})
}

func TestTheRightButtonDoesNotDropARing(t *testing.T) {
	u := newUser(t).launch("--rings 3 --speed 10 --tab play")
	u.drag(towerX['A'], 460, towerX['B'], 400)
	u.do("click 3 sleep 0.2")
	u.point(towerX['C']-40, 400)
	u.point(towerX['C'], 400)
	u.do("mouseup 1")
	u.sees(firstRing, image.Rect(towerX['C']-25, 560, towerX['C']-15, 590))
	u.do("sleep 0.5")
	u.leaves(summary{"stopped", 1})
}
