package render

import (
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
}

func (p *painter) paint() {
	p.ground()
	if p.Airspace {
		p.airspace()
	}
	for i := range p.field.RingWidths {
		r := solver.Ring(i + 1)
		p.pill(r, p.place(r), 0xff)
	}
	if p.Airspace && p.Frame.Ending.Outcome != atc.Deadlock {
		p.waits()
	}
	p.marks()
	p.faults()
	p.pointer()
	p.caption()
}

func (p *painter) place(r solver.Ring) sketch.Box { return p.ring(r, p.Frame.Rings[r-1]) }

// pointer draws the ring in the player's hand, and a move that is pointed out.
func (p *painter) pointer() {
	if r := p.Picked; r > 0 && int(r) <= len(p.field.RingWidths) {
		p.outline(r, p.Ink)
		if p.Drag != nil {
			b := p.place(r)
			b.X, b.Y = p.Drag.X-b.W/2, p.Drag.Y-b.H/2
			p.pill(r, b, 0xc0)
		}
	}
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
