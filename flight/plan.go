package flight

import (
	"fmt"
	"iter"

	"hanoi/solver"
)

// A Number is a move's place in the list, counted from 1. It names the move's
// flight: a ring cannot, as one ring may have three flights alive at once.
type Number uint64

// A Plan is all that is known about a flight before it starts.
type Plan struct {
	Number Number
	Move   solver.Move
	Onto   solver.Ring // the ring that it lands on, or 0 for the base
	Route  Route
}

// Plan routes a move that is made in position p, and returns the position after it.
func (f *Field) Plan(p solver.Position, n Number, m solver.Move) (Plan, solver.Position, error) {
	if int(m.To) >= len(f.TowerX) {
		return Plan{}, p, fmt.Errorf("there is no tower %v", m.To)
	}
	next, err := p.Apply(m)
	if err != nil {
		return Plan{}, p, err
	}
	route := newRoute(f.Rest(p, m.Ring), f.Rest(next, m.Ring), f.LaneY, f.RingWidths[m.Ring-1], f.RingHeight)
	return Plan{Number: n, Move: m, Onto: p.Top(m.To), Route: route}, next, nil
}

// Plans routes moves as they are asked for, starting in position p after
// skipped earlier moves. It ends before the first illegal move.
func (f *Field) Plans(p solver.Position, skipped uint64, moves iter.Seq[solver.Move]) iter.Seq[Plan] {
	return func(yield func(Plan) bool) {
		p, n := p, Number(skipped)
		for m := range moves {
			n++
			plan, next, err := f.Plan(p, n, m)
			if err != nil || !yield(plan) {
				return
			}
			p = next
		}
	}
}
