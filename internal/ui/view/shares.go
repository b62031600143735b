package view

import (
	"fmt"

	"hanoi/atc"
	"hanoi/internal/model"
	"hanoi/internal/playback"
	"hanoi/internal/sketch"
)

// newShares takes the place of the strips while flights are too quick to read. It
// has a bar for each thread, which changes only slowly.
func newShares(*Actions) View {
	bars := drawing(func(p sheet, s *model.Snapshot) {
		for slot := range s.Conditions.Threads {
			b := stripBox(p, slot)
			p.Text(fmt.Sprint("thread ", slot+1), 0, b.Centre().Y, sketch.Font{Size: 14 * p.u, Color: p.colors.Muted})
			x := 68 * p.u
			room := b.W - x
			for _, state := range []atc.State{atc.Flying, atc.Holding, atc.Waiting} {
				c, rows := barStyle(state, p.colors)
				height := float32(rows) * 3 * p.u
				width := room * shareOf(s.Chart, slot, state)
				if width > 0 {
					p.Fill(sketch.Box{X: x, Y: b.Centre().Y - height/2, W: width, H: height}, c)
				}
				x += width
			}
		}
	})
	return column(
		cell{bars, rest},
		cell{drawing(drawLegend), 20},
		cell{fixedNote("Pause, or slow down to 4×, to read each flight."), 22},
	)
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
