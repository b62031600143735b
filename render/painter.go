package render

import (
	"image/color"
	"math"
	"slices"
	"strconv"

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

// The least ring heights that have room for a number, and for round ends.
const (
	smallestLabel = 11
	smallestRound = 7
)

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

// ground draws what stands still: the lane, the towers and the goal.
func (p *painter) ground() {
	f, u := p.field, p.unit
	edge, width := 14*u, p.size.Width-28*u
	top, bottom := p.y(f.LaneY+f.RingHeight)-3*u, p.y(f.LaneY)+3*u
	p.Fill(sketch.Box{X: edge, Y: top, W: width, H: max(1, u)}, p.Rule)
	p.Fill(sketch.Box{X: edge, Y: bottom, W: width, H: max(1, u)}, p.Rule)
	p.Text("cruise lane", edge+width, top-9*u, sketch.Font{Size: 13 * u, Color: p.Muted, Align: fyne.TextAlignTrailing})

	pole := min(8*u, p.scaleX*float32(f.RingWidths[0])/4)
	poleTop := p.y(f.LaneY) + max(p.scaleY*float32(f.RingHeight)*0.8, 22*u)
	stacked := p.Goal.Rings() > 0 && p.Goal == solver.Stack(p.Goal.Rings(), p.Goal.Tower(1))
	for i, at := range f.TowerX {
		t, x := solver.Tower(i), p.x(at)
		p.Fill(sketch.Box{X: x - pole/2, Y: poleTop, W: pole, H: p.base - poleTop}, p.Faint)
		name := sketch.Font{Size: 26 * u, Color: p.Ink, Bold: true, Align: fyne.TextAlignCenter}
		if stacked && t == p.Goal.Tower(1) {
			name.Color = p.Accent
			p.Text("goal", x+13*u, p.base+31*u, sketch.Font{Size: 13 * u, Color: p.Accent})
		}
		p.Text(t.String(), x, p.base+27*u, name)
	}
	base := p.Faint
	if p.Frame.Ending.Outcome == atc.Solved && !p.Scene.Alarm {
		base = p.Accent
	}
	p.Fill(sketch.Box{X: edge, Y: p.base + u, W: width, H: 4 * u}, base)

	for r := solver.Ring(1); !stacked && int(r) <= min(p.Goal.Rings(), len(f.RingWidths)); r++ {
		if rest := f.Rest(p.Goal, r); rest != p.Frame.Rings[r-1] {
			b := p.ring(r, rest)
			p.Outline(b, sketch.Mix(p.Back, p.color(r), 0.6), 1)
		}
	}
}

// The rings' colours run from light to dark, so that they also differ in grey.
var (
	byNight = []uint32{0xb9f6dc, 0x5fd9d2, 0x4aa6ee, 0x6474ee, 0x8a4fd0}
	byDay   = []uint32{0x3cc9a3, 0x1aa7bf, 0x2478d4, 0x4348c0, 0x59268f}
)

// color spreads the smallest rings furthest apart, since they fly the most.
func (p *painter) color(r solver.Ring) color.NRGBA {
	stops, n := byDay, float64(max(len(p.field.RingWidths), 3))
	if p.Dark {
		stops = byNight
	}
	share := ((float64(r)-1)/(n-1) + math.Log(float64(r))/math.Log(n)) / 2
	at := share * float64(len(stops)-1)
	i := min(int(at), len(stops)-2)
	return sketch.Mix(sketch.RGB(stops[i]), sketch.RGB(stops[i+1]), float32(at)-float32(i))
}

func (p *painter) pill(r solver.Ring, b sketch.Box, opacity uint8) {
	fill := p.color(r)
	font := sketch.Font{Size: min(b.H*0.8, b.H*0.4+7*p.unit, b.W*0.6), Color: sketch.RGB(0xffffff), Bold: true, Align: fyne.TextAlignCenter}
	if sketch.Light(fill) {
		font.Color = sketch.RGB(0x0b1220)
	}
	fill.A = opacity
	if b.H >= smallestRound {
		p.Pill(b, fill)
	} else {
		p.Line(fyne.NewPos(b.X, b.Centre().Y), fyne.NewPos(b.X+b.W, b.Centre().Y), fill, max(b.H-1, 1.4))
	}

	number, centre := strconv.Itoa(int(r)), b.Centre()
	flying := func(f atc.Flight) bool { return f.Airborne() && f.Move.Ring == r }
	switch {
	case b.H >= smallestLabel:
		p.Text(number, centre.X, centre.Y, font)
	case r%8 == 0 && 3*p.field.RingWidths[r-1] < 2*slices.Max(p.field.RingWidths) || slices.ContainsFunc(p.Frame.Flights[:], flying):
		// A thin ring is numbered at its side, if it flies or there is room.
		p.Text(number, b.X-4*p.unit, centre.Y, sketch.Font{Size: 12 * p.unit, Color: p.Muted, Bold: true, Align: fyne.TextAlignTrailing})
	}
}

// marks outlines the rings that hold or are frozen.
func (p *painter) marks() {
	pulse := float32(0.8 + 0.2*math.Cos(2*math.Pi*p.Frame.Time.Seconds()))
	for i := range p.Frame.Flights {
		switch f := &p.Frame.Flights[i]; {
		case slices.Contains(p.Frame.Ending.Rings, f.Move.Ring):
		case f.Frozen:
			p.outline(f.Move.Ring, p.Ink)
			p.tag(f.Move.Ring, "FROZEN", p.Ink)
		case f.State == atc.Holding:
			p.outline(f.Move.Ring, sketch.Mix(p.Back, p.Hold, pulse))
			p.tag(f.Move.Ring, "HOLD", p.Hold)
		}
	}
}

func (p *painter) outline(r solver.Ring, c color.NRGBA) {
	b := p.place(r)
	width := min(4*p.unit, max(b.H/4, 2))
	p.Outline(b.Grow(width*0.8), c, width)
}

// tag writes a word beside a ring, on a side that is free of rings and in view.
func (p *painter) tag(r solver.Ring, word string, c color.NRGBA) {
	b, font := p.place(r), sketch.Font{Size: 15 * p.unit, Color: c, Bold: true}
	width, gap, y := font.Measure(word).Width, 9*p.unit, b.Centre().Y
	x := b.X + b.W + gap
	blocked := x+width > p.size.Width
	for i := range p.field.RingWidths {
		other := p.place(solver.Ring(i + 1))
		blocked = blocked || other.Contains(fyne.NewPos(x, y)) || other.Contains(fyne.NewPos(x+width, y))
	}
	if blocked {
		if x = b.X - gap - width; b.H < smallestLabel {
			x -= 16 * p.unit
		}
	}
	p.Text(word, max(x, 0), y, font)
}

// pointer draws the ring in the player's hand, and a move that is pointed out.
func (p *painter) pointer() {
	if r := p.Picked; r > 0 && int(r) <= len(p.field.RingWidths) {
		if p.outline(r, p.Ink); p.Drag != nil {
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
