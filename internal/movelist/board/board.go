// Package board plays moves whose puzzle is not known yet, by their towers alone.
package board

import (
	"cmp"

	"hanoi/solver"
)

// Given is what the user or a comment has stated of the puzzle. What is zero is not known.
type Given struct {
	Rings, Towers int
	Start, Goal   solver.Position
}

// A Board plays moves by their towers alone. Unless the start is stated, it has a
// stack of 64 rings, of which the moves uncover as many as they need. A copy is another board.
type Board struct {
	Position solver.Position
	Start    solver.Tower
	Used     solver.Ring // the largest ring that a move has taken
	Stuck    bool        // a move was illegal, and nothing has been played since
}

// roomiest is the puzzle whose rules a board follows, since it does not know the towers yet.
var roomiest = solver.Classic(solver.MaxRings, solver.MaxTowers)

// New returns the board of a run whose first move leaves from some tower.
func New(start solver.Tower, opt Given) Board {
	return Board{Position: cmp.Or(opt.Start, solver.Stack(solver.MaxRings, start)), Start: start}
}

// Play moves the top ring of a tower, and returns that ring.
func (b *Board) Play(from, to solver.Tower) solver.Ring {
	if b.Stuck {
		return 0
	}
	m := solver.Move{Ring: b.Position.Top(from), From: from, To: to}
	next, err := roomiest.Apply(b.Position, m)
	b.Position = next
	b.Used = max(b.Used, m.Ring)
	b.Stuck = err != nil
	return m.Ring
}

// Finished reports whether the rings used so far make one stack, on a new tower.
func (b *Board) Finished() bool {
	end := b.Position.Tower(1)
	for r := range b.Used {
		if b.Position.Tower(r+1) != end {
			return false
		}
	}
	return !b.Stuck && b.Used > 0 && end != b.Start
}

// BeginsAnew reports whether a move from some tower begins a new run, if a line
// that is no move stands before it. Titled says that the text also began with such a line.
func (b *Board) BeginsAnew(from solver.Tower, titled bool) bool {
	if from == b.Start {
		return titled || b.Finished()
	}
	return titled && b.Finished()
}
