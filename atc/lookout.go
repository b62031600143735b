package atc

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/flight"
	"hanoi/solver"
)

// A Lookout has the methods of a Referee: it watches the reports for a broken
// guarantee, whatever the rule. It watches every rule but RightOfWay, unless that
// rule is a Referee of its own. One that is can embed a Lookout, and add to its words.
type Lookout struct{}

// Fly checks the whole stretch since the last report, so no speed can jump a ring.
func (Lookout) Fly(sky *Frame, slot int, to flight.Distance) (stop flight.Distance, end Ending) {
	f := &sky.Flights[slot]
	if f.At == 0 && sky.NextFlight(f.Move.Ring) != f.Number {
		reason := fmt.Sprintf("Ring %d took off for move %d before it had finished move %d.",
			f.Move.Ring, f.Number, sky.NextFlight(f.Move.Ring))
		return min(to, sky.Field.Margin), Ending{Outcome: Misordered, Rings: []solver.Ring{f.Move.Ring}, Reason: reason}
	}
	if touch, other := sky.firstInTheWay(f); other != 0 && touch < to {
		stop = min(to, touch+sky.Field.Margin)
		if f.Route.Leg(touch) == flight.Descent && !sky.inTheAir(other) {
			return stop, misordered(f, other)
		}
		reason := fmt.Sprintf("Ring %d (move %d) flew into ring %d.", f.Move.Ring, f.Number, other)
		return stop, Ending{Outcome: Collision, Rings: []solver.Ring{f.Move.Ring, other}, Reason: reason}
	}
	if to == f.Route.Length() {
		under := sky.Top(f.Move.To)
		var height flight.Distance
		if under != 0 {
			height = sky.Rings[under-1].Y + sky.Field.RingHeight
		}
		if under != f.Onto || height != f.Route.Point(to).Y {
			return to, tooEarly(f, under)
		}
	}
	return to, Ending{}
}

// firstInTheWay returns how far a flight can go before it touches another ring, and that ring or 0.
func (f *Frame) firstInTheWay(own *Flight) (touch flight.Distance, other solver.Ring) {
	bodies := make([]flight.Rect, 0, solver.MaxRings)
	for i := range f.Field.RingWidths {
		if r := solver.Ring(i + 1); r != own.Move.Ring {
			bodies = append(bodies, f.Field.Body(r, f.Rings[i]))
		}
	}
	touch, hit := own.Route.Reach(own.At, bodies)
	other = solver.Ring(hit + 1)
	if other >= own.Move.Ring {
		other++ // its own ring is not in the list
	}
	return touch, other
}

// misordered is the ending when a ring comes down on one that should not be there.
func misordered(f *Flight, under solver.Ring) Ending {
	m := f.Move
	switch f.Onto {
	case under:
		return tooEarly(f, under)
	case 0:
		return outOfTurn(f, under, fmt.Sprintf("Ring %d (move %d) came down on %v onto ring %d instead of the base.",
			m.Ring, f.Number, m.To, under))
	default:
		return outOfTurn(f, under, fmt.Sprintf("Ring %d (move %d) came down on %v onto ring %d instead of ring %d.",
			m.Ring, f.Number, m.To, under, f.Onto))
	}
}

// tooEarly is the ending when a ring comes down to its slot, and the stack under it is not yet there.
func tooEarly(f *Flight, under solver.Ring) Ending {
	m := f.Move
	if under == f.Onto {
		return outOfTurn(f, under, fmt.Sprintf("Ring %d (move %d) came down on %v before the rings below were in place.",
			m.Ring, f.Number, m.To))
	}
	return outOfTurn(f, under, fmt.Sprintf("Ring %d (move %d) came down on %v before ring %d, which belongs under it.",
		m.Ring, f.Number, m.To, f.Onto))
}

func outOfTurn(f *Flight, under solver.Ring, reason string) Ending {
	rings := []solver.Ring{f.Move.Ring}
	if under != 0 {
		rings = append(rings, under)
	}
	return Ending{Outcome: Misordered, Rings: rings, Reason: reason}
}

// Stuck finds a cycle of waits, or a full sky in which nothing can move.
func (Lookout) Stuck(sky *Frame, full bool) Ending {
	for slot := range sky.Flights {
		if sky.inACycle(slot) {
			return cycleOfWaits(sky, slot)
		}
		if f := &sky.Flights[slot]; f.Active() && !f.Blocked() {
			full = false
		}
	}
	if !full {
		return Ending{}
	}
	var rings []solver.Ring
	for slot := range sky.Flights {
		if f := &sky.Flights[slot]; f.Blocked() && !slices.Contains(rings, f.Move.Ring) {
			rings = append(rings, f.Move.Ring)
		}
	}
	if len(rings) == 0 {
		return Ending{}
	}
	return Ending{Outcome: Deadlock, Rings: rings, Reason: "Every flight waits, and none is left that could make way."}
}

// inACycle reports whether the waits from a slot lead round to it, through other flights.
func (f *Frame) inACycle(start int) bool {
	slot := start
	for waits := 1; waits <= MaxThreads && slot >= 0 && f.Flights[slot].Blocked(); waits++ {
		slot = f.Slot(f.Flights[slot].Behind)
		if slot == start {
			return waits > 1
		}
	}
	return false
}

func cycleOfWaits(sky *Frame, start int) Ending {
	end := Ending{Outcome: Deadlock}
	var sentences []string
	for slot := start; slot != start || sentences == nil; {
		f := &sky.Flights[slot]
		slot = sky.Slot(f.Behind)
		end.Rings = append(end.Rings, f.Move.Ring)
		sentences = append(sentences, fmt.Sprintf("Move %d (ring %d) waits for move %d.", f.Number, f.Move.Ring, f.Behind))
	}
	end.Reason = strings.Join(append(sentences, "They are waiting for each other."), " ")
	return end
}

// waits returns who waits for whom.
func (f *Frame) waits() (all []Wait) {
	for slot := range f.Flights {
		if waiting := &f.Flights[slot]; waiting.Blocked() && waiting.Behind != 0 {
			all = append(all, Wait{Flight: waiting.Number, Behind: waiting.Behind})
		}
	}
	return all
}
