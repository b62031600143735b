package view

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hanoi/internal/model"
	"hanoi/internal/sketch"
)

// trackLength is finer than any screen's pixels.
const trackLength = 4096

// newTimeline goes to any move, and says how long the rest would take.
func newTimeline(do *Actions) View {
	controls := row(
		cell{button("", theme.MediaSkipPreviousIcon(), do.Back), 38},
		cell{button("", theme.MediaSkipNextIcon(), do.Forward), 38},
		cell{moveTrack(do), rest},
		cell{button("Go to move…", nil, do.AskMove), 116},
	)
	return column(cell{controls, 34}, cell{drawing(drawRemaining), rest})
}

func moveTrack(do *Actions) View {
	var latest *model.Snapshot
	place := func(s *model.Snapshot) int {
		latest = s
		share := float64(s.Made) / float64(max(s.Course.Len(), 1))
		return int(math.Round(share * trackLength))
	}
	var track View
	moved := func(place int) {
		k := latest.Course.Len()
		if place < trackLength {
			k = uint64(math.Round(float64(place) / trackLength * float64(k)))
		}
		if k == latest.Made {
			track.Update(latest) // the knob goes back to that move's own place
		} else {
			do.Seek(k)
		}
	}
	track = slider(0, trackLength, place, moved)
	return track
}

func drawRemaining(p sheet, s *model.Snapshot) {
	text := "No moves to go"
	if s.Made < s.Course.Len() {
		text = fmt.Sprintf("The rest takes about %v at %v", s.Remaining, s.Conditions.Speed)
	}
	font := sketch.Font{Size: 13 * p.u, Color: p.colors.Muted, Align: fyne.TextAlignCenter}
	p.Text(text, p.size.Width/2, p.size.Height/2, font)
}
