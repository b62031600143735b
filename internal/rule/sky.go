package rule

import (
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/solver"
)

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
