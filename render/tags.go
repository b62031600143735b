package render

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/sketch"
	"hanoi/internal/words"
	"hanoi/solver"
)

// marks outlines the rings that hold or are frozen, and tags those in the air.
func (p *painter) marks() {
	pulse := float32(0.8 + 0.2*math.Cos(2*math.Pi*p.Frame.Time.Seconds()))
	for i := range p.Frame.Flights {
		f := &p.Frame.Flights[i]
		r := f.Move.Ring
		numbered := p.Numbered && f.Airborne() || f == p.focused || f == p.blocker
		switch {
		case !f.Active() || p.dimmed(r) || p.busy(f):
		case slices.Contains(p.Frame.Ending.Rings, r):
			if numbered {
				p.tag(f, strings.TrimSpace(words.Tag(f.Number)+" "+p.need(f)), p.Palette.Alarm)
			}
		case f.Frozen:
			p.outline(r, p.Ink)
			p.tag(f, withNumber(f, numbered, "FROZEN"), p.Ink)
		case f.State == atc.Holding:
			p.outline(r, sketch.Mix(p.Back, p.Hold, pulse))
			p.tag(f, withNumber(f, numbered, cmp.Or(p.need(f), "HOLD"+forWhom(f, numbered))), p.Hold)
		case numbered && f.Airborne() && p.crowded():
			p.tag(f, words.Tag(f.Number), p.Ink)
		case numbered && f.Airborne():
			p.tag(f, withNumber(f, numbered, "to "+f.Move.To.String()), p.Ink)
		case numbered:
			p.tag(f, withNumber(f, numbered, "waits"+forWhom(f, numbered)), p.Ink)
		}
	}
}

// need says which lock a flight waits for, or nothing.
func (p *painter) need(f *atc.Flight) string {
	if name := p.wanted(f); name != "" {
		return "needs " + name
	}
	return ""
}

func withNumber(f *atc.Flight, numbered bool, text string) string {
	if !numbered {
		return text
	}
	return words.Tag(f.Number) + " " + text
}

func forWhom(f *atc.Flight, numbered bool) string {
	if !numbered || f.Behind == 0 {
		return ""
	}
	return " for " + words.Tag(f.Behind)
}

// tag writes a few words next to a flight's ring, in view and where they cover the least.
func (p *painter) tag(f *atc.Flight, text string, c color.NRGBA) {
	font := sketch.Font{Size: 15 * p.unit, Color: c, Bold: true, Align: fyne.TextAlignCenter}
	size := fyne.NewSize(font.Measure(text).Width+6*p.unit, 19*p.unit)
	p.write(text, font, p.tagPlaces(f, size))
}

// write writes centred text in the first of some places that covers the least.
func (p *painter) write(text string, font sketch.Font, places []sketch.Box) {
	best := slices.MinFunc(places, func(a, b sketch.Box) int { return p.covered(a) - p.covered(b) })
	p.tags = append(p.tags, best)
	p.Fill(best, p.Back)
	p.Text(text, best.Centre().X, best.Centre().Y, font)
}

// tagPlaces returns where a tag could go, the best place first.
func (p *painter) tagPlaces(f *atc.Flight, size fyne.Size) []sketch.Box {
	ring := p.place(f.Move.Ring)
	middle := ring.Centre()
	gap := 7 * p.unit
	at := func(x, y float32) sketch.Box {
		x = max(0, min(x, p.size.Width-size.Width))
		return sketch.Box{X: x, Y: max(0, y), W: size.Width, H: size.Height}
	}
	leftGap := gap
	if ring.H < smallestLabel {
		leftGap += 16 * p.unit // the ring's number stands there
	}
	over := ring.Y - gap - size.Height
	above := []sketch.Box{at(middle.X-size.Width/2, over), at(middle.X, over), at(middle.X-size.Width, over)}
	beside := []sketch.Box{
		at(ring.X+ring.W+gap, middle.Y-size.Height/2),
		at(ring.X-leftGap-size.Width, middle.Y-size.Height/2),
	}
	var below []sketch.Box
	for row := range atc.MaxThreads {
		below = append(below, at(middle.X-size.Width/2, ring.Y+ring.H+gap+float32(row)*size.Height))
	}
	if f.Airborne() && f.Route.Leg(f.At) == flight.Cruise {
		return slices.Concat(above, beside, below)
	}
	return slices.Concat(beside, above, below)
}

// covered weighs what a tag would hide: rings least, then their numbers, then the
// ground with the towers' names, then other tags.
func (p *painter) covered(place sketch.Box) (weight int) {
	const numberWeight, groundWeight, tagWeight = 4, 100, 1000
	for i := range p.field.RingWidths {
		if place.Overlaps(p.place(solver.Ring(i + 1))) {
			weight++
		}
	}
	if slices.ContainsFunc(p.numbers, place.Overlaps) {
		weight += numberWeight
	}
	if place.Y+place.H > p.base+8*p.unit {
		weight += groundWeight
	}
	if slices.ContainsFunc(p.tags, place.Overlaps) {
		weight += tagWeight
	}
	return weight
}
