package render

import (
	"image/color"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

// A painter draws one scene, back to front.
type painter struct {
	*sketch.Pad
	*Scene
	view
	sketch.Palette

	focused, blocker *atc.Flight  // the flight that is picked out and the one that it waits for, or nil
	tags, numbers    []sketch.Box // the places so far of the tags and messages, and of the rings' numbers
}

func (p *painter) paint() {
	p.findFocus()
	p.scenery()
	p.controlTower()
	p.towers()
	p.roads()
	p.landingPlaces()
	p.locks()
	p.task()
	switch {
	case p.focused != nil:
		p.focusedAirspace()
	case p.Airspace:
		p.airspace()
	case p.Numbered:
		p.routes()
	}
	p.arrow()
	if p.Trails && p.focused == nil {
		p.trails()
		p.dust()
	}
	for i := range p.field.RingWidths {
		r := solver.Ring(i + 1)
		p.pill(r, p.place(r))
	}
	p.goalPlaces()
	switch {
	case p.Frame.Ending.Outcome == atc.Deadlock:
	case p.focused != nil:
		p.focusedWait()
	case p.Airspace:
		p.waits()
	}
	p.marks()
	p.lockHolders()
	p.faults()
	p.hand()
	p.ghost()
	p.messages()
	p.effects()
	p.caption()
}

// font returns a centred font of some size, in units.
func (p *painter) font(size float32, c color.NRGBA) sketch.Font {
	return sketch.Font{Size: size * p.unit, Color: c}.Centred()
}

// place returns where a ring is drawn.
func (p *painter) place(r solver.Ring) sketch.Box {
	if r == p.Picked && p.Settled.Rings() > 0 {
		return p.inHand()
	}
	return p.ring(r, p.Frame.Rings[r-1])
}

// arrow draws a move that is pointed out.
func (p *painter) arrow() {
	m := p.Scene.Arrow
	if m == nil || int(max(m.From, m.To)) >= len(p.field.TowerX) {
		return
	}
	c, width := p.Accent, 4*p.unit
	if p.Scene.Alarm {
		c = p.Palette.Alarm
	}
	if m.Ring > 0 && int(m.Ring) <= len(p.field.RingWidths) {
		p.outline(m.Ring, c)
	}
	from, to := p.x(p.field.TowerX[m.From]), p.x(p.field.TowerX[m.To])
	if from == to {
		from, to = from-20*p.unit, to+20*p.unit
	}
	lane := p.y(p.field.LaneY + p.field.RingHeight/2)
	low := p.y(p.field.LaneY) + max(p.scaleY*float32(p.field.RingHeight)*0.7, 20*p.unit)
	p.Line(fyne.NewPos(from, low), fyne.NewPos(from, lane), c, width)
	p.Line(fyne.NewPos(from, lane), fyne.NewPos(to, lane), c, width)
	p.Pad.Arrow(fyne.NewPos(to, lane), fyne.NewPos(to, low), c, width)
}

func (p *painter) caption() {
	u, middle, width := p.unit, p.size.Width/2, p.size.Width-40*p.unit
	title := sketch.Font{Size: 24 * u, Color: p.Ink, Bold: true, Align: fyne.TextAlignCenter}
	if p.Scene.Alarm {
		title.Color = p.Palette.Alarm
	} else if p.Frame.Ending.Outcome == atc.Solved {
		title.Color = p.Accent
	}
	if p.Title != "" {
		p.Text(p.Title, middle, 22*u, title.Fit(p.Title, width))
	}
	if p.Detail != "" {
		detail := sketch.Font{Size: 15 * u, Color: p.Muted, Align: fyne.TextAlignCenter}
		p.Paragraph(p.Detail, middle, 39*u, width, detail.Fit(p.Detail, 1.8*width)) // two lines at most
	}
}
