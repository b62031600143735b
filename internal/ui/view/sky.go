package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/atc"
	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/internal/rule"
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

// A sky is render.Sky with the mouse, which picks out rings, freezes them and moves them by hand.
type sky struct {
	render.Sky
	do      *Actions
	scene   render.Scene
	caption narrate.Caption
	rule    rule.Name

	pressed   bool
	pressedAt fyne.Position
	pointed   solver.Ring // is under the pointer, or was lately
	pointedAt fyne.Position
}

func newSky(do *Actions) *sky {
	s := &sky{do: do}
	s.ExtendBaseWidget(s)
	return s
}

func (s *sky) update(now *model.Snapshot) {
	s.caption = now.Caption
	s.rule = now.Conditions.Rule
	s.scene = render.Scene{
		Goal:      now.Puzzle.Goal,
		Airspace:  now.Airspace,
		Alarm:     now.Caption.Alarm,
		Arrow:     now.Caption.Arrow,
		Picked:    now.Picked,
		Drag:      s.scene.Drag,
		Settled:   now.Settled,
		Arranging: now.Setup != nil,
		Numbered:  (now.Activity == model.Watch || now.Activity == model.Lab) && !now.Hurried,
		Focus:     now.Focus,
		Bare:      true,
	}
	if t := now.Trace; t != nil && !t.Point.Done() && !t.Astray && !now.Hurried {
		s.scene.Task = render.Task{Rings: t.Point.Current().Rings, To: t.Point.Current().To}
	}
	s.showFrame(&now.Frame)
}

func (s *sky) showFrame(f *atc.Frame) {
	s.scene.Frame = *f
	s.scene.Locks = locksIn(s.rule, f)
	s.SetScene(s.scene)
}

// locksIn returns the locks of a rule that are taken in a frame.
func locksIn(r rule.Name, f *atc.Frame) (locks []render.Lock) {
	for i, holder := range r.Holders(f) {
		if holder == 0 {
			continue
		}
		lock := render.Lock{Name: rule.Lock(i).String(), Space: rule.Lock(i).Space(f.Field), Holder: holder}
		for _, waiting := range narrate.InOrder(f) {
			if wanted, waits := r.Wanted(f, waiting); waits && wanted == rule.Lock(i) {
				lock.WantedBy = append(lock.WantedBy, waiting.Number)
			}
		}
		locks = append(locks, lock)
	}
	return locks
}

func further(a, b fyne.Position, units float32) bool {
	return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) > units*control.Unit()
}

// MouseDown implements desktop.Mouseable. The sky answers at once, and does not
// wait to see whether this is a click or a drag.
func (s *sky) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary {
		s.pressed = true
		s.pressedAt = e.Position
		s.do.Press(s.At(e.Position))
	}
}

// Dragged implements fyne.Draggable.
func (s *sky) Dragged(e *fyne.DragEvent) {
	if s.pressed && (s.scene.Drag != nil || further(e.Position, s.pressedAt, dragDistance)) {
		s.scene.Drag = new(e.Position)
		s.SetScene(s.scene)
	}
}

// MouseUp implements desktop.Mouseable.
func (s *sky) MouseUp(*desktop.MouseEvent) { s.DragEnd() }

// DragEnd implements fyne.Draggable. Fyne calls this, or MouseUp, or both.
func (s *sky) DragEnd() {
	if !s.pressed {
		return
	}
	s.pressed = false
	drag := s.scene.Drag
	s.scene.Drag = nil
	near := sketch.Box{W: s.Size().Width, H: s.Size().Height}.Grow(leaveDistance * control.Unit())
	switch {
	case drag == nil:
		s.do.Release()
	case near.Contains(*drag):
		tower, _ := s.At(*drag)
		s.do.Drop(tower, s.Point(*drag))
	default:
		s.do.LetGo()
	}
}

// MouseIn implements desktop.Hoverable.
func (s *sky) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable. A ring stays picked out as it flies away from the pointer.
func (s *sky) MouseMoved(e *desktop.MouseEvent) {
	_, ring := s.At(e.Position)
	switch {
	case ring != 0:
		s.pointedAt = e.Position
		unanswered := s.scene.Numbered && s.scene.Focus == 0 && s.scene.Frame.NextFlight(ring) != 0
		if ring != s.pointed || unanswered {
			s.pointed = ring
			s.do.PointAtRing(ring)
		}
	case further(e.Position, s.pointedAt, leaveDistance):
		s.MouseOut()
	}
}

// MouseOut implements desktop.Hoverable.
func (s *sky) MouseOut() {
	if s.pointed != 0 {
		s.pointed = 0
		s.do.PointAway()
	}
}
