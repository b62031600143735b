package view

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/solver"
)

// speeds are the slider's stops, ten to each power of ten.
var speeds = []flight.Speed{
	0.1, 0.12, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8,
	1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8,
	10, 12, 15, 20, 25, 30, 40, 50, 60, 80,
	100,
}

// A Transport is what the toolbar and the timeline work.
type Transport interface {
	Main()
	Back()
	Forward()
	Reset()
	Seek(move uint64)
	StepFrame(by int)
}

// newToolbar starts, steps and resets, and sets the rings and the speed.
func (k Kit) newToolbar(now Now, t Transport) View {
	main := k.Button("", t.Main).BrightIf(func() bool { return !now().Main.Quiet })
	back := k.IconButton("Step back", theme.NavigateBackIcon(), t.Back)
	forward := k.IconButton("Step forward", theme.NavigateNextIcon(), t.Forward)
	rings := func() int { return now().Puzzle.Rings() }
	ringsPlace := func() int { return ringsToTrack(rings()) }
	ringsMoved := func(place int) { k.Puzzles.SetRings(trackToRings(place)) }
	addRings := func(name string, icon fyne.Resource, by int) Button {
		b := k.IconButton(name, icon, func() { k.Puzzles.SetRings(rings() + by) })
		return b.EnabledIf(func() bool { return rings()+by >= 1 && rings()+by <= solver.MaxRings })
	}
	speed, speedSlider := k.Speed(now)
	return Row(
		main.Also(func() { main.Control.SetLabel(now().Main.Label, iconFor(now().Main.Icon)) }).Fixed(128),
		back.EnabledIf(func() bool { return now().CanGoBack }).Fixed(36),
		forward.EnabledIf(func() bool { return now().CanStep }).Fixed(36),
		k.Button("Reset", t.Reset).EnabledIf(func() bool { return now().CanReset }).Fixed(64),
		Reading("Rings", func() string { return strconv.Itoa(rings()) }).Fixed(66),
		k.Slider(ringsToTrack(1), ringsToTrack(solver.MaxRings), ringsPlace, ringsMoved).Share(4),
		addRings("Fewer rings", theme.ContentRemoveIcon(), -1).Fixed(36),
		addRings("More rings", theme.ContentAddIcon(), 1).Fixed(36),
		Blank().Fixed(6),
		speed.Fixed(86),
		speedSlider.Share(3),
	)
}

// Speed returns the speed's reading, and its slider.
func (k Kit) Speed(now Now) (reading, slider View) {
	speed := func() flight.Speed { return now().Conditions.Speed }
	return Reading("Speed", func() string { return speed().String() }), StopSlider(k, speeds, speed, k.Puzzles.SetSpeed)
}

func iconFor(icon deck.Icon) fyne.Resource {
	switch icon {
	case deck.PlayIcon:
		return theme.MediaPlayIcon()
	case deck.PauseIcon:
		return theme.MediaPauseIcon()
	case deck.ReplayIcon:
		return theme.MediaReplayIcon()
	case deck.DoneIcon:
		return theme.ConfirmIcon()
	default:
		return nil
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
