package view

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hanoi/flight"
	"hanoi/internal/model"
	"hanoi/solver"
)

// speeds are the slider's stops, ten to each power of ten.
var speeds = []flight.Speed{
	0.1, 0.12, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8,
	1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8,
	10, 12, 15, 20, 25, 30, 40, 50, 60, 80,
	100,
}

// newToolbar starts, steps and resets, and sets the rings and the speed.
func newToolbar(do *Actions) View {
	back := iconButton("Step back", theme.NavigateBackIcon(), do.Back).enabledIf(canGoBack)
	forward := iconButton("Step forward", theme.NavigateNextIcon(), do.Forward).enabledIf(canStep)
	reset := textButton("Reset", do.Reset).enabledIf(func(s *model.Snapshot) bool { return s.CanReset })

	ringsText := func(s *model.Snapshot) string { return strconv.Itoa(rings(s)) }
	ringsPlace := func(s *model.Snapshot) int { return ringsToTrack(rings(s)) }
	ringsMoved := func(place int) { do.SetRings(trackToRings(place)) }

	speed := func(s *model.Snapshot) flight.Speed { return s.Conditions.Speed }
	speedText := func(s *model.Snapshot) string { return speed(s).String() }

	return row(
		cell{mainButton(do), 128},
		cell{back.View, 36},
		cell{forward.View, 36},
		cell{reset.View, 64},
		cell{reading("Rings", ringsText), 66},
		cell{slider(ringsToTrack(1), ringsToTrack(solver.MaxRings), ringsPlace, ringsMoved), 4 * rest},
		cell{ringsButton(do, "Fewer rings", theme.ContentRemoveIcon(), -1), 36},
		cell{ringsButton(do, "More rings", theme.ContentAddIcon(), 1), 36},
		cell{blank(), 6},
		cell{reading("Speed", speedText), 86},
		cell{stopSlider(speeds, speed, do.SetSpeed), 3 * rest},
	)
}

func rings(s *model.Snapshot) int      { return s.Puzzle.Start.Rings() }
func canGoBack(s *model.Snapshot) bool { return s.CanGoBack }
func canStep(s *model.Snapshot) bool   { return s.CanStep }

// ringsButton adds a ring, or takes one away.
func ringsButton(do *Actions, name string, icon fyne.Resource, by int) View {
	b := snapshotButton("", func(s *model.Snapshot) { do.SetRings(rings(s) + by) }).withIcon(icon)
	b.control.Name = name
	return b.enabledIf(func(s *model.Snapshot) bool { return rings(s)+by >= 1 && rings(s)+by <= solver.MaxRings }).View
}

func mainButton(do *Actions) View {
	b := textButton("", do.Main).highlightedIf(always)
	return b.also(func(s *model.Snapshot) { b.control.SetLabel(mainLabel(s.MainAction)) }).View
}

func mainLabel(action model.MainAction) (string, fyne.Resource) {
	switch action {
	case model.Start:
		return "Start", theme.MediaPlayIcon()
	case model.Pause:
		return "Pause", theme.MediaPauseIcon()
	case model.RunAgain:
		return "Run again", theme.MediaReplayIcon()
	case model.SolveIt:
		return "Solve it", theme.MediaPlayIcon()
	case model.GiveHint:
		return "Hint", nil
	case model.ShowMove:
		return "Show the move", nil
	case model.PlayAgain:
		return "Play again", theme.MediaReplayIcon()
	case model.PlaySteps:
		return "Play it", theme.MediaPlayIcon()
	case model.TryAgain:
		return "Try again", theme.MediaReplayIcon()
	case model.NextChallenge:
		return "Next challenge", nil
	case model.TryEvery:
		return "Try them all", nil
	case model.SetUpGoal:
		return "Now the goal", nil
	case model.FinishSetup:
		return "Done", theme.ConfirmIcon()
	default:
		return "Resume", theme.MediaPlayIcon()
	}
}

// The first ring counts each take several places on the slider's track, so that
// they are easy to hit. The rest take one.
const (
	easyRings = 12
	easyWidth = 5
	easyEnd   = easyRings * easyWidth
)

func ringsToTrack(rings int) int {
	if rings <= easyRings {
		return rings * easyWidth
	}
	return easyEnd + rings - easyRings
}

func trackToRings(place int) int {
	if place <= easyEnd {
		return (place + easyWidth/2) / easyWidth
	}
	return easyRings + place - easyEnd
}
