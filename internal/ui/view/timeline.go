package view

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hanoi/internal/model"
	"hanoi/internal/rule"
	"hanoi/internal/sketch"
	"hanoi/internal/words"
)

// trackLength is finer than any screen's pixels.
const trackLength = 4096

// newTimeline goes to any move, and says how long the rest would take.
func newTimeline(do *Actions) View {
	frameBack := iconButton("A frame back", theme.MediaFastRewindIcon(), func() { do.StepFrame(-1) })
	frameOn := iconButton("A frame forward", theme.MediaFastForwardIcon(), func() { do.StepFrame(1) })
	controls := row(
		cell{frameBack.enabledIf(func(s *model.Snapshot) bool { return s.CanRewind }).View, 38},
		cell{frameOn.enabledIf(func(s *model.Snapshot) bool { return s.FramesBack > 0 }).View, 38},
		cell{moveTrack(do), rest},
		cell{textButton("Go to move…", do.AskMove).View, 116},
	)
	return column(cell{controls, 32}, cell{drawing(drawRemaining), rest})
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
	text := remaining(s)
	font := sketch.Font{Size: 13 * p.u, Color: p.colors.Muted, Align: fyne.TextAlignCenter}
	p.Text(text, p.size.Width/2, p.size.Height/2, font.Fit(text, p.size.Width))
}

// remaining says how long the rest takes, if it is going to be flown.
func remaining(s *model.Snapshot) string {
	left := s.Course.Len() - s.Made
	estimate := fmt.Sprintf("about %v at %v", s.Remaining, s.Conditions.Speed)
	switch {
	case left == 0:
		return "No moves to go"
	case s.Frame.Ending.Outcome.Failed():
		return "The run ends here, with " + words.Count(left, "move") + " still to land"
	case !s.Replaying && (s.Conditions.Rule != rule.ATC || !s.Conditions.Static.Clear()):
		return "With ATC and a clear radio, the rest would take " + estimate
	default:
		return "The rest takes " + estimate
	}
}
