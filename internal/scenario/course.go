package scenario

import (
	"iter"
	"slices"

	"hanoi/solver"
)

// A Course is the moves that a run flies: some that are listed, from a file or
// a player, and then some that the solver works out.
type Course struct {
	Puzzle solver.Puzzle
	Before uint64        // moves made before its start; they only shift its numbers
	List   []solver.Move // all legal

	tail     solver.Solution
	tailFrom uint64 // how many of the tail's moves to leave out

	// The list's first moves may be a solution's too, which has a recursion to show.
	twin              solver.Solution
	twinFrom, twinned uint64
}

// Solved returns the solver's course for a puzzle.
func Solved(p solver.Puzzle) Course { return Course{Puzzle: p, tail: solver.Solve(p)} }

// listed returns the course of a file's moves.
func listed(p solver.Puzzle, before uint64, moves []solver.Move) Course {
	c := Course{Puzzle: p, Before: before, List: moves, twin: solver.Solve(p)}
	if before > 0 {
		if whole := solver.Solve(solver.Classic(p.Start.Rings(), p.Towers)); whole.After(before) == p.Start {
			c.twin, c.twinFrom = whole, before
		}
	}
	for m := range c.twin.Moves(c.twinFrom) {
		if c.twinned == c.listed() || m != moves[c.twinned] {
			break
		}
		c.twinned++
	}
	return c
}

// Then returns the course's list, followed by the rest of a solution.
func (c Course) Then(s solver.Solution, from uint64) Course {
	c.tail, c.tailFrom = s, from
	return c
}

// Len returns the number of moves.
func (c Course) Len() uint64 { return c.listed() + c.tail.Len() - c.tailFrom }

func (c Course) listed() uint64 { return uint64(len(c.List)) }

// Solves reports whether the move after the first k is the solver's.
func (c Course) Solves(k uint64) bool { return k >= c.listed() && k < c.Len() }

// After returns the position after k moves.
func (c Course) After(k uint64) solver.Position {
	if k > c.listed() {
		return c.tail.After(c.tailFrom + k - c.listed())
	}
	p := c.Puzzle.Start
	for _, m := range c.List[:k] {
		p, _ = p.Apply(m)
	}
	return p
}

// Moves yields the moves after the first from, up to and including move to.
func (c Course) Moves(from, to uint64) iter.Seq[solver.Move] {
	return func(yield func(solver.Move) bool) {
		k := from
		for ; k < min(to, c.listed()); k++ {
			if !yield(c.List[k]) {
				return
			}
		}
		if k >= to {
			return
		}
		for m := range c.tail.Moves(c.tailFrom + k - c.listed()) {
			if k++; !yield(m) || k == to {
				return
			}
		}
	}
}

// Move returns the move after the first k, which must exist.
func (c Course) Move(k uint64) solver.Move { return slices.Collect(c.Moves(k, k+1))[0] }

// Calls returns the call stack for the move after the first k, if the solver makes that move.
func (c Course) Calls(k uint64) (calls []solver.Call, solvers bool) {
	switch {
	case k < c.twinned:
		return c.twin.Calls(c.twinFrom + k), true
	case c.Solves(k):
		return c.tail.Calls(c.tailFrom + k - c.listed()), true
	}
	return nil, false
}

// maxHistory is how many of the solver's moves are written out as a game's past.
const maxHistory = 100_000

// Cut returns the first k moves as a list that shares nothing with c. If too
// many are the solver's, it returns an empty course that starts where they end.
func (c Course) Cut(k uint64) Course {
	if k > c.listed()+maxHistory {
		c.Puzzle.Start = c.After(k)
		return Course{Puzzle: c.Puzzle}
	}
	return Course{Puzzle: c.Puzzle, List: slices.Collect(c.Moves(0, k))}
}
