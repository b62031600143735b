package ui

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/sketch"
	"hanoi/internal/words"
)

type timeline struct {
	box   *fyne.Container
	track *slider
}

// trackLength is finer than any screen's pixels.
const trackLength = 4096

func newTimeline(w *window) *timeline {
	t, s := &timeline{}, w.session.Scenario()
	follow := w.gather(func() { t.build(w) })
	t.box.Hidden = s.Name == "" && s.Skip == 0
	w.followers = append(w.followers, func() {
		if t.box.Visible() {
			follow()
		}
	})
	return t
}

func (t *timeline) build(w *window) {
	s := w.session
	t.track = w.slider(0, trackLength,
		func() float64 {
			return math.Round(trackLength * float64(s.Made()) / float64(max(s.Scenario().Len(), 1)))
		},
		func(place float64) {
			k := s.Scenario().Len()
			if place < trackLength {
				k = uint64(math.Round(place / trackLength * float64(k)))
			}
			if k != s.Made() {
				s.Seek(k)
			}
		})
	rest := w.drawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		text := "No moves to go"
		if left := s.Scenario().Len() - s.Made(); left > 0 {
			text = fmt.Sprintf("The rest takes about %v at %v", s.Remaining(), s.Scenario().Speed)
		}
		pad.Text(text, size.Width/2, size.Height/2, sketch.Font{Size: 13 * unit(), Color: colors.Muted, Align: fyne.TextAlignCenter})
	})
	t.box = column(cell{row(
		cell{w.button("", theme.MediaSkipPreviousIcon(), s.Back), 38},
		cell{w.button("", theme.MediaSkipNextIcon(), s.Forward), 38},
		cell{t.track, 0},
		cell{w.button("Go to move…", nil, w.askMove), 116},
	), 34}, cell{rest, 0})
}

func (w *window) toggleTimeline() { w.showTimeline(!w.timeline.box.Visible()) }

func (w *window) showTimeline(shown bool) {
	w.timeline.box.Hidden = !shown
	w.root.Refresh()
}

func (w *window) askMove() {
	s := w.session.Scenario()
	first, last := s.Before, s.Before+s.Len()
	move := w.entry("")
	move.PlaceHolder = words.Number(first) + " to " + words.Number(last)
	w.form("Go to move", "Go", []*widget.FormItem{{Text: "Move", Widget: move, HintText: "Shows the rings once it has landed"}}, func() (func(), error) {
		k, err := words.ParseNumber(move.Text)
		if err != nil || k < first || k > last {
			return nil, fmt.Errorf("give a whole number from %s", move.PlaceHolder)
		}
		return func() { w.session.Seek(k - first); w.showTimeline(true) }, nil
	})
}
