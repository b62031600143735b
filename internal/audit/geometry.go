package audit

import (
	"math"

	"hanoi/internal/recording"
)

type (
	length = recording.Length
	point  struct{ x, y length }
	box    struct{ left, bottom, right, top length }
)

func abs(l length) length { return length(math.Abs(float64(l))) }

func (p point) distance(q point) length { return abs(p.x-q.x) + abs(p.y-q.y) }

// within reports whether two boxes are closer than gap on both axes.
func (a box) within(b box, gap length) bool {
	return a.left < b.right+gap && b.left < a.right+gap && a.bottom < b.top+gap && b.bottom < a.top+gap
}

// A path is a route and the size of the ring that flies it.
type path struct {
	corners       [4]point
	width, height length
}

func (p *path) length() (total length) {
	for leg := range 3 {
		total += p.corners[leg].distance(p.corners[leg+1])
	}
	return total
}

// along returns the point that lies d from the start of a leg.
func (p *path) along(leg int, d length) point {
	a, b := p.corners[leg], p.corners[leg+1]
	toward := func(from, to length) length { return max(from-d, min(to, from+d)) }
	return point{toward(a.x, b.x), toward(a.y, b.y)}
}

// locate returns how far along the path a point is, if it is on it.
func (p *path) locate(q point, slack length) (length, bool) {
	var before length
	for leg := range 3 {
		if d := p.corners[leg].distance(q); p.along(leg, d).distance(q) <= slack {
			return before + d, true
		}
		before += p.corners[leg].distance(p.corners[leg+1])
	}
	return 0, false
}

// sweep appends the boxes that the ring passes through between two distances.
func (p *path) sweep(boxes []box, from, to length) []box {
	for leg := range 3 {
		span := p.corners[leg].distance(p.corners[leg+1])
		if to >= 0 && from <= span {
			a, b := p.along(leg, max(from, 0)), p.along(leg, to)
			left := min(a.x, b.x) - p.width/2
			right := max(a.x, b.x) + p.width/2
			bottom := min(a.y, b.y)
			top := max(a.y, b.y) + p.height
			boxes = append(boxes, box{left, bottom, right, top})
		}
		from, to = from-span, to-span
	}
	return boxes
}
