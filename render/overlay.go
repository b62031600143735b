package render

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

// airspace draws what each flight still owns, and where its clearance ends.
// Flights in the air are shaded; those that wait are only outlined.
func (p *painter) airspace() {
	for i := range p.Frame.Flights {
		f := &p.Frame.Flights[i]
		if !f.Active() {
			continue
		}
		edge, shade := p.color(f.Move.Ring), p.color(f.Move.Ring)
		edge.A, shade.A = 0x48, 0x22
		for _, r := range f.Route.AppendAirspace(make([]flight.Rect, 0, 3), f.At) {
			if b := p.box(r); f.Airborne() {
				edge.A = 0xb0
				p.Rect(b, sketch.Style{Fill: shade, Stroke: edge, Width: 1})
			} else {
				p.frame(b, edge)
			}
		}
	}
	for i := range p.Frame.Flights {
		if f := &p.Frame.Flights[i]; f.Active() && f.Limit > f.At {
			b := p.ring(f.Move.Ring, f.Route.Point(f.Limit))
			p.Rect(b, sketch.Style{Stroke: p.color(f.Move.Ring), Width: 2 * p.unit, Radius: b.H / 2})
		}
	}
}

// frame draws four edges, which is far less to paint than a box with a clear middle.
func (p *painter) frame(b sketch.Box, c color.NRGBA) {
	p.Fill(sketch.Box{X: b.X, Y: b.Y, W: b.W, H: 1}, c)
	p.Fill(sketch.Box{X: b.X, Y: b.Y + b.H - 1, W: b.W, H: 1}, c)
	p.Fill(sketch.Box{X: b.X, Y: b.Y, W: 1, H: b.H}, c)
	p.Fill(sketch.Box{X: b.X + b.W - 1, Y: b.Y, W: 1, H: b.H}, c)
}

// waits draws an arrow from each ring that stands waiting to the ring that it waits for.
func (p *painter) waits() {
	for i := range p.Frame.Flights {
		f := &p.Frame.Flights[i]
		slot := p.Frame.Slot(f.Behind)
		if slot < 0 || f.State != atc.Holding && (f.State != atc.Waiting || !f.Blocked()) || p.busy(f) {
			continue
		}
		c := p.Ink
		if f.State == atc.Holding {
			c = p.Hold
		}
		p.link(f.Move.Ring, p.Frame.Flights[slot].Move.Ring, c)
	}
}

// busy reports whether a flight's ring still has an earlier flight to make.
func (p *painter) busy(f *atc.Flight) bool {
	for i := range p.Frame.Flights {
		if other := &p.Frame.Flights[i]; other.Active() && other.Move.Ring == f.Move.Ring && other.Number < f.Number {
			return true
		}
	}
	return false
}

// faults marks the rings that ended the run, and for a deadlock their cycle of waits.
func (p *painter) faults() {
	rings := p.Frame.Ending.Rings
	for _, r := range rings {
		p.outline(r, p.Palette.Alarm)
	}
	for i, r := range rings {
		if p.Frame.Ending.Outcome == atc.Deadlock {
			p.link(r, rings[(i+1)%len(rings)], p.Palette.Alarm)
		}
	}
}

// link draws an arrow from one ring to another. It keeps to the right of their
// centres, clear of the numbers and of an arrow that comes the other way.
func (p *painter) link(from, to solver.Ring, c color.NRGBA) {
	if from == to {
		return
	}
	a, b := p.place(from), p.place(to)
	dx, dy := b.Centre().X-a.Centre().X, b.Centre().Y-a.Centre().Y
	length := float32(math.Hypot(float64(dx), float64(dy)))
	if length == 0 {
		return
	}
	dx, dy = dx/length, dy/length
	end := func(ring sketch.Box, along float32) fyne.Position {
		reach := min(a.W, b.W) * 0.3
		return ring.Centre().AddXY((along*dx-dy)*reach, dx*ring.H*0.25)
	}
	p.Pad.Arrow(end(a, 1), end(b, -1), c, 3*p.unit)
}
