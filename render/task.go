package render

import (
	"hanoi/flight"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

// A Task is a job for some rings of neighbouring sizes: to go to one tower.
type Task struct {
	Rings   int // 0 for no task
	To      solver.Tower
	Largest solver.Ring // of them; by default they are the smallest rings
}

// task brackets the task's rings wherever they lie, and outlines where they go.
func (p *painter) task() {
	rings := min(p.Task.Rings, len(p.field.RingWidths))
	if rings <= 0 || int(p.Task.To) >= len(p.field.TowerX) {
		return
	}
	biggest := min(max(int(p.Task.Largest), rings), len(p.field.RingWidths))
	smallest := biggest - rings + 1
	x := p.field.TowerX[p.Task.To]
	var floor flight.Distance
	for _, at := range p.Frame.Rings[biggest:len(p.field.RingWidths)] {
		if at.X == x && at.Y < p.field.LaneY-p.field.RingHeight {
			floor += p.field.RingHeight
		}
	}
	target := p.field.Body(solver.Ring(biggest), flight.Point{X: x, Y: floor})
	target.Top = floor + flight.Distance(rings)*p.field.RingHeight
	p.destination(p.box(target).Grow(3 * p.unit))

	var bracketed [solver.MaxRings]bool
	// Rings that lie on each other share a bracket. The largest of them is the lowest.
	for largest := biggest; largest > 0; {
		var piece sketch.Box
		bottom := p.Frame.Rings[largest-1]
		next := 0
		for r := largest; r >= smallest; r-- {
			at := p.Frame.Rings[r-1]
			if b := p.place(solver.Ring(r)); r == largest {
				piece = b
			} else if at.X == bottom.X && at.Y > bottom.Y && b.Y+2*b.H > piece.Y {
				piece.H += piece.Y - b.Y
				piece.Y = b.Y
				bracketed[r-1] = true
			} else if next == 0 && !bracketed[r-1] {
				next = r
			}
		}
		p.bracket(piece.Grow(p.unit))
		largest = next
	}
}

// bracket draws "[" and "]" around a box.
func (p *painter) bracket(b sketch.Box) {
	thick, tip, gap := 3*p.unit, 9*p.unit, 9*p.unit
	left, right := b.X-gap, b.X+b.W+gap-thick
	for _, x := range []float32{left, right} {
		p.Fill(sketch.Box{X: x, Y: b.Y, W: thick, H: b.H}, p.Ink)
	}
	for _, y := range []float32{b.Y, b.Y + b.H - thick} {
		p.Fill(sketch.Box{X: left, Y: y, W: tip, H: thick}, p.Ink)
		p.Fill(sketch.Box{X: right + thick - tip, Y: y, W: tip, H: thick}, p.Ink)
	}
}

// destination outlines the place where the rings are to stand.
func (p *painter) destination(b sketch.Box) {
	tint := p.Accent
	tint.A = 0x22
	p.Fill(b, tint)
	thick := 2 * p.unit
	p.Fill(sketch.Box{X: b.X, Y: b.Y, W: b.W, H: thick}, p.Accent)
	p.Fill(sketch.Box{X: b.X, Y: b.Y, W: thick, H: b.H}, p.Accent)
	p.Fill(sketch.Box{X: b.X + b.W - thick, Y: b.Y, W: thick, H: b.H}, p.Accent)
}
