package playback

import (
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/solver"
)

// smooth returns the picture that follows one already shown.
//
// Flights report 62.5 times a second and the screen is painted 60 times, so a
// ring drawn at its last report would sometimes stand still and sometimes move
// twice. Instead it glides along its route at its own speed, never past its last
// report and never far behind it. Where that would make two rings touch that did
// not, the picture shows the reports themselves.
func smooth(shown *atc.Frame, reported atc.Frame, by stride) atc.Frame {
	if reported.Ending.Outcome != "" {
		return reported
	}
	next := reported
	step := by.speed.Stride(by.time)
	slack := by.speed.Stride(3 * flight.Tick)
	for slot := range next.Flights {
		f := &next.Flights[slot]
		if !f.Airborne() {
			continue
		}
		var was flight.Distance
		if before := &shown.Flights[slot]; before.Number == f.Number {
			was = before.At
		}
		f.At = min(f.At, max(was+step, f.At-slack))
		next.Rings[f.Move.Ring-1] = f.Route.Point(f.At)
	}
	if touching(&next) {
		return reported
	}
	return next
}

// touching reports whether a ring in the air overlaps any other.
func touching(sky *atc.Frame) bool {
	for slot := range sky.Flights {
		f := &sky.Flights[slot]
		if !f.Airborne() {
			continue
		}
		body := sky.Field.Body(f.Move.Ring, sky.Rings[f.Move.Ring-1])
		for i := range sky.Field.RingWidths {
			if r := solver.Ring(i + 1); r != f.Move.Ring && body.Overlaps(sky.Field.Body(r, sky.Rings[i])) {
				return true
			}
		}
	}
	return false
}
