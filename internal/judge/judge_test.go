package judge

import (
	"slices"
	"strings"
	"testing"

	"hanoi/solver"
)

// attempt makes one from a start, a goal or "", and moves such as "1AC 2AB".
func attempt(start, goal, moves string) Attempt {
	a := Attempt{Puzzle: solver.Puzzle{Towers: 3}}
	a.Puzzle.Start, _ = solver.ParsePosition(start)
	a.Puzzle.Goal, _ = solver.ParsePosition(goal)
	for m := range strings.FieldsSeq(moves) {
		ring, from, to := solver.Ring(m[0]-'0'), solver.Tower(m[1]-'A'), solver.Tower(m[2]-'A')
		a.Whole = append(a.Whole, solver.Move{Ring: ring, From: from, To: to})
	}
	a.Moves = slices.Values(a.Whole)
	return a
}

func TestVerdicts(t *testing.T) {
	const none = -1
	for _, c := range []struct {
		start, goal, moves string
		verdict            Verdict
		chosen             string
		detour             int
	}{
		{"AA", "CC", "1AB 2AC 1BC", Optimal, "CC", none},
		{"AA", "", "1AC 2AB 1CB", Optimal, "BB", none},
		{"AA", "CC", "1AC 1CB 2AC 1BC", Solved, "CC", 0},
		{"AA", "CC", "1AB 2AC 1BC 1CA 1AC", Solved, "CC", 3},
		{"AAA", "", "1AB 2AC", Unfinished, "BBB", none},
		{"AA", "CC", "", Unfinished, "CC", none},
		{"AA", "CC", "1AB 2AB 1BC", Illegal, "CC", 1},
		// Either of two shortest ways is no detour.
		{"BA", "AB", "1BC 2AB 1CA", Optimal, "AB", none},
		{"BA", "AB", "2AC 1BA 2CB", Optimal, "AB", none},
	} {
		r := Judge(attempt(c.start, c.goal, c.moves))
		detour := none
		if r.Detour != nil {
			detour = r.Detour.Index
		}
		if r.Verdict != c.verdict || r.Puzzle.Goal.String() != c.chosen || detour != c.detour {
			t.Errorf("%s: got %s to %v, with the detour %d", c.moves, r.Verdict, r.Puzzle.Goal, detour)
		}
		if r.Guessed.Goal != (c.goal == "") {
			t.Errorf("%s: guessed %+v", c.moves, r.Guessed)
		}
	}
}

func TestTheFaultIsThePuzzlesOwnObjection(t *testing.T) {
	for moves, want := range map[string]solver.Cause{
		"1AB 2AB": solver.RingTooLarge,
		"1AB 1BD": solver.NoSuchTower,
		"1AB 1CA": solver.EmptyTower,
		"1AB 3AC": solver.NoSuchRing,
	} {
		r := Judge(attempt("AA", "CC", moves))
		if r.Fault == nil || r.Fault.Cause != want || r.Fault.Index != 1 || r.End.String() != "BA" {
			t.Errorf("%s: got %+v at %v", moves, r.Fault, r.End)
		}
	}
}

func TestASlipMustFitThePuzzleThatIsStated(t *testing.T) {
	const backwards = "1BA 2CA 1CB"
	if got := Judge(attempt("AA", "CC", backwards)).Slip; got != MoveBackwards {
		t.Errorf("got slip %d", got)
	}
	if got := Judge(attempt("AAA", "CCC", backwards)).Slip; got != NoSlip {
		t.Errorf("with a third ring: got slip %d", got)
	}
}
