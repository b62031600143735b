package render

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/sketch"
)

// A Lock is a piece of the sky that one flight has to itself.
type Lock struct {
	Name     string // such as "the lane"
	Space    flight.Rect
	Holder   flight.Number
	WantedBy []flight.Number // the flights that stand waiting for it; a Tag can say so instead

}

// lockBox returns where a lock is drawn, and its holder, or nil if that is not in the frame.
func (p *painter) lockBox(l Lock) (sketch.Box, *atc.Flight) {
	slot := p.Frame.Slot(l.Holder)
	if slot < 0 {
		return sketch.Box{}, nil
	}
	return p.box(l.Space), &p.Frame.Flights[slot]
}

// locks draws each lock in its holder's colour.
func (p *painter) locks() {
	for _, l := range p.Locks {
		b, holder := p.lockBox(l)
		if holder == nil {
			continue
		}
		c := p.color(holder.Move.Ring)
		edge := 1.5 * p.unit
		p.Fill(sketch.Box{X: b.X, Y: b.Y, W: b.W, H: edge}, c)
		p.Fill(sketch.Box{X: b.X, Y: b.Y + b.H - edge, W: b.W, H: edge}, c)
		p.Fill(sketch.Box{X: b.X, Y: b.Y, W: edge, H: b.H}, c)
		p.Fill(sketch.Box{X: b.X + b.W - edge, Y: b.Y, W: edge, H: b.H}, c)
		c.A = 0x1c
		p.Fill(b, c)
	}
}

// lockHolders writes who has each lock, where that covers the least.
func (p *painter) lockHolders() {
	for _, l := range p.Locks {
		b, holder := p.lockBox(l)
		if holder == nil {
			continue
		}
		font := sketch.Font{Size: 14 * p.unit, Color: p.RingText(int(holder.Move.Ring)), Bold: true}
		font.Align = fyne.TextAlignCenter
		text := fmt.Sprintf("locked by ring %d", holder.Move.Ring)
		if font.Measure(text).Width > b.W {
			continue // its colour says whose it is
		}
		w, h, gap := font.Measure(text).Width+6*p.unit, 18*p.unit, 3*p.unit
		var places []sketch.Box
		if b.H < 4*h { // the lane
			y := b.Centre().Y - h/2
			for x := b.X + gap; x+w < b.X+b.W; x += w / 4 {
				places = append(places, sketch.Box{X: x, Y: y, W: w, H: h})
			}
		}
		for y := b.Y + gap; y+h < b.Y+b.H; y += h {
			places = append(places, sketch.Box{X: b.Centre().X - w/2, Y: y, W: w, H: h})
		}
		taken := func(place sketch.Box) bool {
			return slices.ContainsFunc(p.tags, place.Overlaps) || slices.ContainsFunc(p.numbers, place.Overlaps)
		}
		places = slices.DeleteFunc(places, taken)
		if len(places) > 0 { // otherwise its colour says whose it is
			p.write(text, font, places)
		}
	}
}
