package render

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/sketch"
	"hanoi/solver"
)

// signsHeight is the ground that a restricted puzzle has besides, in units.
// The road from the first tower to the last is there.
const signsHeight = 30

// signBetween returns the sign between two towers. Neighbours have theirs beside their names.
func (v view) signBetween(p solver.Puzzle, left, right solver.Tower) sketch.Sign {
	s := sketch.Sign{
		At:     fyne.NewPos((v.x(v.field.TowerX[left])+v.x(v.field.TowerX[right]))/2, v.base+29*v.unit),
		Radius: min(14*v.unit, v.spacing()/6),
		Along:  fyne.NewDelta(1, 0),
		Forth:  p.Allows(left, right),
		Back:   p.Allows(right, left),
	}
	if right > left+1 {
		s.At.Y = v.base + (groundHeight+signsHeight/2-3)*v.unit
	}
	return s
}

// signs returns those of a puzzle, from the left, and then that of the long road. A classic one has none.
func (v view) signs(p solver.Puzzle) (all []sketch.Sign) {
	if p.Variant.IsClassic() {
		return nil
	}
	last := solver.Tower(len(v.field.TowerX) - 1)
	for t := range last {
		all = append(all, v.signBetween(p, t, t+1))
	}
	return append(all, v.signBetween(p, 0, last))
}

// roads shows which moves the puzzle allows.
func (p *painter) roads() {
	signs := p.signs(p.Puzzle)
	if signs == nil {
		return
	}
	long := signs[len(signs)-1]
	if others := p.otherRoads(); others != "" {
		signs = signs[:len(signs)-1]
		font := p.font(14, p.Muted).Fit(others, p.fieldWidth-20*p.unit)
		p.Text(others, p.fieldWidth/2, long.At.Y, font)
	} else {
		p.longRoad(long)
	}
	for _, s := range signs {
		p.Sign(s)
	}
}

// longRoad draws the road from the first tower to the last, which passes under the others.
func (p *painter) longRoad(s sketch.Sign) {
	c, width := p.Faint, 2*p.unit
	if s.Forth || s.Back {
		c = p.Muted
	}
	ends := []float32{p.x(p.field.TowerX[0]), p.x(p.field.TowerX[len(p.field.TowerX)-1])}
	p.Line(fyne.NewPos(ends[0], s.At.Y), fyne.NewPos(ends[1], s.At.Y), c, width)
	for i, leadsHere := range []bool{s.Back, s.Forth} {
		corner, end := fyne.NewPos(ends[i], s.At.Y+width/2), fyne.NewPos(ends[i], s.At.Y-15*p.unit)
		if leadsHere {
			p.Pad.Arrow(corner, end, c, width)
		} else {
			p.Line(corner, end, c, width)
		}
	}
}

// otherRoads lists the allowed moves that pass a tower, unless the long road is the only such.
func (p *painter) otherRoads() string {
	var moves []string
	onlyLong := true
	last := solver.Tower(len(p.field.TowerX) - 1)
	for from := range last + 1 {
		for to := range last + 1 {
			if apart := max(from, to) - min(from, to); apart > 1 && p.Puzzle.Allows(from, to) {
				moves = append(moves, fmt.Sprintf("%v›%v", from, to))
				onlyLong = onlyLong && apart == last
			}
		}
	}
	if onlyLong {
		return ""
	}
	return fmt.Sprintf("Also allowed: %s", strings.Join(moves, "  "))
}
