package rule

import (
	"encoding/binary"
	"slices"

	"hanoi/atc"
	"hanoi/flight"
)

// locks gives each column and the lane to one flight at a time, in the order in which they
// asked. A flight asks for a lock when it stands just outside its zone.
type locks struct {
	lookout
	queues [lockCount][]flight.Number // the first in each queue holds the lock
}

func (l *locks) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	l.release(sky)
	f := &sky.Flights[slot]
	if behind, wait := grounded(sky, slot); wait {
		return 0, behind
	}
	for _, z := range threeLocks.appendZones(make([]zone, 0, 3), sky.Field, f) {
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

// release takes each lock from a flight that has wholly left its zone.
func (l *locks) release(sky *atc.Frame) {
	for lock, queue := range l.queues {
		if len(queue) == 0 {
			continue
		}
		if slot := sky.Slot(queue[0]); slot < 0 || !threeLocks.needs(sky.Field, &sky.Flights[slot], Lock(lock)) {
			l.queues[lock] = queue[1:]
		}
	}
}

// recall gives the locks to the flights that have them in a frame.
func (l *locks) recall(sky *atc.Frame) {
	for lock, holder := range threeLocks.holders(sky) {
		if holder != 0 {
			l.queues[lock] = []flight.Number{holder}
		}
	}
}

// Clone and AppendState let a search copy and compare the queues.

func (l *locks) Clone() atc.Rule {
	clone := *l
	for lock, queue := range l.queues {
		clone.queues[lock] = slices.Clip(queue) // to append to it now makes a copy
	}
	return &clone
}

func (l *locks) AppendState(state []byte) []byte {
	for lock, queue := range l.queues {
		for _, n := range queue {
			state = append(state, byte(lock))
			state = binary.AppendUvarint(state, uint64(n))
		}
	}
	return state
}
