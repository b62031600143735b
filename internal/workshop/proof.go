package workshop

import (
	"slices"

	"hanoi/internal/recursion"
	"hanoi/solver"
)

// The proof is an induction on n, over all the calls that the first can lead to: each function, with each
// naming of the towers. The claim for a call is that it takes rings 1 to n from src to dst.
//
// Its step is one run with seven rings, in which ring 4 stands for a block of any number of them.
// That is enough, because a line can name only the numbers up to 3, and only n-2 to n+1. So the three
// smallest and the three largest rings are themselves, no base case is met, and the block is moved only
// by a call for n-1 or n-2 rings. Such a call is smaller, and is taken on trust.
//
// Its base is a real run of each of these calls with five rings and with six. A call that is right on
// its own is right above larger rings too, since it never reaches for a ring on a tower that has none.
const (
	block       solver.Ring = recursion.LargestNumber + 1
	symbolRings             = int(block) + 3
)

// prove reports whether the induction holds for a program that is right for all counts below symbolRings.
func (l *Level) prove(program recursion.Program) bool {
	claims := []call{firstCall(program, symbolRings)}
	for i := 0; i < len(claims); i++ {
		trusted, holds := l.inductiveStep(program, claims[i])
		if !holds {
			return false
		}
		for _, c := range trusted {
			if !l.baseHolds(program, c) {
				return false
			}
			c.n = symbolRings
			if !slices.Contains(claims, c) {
				claims = append(claims, c)
			}
		}
	}
	return true
}

// machineFor returns a machine whose puzzle is a call's job.
func (l *Level) machineFor(program recursion.Program, c call) *machine {
	return newMachine(program, l.Puzzle(c.n).From(solver.Stack(c.n, c.src)).To(solver.Stack(c.n, c.dst)))
}

func (l *Level) baseHolds(program recursion.Program, c call) bool {
	for c.n = symbolRings - 2; c.n < symbolRings; c.n++ {
		m := l.machineFor(program, c)
		m.run(c)
		if m.halt != NoHalt || m.at != m.puzzle.Goal {
			return false
		}
	}
	return true
}

// inductiveStep reports whether a call does its job if the smaller calls do theirs, and returns those.
func (l *Level) inductiveStep(program recursion.Program, c call) (trusted []call, holds bool) {
	m := l.machineFor(program, c)
	sound := true
	inNumbered := false // a call for a fixed number of rings is under way, so n is really that number
	m.shortcut = func(callee call, line recursion.Statement) bool {
		switch {
		case inNumbered:
			return false
		case !line.Slots[1].Tile.IsRelative():
			inNumbered = true
			m.run(callee)
			inNumbered = false
			return true
		case callee.n >= symbolRings: // it is no smaller, so its lines are followed
			return false
		}
		for r := solver.Ring(1); int(r) <= callee.n; r++ {
			sound = sound && m.at.Tower(r) == callee.src
			m.at = m.at.Place(r, callee.dst)
		}
		if !slices.Contains(trusted, callee) {
			trusted = append(trusted, callee)
		}
		return true
	}
	m.run(c)
	movesBlock := slices.ContainsFunc(m.moves, func(move solver.Move) bool { return move.Ring == block })
	return trusted, sound && !movesBlock && m.halt == NoHalt && m.at == m.puzzle.Goal
}
