package sketch

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
)

// A Box is a place on a pad.
type Box struct{ X, Y, W, H float32 }

// Grow returns the box with a border on every side.
func (b Box) Grow(by float32) Box { return Box{b.X - by, b.Y - by, b.W + 2*by, b.H + 2*by} }

// Centre returns the middle of the box.
func (b Box) Centre() fyne.Position { return fyne.NewPos(b.X+b.W/2, b.Y+b.H/2) }

// Contains reports whether a point is in the box.
func (b Box) Contains(p fyne.Position) bool {
	return p.X >= b.X && p.X <= b.X+b.W && p.Y >= b.Y && p.Y <= b.Y+b.H
}

// Overlaps reports whether two boxes share any room.
func (b Box) Overlaps(other Box) bool {
	return b.X < other.X+other.W && other.X < b.X+b.W && b.Y < other.Y+other.H && other.Y < b.Y+b.H
}

// Place gives a canvas object the box.
func (b Box) Place(o fyne.CanvasObject) {
	o.Move(fyne.NewPos(b.X, b.Y))
	o.Resize(fyne.NewSize(b.W, b.H))
}

// Fill draws a plain box. It is drawn as a thick line, whose shader is a third
// of the work of a rectangle's.
func (p *Pad) Fill(b Box, c color.NRGBA) {
	if m := b.Centre(); b.W > b.H {
		p.Line(fyne.NewPos(b.X, m.Y), fyne.NewPos(b.X+b.W, m.Y), c, b.H)
	} else {
		p.Line(fyne.NewPos(m.X, b.Y), fyne.NewPos(m.X, b.Y+b.H), c, b.W)
	}
}

// Dot draws a round dot.
func (p *Pad) Dot(at fyne.Position, radius float32, c color.NRGBA) {
	p.Pill(Box{X: at.X - radius, Y: at.Y - radius, W: 2 * radius, H: 2 * radius}, c)
}

// Line draws a line.
func (p *Pad) Line(from, to fyne.Position, c color.NRGBA, width float32) {
	l := p.lines.next()
	p.paint(&l.StrokeColor, c)
	set(p, &l.StrokeWidth, width)
	set(p, &l.Position1, from)
	set(p, &l.Position2, to)
	p.add(l)
}

// Arrow draws a line with a head.
func (p *Pad) Arrow(from, to fyne.Position, c color.NRGBA, width float32) {
	p.Line(from, to, c, width)
	back := math.Atan2(float64(from.Y-to.Y), float64(from.X-to.X))
	for _, side := range []float64{-0.5, 0.5} {
		sin, cos := math.Sincos(back + side)
		p.Line(to, to.AddXY(4.5*width*float32(cos), 4.5*width*float32(sin)), c, width)
	}
}
