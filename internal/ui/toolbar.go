package ui

import (
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hanoi/flight"
	"hanoi/internal/playback"
	"hanoi/solver"
)

type toolbar struct {
	box          *fyne.Container
	main, reset  *button
	menu         *button
	rings, speed *slider
}

// speeds are the slider's stops, ten to each power of ten.
var speeds = []flight.Speed{
	0.1, 0.12, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100,
}

// keySpeeds are the ones that + and − go through.
var keySpeeds = []flight.Speed{0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100}

// The first counts each take several places on the ring slider's track, so that
// they are easy to hit. The rest take one.
const (
	easyRings = 12
	easyWidth = 5
)

func ringsToTrack(rings int) float64 { return float64(rings + (easyWidth-1)*min(rings, easyRings)) }

func trackToRings(place float64) int {
	return int(max(math.Round(min(place/easyWidth, easyRings)), place-(easyWidth-1)*easyRings))
}

func newToolbar(w *window) *toolbar {
	s := w.session
	rings := func() int { return s.Scenario().Puzzle.Start.Rings() }
	t := &toolbar{
		main:  w.button("", nil, w.toggle),
		reset: w.button("Reset", nil, w.reset),
		menu:  w.button("", theme.MenuIcon(), w.showMenu),
		rings: w.slider(ringsToTrack(1), ringsToTrack(solver.MaxRings),
			func() float64 { return ringsToTrack(rings()) },
			func(place float64) { w.setRings(trackToRings(place)) }),
		speed: w.slider(0, float64(len(speeds)-1),
			func() float64 { return float64(nearest(speeds, s.Scenario().Speed)) },
			func(stop float64) { w.setSpeed(speeds[int(stop)]) }),
	}
	t.main.Importance = widget.HighImportance
	t.box = row(
		cell{t.main, 118}, cell{t.reset, 70},
		cell{w.reading("Rings", func() string { return strconv.Itoa(rings()) }), 66}, cell{t.rings, 0},
		cell{w.reading("Speed", func() string { return s.Scenario().Speed.String() }), 88}, cell{t.speed, 0},
		cell{w.button("About", nil, w.showAbout), 72}, cell{t.menu, 38},
	)
	w.followers = append(w.followers, func() {
		text, icon := "Start", theme.MediaPlayIcon()
		switch s.State() {
		case playback.Flying:
			text, icon = "Pause", theme.MediaPauseIcon()
		case playback.Paused:
			text = "Resume"
		case playback.Resting:
			if text = "Resume"; s.Playing() {
				text = "Solve it"
			}
		case playback.Finished:
			text, icon = "Run again", theme.MediaReplayIcon()
		default:
		}
		if t.main.Text != text {
			t.main.Text, t.main.Icon = text, icon
			t.main.Refresh()
		}
	})
	return t
}

// toggle is the main button. To run again is to reset, so that asks too.
func (w *window) toggle() {
	if w.session.State() == playback.Finished {
		w.discarding(w.session.Toggle)
	} else {
		w.session.Toggle()
	}
}

func (w *window) reset() { w.discarding(w.session.Reset) }

func (w *window) setRings(rings int) {
	p := w.session.Scenario().Puzzle
	if rings >= 1 && rings <= solver.MaxRings && rings != p.Start.Rings() {
		w.discarding(func() {
			w.prefs.Rings = rings
			w.session.SetPuzzle(solver.Classic(rings, p.Towers))
		})
	}
}

func (w *window) setSpeed(speed flight.Speed) {
	w.prefs.Speed = speed
	w.session.SetSpeed(speed)
}

// stepSpeed goes to the next of the key speeds, up (1) or down (-1).
func (w *window) stepSpeed(by int) {
	i, exact := slices.BinarySearch(keySpeeds, w.session.Scenario().Speed)
	if exact || by < 0 {
		i += by
	}
	w.setSpeed(keySpeeds[max(0, min(i, len(keySpeeds)-1))])
}
