package render

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

// A Tag is the words beside a flight's ring.
type Tag struct {
	Name  string // such as its place in line
	Waits string // why it stands in the air; without any, the frame and the locks say
}

// amber is that of a hold's outline. Words in it could not be read by day, so they have the palette's.
var amber = sketch.RGB(0xffa800)

// marks outlines the rings that hold or are frozen, and tags those in the air.
func (p *painter) marks() {
	// The pulse has only a few shades, as each is painted anew.
	pulse := float32(0.8 + math.Round(2*math.Cos(2*math.Pi*p.Frame.Time.Seconds()))/10)
	for i := range p.Frame.Flights {
		f := &p.Frame.Flights[i]
		r := f.Move.Ring
		name := p.Tags[i].Name
		switch {
		case !f.Active() || p.dimmed(r) || p.busy(f):
		case slices.Contains(p.Frame.Ending.Rings, r):
			if waits := p.Tags[i].Waits; waits != "" && p.Frame.Ending.Outcome == atc.Deadlock {
				p.tag(f, waits, p.Palette.Alarm)
			}
		case f.Frozen:
			p.outline(r, p.Ink)
			p.tag(f, cmp.Or(p.Tags[i].Waits, "frozen"), p.Ink)
		case f.State == atc.Holding:
			p.outline(r, sketch.Mix(p.Back, amber, pulse))
			p.tag(f, cmp.Or(p.Tags[i].Waits, p.need(f)), p.Hold)
		case name != "" && (p.Numbered && f.Airborne() || f == p.focused || f == p.blocker):
			p.tag(f, name, p.Muted)
		}
	}
}

// need says which lock a flight that holds is waiting for, if any.
func (p *painter) need(f *atc.Flight) string {
	for _, l := range p.Locks {
		if slices.Contains(l.WantedBy, f.Number) {
			return fmt.Sprintf("needs %s", l.Name)
		}
	}
	return "holds"
}

// tag writes a few words next to a flight's ring, in view and where they cover the least.
func (p *painter) tag(f *atc.Flight, text string, c color.NRGBA) {
	font := p.font(15, c).Heavy()
	size := fyne.NewSize(font.Measure(text).Width+6*p.unit, 19*p.unit)
	p.write(text, font, p.tagPlaces(f, size))
}

// write writes centred text in the first of some places that covers the least.
func (p *painter) write(text string, font sketch.Font, places []sketch.Box) {
	best := slices.MinFunc(places, func(a, b sketch.Box) int { return p.covered(a) - p.covered(b) })
	if p.covered(best) > 0 || p.Airspace || p.focused != nil || len(p.Locks) > 0 {
		p.Fill(best, p.Back)
	}
	p.tags = append(p.tags, best)
	p.Text(text, best.Centre().X, best.Centre().Y, font)
}

// tagPlaces returns where a tag could go, the best place first.
func (p *painter) tagPlaces(f *atc.Flight, size fyne.Size) []sketch.Box {
	ring := p.place(f.Move.Ring)
	middle := ring.Centre()
	gap := 7 * p.unit
	at := func(x, y float32) sketch.Box {
		x = max(0, min(x, p.fieldWidth+12*p.unit-size.Width))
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
	for row := range 2 * atc.MaxThreads { // another tag can be in the way of two rows
		below = append(below, at(middle.X-size.Width/2, ring.Y+ring.H+gap+float32(row)*size.Height))
	}
	if f.Airborne() && f.Route.Leg(f.At) == flight.Cruise {
		return slices.Concat(below[:1], beside, above, below) // messages come from above
	}
	return slices.Concat(beside, above, below)
}

// covered weighs what a tag would hide: poles least, then rings, then their numbers, then the
// ground with the towers' names, then other tags.
func (p *painter) covered(place sketch.Box) (weight int) {
	const numberWeight, groundWeight, tagWeight = 4, 100, 1000
	for i := range p.field.RingWidths {
		if place.Overlaps(p.place(solver.Ring(i + 1))) {
			weight += 2
		}
	}
	for _, x := range p.field.TowerX {
		if place.Overlaps(sketch.Box{X: p.x(x) - 4*p.unit, Y: p.poleTop(), W: 8 * p.unit, H: p.base}) {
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
