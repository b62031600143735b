package rule

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/solver"
)

// A referee watches the reports for a broken guarantee, whatever the rule.
type referee struct {
	moral string // why this rule fails; it ends the reason that the user reads
}

// Fly checks the whole stretch since the last report, so no speed can jump a ring.
func (r referee) Fly(sky *atc.Frame, slot int, to flight.Distance) (flight.Distance, atc.Ending) {
	f := &sky.Flights[slot]
	bodies, rings := others(sky, f.Move.Ring)
	if touch, hit := f.Route.Reach(f.At, bodies); hit >= 0 && touch < to {
		other, stop := rings[hit], min(to, touch+sky.Field.Margin)
		if f.Route.Leg(touch) == flight.Descent && !airborne(sky, other) {
			return stop, r.misordered(f, other)
		}
		return stop, r.collision(f, other)
	}
	if to == f.Route.Length() {
		under, height := topRing(sky, f.Move.To), flight.Distance(0)
		if under != 0 {
			height = sky.Rings[under-1].Y + sky.Field.RingHeight
		}
		if under != f.Onto || height != f.Route.Point(to).Y {
			return to, r.misordered(f, under)
		}
	}
	return to, atc.Ending{}
}

func (r referee) collision(f *atc.Flight, other solver.Ring) atc.Ending {
	reason := fmt.Sprintf("“No collisions” broke: ring %d (move %d) flew into ring %d. %s",
		f.Move.Ring, f.Number, other, r.moral)
	return atc.Ending{Outcome: atc.Collision, Rings: []solver.Ring{f.Move.Ring, other}, Reason: reason}
}

func (r referee) misordered(f *atc.Flight, under solver.Ring) atc.Ending {
	name := func(ring solver.Ring) string {
		if ring == 0 {
			return "the base"
		}
		return fmt.Sprintf("ring %d", ring)
	}
	what := fmt.Sprintf("onto %s instead of %s", name(under), name(f.Onto))
	if under == f.Onto {
		what = "before the rings below were in place"
	}
	rings := []solver.Ring{f.Move.Ring}
	if under != 0 {
		rings = append(rings, under)
	}
	reason := fmt.Sprintf("“Correct stacking” broke: ring %d (move %d) came down on %v %s. %s",
		f.Move.Ring, f.Number, f.Move.To, what, r.moral)
	return atc.Ending{Outcome: atc.Misordered, Rings: rings, Reason: reason}
}

// Stuck finds a cycle of waits, or a full sky in which nothing can move.
func (r referee) Stuck(sky *atc.Frame, full bool) atc.Ending {
	return r.stuck(sky, full, func(*atc.Flight) string { return "" })
}

// stuck is Stuck, given what a flight needs the one ahead to do.
func (r referee) stuck(sky *atc.Frame, full bool, need func(*atc.Flight) string) atc.Ending {
	var blocked []solver.Ring
	for slot := range sky.Flights {
		f := &sky.Flights[slot]
		if rings := cycle(sky, slot); rings != nil {
			var waits []string
			for i, ring := range rings {
				waiting := &sky.Flights[sky.Slot(nextFlight(sky, ring))]
				next := rings[(i+1)%len(rings)]
				waits = append(waits, fmt.Sprintf("ring %d waits for ring %d%s", ring, next, need(waiting)))
			}
			return r.deadlock(rings, strings.Join(waits, ", and "))
		}
		if f.Blocked() && !slices.Contains(blocked, f.Move.Ring) {
			blocked = append(blocked, f.Move.Ring)
		}
		full = full && (f.Blocked() || !f.Active())
	}
	if full && len(blocked) > 0 {
		return r.deadlock(blocked, "every flight waits for a ring that has no thread to move it")
	}
	return atc.Ending{}
}

func (r referee) deadlock(rings []solver.Ring, why string) atc.Ending {
	reason := fmt.Sprintf("“No deadlock” broke: %s. %s", why, r.moral)
	return atc.Ending{Outcome: atc.Deadlock, Rings: rings, Reason: reason}
}

// cycle follows the waits from a slot, and returns their rings if they lead back to it.
func cycle(sky *atc.Frame, start int) (rings []solver.Ring) {
	for slot := start; slot >= 0 && sky.Flights[slot].Blocked() && len(rings) < atc.MaxThreads; {
		rings = append(rings, sky.Flights[slot].Move.Ring)
		slot = sky.Slot(sky.Flights[slot].Behind)
		if slot == start {
			return rings
		}
	}
	return nil
}
