package render

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

// ground draws what stands still: the lane, the towers and the goal.
func (p *painter) ground() {
	f, u := p.field, p.unit
	edge, width := 14*u, p.size.Width-28*u
	top, bottom := p.y(f.LaneY+f.RingHeight)-3*u, p.y(f.LaneY)+3*u
	p.Fill(sketch.Box{X: edge, Y: top, W: width, H: max(1, u)}, p.Rule)
	p.Fill(sketch.Box{X: edge, Y: bottom, W: width, H: max(1, u)}, p.Rule)
	if !p.Bare && !p.Numbered { // the flights' tags need that room
		font := sketch.Font{Size: 13 * u, Color: p.Muted, Align: fyne.TextAlignTrailing}
		p.Text("cruise lane", edge+width, top-9*u, font)
	}

	pole := min(8*u, p.scaleX*float32(f.RingWidths[0])/4)
	poleTop := p.y(f.LaneY) + max(p.scaleY*float32(f.RingHeight)*0.8, 22*u)
	stacked := p.Goal.Rings() > 0 && p.Goal == solver.Stack(p.Goal.Rings(), p.Goal.Tower(1))
	for i, at := range f.TowerX {
		t, x := solver.Tower(i), p.x(at)
		poleColor := p.Faint
		if p.mayLandOn(t) {
			poleColor = p.Accent
		}
		p.Fill(sketch.Box{X: x - pole/2, Y: poleTop, W: pole, H: p.base - poleTop}, poleColor)
		p.towerName(t, x, stacked)
	}
	base := p.Faint
	if p.Frame.Ending.Outcome == atc.Solved && !p.Scene.Alarm {
		base = p.Accent
	}
	p.Fill(sketch.Box{X: edge, Y: p.base + u, W: width, H: 4 * u}, base)
}

// goalPlaces outlines where each ring belongs, if the goal is not one stack.
func (p *painter) goalPlaces() {
	if p.Goal.Rings() == 0 || p.Goal == solver.Stack(p.Goal.Rings(), p.Goal.Tower(1)) {
		return
	}
	for r := solver.Ring(1); int(r) <= min(p.Goal.Rings(), len(p.field.RingWidths)); r++ {
		rest := p.field.Rest(p.Goal, r)
		b := p.ring(r, rest)
		switch {
		case rest == p.Frame.Rings[r-1]:
		case b.H < smallestLabel:
			p.Outline(b, sketch.Mix(p.Back, p.color(r), 0.6), 1)
		default:
			p.Outline(b.Grow(p.unit), p.Back, 4*p.unit) // so that it shows on any ring
			p.Outline(b, p.color(r), 2*p.unit)
		}
	}
}

// towerName writes a tower's letter, and what the goal has there.
func (p *painter) towerName(t solver.Tower, x float32, goalIsStack bool) {
	u := p.unit
	name := sketch.Font{Size: 26 * u, Color: p.Ink, Bold: true, Align: fyne.TextAlignCenter}
	isGoal := goalIsStack && t == p.Goal.Tower(1)
	if isGoal {
		name.Color = p.Accent
	}
	small := sketch.Font{Size: 13 * u, Color: p.Accent}
	switch {
	case p.Goal.Rings() == 0 || goalIsStack && !p.crowded():
		if isGoal {
			p.Text("goal", x+13*u, p.base+31*u, small)
		}
		p.Text(t.String(), x, p.base+27*u, name)
	case goalIsStack:
		p.Text(t.String(), x, p.base+21*u, name)
		if isGoal {
			small.Align = fyne.TextAlignCenter
			p.Text("goal", x, p.base+43*u, small)
		}
	default:
		p.Text(t.String(), x, p.base+21*u, name)
		p.goal(t, x)
	}
}

// goal lists under a tower the rings that belong on it, bottom first, as far as they fit.
func (p *painter) goal(t solver.Tower, x float32) {
	font := sketch.Font{Size: 13 * p.unit, Color: p.Accent, Align: fyne.TextAlignCenter}
	text, room := "goal", p.size.Width/float32(len(p.field.TowerX))-12*p.unit
	for r := solver.Ring(p.Goal.Rings()); r > 0; r-- {
		if p.Goal.Tower(r) != t {
			continue
		}
		separator := ", "
		if text == "goal" {
			separator = ": "
		}
		if longer := text + separator + strconv.Itoa(int(r)); font.Measure(longer).Width <= room {
			text = longer
		} else {
			text += "…"
			break
		}
	}
	if p.Goal.Top(t) != 0 {
		p.Text(text, x, p.base+43*p.unit, font)
	}
}
