package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/sketch"
	"hanoi/solver"
)

// towers draws each tower on its pad, with its name.
func (p *painter) towers() {
	u := p.unit
	t := post{
		backdrop: p.backdrop(),
		top:      p.poleTop(),
		width:    max(min(10*u, p.scaleX*float32(p.field.RingWidths[0])/4), 3*u),
		padWidth: min(p.scaleX*float32(slices.Max(p.field.RingWidths))+28*u, p.spacing()-10*u),
	}
	for i, at := range p.field.TowerX {
		tower := solver.Tower(i)
		t.x = p.x(at)
		t.lit = p.mayLandOn(tower) || !p.holdsARing() && p.Goal.IsStack() && tower == p.Goal.Tower(1)
		p.Upright(sketch.Box{X: t.x - t.width/2, Y: t.top, W: t.width, H: p.base - t.top}, t, t.paintPole)
		p.Picture(sketch.Box{X: t.x, Y: t.top}.Grow(1.3*t.width), t, t.paintLamp)
		p.Picture(sketch.Box{X: t.x - t.padWidth/2, Y: p.base, W: t.padWidth, H: padHeight * u}, t, t.paintPad)
		p.towerName(tower, t.x)
	}
}

// goalPlaces outlines where each ring belongs, if the goal is not one stack.
func (p *painter) goalPlaces() {
	if p.Goal.Rings() == 0 || p.Goal.IsStack() {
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
func (p *painter) towerName(t solver.Tower, x float32) {
	u := p.unit
	name := p.font(22, p.Ink).Heavy()
	goal := p.goalOf(t)
	if p.Goal.IsStack() && goal != "" {
		name.Color = p.Accent
	}
	if p.Goal.Rings() == 0 || p.Goal.IsStack() && !p.crowded() {
		p.Text(t.String(), x, p.base+29*u, name)
		if goal != "" {
			p.Text(goal, x+27*u, p.base+31*u, p.font(13, p.Accent))
		}
		return
	}
	name.Size = 18 * u
	p.Text(t.String(), x, p.base+22*u, name)
	if goal != "" {
		p.Text(goal, x, p.base+40*u, p.font(13, p.Accent))
	}
}

// goalOf lists the rings that belong on a tower, bottom first, as far as they fit under it.
func (p *painter) goalOf(t solver.Tower) string {
	switch {
	case p.Goal.Top(t) == 0:
		return ""
	case p.Goal.IsStack():
		return "goal"
	}
	text := "goal"
	var rings []string
	for r := solver.Ring(p.Goal.Rings()); r > 0; r-- {
		if p.Goal.Tower(r) != t {
			continue
		}
		rings = append(rings, strconv.Itoa(int(r)))
		longer := fmt.Sprintf("goal: %s", strings.Join(rings, ", "))
		if p.font(13, p.Accent).Measure(longer).Width > p.spacing()-16*p.unit {
			return fmt.Sprintf("%s…", text)
		}
		text = longer
	}
	return text
}
