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
	return image.Rect(towerX[tower]-30, 280, towerX[tower]-20, 340)
}

// pole returns a piece of a tower's pole that no ring covers.
func pole(tower byte) image.Rectangle { return image.Rect(towerX[tower]-2, 365, towerX[tower]+2, 370) }

func TestPlayByClickDragAndKeysAcrossARestart(t *testing.T) {
	u := newUser(t).launch("--rings 3 --speed 3")
	u.click(125, 66) // Play
	u.click(towerX['A'], 560)
	u.sees(firstRing, over('A'))
	u.sees(accent, pole('B'))
	u.click(towerX['C'], 560)
	u.rests(firstRing, 'C')

	u.drag(towerX['A'], 490, 330, 400)
	u.sees(secondRing, image.Rect(300, 390, 310, 410))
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
	u.drag(towerX['A'], 530, towerX['C'], 400)
	u.do("mouseup 1")
	u.rests(lastRing, 'C') // from under the others
	u.click(60, 26)        // now the goal
	u.click(60, 26)        // done
	u.click(60, 26)        // the reason
	u.click(60, 26)        // the move
	u.sees(accent, lane)
	u.click(1025, 670) // solve it for me
	u.sees(accent, caption)
	u.leaves(summary{"solved", 3})
}
