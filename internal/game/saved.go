package game

import (
	"iter"

	"hanoi/internal/course"
	"hanoi/solver"
)

// Saved is a game as a file holds it: a puzzle, and the moves made in it.
type Saved struct {
	Puzzle    solver.Puzzle
	Moves     iter.Seq[solver.Move]
	Helped    bool
	Hinted    bool
	Shortened bool // its puzzle starts from a later position than the game's
}

// Saved returns the first moves of the game, ready to be written.
//
// With the solver's, a game can have 2⁶⁴−1 moves. If it has more than most, only
// the last half of that many are saved, which leaves room to play on.
func (g Game) Saved(at, most uint64) Saved {
	var from uint64
	if at > most {
		from = at - most/2
	}
	return Saved{
		Puzzle:    g.puzzleFrom(from),
		Moves:     g.course.Moves(course.Part{From: from, To: at}),
		Helped:    g.Helped(at) || from > 0,
		Hinted:    g.hinted,
		Shortened: from > 0,
	}
}
