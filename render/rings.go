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

// The least ring heights that have room for a number, and for round ends.
const (
	smallestLabel = 11
	smallestRound = 7
)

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
	font := sketch.Font{
		Size:  min(b.H*0.8, b.H*0.4+7*p.unit, b.W*0.8),
		Color: sketch.RGB(0xffffff),
		Bold:  true,
		Align: fyne.TextAlignCenter,
	}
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
	roomBeside := 3*p.field.RingWidths[r-1] < 2*slices.Max(p.field.RingWidths)
	switch {
	case b.H >= smallestLabel:
		p.Text(number, centre.X, centre.Y, font)
	case r%8 == 0 && roomBeside || slices.ContainsFunc(p.Frame.Flights[:], flying):
		// Of rings that are too thin, every eighth and those that fly are numbered at their side.
		beside := sketch.Font{Size: 12 * p.unit, Color: p.Muted, Bold: true, Align: fyne.TextAlignTrailing}
		p.Text(number, b.X-4*p.unit, centre.Y, beside)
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
		x = b.X - gap - width
		if b.H < smallestLabel {
			x -= 16 * p.unit
		}
	}
	p.Text(word, max(x, 0), y, font)
}
