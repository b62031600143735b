package render

import (
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/flight"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

// A view maps world units to a widget of some size.
type view struct {
	field          *flight.Field
	size           fyne.Size
	unit           float32 // 1 in the default window; text and lines scale with it
	scaleX, scaleY float32
	originX, base  float32 // where world (0, 0) is
	headroom       float32 // kept free at the top
}

// newView leaves room for a caption.
func newView(field *flight.Field, size fyne.Size) view {
	unit := max(0.85, min(size.Width/800, size.Height/560))
	return view{field: field, size: size, unit: unit, headroom: 96 * unit}.fitted()
}

// newBareView leaves room only for the tags over the lane.
func newBareView(field *flight.Field, size fyne.Size, unit float32) view {
	return view{field: field, size: size, unit: unit, headroom: 26 * unit}.fitted()
}

// fitted returns the view with the world scaled into it.
func (v view) fitted() view {
	field, size := v.field, v.size
	left, right := slices.Min(field.TowerX), slices.Max(field.TowerX)
	half := max(slices.Max(field.RingWidths), (right-left)/flight.Distance(len(field.TowerX)-1)*9/10) / 2
	v.scaleX = (size.Width - 44*v.unit) / float32(right-left+2*half)
	v.originX = size.Width/2 - v.scaleX*float32(left+right)/2

	// The two axes scale apart, but the smallest ring is taller than it is wide
	// only if its number needs the room.
	room, height := max(size.Height-v.headroom-52*v.unit, 1), float32(field.LaneY+field.RingHeight)
	tallest := min(max(0.9*v.scaleX*float32(field.RingWidths[0]), 15*v.unit), 50*v.unit)
	v.scaleY = min(room/height, tallest/float32(field.RingHeight))
	v.base = v.headroom + (room+v.scaleY*height)/2
	return v
}

func (v view) x(d flight.Distance) float32 { return v.originX + v.scaleX*float32(d) }
func (v view) y(d flight.Distance) float32 { return v.base - v.scaleY*float32(d) }

func (v view) box(r flight.Rect) sketch.Box {
	return sketch.Box{
		X: v.x(r.Left),
		Y: v.y(r.Top),
		W: v.scaleX * float32(r.Right-r.Left),
		H: v.scaleY * float32(r.Top-r.Bottom),
	}
}

// ring returns where a ring is drawn: a little thinner than its slot, so that
// the rings of a stack stand apart.
func (v view) ring(r solver.Ring, at flight.Point) sketch.Box {
	b := v.box(v.field.Body(r, at))
	gap := min(max(b.H/12, 1), b.H/4)
	b.Y, b.H = b.Y+gap/2, b.H-gap
	return b
}

// crowded reports whether the towers stand too close for more than a word between them.
func (v view) crowded() bool { return v.size.Width/float32(len(v.field.TowerX)) < 90*v.unit }
