package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/render"
	"hanoi/solver"
)

// How far the pointer must move to begin a drag, and to leave a ring that it has
// picked out. They are in units, and allow for an unsteady hand.
const (
	dragDistance  = 8
	leaveDistance = 40
)

// A Pointer is told what the mouse does in the sky.
type Pointer interface {
	Press(solver.Tower, solver.Ring)
	Release()
	Drop(solver.Tower, flight.Point)
	LetGo()

	PointAtRing(solver.Ring)
	PointAtControlTower()
	PointAway()
}

// A sky is render.Sky with the mouse, which picks out rings, freezes them and moves them by hand.
type sky struct {
	render.Sky
	kit     Kit
	pointer Pointer
	now     Now
	scene   render.Scene

	pressed   bool
	pressedAt fyne.Position
	ignoreEnd bool // Fyne is about to end the drag, because another button has come up

	pointed        solver.Ring // is under the pointer, or was lately
	pointedAt      fyne.Position
	atControlTower bool
}

func (k Kit) newSky(now Now, pointer Pointer) View {
	s := &sky{kit: k, pointer: pointer, now: now}
	s.ExtendBaseWidget(s)
	return View{Content: s, Update: s.update, Animate: s.animate}
}

func (s *sky) update() {
	drag := s.scene.Drag
	s.scene = sceneOf(s.now(), s.kit.Still())
	s.scene.Drag = drag
	s.animate(&s.now().Motion)
}

func (s *sky) animate(m *deck.Motion) {
	setMotion(&s.scene, s.now(), m, s.kit.Still())
	s.SetScene(s.scene)
}

func further(a, b fyne.Position, units float32) bool {
	return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) > units*control.Unit()
}

// MouseDown implements desktop.Mouseable. The sky answers at once, and does not
// wait to see whether this is a click or a drag.
func (s *sky) MouseDown(e *desktop.MouseEvent) {
	if e.Button != desktop.MouseButtonPrimary || s.OnControlTower(e.Position) {
		return
	}
	if s.OnSign(e.Position) {
		if s.kit.Puzzles != nil {
			s.kit.Do(s.kit.Puzzles.AskVariant)
		}
		return
	}
	s.pressed = true
	s.pressedAt = e.Position
	s.kit.Do(func() { s.pointer.Press(s.At(e.Position)) })
}

// Dragged implements fyne.Draggable.
func (s *sky) Dragged(e *fyne.DragEvent) {
	s.ignoreEnd = false
	if s.pressed && (s.scene.Drag != nil || further(e.Position, s.pressedAt, dragDistance)) {
		s.scene.Drag = new(e.Position)
		s.SetScene(s.scene)
	}
}

// MouseUp implements desktop.Mouseable.
func (s *sky) MouseUp(e *desktop.MouseEvent) {
	s.ignoreEnd = e.Button != desktop.MouseButtonPrimary
	s.DragEnd()
}

// DragEnd implements fyne.Draggable. Fyne calls this, or MouseUp, or both, for any button.
func (s *sky) DragEnd() {
	if !s.pressed || s.ignoreEnd {
		return
	}
	s.pressed = false
	drag := s.scene.Drag
	s.scene.Drag = nil
	near := sketch.Box{W: s.Size().Width, H: s.Size().Height}.Grow(leaveDistance * control.Unit())
	switch {
	case drag == nil:
		s.kit.Glance(s.pointer.Release)
	case near.Contains(*drag):
		tower, _ := s.At(*drag)
		s.kit.Do(func() { s.pointer.Drop(tower, s.Point(*drag)) })
	default:
		s.kit.Do(s.pointer.LetGo)
	}
}

// MouseIn implements desktop.Hoverable.
func (s *sky) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable. A ring stays picked out as it flies away from the pointer.
func (s *sky) MouseMoved(e *desktop.MouseEvent) {
	_, ring := s.At(e.Position)
	switch {
	case s.OnControlTower(e.Position):
		if !s.atControlTower {
			s.atControlTower = true
			s.kit.Glance(s.pointer.PointAtControlTower)
		}
	case ring != 0:
		s.pointedAt = e.Position
		unanswered := s.scene.Numbered && s.scene.Focus == 0 && s.scene.Frame.NextFlight(ring) != 0
		if ring != s.pointed || unanswered || s.atControlTower {
			s.pointed = ring
			s.atControlTower = false
			s.kit.Glance(func() { s.pointer.PointAtRing(ring) })
		}
	case s.atControlTower || further(e.Position, s.pointedAt, leaveDistance):
		s.MouseOut()
	}
}

// MouseOut implements desktop.Hoverable.
func (s *sky) MouseOut() {
	if s.pointed != 0 || s.atControlTower {
		s.pointed = 0
		s.atControlTower = false
		s.kit.Glance(s.pointer.PointAway)
	}
}
