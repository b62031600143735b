package view

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2/theme"

	"hanoi/internal/activity/deck"
	"hanoi/internal/rule"
	"hanoi/internal/words"
)

// trackLength is finer than any screen's pixels.
const trackLength = 4096

// newTimeline goes to any move, and says how long the rest would take.
func (k Kit) newTimeline(now Now, t Transport) View {
	frameBack := k.IconButton("A frame back", theme.MediaFastRewindIcon(), func() { t.StepFrame(-1) })
	frameOn := k.IconButton("A frame forward", theme.MediaFastForwardIcon(), func() { t.StepFrame(1) })
	controls := Row(
		frameBack.EnabledIf(func() bool { return now().CanRewind }).Fixed(38),
		frameOn.EnabledIf(func() bool { return now().FramesBack > 0 }).Fixed(38),
		k.moveTrack(now, t).Rest(),
		k.Button("Go to move…", k.Puzzles.AskMove).Fixed(116),
	)
	rest := Drawing(func(p Sheet) {
		text := remaining(now())
		p.Text(text, p.Size.Width/2, p.Size.Height/2, p.Font(13, p.Colors.Muted).Centred().Fit(text, p.Size.Width))
	})
	return Column(controls.Fixed(32), rest.Rest())
}

func (k Kit) moveTrack(now Now, t Transport) View {
	place := func() int {
		share := float64(now().Made) / float64(max(now().Course.Len(), 1))
		return int(math.Round(share * trackLength))
	}
	return k.Slider(0, trackLength, place, func(place int) {
		move := now().Course.Len()
		if place < trackLength {
			move = uint64(math.Round(float64(place) / trackLength * float64(move)))
		}
		if move != now().Made {
			t.Seek(move)
		}
	})
}

// remaining says how long the rest takes, if it is going to be flown.
func remaining(b *deck.Board) string {
	left := b.Course.Len() - b.Made
	atGoal := b.Course.After(b.Made) == b.Puzzle.Goal
	switch {
	case left == 0 && b.Growing && !atGoal:
		return "The timeline ends at your latest move"
	case left == 0:
		return "No moves to go"
	case b.Frame.Ending.Outcome.Failed():
		return fmt.Sprintf("The run ends here, with %s still to land", words.Count(left, "move"))
	case b.Growing && b.Mode.OneByOne():
		return fmt.Sprintf("%s can be made again with Redo", words.Count(left, "move"))
	case !b.Replaying && (b.Conditions.Rule != rule.ATC || !b.Conditions.Static.Clear()):
		return fmt.Sprintf("With ATC and a clear radio, the rest would take about %v at %v", b.Remaining, b.Conditions.Speed)
	default:
		return fmt.Sprintf("The rest takes about %v at %v", b.Remaining, b.Conditions.Speed)
	}
}
