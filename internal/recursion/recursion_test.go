package recursion

import (
	"math"
	"slices"
	"testing"

	"hanoi/solver"
)

func TestAnyMoveOfSixtyFourRingsIsReachedAtOnce(t *testing.T) {
	p := solver.Classic(64, 3)
	root, _ := Root(p)
	solution := solver.Solve(p)
	for _, k := range []uint64{1, 12, 1 << 63, 1<<63 + 1, 987_654_321_987_654_320, math.MaxUint64} {
		point := AtMove(root, k)
		for want := range solution.Moves(k - 1) {
			if got := point.Current().OwnMove(); got != want || point.Made() != k || RingOf(k) != want.Ring {
				t.Errorf("move %d is %v, after %d; want %v", k, got, point.Made(), want)
			}
			break
		}
		back := point.Next().Previous()
		if !slices.Equal(back.Stack, point.Stack) || point.OwnMoveOf(len(point.Stack)-1) != k {
			t.Errorf("move %d: got %v", k, back)
		}
	}
}

func TestOnlyOneStackOnThreeTowersHasARoot(t *testing.T) {
	fromB := solver.Puzzle{Towers: 3, Start: solver.Stack(2, 1), Goal: solver.Stack(2, 0)}
	if root, classic := Root(fromB); !classic || root.String() != "hanoi(2, B, A, C)" {
		t.Errorf("got %v", root)
	}
	scattered := solver.Classic(2, 3)
	scattered.Start, _ = solver.ParsePosition("AB")
	for _, p := range []solver.Puzzle{solver.Classic(2, 4), scattered} {
		if _, classic := Root(p); classic {
			t.Errorf("%+v is classic", p)
		}
	}
}
