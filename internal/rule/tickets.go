package rule

import (
	"hanoi/atc"
	"hanoi/flight"
)

// tickets has the three locks, and a move's number is its ticket in every queue. So
// it needs no queues: a lock belongs to the earliest flight that still needs it,
// even before that flight has come to it.
type tickets struct{}

func (tickets) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	f := &sky.Flights[slot]
	for _, z := range orderedLocks.appendZones(make([]zone, 0, 3), sky.Field, f) {
		if f.At >= z.leave {
			continue
		}
		if before := justBefore(sky, f, z.lock); before != 0 {
			return z.enter, before
		}
	}
	return f.Route.Length(), 0
}

// justBefore returns the latest of the earlier flights that still need a lock, or 0.
func justBefore(sky *atc.Frame, f *atc.Flight, lock Lock) (before flight.Number) {
	for i := range sky.Flights {
		other := &sky.Flights[i]
		if other.Active() && other.Number < f.Number && orderedLocks.needs(sky.Field, other, lock) {
			before = max(before, other.Number)
		}
	}
	return before
}
