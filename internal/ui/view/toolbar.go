package view

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hanoi/flight"
	"hanoi/internal/model"
	"hanoi/internal/playback"
	"hanoi/internal/ui/control"
	"hanoi/solver"
)

// menuWidth is that of the menu's button, in units.
const menuWidth = 38

// speeds are the slider's stops, ten to each power of ten.
var speeds = []flight.Speed{
	0.1, 0.12, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8,
	1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8,
	10, 12, 15, 20, 25, 30, 40, 50, 60, 80,
	100,
}

// newToolbar starts and resets, and sets the rings and the speed.
func newToolbar(do *Actions) View {
	rings := func(s *model.Snapshot) int { return s.Course.Puzzle.Start.Rings() }
	ringsText := func(s *model.Snapshot) string { return strconv.Itoa(rings(s)) }
	ringsPlace := func(s *model.Snapshot) int { return ringsToTrack(rings(s)) }
	ringsMoved := func(place int) { do.SetRings(trackToRings(place)) }

	speed := func(s *model.Snapshot) flight.Speed { return s.Conditions.Speed }
	speedText := func(s *model.Snapshot) string { return speed(s).String() }

	return row(
		cell{mainButton(do), 118},
		cell{button("Reset", nil, do.Reset), 70},
		cell{reading("Rings", ringsText), 66},
		cell{slider(ringsToTrack(1), ringsToTrack(solver.MaxRings), ringsPlace, ringsMoved), rest},
		cell{reading("Speed", speedText), 88},
		cell{stopSlider(speeds, speed, do.SetSpeed), rest},
		cell{button("About", nil, do.ShowAbout), 72},
		cell{button("", theme.MenuIcon(), do.ShowMenu), menuWidth},
	)
}

func mainButton(do *Actions) View {
	b := control.NewButton("", nil, do.Toggle)
	b.SetHighlighted(true)
	return View{Content: b, Update: func(s *model.Snapshot) { b.SetLabel(mainLabel(s)) }}
}

// mainLabel says what the main button would do.
func mainLabel(s *model.Snapshot) (string, fyne.Resource) {
	switch {
	case s.Mode == playback.Ready:
		return "Start", theme.MediaPlayIcon()
	case s.Mode.Moving():
		return "Pause", theme.MediaPauseIcon()
	case s.Mode == playback.Ended:
		return "Run again", theme.MediaReplayIcon()
	case s.Mode == playback.Resting && s.Playing:
		return "Solve it", theme.MediaPlayIcon()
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
