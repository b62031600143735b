package watch

import (
	"fmt"

	"hanoi/atc"
	"hanoi/internal/playback"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"
)

// shares takes the place of the strips while flights are too quick to read. It
// has a bar for each thread, which changes only slowly.
func (p *panel) shares() view.View {
	return view.Column(
		view.Drawing(func(sheet view.Sheet) { drawShares(sheet, p.now) }).Rest(),
		view.Drawing(drawLegend).Fixed(20),
		view.FixedNote("Pause, or slow down to 4×, to read each flight.").Fixed(22),
	)
}

func drawShares(p view.Sheet, s *Snapshot) {
	for slot := range s.Conditions.Threads {
		b := view.StripBox(p.Size, slot)
		p.Text(fmt.Sprintf("thread %d", slot+1), 0, b.Centre().Y, p.Font(14, p.Colors.Muted))
		x := 68 * p.U
		room := b.W - x
		for _, state := range []atc.State{atc.Flying, atc.Holding, atc.Waiting} {
			c, rows := barStyle(state, p.Colors)
			height := float32(rows) * 3 * p.U
			width := room * shareOf(s.Chart, slot, state)
			if width > 0 {
				p.Fill(sketch.Box{X: x, Y: b.Centre().Y - height/2, W: width, H: height}, c)
			}
			x += width
		}
	}
}

// shareOf returns the share of some samples in which a slot is in a state.
func shareOf(samples []playback.Sample, slot int, state atc.State) float32 {
	count := 0
	for _, sample := range samples {
		if sample[slot] == state {
			count++
		}
	}
	return float32(count) / float32(max(len(samples), 1))
}
