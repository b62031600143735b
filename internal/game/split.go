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
	rings := p.Start.Rings()
	isStack := func(at solver.Position) bool { return at == solver.Stack(rings, at.Tower(1)) }
	calls := best.Calls(0)
	if !isStack(p.Start) || !isStack(p.Goal) || len(calls) < 2 || calls[0].Step != solver.Park {
		return Split{}, false
	}
	s := Split{Parked: solver.Ring(calls[1].Rings), Spare: calls[1].To, Goal: p.Goal.Tower(1)}
	s.ParkingMoves = solver.Solve(solver.Classic(calls[1].Rings, p.Towers)).Len()
	s.CarryMoves = best.Len() - 2*s.ParkingMoves
	return s, true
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
