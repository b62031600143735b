package rule

import (
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/solver"
)

// nearby clears a ring up to the first place where another ring is now.
type nearby struct{ lookout }

func (nearby) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	if behind, wait := grounded(sky, slot); wait {
		return 0, behind
	}
	f := &sky.Flights[slot]
	from, to := f.Route.Point(0), f.Route.Point(f.Route.Length())
	bodies := make([]flight.Rect, 0, solver.MaxRings)
	rings := make([]solver.Ring, 0, solver.MaxRings)
	for i, p := range sky.Rings[:len(sky.Field.RingWidths)] {
		r := solver.Ring(i + 1)
		if r == f.Move.Ring {
			continue
		}
		body := sky.Field.Body(r, p)
		// It has to touch the stacks that it leaves and lands on.
		underStart := p.X == from.X && p.Y < from.Y
		underEnd := p.X == to.X && p.Y < to.Y
		if !underStart && !underEnd {
			body = body.Grow(sky.Field.Margin)
		}
		bodies = append(bodies, body)
		rings = append(rings, r)
	}
	limit, stopper := f.Route.Reach(f.At, bodies)
	if stopper < 0 {
		return limit, 0
	}
	return limit, sky.NextFlight(rings[stopper])
}
