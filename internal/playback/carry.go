package playback

import (
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/solver"
)

// A carry is a ring that a player has brought part of the way by hand. Its flight
// begins at the tower like any other, but makes up that part in its first stride,
// as far as ATC clears it. Until then the picture has the ring where it was let go.
type carry struct {
	flight   flight.Number // 0 if there is none
	ring     solver.Ring
	letGoAt  flight.Point
	distance flight.Distance // along the route
	waited   time.Duration
}

// longestWait is how long a ring hangs where it was let go. If its flight has to
// wait for others, it goes back to its tower.
const longestWait = 150 * time.Millisecond

// StepFrom is Step for a ring that has been carried to a point.
func (s *Session) StepFrom(point flight.Point) {
	k := s.Cursor()
	if !s.mode.OneByOne() || k == s.plan.Course.Len() || s.Full() {
		s.Step()
		return
	}
	c := s.plan.Course
	number := flight.Number(c.Before + k + 1)
	plan, _, _ := s.Frame().Field.Plan(c.After(k), number, c.Move(k)) // a course has only legal moves
	s.carry = carry{flight: number, ring: plan.Move.Ring, letGoAt: point, distance: nearest(&plan.Route, point)}
	s.engine.Hurry(number, s.carry.distance)
	s.Step()
	s.Frame().Rings[plan.Move.Ring-1] = point
}

// nearest returns the place on a route that is nearest to a point, short of the landing.
func nearest(route *flight.Route, point flight.Point) (best flight.Distance) {
	const tries = 100
	away := func(at flight.Distance) flight.Distance {
		p := route.Point(at)
		return max(p.X-point.X, point.X-p.X) + max(p.Y-point.Y, point.Y-p.Y)
	}
	for i := range flight.Distance(tries) {
		if at := route.Length() * i / tries; away(at) < away(best) {
			best = at
		}
	}
	return best
}

// show puts the carried ring in the picture, until its flight has taken off.
func (c *carry) show(picture *atc.Frame, reported *atc.Frame, elapsed time.Duration) {
	if c.flight == 0 {
		return
	}
	c.waited += elapsed
	slot := reported.Slot(c.flight)
	switch {
	case slot >= 0 && reported.Flights[slot].At > 0:
		f := &picture.Flights[slot]
		f.At = max(f.At, min(reported.Flights[slot].At, c.distance))
		picture.Rings[c.ring-1] = f.Route.Point(f.At)
		*c = carry{}
	case c.waited > longestWait || reported.Ending.Outcome != "":
		*c = carry{}
	default:
		picture.Rings[c.ring-1] = c.letGoAt
	}
}

// A hurriedRadio lengthens a flight's first stride. It is still no longer than
// the flight's clearance.
type hurriedRadio struct {
	flight.Radio
	stride flight.Distance // 0 once the flight has taken off
	waited time.Duration
}

func (h *hurriedRadio) Sleep() (time.Duration, flight.Speed, bool) {
	slept, speed, ok := h.Radio.Sleep()
	h.waited += slept
	if usual := speed.Stride(slept); usual > 0 && usual < h.stride && h.waited <= longestWait {
		speed *= flight.Speed(h.stride) / flight.Speed(usual)
	}
	return slept, speed, ok
}

func (h *hurriedRadio) Send(r flight.Report) {
	if r.At > 0 {
		h.stride = 0
	}
	h.Radio.Send(r)
}
