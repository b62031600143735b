package workshop

import (
	"hanoi/internal/recursion"
	"hanoi/solver"
)

// A Count is what a function that counts moves comes back with.
type Count struct {
	Outcome CountOutcome
	Value   uint64
	// If Recurses, the value is Times × Smaller + Plus, where Smaller is the count for one ring less.
	Recurses             bool
	Times, Smaller, Plus uint64
}

// A CountOutcome says whether there is a value.
type CountOutcome int

// The outcomes.
const (
	Returns   CountOutcome = iota
	NoAnswer               // a call reaches its end with no return
	NeverEnds              // n goes below zero, where no base case is
)

func count(f recursion.Function, n int) Count {
	if n < 0 {
		return Count{Outcome: NeverEnds}
	}
	for _, s := range f.Body {
		first, second := s.Slots[0].Tile.Value(n), s.Slots[1].Tile.Value(n)
		switch {
		case s.Form == recursion.CountStep:
			smaller := count(f, n-1)
			c := Count{Outcome: smaller.Outcome, Recurses: true}
			c.Times, c.Smaller, c.Plus = uint64(first), smaller.Value, uint64(second)
			c.Value = c.Times*c.Smaller + c.Plus
			return c
		case n == first:
			return Count{Value: uint64(second)}
		}
	}
	return Count{Outcome: NoAnswer}
}

// judgeCounting compares a function with the least moves.
//
// Beyond the largest number on a tile, the function is a×moves(n-1)+b, and so is the truth for the
// variants that can be counted. Two such rules that agree on three counts in a row are the same rule.
func (l *Level) judgeCounting(f recursion.Function) Verdict {
	for rings := 1; rings <= Tried; rings++ {
		counted, least := count(f, rings), solver.Solve(l.Puzzle(rings)).Len()
		if counted.Outcome != Returns || counted.Value != least {
			return Verdict{FailsAt: rings, Counted: counted, Least: least}
		}
	}
	return Verdict{RightTo: Tried, Proved: true}
}
