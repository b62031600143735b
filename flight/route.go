package flight

// A Leg is one of a route's three straight parts.
type Leg int

// The legs, in the order in which they are flown.
const (
	Climb Leg = iota
	Cruise
	Descent
	legs
)

// A Route leads from a slot up to the lane, along it, and down to another slot.
// A place on a route is its Distance from the start.
type Route struct {
	corners      [legs + 1]Point
	marks        [legs + 1]Distance // how far along the route each corner is
	half, height Distance           // of the ring that flies it
}

func newRoute(from, to Point, lane, width, height Distance) Route {
	r := Route{corners: [...]Point{from, {from.X, lane}, {to.X, lane}, to}, half: width / 2, height: height}
	r.marks[1] = lane - from.Y
	r.marks[2] = r.marks[1] + max(to.X-from.X, from.X-to.X)
	r.marks[3] = r.marks[2] + lane - to.Y
	return r
}

// Length returns the distance from slot to slot.
func (r *Route) Length() Distance { return r.marks[legs] }

// End returns the distance at which a leg ends.
func (r *Route) End(leg Leg) Distance { return r.marks[leg+1] }

// Leg returns the leg that a ring at the given distance flies next.
func (r *Route) Leg(at Distance) Leg {
	leg := Climb
	for leg < Descent && at >= r.End(leg) {
		leg++
	}
	return leg
}

// Point returns where a ring is at the given distance.
func (r *Route) Point(at Distance) Point {
	leg := r.Leg(at)
	p, flown := r.corners[leg], at-r.marks[leg]
	switch {
	case leg == Climb:
		p.Y += flown
	case leg == Descent:
		p.Y -= flown
	case r.corners[Descent].X > p.X:
		p.X += flown
	default:
		p.X -= flown
	}
	return p
}

// sweep returns the airspace that the ring passes through on a straight stretch.
func (r *Route) sweep(a, b Point) Rect {
	return Rect{min(a.X, b.X) - r.half, min(a.Y, b.Y), max(a.X, b.X) + r.half, max(a.Y, b.Y) + r.height}
}

// AppendAirspace appends the rest of the route, swept by the ring: at most
// three rectangles, and at the very end still the landing slot.
func (r *Route) AppendAirspace(space []Rect, at Distance) []Rect {
	from := r.Point(at)
	for leg := r.Leg(at); leg < legs; leg++ {
		space = append(space, r.sweep(from, r.corners[leg+1]))
		from = r.corners[leg+1]
	}
	return space
}

// Reach returns how far the ring can fly on from a distance without entering
// any obstacle, and the index of the one that stops it, or -1. A ring that is
// already inside an obstacle gets no further.
func (r *Route) Reach(at Distance, obstacles []Rect) (reach Distance, stopper int) {
	from := r.Point(at)
	for leg := r.Leg(at); leg < legs; leg++ {
		to := r.corners[leg+1]
		body, path := r.sweep(from, from), r.sweep(from, to)
		reach, stopper = r.End(leg), -1
		for i, o := range obstacles {
			if !path.Overlaps(o) {
				continue
			}
			// The obstacle lies across the path, so only the gap ahead can be positive.
			gap := max(0, o.Bottom-body.Top, body.Bottom-o.Top, o.Left-body.Right, body.Left-o.Right)
			if at+gap <= reach {
				reach, stopper = at+gap, i
			}
		}
		if stopper >= 0 {
			break
		}
		at, from = reach, to
	}
	return reach, stopper
}
