package render

import (
	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

// findFocus looks up the flight that is picked out, and the one that it waits for.
func (p *painter) findFocus() {
	active := func(n flight.Number) *atc.Flight {
		slot := p.Frame.Slot(n)
		if n == 0 || slot < 0 || !p.Frame.Flights[slot].Active() {
			return nil
		}
		return &p.Frame.Flights[slot]
	}
	p.focused = active(p.Focus)
	if p.focused != nil {
		p.blocker = active(p.focused.Behind)
	}
}

// dimmed reports whether a ring has no part in the flight that is picked out.
func (p *painter) dimmed(r solver.Ring) bool {
	if p.focused == nil || p.focused.Move.Ring == r {
		return false
	}
	return p.blocker == nil || p.blocker.Move.Ring != r
}

// focusedAirspace shades what the two flights still need, so that it shows where they meet.
func (p *painter) focusedAirspace() {
	f := p.focused
	if p.blocker != nil {
		p.shade(p.blocker)
		p.route(p.blocker)
	}
	p.shade(f)
	p.route(f)
	if f.Limit > 0 && f.Limit < f.Route.Length() {
		p.stopBar(f)
	}
}

// focusedWait points from the ring that is picked out to the one that it waits for.
func (p *painter) focusedWait() {
	if p.blocker != nil && p.focused.Blocked() && !p.busy(p.focused) && !p.busy(p.blocker) {
		p.link(p.focused.Move.Ring, p.blocker.Move.Ring, p.waitColor(p.focused))
	}
}

// routes outlines the place where each ring in the air is cleared to land.
func (p *painter) routes() {
	for i := range p.Frame.Flights {
		f := &p.Frame.Flights[i]
		if r := f.Move.Ring; f.Airborne() && f.Limit == f.Route.Length() && p.place(r).H >= smallestRound {
			p.Outline(p.ring(r, f.Route.Point(f.Limit)), sketch.Fade(p.color(r), 0.55), 1.5*p.unit)
		}
	}
}

// route draws a line along the rest of a flight's route, with a head where it lands.
func (p *painter) route(f *atc.Flight) {
	c := sketch.Mix(p.Back, p.color(f.Move.Ring), 0.7)
	middleAt := func(at flight.Distance) fyne.Position { return p.ring(f.Move.Ring, f.Route.Point(at)).Centre() }
	from := middleAt(f.At)
	for leg := f.Route.Leg(f.At); leg < flight.Descent; leg++ {
		corner := middleAt(f.Route.End(leg))
		p.Line(from, corner, c, 2*p.unit)
		from = corner
	}
	p.Pad.Arrow(from, middleAt(f.Route.Length()), c, 2*p.unit)
}
