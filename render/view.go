package render

import (
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/flight"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

// A view maps world units to a widget of some size. The world stands on the ground at the
// foot of the widget, and the control tower has the right edge.
type view struct {
	field          *flight.Field
	size           fyne.Size
	unit           float32 // 1 in the default window; text and lines scale with it
	scaleX, scaleY float32
	originX, base  float32 // where world (0, 0) is
	headroom       float32 // kept free at the top
	ground         float32 // its height, in units
	fieldWidth     float32 // that the control tower leaves
}

// The view's lengths, in units.
const (
	groundHeight  = 50
	messageHeight = 34 // over the lane
)

// newView leaves room for a caption.
func newView(field *flight.Field, size fyne.Size, ground float32) view {
	unit := max(0.85, min(size.Width/860, size.Height/540))
	return view{field: field, size: size, unit: unit, ground: ground, headroom: 70 * unit}.fitted()
}

// newBareView leaves none.
func newBareView(field *flight.Field, size fyne.Size, ground, unit float32) view {
	return view{field: field, size: size, unit: unit, ground: ground}.fitted()
}

// fitted returns the view with the world scaled into it.
func (v view) fitted() view {
	field := v.field
	v.fieldWidth = v.size.Width - min(104*v.unit, 0.135*v.size.Width)
	left, right := slices.Min(field.TowerX), slices.Max(field.TowerX)
	half := max(slices.Max(field.RingWidths), (right-left)/flight.Distance(len(field.TowerX)-1)*9/10) / 2
	edge := 18 * v.unit
	v.scaleX = (v.fieldWidth - edge) / float32(right-left+2*half)
	v.originX = (edge+v.fieldWidth)/2 - v.scaleX*float32(left+right)/2

	// The two axes scale apart, but the smallest ring is taller than it is wide
	// only if its number needs the room.
	v.base = v.size.Height - v.ground*v.unit
	room := max(v.base-v.headroom-messageHeight*v.unit, 1)
	tallest := min(max(0.9*v.scaleX*float32(field.RingWidths[0]), 19*v.unit), 54*v.unit)
	v.scaleY = min(room/float32(field.LaneY+field.RingHeight), tallest/float32(field.RingHeight))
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
	gap := min(max(b.H/20, 1), b.H/4)
	b.Y, b.H = b.Y+gap/2, b.H-gap
	return b
}

// laneTop returns the height of the lane's upper edge.
func (v view) laneTop() float32 { return v.y(v.field.LaneY+v.field.RingHeight) - 5*v.unit }

// controlTowerBox returns where the control tower stands, from its aerial to the ground. It looks over the lane.
func (v view) controlTowerBox() sketch.Box {
	width := v.size.Width - v.fieldWidth
	top := max(v.headroom+6*v.unit, min(v.laneTop()-0.3*width, v.base-2.8*width))
	return sketch.Box{X: v.fieldWidth, Y: top, W: width, H: v.base - top}
}

// spacing returns the room for each tower.
func (v view) spacing() float32 { return v.fieldWidth / float32(len(v.field.TowerX)) }

// crowded reports whether the towers stand too close for more than a word between them.
func (v view) crowded() bool { return v.spacing() < 90*v.unit }

// poleTop returns the height of the poles' lamps.
func (v view) poleTop() float32 {
	return v.y(v.field.LaneY) + max(v.scaleY*float32(v.field.RingHeight)*0.85, 30*v.unit)
}
