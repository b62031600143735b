package game

import (
	"iter"
	"slices"

	"hanoi/internal/course"
	"hanoi/solver"
)

// leadIn is how many moves are kept from the end of help that is too long to
// save, so that a resumed game can still be undone a little way into it.
const leadIn = 100

// Saved is a game as a file holds it: a puzzle, and the moves made in it.
type Saved struct {
	Puzzle solver.Puzzle
	Moves  iter.Seq[solver.Move]
	Helped bool
}

// Saved returns the first moves of the game, ready to be written.
//
// Help can be millions of moves, or 2⁶⁴−1. If there is more than mostHelp, the
// saved game starts from a later position, so that it has no more than that.
func (g Game) Saved(at, mostHelp uint64) Saved {
	from := g.firstSaved(at, mostHelp)
	return Saved{
		Puzzle: g.puzzleFrom(from),
		Moves:  g.course.Moves(course.Part{From: from, To: at}),
		Helped: g.Helped(at),
	}
}

// firstSaved returns how many moves to leave out at the start.
func (g Game) firstSaved(at, mostHelp uint64) uint64 {
	room := mostHelp
	for _, part := range slices.Backward(g.helpUpTo(at)) {
		if part.Len() > room {
			return part.To - min(leadIn, room)
		}
		room -= part.Len()
	}
	return 0
}
