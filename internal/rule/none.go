package rule

import (
	"hanoi/atc"
	"hanoi/flight"
)

// none clears a ring for its whole route as soon as it may take off.
type none struct{ lookout }

func (none) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	if behind, wait := grounded(sky, slot); wait {
		return 0, behind
	}
	return sky.Flights[slot].Route.Length(), 0
}

// grounded reports whether a flight may not take off yet, and whom it waits for: a
// ring goes only once it is on top and its previous move has landed. With one thread,
// that alone solves the puzzle.
func grounded(sky *atc.Frame, slot int) (behind flight.Number, wait bool) {
	f := &sky.Flights[slot]
	if f.Limit > 0 {
		return 0, false
	}
	if next := sky.NextFlight(f.Move.Ring); next != f.Number {
		return next, true
	}
	if top := sky.Top(f.Move.From); top != f.Move.Ring {
		return sky.NextFlight(top), true
	}
	return 0, false
}
