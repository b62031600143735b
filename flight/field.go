package flight

import "hanoi/solver"

// A Distance is a length in world units. They are integers, so that clearances
// are exact, and fine enough that a stride at the lowest speed is about 70.
type Distance int64

// A Point places a ring: X is its centre, and Y its lower edge above the base.
type Point struct{ X, Y Distance }

// A Rect is a piece of airspace. Rects that only touch do not overlap.
type Rect struct{ Left, Bottom, Right, Top Distance }

// Overlaps reports whether the two share any airspace.
func (a Rect) Overlaps(b Rect) bool {
	return a.Left < b.Right && b.Left < a.Right && a.Bottom < b.Top && b.Bottom < a.Top
}

// Grow returns the rectangle with a border on every side.
func (a Rect) Grow(by Distance) Rect {
	return Rect{a.Left - by, a.Bottom - by, a.Right + by, a.Top + by}
}

// A Field is the geometry of one puzzle. It does not change during a run.
type Field struct {
	TowerX     []Distance
	RingWidths []Distance // smallest ring first
	RingHeight Distance   // from one slot to the next
	LaneY      Distance   // of a cruising ring
	Margin     Distance   // the gap that ATC keeps on both axes
}

const (
	towerSpacing Distance = 30000
	widestRing   Distance = 27000 // leaves more than the margin between two stacks
	thinnestRing Distance = 4400
	widthStep    Distance = 4000 // at most, from one ring to the next
	thickestRing Distance = 3600
	tallestStack Distance = 36000
)

// NewField lays out the towers and rings. Many rings are made thinner, so that
// the sky keeps its shape and flights keep their length.
func NewField(rings, towers int) *Field {
	n := Distance(rings)
	f := &Field{RingHeight: min(thickestRing, tallestStack/n)}
	f.Margin = f.RingHeight / 6
	// A ring can wait in the air between the tallest stack and the lane.
	f.LaneY = max(n, 4)*f.RingHeight + thickestRing + 3*f.Margin
	for t := range Distance(towers) {
		f.TowerX = append(f.TowerX, t*towerSpacing)
	}
	step := min(widthStep, (widestRing-thinnestRing)/n) &^ 1 // even, so that half a width is exact
	largest := min(widestRing, 3*thinnestRing+n*step)
	for r := range n {
		f.RingWidths = append(f.RingWidths, largest-(n-1-r)*step)
	}
	return f
}

// Rest returns where ring r lies in position p.
func (f *Field) Rest(p solver.Position, r solver.Ring) Point {
	return Point{f.TowerX[p.Tower(r)], Distance(p.Slot(r)) * f.RingHeight}
}

// Lifted returns where a ring hovers over a tower, clear of any stack and of the lane.
func (f *Field) Lifted(t solver.Tower) Point {
	return Point{f.TowerX[t], f.LaneY - f.RingHeight - f.Margin}
}

// Body returns the airspace that ring r fills at a point.
func (f *Field) Body(r solver.Ring, at Point) Rect {
	half := f.RingWidths[r-1] / 2
	return Rect{at.X - half, at.Y, at.X + half, at.Y + f.RingHeight}
}
