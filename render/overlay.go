package render

import (
	"image/color"
	"math"
	"slices"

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
		if f.Airborne() {
			p.shade(f)
		} else {
			c := p.color(f.Move.Ring)
			c.A = 0x70
			p.arch(f, c)
		}
	}
	for i := range p.Frame.Flights {
		if f := &p.Frame.Flights[i]; f.Active() && f.Limit > 0 {
			p.stopBar(f)
		}
	}
}

// shade fills the airspace that a flight still owns.
func (p *painter) shade(f *atc.Flight) {
	c := p.color(f.Move.Ring)
	c.A = 0x38
	for _, r := range f.Route.AppendAirspace(make([]flight.Rect, 0, 3), f.At) {
		p.Fill(p.box(r), c)
	}
}

// arch outlines the three rectangles of a whole route as one shape.
func (p *painter) arch(f *atc.Flight, c color.NRGBA) {
	space := f.Route.AppendAirspace(make([]flight.Rect, 0, 3), 0)
	if len(space) < 3 {
		return
	}
	left, lane, right := p.box(space[0]), p.box(space[1]), p.box(space[2])
	if right.X < left.X {
		left, right = right, left
	}
	corners := [...]fyne.Position{
		{X: left.X, Y: left.Y + left.H},
		{X: left.X, Y: lane.Y},
		{X: right.X + right.W, Y: lane.Y},
		{X: right.X + right.W, Y: right.Y + right.H},
		{X: right.X, Y: right.Y + right.H},
		{X: right.X, Y: lane.Y + lane.H},
		{X: left.X + left.W, Y: lane.Y + lane.H},
		{X: left.X + left.W, Y: left.Y + left.H},
	}
	for i, corner := range corners {
		p.Line(corner, corners[(i+1)%len(corners)], c, 1)
	}
}

// stopBar draws a bar across a route, where the ring's front edge must stop.
func (p *painter) stopBar(f *atc.Flight) {
	b, thick := p.box(p.field.Body(f.Move.Ring, f.Route.Point(f.Limit))), 4*p.unit
	switch leg := f.Route.Leg(f.Limit - 1); {
	case leg == flight.Climb:
		b.Y, b.H = b.Y-thick, thick
	case leg == flight.Descent:
		b.Y, b.H = b.Y+b.H-thick/2, thick
	case p.field.TowerX[f.Move.To] > p.field.TowerX[f.Move.From]:
		b.X, b.W = b.X+b.W, thick
	default:
		b.X, b.W = b.X-thick, thick
	}
	p.Fill(b, p.color(f.Move.Ring))
}

// waits draws an arrow from each ring that stands waiting to the ring that it waits for.
func (p *painter) waits() {
	for i := range p.Frame.Flights {
		f := &p.Frame.Flights[i]
		slot := p.Frame.Slot(f.Behind)
		if slot < 0 || f.State != atc.Holding && (f.State != atc.Waiting || !f.Blocked()) || p.busy(f) {
			continue
		}
		p.link(f.Move.Ring, p.Frame.Flights[slot].Move.Ring, p.waitColor(f))
	}
}

func (p *painter) waitColor(f *atc.Flight) color.NRGBA {
	if f.State == atc.Holding {
		return p.Hold
	}
	return p.Muted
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

// faults marks the rings that ended the run, and for a deadlock whom they wait for.
func (p *painter) faults() {
	rings := p.Frame.Ending.Rings
	for _, r := range rings {
		p.outline(r, p.Palette.Alarm)
	}
	for _, w := range p.Frame.Ending.Waits {
		waiting, other := p.Frame.Slot(w.Flight), p.Frame.Slot(w.Behind)
		if waiting < 0 || other < 0 {
			continue
		}
		f := &p.Frame.Flights[waiting]
		if slices.Contains(rings, f.Move.Ring) && !p.busy(f) {
			p.link(f.Move.Ring, p.Frame.Flights[other].Move.Ring, p.Palette.Alarm)
		}
	}
}

// link draws an arrow from the edge of one ring to the edge of another. Between
// neighbours there is no room for that, so it goes onto them: to the right of
// their numbers, which also keeps it clear of an arrow that comes the other way.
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
	edge := func(ring sketch.Box) float32 { return min(ring.W/2/max(dx, -dx), ring.H/2/max(dy, -dy)) + 5*p.unit }
	if length-edge(a)-edge(b) > 30*p.unit {
		p.Pad.Arrow(a.Centre().AddXY(dx*edge(a), dy*edge(a)), b.Centre().SubtractXY(dx*edge(b), dy*edge(b)), c, 2.5*p.unit)
		return
	}
	end := func(ring sketch.Box, along float32) fyne.Position {
		reach := min(a.W, b.W) * 0.3
		return ring.Centre().AddXY((along*dx-dy)*reach, dx*ring.H*0.25)
	}
	p.Pad.Arrow(end(a, 1), end(b, -1), c, 3*p.unit)
}
