package rule

import (
	"hanoi/atc"
	"hanoi/flight"
)

// none clears a ring for its whole route as soon as it may take off.
type none struct{ referee }

func (none) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	if behind, wait := grounded(sky, slot); wait {
		return 0, behind
	}
	return sky.Flights[slot].Route.Length(), 0
}
