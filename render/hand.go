package render

import (
	"cmp"
	"slices"

	"hanoi/flight"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

func (p *painter) holdsARing() bool { return p.Picked > 0 && int(p.Picked) <= len(p.field.RingWidths) }

// inHand returns where the picked ring is: under the pointer, or lifted over its
// tower. While a flight still uses that tower, it stays where the frame has it.
func (p *painter) inHand() sketch.Box {
	r := p.Picked
	t := p.Settled.Tower(r)
	b := p.ring(r, p.Frame.Rings[r-1])
	switch {
	case p.Drag != nil:
		b.X = max(0, min(p.Drag.X-b.W/2, p.size.Width-b.W))
		b.Y = max(0, min(p.Drag.Y-b.H/2, p.base-b.H))
	case p.Frame.Quiet(t):
		b = p.ring(r, p.field.Lifted(t))
	}
	return b
}

// hand outlines the picked ring, and draws it over the others while it is dragged.
func (p *painter) hand() {
	if !p.holdsARing() {
		return
	}
	b := p.place(p.Picked)
	if p.Drag != nil {
		if p.Settled.Rings() == 0 { // then the ring itself stays, and this is a copy
			b.X, b.Y = p.Drag.X-b.W/2, p.Drag.Y-b.H/2
		}
		p.pill(p.Picked, b)
	}
	p.outline(p.Picked, p.Ink)
}

// mayLandOn reports whether the picked ring may go to a tower.
func (p *painter) mayLandOn(t solver.Tower) bool {
	if !p.holdsARing() || p.Settled.Rings() == 0 || p.Settled.Tower(p.Picked) == t {
		return false
	}
	puzzle := cmp.Or(p.Puzzle, solver.Classic(p.Settled.Rings(), len(p.field.TowerX)))
	return p.Arranging || slices.Contains(puzzle.Targets(p.Settled, p.Settled.Tower(p.Picked)), t)
}

// landingPlaces outlines where the picked ring would lie, on each tower that takes it.
func (p *painter) landingPlaces() {
	for i, x := range p.field.TowerX {
		t := solver.Tower(i)
		if !p.mayLandOn(t) {
			continue
		}
		var height flight.Distance
		for r := p.Picked + 1; int(r) <= p.Settled.Rings(); r++ {
			if p.Settled.Tower(r) == t {
				height += p.field.RingHeight
			}
		}
		p.Outline(p.ring(p.Picked, flight.Point{X: x, Y: height}), p.Accent, 2*p.unit)
	}
}

// A Ghost is a place on a flight's route, at which its ring is outlined. Its flight is 0 if there is none.
type Ghost struct {
	Flight flight.Number
	At     flight.Distance
}

func (p *painter) ghost() {
	if slot := p.Frame.Slot(p.Ghost.Flight); slot >= 0 {
		f := &p.Frame.Flights[slot]
		b := p.ring(f.Move.Ring, f.Route.Point(p.Ghost.At))
		p.Pill(b, sketch.Fade(p.color(f.Move.Ring), 0.3))
		p.Outline(b, p.Ink, 2*p.unit)
	}
}
