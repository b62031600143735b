package atc

import "hanoi/flight"

// A Rule decides how far a flight may go. Any but RightOfWay is watched by a
// Lookout, and package atctest searches it for a schedule that makes it fail.
type Rule interface {
	// Clear returns the limit for the flight in a slot, and the flight that it
	// must wait for there, or 0. A limit below one already given has no effect,
	// and one beyond the route's end means its end.
	Clear(sky *Frame, slot int) (limit flight.Distance, behind flight.Number)
}

// A Referee is a Rule that watches for its own failures, in place of a Lookout.
type Referee interface {
	Rule
	// Fly judges a reported stretch. If it ends the run, stop is where.
	Fly(sky *Frame, slot int, to flight.Distance) (stop flight.Distance, end Ending)
	// Stuck looks for a deadlock. Full says that no flight can be added.
	Stuck(sky *Frame, full bool) Ending
}

// RightOfWay is the rule of air traffic control: earlier moves have the right
// of way over all the airspace that they still own, which is the rest of their
// routes. A clearance is the longest stretch that stays a margin clear of it.
//
// No collisions: owned airspace only shrinks, and later flights keep out of it,
// so a clearance is still safe however late it arrives.
//
// Correct stacking: a flight owns the column over its ring until it has left,
// and its landing slot until it lands, so each tower is used in the list's order.
//
// No deadlock: a flight waits only for earlier ones, and the earliest for none.
type RightOfWay struct{}

// Clear implements Rule.
func (RightOfWay) Clear(sky *Frame, slot int) (flight.Distance, flight.Number) {
	f := &sky.Flights[slot]
	// A short cut: if the flight that was in the way still is, nothing has changed.
	if i := sky.Slot(f.Behind); i >= 0 && sky.Flights[i].Active() {
		stop, blocked := reach(f, &sky.Flights[i], sky.Field.Margin)
		if blocked && stop == f.Limit {
			return f.Limit, f.Behind
		}
	}
	limit, behind := f.Route.Length(), flight.Number(0)
	for i := range sky.Flights {
		earlier := &sky.Flights[i]
		if !earlier.Active() || earlier.Number >= f.Number {
			continue
		}
		stop, blocked := reach(f, earlier, sky.Field.Margin)
		// If two flights block it at the same place, it waits for the later one.
		if blocked && (stop < limit || stop == limit && earlier.Number > behind) {
			limit, behind = stop, earlier.Number
		}
	}
	return limit, behind
}

// reach returns how far a flight can go and stay clear of what an earlier one
// owns. What is cleared stays clear, so the search starts at the old limit.
func reach(f, earlier *Flight, margin flight.Distance) (limit flight.Distance, blocked bool) {
	owned := earlier.Route.AppendAirspace(make([]flight.Rect, 0, 3), earlier.At)
	for i := range owned {
		owned[i] = owned[i].Grow(margin)
	}
	limit, stopper := f.Route.Reach(f.Limit, owned)
	return limit, stopper >= 0
}
