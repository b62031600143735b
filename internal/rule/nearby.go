package rule

import (
	"hanoi/atc"
	"hanoi/flight"
)

// nearby clears a ring up to the first place where another ring is now.
type nearby struct{ referee }

func (nearby) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	if behind, wait := grounded(sky, slot); wait {
		return 0, behind
	}
	f := &sky.Flights[slot]
	from, to := f.Route.Point(0), f.Route.Point(f.Route.Length())
	bodies, rings := others(sky, f.Move.Ring)
	for i, r := range rings {
		// It has to touch the stacks that it leaves and lands on.
		p := sky.Rings[r-1]
		underStart := p.X == from.X && p.Y < from.Y
		underEnd := p.X == to.X && p.Y < to.Y
		if !underStart && !underEnd {
			bodies[i] = bodies[i].Grow(sky.Field.Margin)
		}
	}
	limit, stopper := f.Route.Reach(f.At, bodies)
	if stopper < 0 {
		return limit, 0
	}
	return limit, nextFlight(sky, rings[stopper])
}
