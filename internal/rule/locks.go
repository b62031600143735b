package rule

import (
	"slices"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/solver"
)

// laneLock follows the locks of the towers' columns.
const laneLock = solver.MaxTowers

// locks gives each column and the lane to one flight at a time, first come
// first served. A flight asks for each when it stands just outside.
type locks struct {
	referee
	queues [laneLock + 1][]flight.Number // the first in each queue holds the lock
}

// A zone is the stretch of a route that needs one lock.
type zone struct {
	lock         int
	enter, leave flight.Distance
}

func zones(field *flight.Field, f *atc.Flight) [3]zone {
	up, across := f.Route.End(flight.Climb), f.Route.End(flight.Cruise)
	depth := field.RingHeight + field.Margin // this far below the lane, a ring is wholly out of it
	return [3]zone{
		{int(f.Move.From), 0, up},
		{laneLock, up - depth, across + depth},
		{int(f.Move.To), across, f.Route.Length()},
	}
}

func (l *locks) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	l.release(sky)
	if behind, wait := grounded(sky, slot); wait {
		return 0, behind
	}
	f := &sky.Flights[slot]
	for _, z := range zones(sky.Field, f) {
		if f.At >= z.leave {
			continue
		}
		if f.At < z.enter {
			return z.enter, 0
		}
		if !slices.Contains(l.queues[z.lock], f.Number) {
			l.queues[z.lock] = append(l.queues[z.lock], f.Number)
		}
		if holder := l.queues[z.lock][0]; holder != f.Number {
			return z.enter, holder
		}
	}
	return f.Route.Length(), 0
}

// Stuck names the locks in a deadlock.
func (l *locks) Stuck(sky *atc.Frame, full bool) atc.Ending {
	return l.stuck(sky, full, func(f *atc.Flight) string {
		waitsIn := func(queue []flight.Number) bool { return slices.Index(queue, f.Number) > 0 }
		lock := slices.IndexFunc(l.queues[:], waitsIn)
		switch lock {
		case -1:
			return ""
		case laneLock:
			return " to unlock the lane"
		}
		return " to unlock column " + solver.Tower(lock).String()
	})
}

// release takes each lock from a flight that has wholly left its zone.
func (l *locks) release(sky *atc.Frame) {
	for lock := range l.queues {
		l.queues[lock] = slices.DeleteFunc(l.queues[lock], func(n flight.Number) bool {
			slot := sky.Slot(n)
			if slot < 0 {
				return true
			}
			f := &sky.Flights[slot]
			all := zones(sky.Field, f)
			return slices.ContainsFunc(all[:], func(z zone) bool { return z.lock == lock && f.At >= z.leave })
		})
	}
}
