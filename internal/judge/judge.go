// Package judge says what an attempt at a puzzle is worth: its verdict, where it first
// goes wrong, and which well-known slip would make it. It does not care where the moves
// come from, and it returns facts, which package narrate puts into words.
package judge

import (
	"errors"
	"iter"

	"hanoi/solver"
)

// An Attempt is some moves, and the puzzle that they are meant to solve.
type Attempt struct {
	// Puzzle may have a zero Goal. Judge then chooses the likeliest.
	Puzzle solver.Puzzle
	// Moves are those before the Fault. If one of them is illegal, that is the fault.
	Moves iter.Seq[solver.Move]
	Fault *Fault

	// Whole has every move, legal or not, with ring 0 where none is named. It may be
	// nil, and then no slip is looked for.
	Whole   []solver.Move
	Guessed Guessed
}

// Guessed says which parts of a puzzle nobody has stated.
type Guessed struct {
	Rings, Towers, Start, Goal bool
	Variant                    bool // the classic one stands in for it
	RingsBorneOut              bool // something besides the moves shows how many rings there are
}

// Any reports whether the verdict rests on a guess. Three towers are no guess, but the default.
func (g Guessed) Any(p solver.Puzzle) bool {
	return g.Rings || g.Start || g.Goal || g.Towers && p.Towers != solver.MinTowers
}

// A Fault is the first illegal move of an attempt, and the puzzle's objection to it.
type Fault struct {
	solver.MoveError
	Index int // how many legal moves come before it
	Named int // the number that it gives its ring, which need not fit in a solver.Ring
}

// NewFault returns the fault that an error of Puzzle.Apply describes, or nil for no error.
func NewFault(index int, err error) *Fault {
	var illegal *solver.MoveError
	if !errors.As(err, &illegal) {
		return nil
	}
	return &Fault{MoveError: *illegal, Index: index, Named: int(illegal.Move.Ring)}
}

// A Verdict is the judgement on an attempt, in a word. The words are values in JSON.
type Verdict string

// The verdicts.
const (
	Optimal    Verdict = "optimal"
	Solved     Verdict = "solved"
	Unfinished Verdict = "unfinished"
	Illegal    Verdict = "illegal"
)

// Good reports whether the attempt solves its puzzle.
func (v Verdict) Good() bool { return v == Optimal || v == Solved }

// A Report is all that is found about an attempt.
type Report struct {
	Verdict Verdict
	Puzzle  solver.Puzzle // the attempt's, with a goal
	Guessed Guessed
	Best    solver.Solution

	Legal  int             // how many moves come before any fault
	End    solver.Position // after those
	Fault  *Fault          // nil if all moves are legal
	Detour *Detour         // nil if the attempt never leaves the shortest way
	Slip   Slip
	// LeastIn is a variant in which the attempt takes the least moves, if it wastes some in the
	// classic one and none was stated. Otherwise it is the classic one.
	LeastIn solver.Variant
}

// Judge judges an attempt. It goes through the moves once.
func Judge(a Attempt) *Report {
	r := &Report{Guessed: a.Guessed, End: a.Puzzle.Start, Fault: a.Fault}
	r.Guessed.Goal = a.Guessed.Goal || a.Puzzle.Goal.Rings() == 0
	ways := waysToGoals(a.Puzzle)
	var used usedMoves
	for m := range a.Moves {
		var err error
		r.End, err = a.Puzzle.Apply(r.End, m)
		if err != nil {
			r.Fault = NewFault(r.Legal, err)
			break
		}
		r.Legal++
		used[m.From][m.To] = true
		for _, w := range ways {
			w.follow(m, &r.End)
		}
	}
	w := likeliest(ways, r.End)
	if r.Fault != nil {
		w.leave(r.Fault.Move)
	}
	r.Puzzle, r.Best, r.Detour = w.puzzle, w.best, w.detour
	r.Verdict = r.verdict()
	if r.Verdict != Optimal {
		r.Slip = findSlip(a.Whole, r)
	}
	if r.Verdict == Solved && r.Guessed.Variant {
		r.LeastIn = used.leastIn(r.Puzzle, uint64(r.Legal))
	}
	return r
}

func (r *Report) verdict() Verdict {
	switch {
	case r.Fault != nil:
		return Illegal
	case r.End != r.Puzzle.Goal:
		return Unfinished
	case r.Best.Shortest() && r.Best.Len() == uint64(r.Legal):
		return Optimal
	default:
		return Solved
	}
}

// A Caution is a guess on which a good verdict may wrongly rest.
type Caution int

// The cautions.
const (
	FewRings     Caution = iota + 1 // a solver that stops early looks like this
	UnusualStart                    // not the first tower
	UnusualGoal                     // not the last tower
	OtherVariant                    // the moves are the least in one: see LeastIn
)

// Cautions returns those that apply. A bad verdict has none.
func (r *Report) Cautions() (cautions []Caution) {
	if !r.Verdict.Good() {
		return nil
	}
	start, goal := r.Puzzle.Start.Tower(1), r.Puzzle.Goal.Tower(1)
	last := solver.Tower(r.Puzzle.Towers - 1)
	if r.Guessed.Rings && r.Puzzle.Rings() < 3 {
		cautions = append(cautions, FewRings)
	}
	if r.Guessed.Start && start != 0 {
		cautions = append(cautions, UnusualStart)
	}
	if r.Guessed.Goal && goal != last && start != last {
		cautions = append(cautions, UnusualGoal)
	}
	if !r.LeastIn.IsClassic() {
		cautions = append(cautions, OtherVariant)
	}
	return cautions
}
