package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A slider chooses one of several stops, and follows the session when that
// changes. It keeps Left and Right, and hands other keys to the window.
type slider struct {
	widget.Slider
	w        *window
	dragging bool
}

func (w *window) slider(least, most float64, get func() float64, set func(float64)) *slider {
	s := &slider{w: w}
	s.Min, s.Max, s.Step, s.Value = least, most, 1, get()
	s.OnChanged = func(value float64) { w.do(func() { set(value) }) }
	s.ExtendBaseWidget(s)
	w.followers = append(w.followers, func() {
		// SetValue would call OnChanged, as though the user had moved it.
		if value := get(); value != s.Value && !s.dragging {
			s.Value = value
			s.Refresh()
		}
	})
	return s
}

func (s *slider) Dragged(e *fyne.DragEvent) {
	s.dragging = true
	s.Slider.Dragged(e)
}

func (s *slider) DragEnd() {
	s.dragging = false
	s.w.show()
}

// Tapped gives the focus up again, so that Left and Right still step through frames.
func (s *slider) Tapped(e *fyne.PointEvent) {
	s.Slider.Tapped(e)
	if s.w.dialog == nil {
		s.w.win.Canvas().Unfocus()
	}
}

func (s *slider) TypedRune(r rune) { s.w.typedRune(r) }

func (s *slider) TypedKey(e *fyne.KeyEvent) {
	if e.Name != fyne.KeyLeft && e.Name != fyne.KeyRight {
		s.w.typedKey(e)
		return
	}
	// Where several places on the track mean the same, go on to the next stop.
	for was, stride := s.Value, s.Step; s.Value == was && s.w.dialog == nil && stride <= s.Max-s.Min; stride *= 2 {
		if e.Name == fyne.KeyLeft {
			s.SetValue(was - stride)
		} else {
			s.SetValue(was + stride)
		}
	}
}

// nearest returns the index of the stop that is closest to a value.
func nearest[T ~int64 | ~float64](stops []T, value T) (index int) {
	for i, stop := range stops {
		if max(stop-value, value-stop) < max(stops[index]-value, value-stops[index]) {
			index = i
		}
	}
	return index
}
