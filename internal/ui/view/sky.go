package view

import (
	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/internal/model"
	"hanoi/render"
)

// A sky is render.Sky with the mouse, which freezes rings and moves them by hand.
type sky struct {
	render.Sky
	do    *Actions
	scene render.Scene
}

func newSky(do *Actions) *sky {
	s := &sky{do: do}
	s.ExtendBaseWidget(s)
	return s
}

func (s *sky) update(now *model.Snapshot) {
	s.scene = render.Scene{
		Goal:     now.Course.Puzzle.Goal,
		Airspace: now.Airspace,
		Title:    now.Caption.Title,
		Detail:   now.Caption.Detail,
		Alarm:    now.Caption.Alarm,
		Arrow:    now.Caption.Arrow,
		Picked:   now.Picked,
		Drag:     s.scene.Drag,
	}
	s.showFrame(&now.Frame)
}

func (s *sky) showFrame(f *atc.Frame) {
	s.scene.Frame = *f
	s.SetScene(s.scene)
}

// Tapped implements fyne.Tappable.
func (s *sky) Tapped(e *fyne.PointEvent) { s.do.Tap(s.At(e.Position)) }

// Dragged implements fyne.Draggable.
func (s *sky) Dragged(e *fyne.DragEvent) {
	if s.scene.Drag == nil {
		start := e.Position.Subtract(e.Dragged)
		s.do.Grab(s.At(start))
	}
	s.scene.Drag = new(e.Position)
	s.SetScene(s.scene)
}

// DragEnd implements fyne.Draggable.
func (s *sky) DragEnd() {
	if s.scene.Drag == nil {
		return
	}
	tower, _ := s.At(*s.scene.Drag)
	s.scene.Drag = nil
	s.do.Drop(tower)
}
