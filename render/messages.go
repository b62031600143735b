package render

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/flight"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

// A Message is on its way between the control tower and a ring.
type Message struct {
	Flight  flight.Number
	Ring    solver.Ring
	Text    string // without any, it is a dot
	Inbound bool   // it goes to the control tower
	Hold    bool
	Lost    bool
	Way     float64 // how far it has come, from 0 to 1
	Faded   float64 // from 0 to 1, once it goes no further
}

// messages draws each one at the head of the arc that it has come along.
func (p *painter) messages() {
	for _, m := range p.Messages {
		if m.Ring < 1 || int(m.Ring) > len(p.field.RingWidths) || p.dimmed(m.Ring) {
			continue
		}
		c := p.RingText(int(m.Ring))
		switch {
		case m.Lost:
			c = p.Muted
		case m.Hold:
			c = p.Hold
		}
		// Each shade of a text is a texture, so it fades in a few steps.
		c = sketch.Mix(c, p.Back, []float32{0, 0, 0.35, 0.7}[min(int(m.Faded*4), 3)])
		const pieces = 7
		from := p.alongArc(m, 0)
		for i := range pieces {
			to := p.alongArc(m, m.Way*float64(i+1)/pieces)
			p.Line(from, to, sketch.Fade(c, float32(1-m.Faded)*0.08*float32(i+2)), 1.5*p.unit)
			from = to
		}
		if m.Lost {
			from.Y += 46 * p.unit * float32(m.Faded+m.Way*m.Way)
		}
		if takenIn := m.Inbound && !m.Lost && m.Faded > 0.3; !takenIn {
			p.envelope(m.Text, from, c)
		}
	}
}

// alongArc returns where a message is at some share of its way.
func (p *painter) alongArc(m Message, way float64) fyne.Position {
	ring := p.place(m.Ring)
	if slot := p.Frame.Slot(m.Flight); m.Inbound && slot >= 0 { // it has landed, and ATC has yet to hear
		route := p.Frame.Flights[slot].Route
		ring = p.ring(m.Ring, route.Point(route.Length()))
	}
	atRing := fyne.NewPos(ring.Centre().X, ring.Y-16*p.unit)
	tower := p.aerial()
	t := float32(way)
	if m.Inbound {
		t = 1 - t
	}
	// The arc goes over the lane, and comes down on the ring.
	bend := fyne.NewPos(0.75*atRing.X+0.25*tower.X, max(p.headroom, min(tower.Y, atRing.Y)-24*p.unit))
	blend := func(a, b, c float32) float32 { return (1-t)*(1-t)*a + 2*t*(1-t)*b + t*t*c }
	return fyne.NewPos(blend(tower.X, bend.X, atRing.X), blend(tower.Y, bend.Y, atRing.Y))
}

// envelope draws a message itself.
func (p *painter) envelope(text string, at fyne.Position, c color.NRGBA) {
	if text == "" {
		p.Fill(sketch.Box{X: at.X, Y: at.Y}.Grow(3*p.unit), c)
		return
	}
	font := p.font(13, c).Heavy()
	b := sketch.Box{W: font.Measure(text).Width + 16*p.unit, H: 22 * p.unit}
	b.X = max(0, min(at.X-b.W/2, p.size.Width-b.W))
	b.Y = max(p.headroom, at.Y-b.H/2)
	for slices.ContainsFunc(p.tags, b.Overlaps) || slices.ContainsFunc(p.numbers, b.Overlaps) && b.Y < p.poleTop() {
		b.Y += b.H
	}
	p.tags = append(p.tags, b)
	p.Badge(b, sketch.Badge{Text: text, Font: font, Fill: p.Back, Edge: 1.5 * p.unit})
}
