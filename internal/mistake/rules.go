// Package mistake has plausible rules that do not work, and the referee that
// stops a run when one of them fails.
//
// Under all of them a ring takes off once it is on top and its previous move
// has landed. With one thread, that alone solves the puzzle.
package mistake

import (
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/solver"
)

// A Name stands for a rule on the command line and in recordings.
type Name string

// The rules. ATC is the one that works.
const (
	ATC    Name = "atc"
	None   Name = "none"
	Nearby Name = "nearby"
	Locks  Name = "locks"
)

// Names lists the rules.
var Names = []Name{ATC, None, Nearby, Locks}

// New returns the named rule, good for one run.
func (n Name) New() atc.Rule {
	switch n {
	case None:
		return none{referee{"Nothing keeps the rings apart."}}
	case Nearby:
		return nearby{referee{"Each ring avoided where the others were, not where they were going."}}
	case Locks:
		return &locks{referee: referee{"Locks give the rings no order."}}
	default:
		return atc.RightOfWay{}
	}
}

// Summary says in a sentence what the rule does.
func (n Name) Summary() string {
	switch n {
	case None:
		return "No control: a ring that is free to go flies its whole route."
	case Nearby:
		return "A ring avoids only the places where other rings are now."
	case Locks:
		return "A ring locks its column, then the lane, then the far column."
	default:
		return "Earlier moves have the right of way over the rest of their routes."
	}
}

type none struct{ referee }

func (none) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	if behind, wait := grounded(sky, slot); wait {
		return 0, behind
	}
	return sky.Flights[slot].Route.Length(), 0
}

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
		if under := p.X == from.X && p.Y < from.Y || p.X == to.X && p.Y < to.Y; !under {
			bodies[i] = bodies[i].Grow(sky.Field.Margin)
		}
	}
	limit, stopper := f.Route.Reach(f.At, bodies)
	if stopper < 0 {
		return limit, 0
	}
	return limit, nextFlight(sky, rings[stopper])
}

// grounded reports whether a flight may not take off yet, and whom it waits for.
func grounded(sky *atc.Frame, slot int) (behind flight.Number, wait bool) {
	f := &sky.Flights[slot]
	if f.Limit > 0 {
		return 0, false
	}
	if next := nextFlight(sky, f.Move.Ring); next != f.Number {
		return next, true
	}
	if top := topRing(sky, f.Move.From); top != f.Move.Ring {
		return nextFlight(sky, top), true
	}
	return 0, false
}

// nextFlight returns a ring's earliest flight that has not landed, or 0.
func nextFlight(sky *atc.Frame, r solver.Ring) (n flight.Number) {
	for i := range sky.Flights {
		if f := &sky.Flights[i]; f.Active() && f.Move.Ring == r && (n == 0 || f.Number < n) {
			n = f.Number
		}
	}
	return n
}

func airborne(sky *atc.Frame, r solver.Ring) bool {
	slot := sky.Slot(nextFlight(sky, r))
	return slot >= 0 && sky.Flights[slot].Airborne()
}

// topRing returns the highest ring that lies on a tower now, or 0.
func topRing(sky *atc.Frame, t solver.Tower) (top solver.Ring) {
	for i, p := range sky.Rings[:len(sky.Field.RingWidths)] {
		r := solver.Ring(i + 1)
		if p.X == sky.Field.TowerX[t] && (top == 0 || p.Y > sky.Rings[top-1].Y) && !airborne(sky, r) {
			top = r
		}
	}
	return top
}

// others returns all rings but one, and the airspace that each fills now.
func others(sky *atc.Frame, but solver.Ring) (bodies []flight.Rect, rings []solver.Ring) {
	for i, p := range sky.Rings[:len(sky.Field.RingWidths)] {
		if r := solver.Ring(i + 1); r != but {
			bodies, rings = append(bodies, sky.Field.Body(r, p)), append(rings, r)
		}
	}
	return bodies, rings
}
