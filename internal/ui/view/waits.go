package view

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/internal/model"
	"hanoi/internal/sketch"
	"hanoi/internal/words"
)

// newWaits is the graph of who waits for whom. A deadlock is a circle in it.
func newWaits() View {
	return column(cell{heading("Who waits for whom"), 16}, cell{drawing(drawWaits), rest})
}

func drawWaits(p sheet, s *model.Snapshot) {
	f := &s.Frame
	why := ""
	switch {
	case s.Hurried:
		why = "Pause, or slow down to 4×, to see it."
	case f.Threads() == 0:
		why = "An arrow will lead from each thread that waits to the one that it waits for."
	}
	if why != "" {
		p.Paragraph(why, 0, 0, p.size.Width, sketch.Font{Size: 14 * p.u, Color: p.colors.Muted})
		return
	}
	for slot := range f.Flights {
		waiting := &f.Flights[slot]
		if other := f.Slot(waiting.Behind); waiting.Blocked() && other >= 0 && f.Flights[other].Active() {
			c, width := waitStyle(p, f, slot)
			drawWait(p, nodeBox(p, f, slot), nodeBox(p, f, other), c, width)
		}
	}
	for slot := range f.Flights {
		if flight := &f.Flights[slot]; flight.Active() {
			b := nodeBox(p, f, slot)
			fill := p.colors.Ring(int(flight.Move.Ring))
			p.Pill(b, fill)
			p.Text(words.Tag(flight.Number), b.Centre().X, b.Centre().Y, nodeFont(p, sketch.On(fill)))
		}
	}
}

func nodeFont(p sheet, c color.NRGBA) sketch.Font {
	return sketch.Font{Size: 14 * p.u, Color: c, Bold: true, Align: fyne.TextAlignCenter}
}

// nodeBox returns a slot's place on an oval, which its flight keeps for as long as it lives.
func nodeBox(p sheet, f *atc.Frame, slot int) sketch.Box {
	w := max(38*p.u, nodeFont(p, p.colors.Ink).Measure(words.Tag(f.Flights[slot].Number)).Width+14*p.u)
	h := 24 * p.u
	height := min(p.size.Height, 200*p.u)
	sin, cos := math.Sincos(2 * math.Pi * (float64(slot) - 2) / atc.MaxThreads)
	x := p.size.Width/2 + float32(cos)*(p.size.Width/2-36*p.u)
	y := height/2 + float32(sin)*(height-h)/2/rowHeight
	return sketch.Box{X: x - w/2, Y: y - h/2, W: w, H: h}
}

func waitStyle(p sheet, f *atc.Frame, slot int) (c color.NRGBA, width float32) {
	switch {
	case leadsRound(f, slot):
		return p.colors.Alarm, 3 * p.u
	case f.Flights[slot].Airborne():
		return p.colors.Hold, 2.2 * p.u
	default:
		return p.colors.Muted, 1.5 * p.u
	}
}

// leadsRound reports whether the waits from a slot lead back to it.
func leadsRound(f *atc.Frame, start int) bool {
	slot := start
	for range atc.MaxThreads {
		if slot < 0 || !f.Flights[slot].Blocked() {
			return false
		}
		slot = f.Slot(f.Flights[slot].Behind)
		if slot == start {
			return true
		}
	}
	return false
}

// drawWait draws an arrow between two nodes. It keeps to the right, clear of one that comes the other way.
func drawWait(p sheet, from, to sketch.Box, c color.NRGBA, width float32) {
	a, b := from.Centre(), to.Centre()
	length := float32(math.Hypot(float64(b.X-a.X), float64(b.Y-a.Y)))
	if length == 0 {
		return
	}
	dx, dy := (b.X-a.X)/length, (b.Y-a.Y)/length
	edge := func(node sketch.Box) float32 { return min(node.W/2/max(dx, -dx), node.H/2/max(dy, -dy)) + 2*p.u }
	side := fyne.NewDelta(-dy*5*p.u, dx*5*p.u)
	p.Arrow(a.AddXY(dx*edge(from), dy*edge(from)).Add(side), b.SubtractXY(dx*edge(to), dy*edge(to)).Add(side), c, width)
}
