package rule

import (
	"hanoi/atc"
	"hanoi/flight"
)

// bigLock lets one flight at a time into the sky. Like most real locks it keeps no
// queue: once it is free, it goes to the first flight that ATC asks about.
type bigLock struct{ lookout }

func (bigLock) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	if behind, wait := grounded(sky, slot); wait {
		return 0, behind
	}
	for i := range sky.Flights {
		if holder := &sky.Flights[i]; i != slot && holder.Active() && holder.Limit > 0 {
			return 0, holder.Number
		}
	}
	return sky.Flights[slot].Route.Length(), 0
}
