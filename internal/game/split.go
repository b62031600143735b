package game

import "hanoi/solver"

// A Split is Frame and Stewart's plan for a stack on more than three towers: park
// the smallest rings, carry the others across, and bring the smallest back.
type Split struct {
	Parked       solver.Ring // the largest of those that are parked
	Spare, Goal  solver.Tower
	ParkingMoves uint64 // to park them, and as many to bring them back
	CarryMoves   uint64
}

// SplitOf returns the solver's plan for a puzzle, if that leads from stack to stack.
func SplitOf(p solver.Puzzle, best solver.Solution) (Split, bool) {
	transfers := best.Transfers()
	if !p.Start.IsStack() || !p.Goal.IsStack() || len(transfers) != 1 || p.Rings() < 2 || best.Searched() {
		return Split{}, false
	}
	park := transfers[0].Part(solver.Park)
	carry := transfers[0].Part(solver.Carry)
	return Split{
		Parked:       park.Largest,
		Spare:        park.To,
		Goal:         carry.To,
		ParkingMoves: park.Moves,
		CarryMoves:   carry.Moves,
	}, true
}

// Step returns the step of the plan that a position is in.
func (s Split) Step(p solver.Puzzle, here solver.Position) solver.Step {
	if largestDifference(here, p.Goal) <= s.Parked {
		return solver.Return
	}
	spare := here.Tower(1)
	for r := range s.Parked {
		if here.Tower(r+1) != spare {
			return solver.Park
		}
	}
	if spare == s.Goal || spare == p.Start.Tower(1) {
		return solver.Park
	}
	return solver.Carry
}

// Home returns how many of the largest rings lie where the goal has them.
func Home(here, goal solver.Position) int { return here.Rings() - int(largestDifference(here, goal)) }
