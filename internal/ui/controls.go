package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/sketch"
)

// Fyne gives keys only to the widget with the focus. These controls keep the
// few that they need, and hand the rest to the window.

type button struct {
	widget.Button
	w *window
}

func (w *window) button(text string, icon fyne.Resource, action func()) *button {
	b := &button{w: w}
	b.Text, b.Icon, b.OnTapped = text, icon, w.doing(action)
	b.ExtendBaseWidget(b)
	return b
}

func (b *button) TypedRune(r rune) { b.w.typedRune(r) }

func (b *button) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter {
		b.Tapped(nil)
	} else {
		b.w.typedKey(e)
	}
}

// highlight makes the button stand out whenever a condition holds.
func (b *button) highlight(when func() bool) *button {
	b.w.followers = append(b.w.followers, func() {
		importance := widget.MediumImportance
		if when() {
			importance = widget.HighImportance
		}
		if b.Importance != importance {
			b.Importance = importance
			b.Refresh()
		}
	})
	return b
}

// A slider chooses one of several stops, and follows the session when that changes.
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

// A drawing is a widget that is drawn by a function, from the session's state.
type drawing struct {
	widget.BaseWidget
	draw func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette)
}

func (w *window) drawing(draw func(*sketch.Pad, fyne.Size, sketch.Palette)) *drawing {
	d := &drawing{draw: draw}
	d.ExtendBaseWidget(d)
	w.followers = append(w.followers, d.Refresh)
	return d
}

func (d *drawing) CreateRenderer() fyne.WidgetRenderer {
	return sketch.NewPad(d, func(pad *sketch.Pad, size fyne.Size) { d.draw(pad, size, sketch.Colors(d)) })
}

// reading shows a setting's name and its value.
func (w *window) reading(name string, value func() string) *drawing {
	return w.drawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		u := unit()
		width := pad.Text(name, 4*u, size.Height/2, sketch.Font{Size: 14 * u, Color: colors.Muted})
		font := sketch.Font{Size: 16 * u, Color: colors.Ink, Bold: true}
		pad.Text(value(), width+10*u, size.Height/2, font.Fit(value(), size.Width-width-4*u))
	})
}

// note shows a few lines of explanation.
func (w *window) note(text func() string) *drawing {
	return w.drawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		pad.Paragraph(text(), 4*unit(), 0, size.Width-8*unit(), sketch.Font{Size: 13 * unit(), Color: colors.Muted})
	})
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
