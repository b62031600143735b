package sky

import (
	"slices"

	"hanoi/flight"
	"hanoi/solver"
)

// A Fault is why a stage cannot be flown.
type Fault struct {
	Kind  FaultKind
	Move  int // counted from 0
	Stage Stage

	Other    int      // the move that it meets, or that should have gone first
	Progress Progress // of that; or for a stage that is OutOfOrder, of the move itself
	Tower    solver.Tower
}

// A FaultKind is a kind of fault.
type FaultKind int

// The kinds.
const (
	Collision  FaultKind = iota
	OutOfTurn            // an earlier move has not finished with the tower
	OutOfOrder           // it is not the move's next stage
	NoSuchMove           // the program has made up a move, or changed one
)

// Begin begins a stage, and returns what is wrong with that, or nil.
func (s *Sky) Begin(all []Progress, move int, stage Stage) *Fault {
	fault := &Fault{Move: move, Stage: stage}
	if all[move] != Progress(2*stage) {
		fault.Kind, fault.Progress = OutOfOrder, all[move]
		return fault
	}
	if other, tower := s.awaited(all, move, stage); other >= 0 {
		fault.Kind, fault.Other, fault.Progress, fault.Tower = OutOfTurn, other, all[other], tower
		return fault
	}
	all[move]++
	for other, progress := range all {
		if other != move && meet(s.space[move][all[move]], s.space[other][progress]) {
			fault.Kind, fault.Other, fault.Progress = Collision, other, progress
			return fault
		}
	}
	return nil
}

// End ends the stage that a move is in.
func (*Sky) End(all []Progress, move int) { all[move]++ }

// awaited returns the first earlier move that has yet to use the tower which a stage uses, or -1.
func (s *Sky) awaited(all []Progress, move int, stage Stage) (int, solver.Tower) {
	if stage == Cross {
		return -1, 0
	}
	tower := s.Plans[move].Move.From
	if stage == Land {
		tower = s.Plans[move].Move.To
	}
	for earlier, plan := range s.Plans[:move] {
		mustLeave := plan.Move.From == tower && !all[earlier].hasEnded(Lift)
		mustArrive := plan.Move.To == tower && !all[earlier].hasEnded(Land)
		if mustLeave || mustArrive {
			return earlier, tower
		}
	}
	return -1, 0
}

func meet(a, b []flight.Rect) bool {
	return slices.ContainsFunc(a, func(r flight.Rect) bool { return slices.ContainsFunc(b, r.Overlaps) })
}
