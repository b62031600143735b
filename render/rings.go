package render

import (
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

// The least ring heights that have room for a number, and for round ends.
const (
	smallestLabel = 11
	smallestRound = 7
)

// color returns a ring's colour, which fades while another ring is picked out.
func (p *painter) color(r solver.Ring) color.NRGBA {
	if p.dimmed(r) {
		return sketch.Mix(p.Back, p.Ring(int(r)), 0.25)
	}
	return p.Ring(int(r))
}

// pill draws a ring in a box, with as much detail as its height has room for.
func (p *painter) pill(r solver.Ring, b sketch.Box) {
	fill := p.color(r)
	switch {
	case b.H >= smallestLabel:
		p.numberedRing(r, b)
		return
	case b.H >= smallestRound:
		p.Body(b, fill)
	default:
		p.Line(fyne.NewPos(b.X, b.Centre().Y), fyne.NewPos(b.X+b.W, b.Centre().Y), fill, max(b.H-1, 1.4))
	}
	// Of rings that are too thin, every eighth and those that fly are numbered at their side.
	roomBeside := 3*p.field.RingWidths[r-1] < 2*slices.Max(p.field.RingWidths)
	if r%8 == 0 && roomBeside || r == p.Picked || p.flies(r) {
		p.numberBeside(r, b)
	}
}

func (p *painter) numberedRing(r solver.Ring, b sketch.Box) {
	number := strconv.Itoa(int(r))
	fill := p.color(r)
	font := sketch.Font{Size: min(b.H*0.8, b.H*0.4+7*p.unit, b.W*0.8), Color: sketch.On(fill), Bold: true}
	p.Badge(b, sketch.Badge{Text: number, Font: font, Fill: fill, Solid: true})
	width := font.Measure(number).Width
	p.numbers = append(p.numbers, sketch.Box{X: b.Centre().X - width/2, Y: b.Y, W: width, H: b.H})
}

func (p *painter) numberBeside(r solver.Ring, b sketch.Box) {
	number := strconv.Itoa(int(r))
	font := sketch.Font{Size: 12 * p.unit, Color: p.Muted, Bold: true, Align: fyne.TextAlignTrailing}
	width := font.Measure(number).Width
	place := sketch.Box{X: b.X - 4*p.unit - width, Y: b.Centre().Y - 6*p.unit, W: width, H: 12 * p.unit}
	if !slices.ContainsFunc(p.numbers, place.Overlaps) {
		p.numbers = append(p.numbers, place)
		p.Text(number, b.X-4*p.unit, b.Centre().Y, font)
	}
}

func (p *painter) flies(r solver.Ring) bool {
	return slices.ContainsFunc(p.Frame.Flights[:], func(f atc.Flight) bool { return f.Airborne() && f.Move.Ring == r })
}

func (p *painter) outline(r solver.Ring, c color.NRGBA) {
	b := p.place(r)
	width := min(4*p.unit, max(b.H/4, 2))
	p.Outline(b.Grow(width*0.8), c, width)
}
