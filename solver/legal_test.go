package solver_test

import (
	"errors"
	"slices"
	"testing"

	"hanoi/solver"
)

func position(t *testing.T, letters string) solver.Position {
	t.Helper()
	p, err := solver.ParsePosition(letters)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAnIllegalMoveHasItsCause(t *testing.T) {
	const a, b, c, d = 0, 1, 2, 3
	puzzle := solver.Classic(3, 3)
	in := position(t, "BAA")
	for want, move := range map[solver.Cause]solver.Move{
		solver.NoSuchTower:   {Ring: 1, From: b, To: d},
		solver.SameTower:     {Ring: 1, From: b, To: b},
		solver.EmptyTower:    {Ring: 1, From: c, To: a},
		solver.NoSuchRing:    {Ring: 4, From: a, To: c},
		solver.RingElsewhere: {Ring: 1, From: a, To: c},
		solver.RingBuried:    {Ring: 3, From: a, To: c},
		solver.RingTooLarge:  {Ring: 2, From: a, To: b},
	} {
		after, err := puzzle.Apply(in, move)
		if illegal, ok := errors.AsType[*solver.MoveError](err); !ok || illegal.Cause != want || after != in {
			t.Errorf("%v: got %v and %v, want cause %d", move, after, err, want)
		}
	}
}

func TestTargetsAreTheLegalMoves(t *testing.T) {
	puzzle := solver.Classic(3, 4)
	for from, want := range [][]solver.Tower{{3}, {0, 2, 3}, {0, 3}, nil} {
		if got := puzzle.Targets(position(t, "BCA"), solver.Tower(from)); !slices.Equal(got, want) {
			t.Errorf("from %v: got %v, want %v", solver.Tower(from), got, want)
		}
	}
}

func TestOnePuzzleIsMadeFromAnother(t *testing.T) {
	moved := solver.Classic(3, 4).From(position(t, "AAA").Place(3, 1)).To(position(t, "CCC"))
	if moved.Start.String() != "AAB" || moved.Start.IsStack() || !moved.Goal.IsStack() || moved.IsClassic() {
		t.Errorf("got %v", moved)
	}
	if got := moved.Resized(2, 5); got.Goal.String() != "EE" || !got.IsClassic() {
		t.Errorf("got %v", got)
	}
}
