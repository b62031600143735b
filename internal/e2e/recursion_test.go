//go:build linux && window

package e2e

import (
	"image"
	"testing"
)

func TestALectureWithTheRemotesKeys(t *testing.T) {
	u := newUser(t).launch("--rings 1 --speed 10 --tab recursion")
	stage := func(x int) image.Rectangle { return image.Rect(x-60, 330, x+60, 464) }
	onA, onC := stage(583), stage(937)
	tree := image.Rect(0, 515, 1000, 670)
	u.sees(firstRing, onA)
	u.seesNo(firstRing, tree)
	u.do("key Next Next")
	u.sees(firstRing, onC)
	u.sees(firstRing, tree)
	u.do("key Prior")
	u.sees(firstRing, onA)
	u.do("key --repeat 6 --delay 50 Next") // to the end, and on to two rings
	u.sees(secondRing, onA)
	u.do("key period")
	u.sees(secondRing, onC)
	u.sees(accent, image.Rect(520, 90, 1100, 166))
	u.leaves(summary{"solved", 3})
}
