package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/sketch"
)

// A Slider chooses a whole number. It keeps Left and Right for itself.
type Slider struct {
	widget.Slider
	place    int // where the program wants the knob
	dragging bool
}

// NewSlider returns a slider that calls moved when the user moves it.
func NewSlider(least, most int, moved func(int)) *Slider {
	s := &Slider{place: least}
	s.Min = float64(least)
	s.Max = float64(most)
	s.Step = 1
	s.Value = s.Min
	s.OnChanged = func(value float64) { moved(int(value)) }
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *Slider) CreateRenderer() fyne.WidgetRenderer {
	return redraw(s.Slider.CreateRenderer(), func(pad *sketch.Pad, all parts, _ sketch.Palette) {
		for _, shape := range all.shapes {
			if fill, _ := roundFill(shape); fill.A > 0 {
				pad.Pill(boxOf(shape), fill)
			}
		}
	})
}

// Follow moves the knob, once the user has let go of it. Fyne's own SetValue
// would report the change as though the user had made it.
func (s *Slider) Follow(place int) {
	s.place = place
	if !s.dragging && s.Value != float64(place) {
		s.Value = float64(place)
		s.Refresh()
	}
}

// Dragged implements fyne.Draggable.
func (s *Slider) Dragged(e *fyne.DragEvent) {
	s.dragging = true
	s.Slider.Dragged(e)
}

// DragEnd implements fyne.Draggable.
func (s *Slider) DragEnd() {
	s.dragging = false
	s.Follow(s.place)
}

// Tapped gives the focus up again, so that Left and Right still step through frames.
func (s *Slider) Tapped(e *fyne.PointEvent) {
	s.Slider.Tapped(e)
	if c := canvasOf(s); c != nil && !Covered(c) {
		c.Unfocus()
	}
}

// TypedRune implements fyne.Focusable.
func (s *Slider) TypedRune(r rune) { passRune(s, r) }

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(e *fyne.KeyEvent) {
	switch e.Name {
	case fyne.KeyLeft:
		s.nudge(-1)
	case fyne.KeyRight:
		s.nudge(1)
	default:
		passKey(s, e)
	}
}

// nudge moves the knob left (-1) or right (1). Where several places mean the
// same, Follow puts the knob back, so it tries ever longer strides.
func (s *Slider) nudge(direction float64) {
	was := s.Value
	for stride := 1.0; stride <= s.Max-s.Min; stride *= 2 {
		s.SetValue(was + direction*stride)
		c := canvasOf(s)
		if s.Value != was || c == nil || Covered(c) {
			return
		}
	}
}
