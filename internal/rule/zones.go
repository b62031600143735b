package rule

import (
	"fmt"
	"slices"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/words"
	"hanoi/solver"
)

// A lockKind says which locks a rule has.
type lockKind int

const (
	noLocks      lockKind = iota
	threeLocks            // a column, the lane and a column, first come first served
	orderedLocks          // the same, in the order of the moves
	oneLock               // the whole sky
)

// A Lock is a piece of the sky that one flight at a time may use. The first are the towers' columns.
type Lock int

// The locks that are no columns.
const (
	Lane Lock = solver.MaxTowers + iota
	Sky

	lockCount
)

// String returns "column A", "the lane" or "the sky".
func (l Lock) String() string {
	switch l {
	case Lane:
		return "the lane"
	case Sky:
		return "the sky"
	default:
		return "column " + solver.Tower(l).String()
	}
}

// A zone is the stretch of a route that needs one lock.
type zone struct {
	lock         Lock
	enter, leave flight.Distance
}

// appendZones appends the zones of a flight's route, in the order in which it enters them.
func (k lockKind) appendZones(zones []zone, field *flight.Field, f *atc.Flight) []zone {
	switch k {
	case noLocks:
		return zones
	case oneLock:
		return append(zones, zone{Sky, 0, f.Route.Length()})
	default:
		up, across := f.Route.End(flight.Climb), f.Route.End(flight.Cruise)
		depth := field.RingHeight + field.Margin // this far below the lane, a ring is wholly out of it
		return append(zones,
			zone{Lock(f.Move.From), 0, up},
			zone{Lane, up - depth, across + depth},
			zone{Lock(f.Move.To), across, f.Route.Length()},
		)
	}
}

// needs reports whether a flight has yet to leave the zone of a lock.
func (k lockKind) needs(field *flight.Field, f *atc.Flight, lock Lock) bool {
	for _, z := range k.appendZones(make([]zone, 0, 3), field, f) {
		if z.lock == lock && f.At < z.leave {
			return f.Active()
		}
	}
	return false
}

// Holders says which flight has each lock, or 0.
type Holders [lockCount]flight.Number

// Holders returns who has the rule's locks. The frame shows that: a flight is cleared
// into a zone only with its lock, and keeps that until it has left.
func (n Name) Holders(sky *atc.Frame) Holders {
	d, _ := n.describe()
	if d.locks == noLocks {
		return Holders{}
	}
	holders := d.locks.holders(sky)
	// A ring can also be given its column's lock, and then be buried before it is cleared.
	for slot := range sky.Flights {
		f := &sky.Flights[slot]
		if lock, wants := n.Wanted(sky, f); wants && holders[lock] == 0 && d.locks == threeLocks {
			holders[lock] = f.Behind
		}
	}
	return holders
}

func (k lockKind) holders(sky *atc.Frame) (holders Holders) {
	for slot := range sky.Flights {
		f := &sky.Flights[slot]
		if !f.Active() {
			continue
		}
		for _, z := range k.appendZones(nil, sky.Field, f) {
			if f.Limit > z.enter && f.At < z.leave {
				holders[z.lock] = f.Number
			}
		}
	}
	return holders
}

// Wanted returns the lock that a flight stands waiting for, or false.
func (n Name) Wanted(sky *atc.Frame, f *atc.Flight) (Lock, bool) {
	d, _ := n.describe()
	if !f.Blocked() || f.Behind == 0 {
		return 0, false
	}
	if _, isGrounded := grounded(sky, sky.Slot(f.Number)); isGrounded {
		return 0, false
	}
	for _, z := range d.locks.appendZones(nil, sky.Field, f) {
		if z.enter == f.At {
			return z.lock, true
		}
	}
	return 0, false
}

// lockedOut words a deadlock by its locks, if every ring in it waits for one.
func (n Name) lockedOut(sky *atc.Frame, deadlock atc.Ending) string {
	var waits []string
	for _, r := range deadlock.Rings {
		f := &sky.Flights[sky.Slot(sky.NextFlight(r))]
		lock, wants := n.Wanted(sky, f)
		holders := n.Holders(sky)
		held := slices.Index(holders[:], f.Number)
		if !wants || held < 0 {
			return deadlock.Reason
		}
		waits = append(waits, fmt.Sprintf("Ring %d (move %d) has %v and needs %v.", r, f.Number, Lock(held), lock))
	}
	return words.Join(waits...)
}

// Space returns the piece of the sky that a lock is for.
func (l Lock) Space(field *flight.Field) flight.Rect {
	half := slices.Max(field.RingWidths)/2 + field.Margin
	all := flight.Rect{
		Left:  slices.Min(field.TowerX) - half,
		Right: slices.Max(field.TowerX) + half,
		Top:   field.LaneY + field.RingHeight + field.Margin/2,
	}
	switch l {
	case Sky:
		return all
	case Lane:
		all.Bottom = field.LaneY - field.Margin/2
		return all
	default:
		return flight.Rect{Left: field.TowerX[l] - half, Right: field.TowerX[l] + half, Top: field.LaneY - field.Margin/2}
	}
}
