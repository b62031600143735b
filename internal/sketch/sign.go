package sketch

import (
	"math"

	"fyne.io/fyne/v2"
)

// A Sign is a round road sign, which says in which directions a road may be taken.
type Sign struct {
	At          fyne.Position
	Radius      float32
	Along       fyne.Delta // the road's direction, of any length
	Forth, Back bool
}

// The colours of road signs, by day and by night.
var (
	signBlue  = RGB(0x2563d9)
	signRed   = RGB(0xd92f3f)
	signWhite = RGB(0xffffff)
)

// Box returns where the sign is drawn.
func (s Sign) Box() Box { return Box{X: s.At.X, Y: s.At.Y}.Grow(s.Radius + 1) }

// Sign draws a sign: blue with an arrow, or red with a bar if there is no way.
func (p *Pad) Sign(s Sign) { p.Picture(s.Box(), s, s.paint) }

func (s Sign) paint(b *Brush) {
	b.Dot(s.At, s.Radius)
	b.Fill(signWhite)
	b.Dot(s.At, 0.9*s.Radius)
	if !s.Forth && !s.Back {
		b.Fill(signRed)
		b.Line(s.At.SubtractXY(0.62*s.Radius, 0), s.At.AddXY(0.62*s.Radius, 0), 0.34*s.Radius)
		b.Fill(signWhite)
		return
	}
	b.Fill(signBlue)
	scale := s.Radius / float32(math.Hypot(float64(s.Along.DX), float64(s.Along.DY)))
	along := func(share float32) fyne.Position { return s.At.AddXY(share*scale*s.Along.DX, share*scale*s.Along.DY) }
	head, shaft := float32(0.74), float32(0.58) // as shares of the radius
	if s.Forth && s.Back {
		head, shaft = 0.56, 0.3
	}
	const tip = 0.78
	b.Line(along(-shaft), along(shaft), 0.24*s.Radius)
	if s.Forth {
		b.Arrowhead(along(tip-head), along(tip), head*s.Radius)
	}
	if s.Back {
		b.Arrowhead(along(head-tip), along(-tip), head*s.Radius)
	}
	b.Fill(signWhite)
}
