package course

import (
	"iter"
	"slices"

	"hanoi/solver"
)

// longestList bounds the moves that are replayed to find a position.
const longestList = 4096

// A stretch is some of a course's moves, and never none. Either they are part of
// a solution, which stores no moves at all, or they are a short list.
type stretch struct {
	first  uint64 // how many of the course's moves come before it
	length uint64

	solution *solver.Solution
	skip     uint64 // how many of the solution's moves come before it

	list  []solver.Move // of which only the first length count
	start solver.Position
}

func listStretch(first uint64, start solver.Position, list []solver.Move) stretch {
	return stretch{first: first, length: uint64(len(list)), list: list, start: start}
}

// end returns how many of the course's moves are made when the stretch is over.
func (s stretch) end() uint64 { return s.first + s.length }

// after returns the position after k of the stretch's moves.
func (s stretch) after(k uint64) solver.Position {
	if s.solution != nil {
		return s.solution.After(s.skip + k)
	}
	p := s.start
	for _, m := range s.list[:k] {
		p, _ = p.Apply(m) // a course has only legal moves
	}
	return p
}

// moves yields the stretch's moves after its first k.
func (s stretch) moves(k uint64) iter.Seq[solver.Move] {
	if s.solution == nil {
		return slices.Values(s.list[k:s.length])
	}
	return func(yield func(solver.Move) bool) {
		left := s.length - k
		for m := range s.solution.Moves(s.skip + k) {
			if left == 0 || !yield(m) {
				return
			}
			left--
		}
	}
}
