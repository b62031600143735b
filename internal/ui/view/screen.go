package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/atc"
	"hanoi/internal/model"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/render"
)

// A Screen is all the views, each in its place.
type Screen struct {
	Content *fyne.Container

	toolbar  View
	sky      *sky
	aside    View
	timeline View
	panel    View
	counters View
}

// NewScreen returns a screen that shows nothing until its first Update.
func NewScreen(do *Actions) *Screen {
	s := &Screen{
		toolbar:  newToolbar(do),
		sky:      newSky(do),
		aside:    newAside(),
		timeline: newTimeline(do),
		panel:    newPanel(do),
		counters: newCounters(),
	}
	s.Content = container.New(control.LayoutFunc(s.layOut),
		s.toolbar.Content, s.sky, s.aside.Content, s.panel.Content, s.timeline.Content, s.counters.Content)
	return s
}

// Update brings all that is in view up to date.
func (s *Screen) Update(now *model.Snapshot) {
	s.toolbar.Update(now)
	s.sky.update(now)
	s.panel.Update(now)
	s.counters.Update(now)
	s.updateOptional(s.aside, now.Aside.Title != "", now)
	s.updateOptional(s.timeline, now.Timeline, now)
}

// updateOptional updates a view that takes its room from the sky while it is shown.
func (s *Screen) updateOptional(v View, shown bool, now *model.Snapshot) {
	if shown {
		v.Update(now)
	}
	if shown == v.Content.Visible() {
		return
	}
	if shown {
		v.Content.Show()
	} else {
		v.Content.Hide()
	}
	s.layOut(s.Content.Size())
}

// ShowFrame moves only the rings, which is all that most frames need.
func (s *Screen) ShowFrame(f *atc.Frame) { s.sky.showFrame(f) }

// Scene returns what the sky shows.
func (s *Screen) Scene() render.Scene { return s.sky.scene }

// MenuPosition returns where the menu opens, under its button.
func (s *Screen) MenuPosition() fyne.Position {
	bar := s.toolbar.Content
	return bar.Position().Add(bar.Size()).SubtractXY(menuWidth*control.Unit(), 0)
}

func (s *Screen) layOut(size fyne.Size) {
	u := control.Unit()
	top := 52 * u
	bottom := size.Height - 66*u
	side := size.Width - 300*u
	sketch.Box{X: 10 * u, Y: 8 * u, W: size.Width - 20*u, H: 36 * u}.Place(s.toolbar.Content)
	sketch.Box{X: side, Y: top, W: 300 * u, H: bottom - top}.Place(s.panel.Content)
	sketch.Box{Y: bottom, W: size.Width, H: 66 * u}.Place(s.counters.Content)
	if s.timeline.Content.Visible() {
		bottom -= 62 * u
		sketch.Box{X: 10 * u, Y: bottom, W: side - 20*u, H: 58 * u}.Place(s.timeline.Content)
	}
	if s.aside.Content.Visible() {
		bottom -= 54 * u
		sketch.Box{X: 14 * u, Y: bottom, W: side - 28*u, H: 48 * u}.Place(s.aside.Content)
	}
	sketch.Box{Y: top, W: side, H: bottom - top}.Place(s.sky)
}
