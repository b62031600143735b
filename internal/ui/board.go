package ui

import (
	"fyne.io/fyne/v2"

	"hanoi/render"
	"hanoi/solver"
)

// A board is the sky, with the mouse: it freezes rings and moves them by hand.
type board struct {
	render.Sky
	w     *window
	scene render.Scene

	// The tower that a ring has been picked from, and the position at the time.
	// Any other change of position puts the ring back.
	picked   bool
	from     solver.Tower
	pickedIn solver.Position
	dragging bool
}

func newBoard(w *window) *board {
	b := &board{w: w, scene: render.Scene{Airspace: w.opt.Airspace}}
	b.ExtendBaseWidget(b)
	return b
}

// follow takes over all that the session has to show.
func (b *board) follow() {
	s := b.w.session
	b.picked = b.picked && !s.Automatic() && s.Position() == b.pickedIn
	c := s.Caption()
	b.scene.Title, b.scene.Detail, b.scene.Alarm, b.scene.Arrow = c.Title, c.Detail, c.Alarm, c.Arrow
	b.scene.Goal, b.scene.Picked = s.Scenario().Puzzle.Goal, 0
	if b.picked {
		b.scene.Picked = b.pickedIn.Top(b.from)
	}
	b.draw()
}

// draw takes over only the frame.
func (b *board) draw() {
	b.scene.Frame = *b.w.session.Frame()
	b.SetScene(b.scene)
}

// choose picks a ring from a tower, or puts the picked one on it.
func (b *board) choose(t solver.Tower) {
	s := b.w.session
	switch {
	case int(t) >= s.Scenario().Puzzle.Towers:
	case !b.picked:
		b.picked, b.from, b.pickedIn = s.MayPick(t), t, s.Position()
	default:
		if b.picked = false; t != b.from {
			s.Move(b.from, t)
		}
	}
}

// Tapped freezes a flying ring, or else chooses a tower. A player's clicks
// always go to the towers, even through a ring that passes by.
func (b *board) Tapped(e *fyne.PointEvent) {
	b.w.do(func() {
		s := b.w.session
		tower, ring := b.At(e.Position)
		if byHand := s.Playing() && !s.Automatic(); b.picked || byHand || !s.Freeze(ring) {
			b.choose(tower)
		}
	})
}

func (b *board) Dragged(e *fyne.DragEvent) {
	if !b.dragging {
		b.w.do(func() {
			tower, ring := b.At(e.Position.Subtract(e.Dragged))
			if ring != 0 { // a ring in the air is taken from where it will land
				tower = b.w.session.Position().Tower(ring)
			}
			if b.dragging = true; !b.picked || ring != 0 && ring == b.pickedIn.Top(b.from) {
				b.picked = false
				b.choose(tower)
			}
		})
	}
	b.scene.Drag = new(e.Position)
	b.draw()
}

// DragEnd drops the ring. On its own tower it stays picked, as after a click
// with an unsteady hand.
func (b *board) DragEnd() {
	b.w.do(func() {
		if tower, _ := b.At(*b.scene.Drag); b.picked && tower != b.from {
			b.choose(tower)
		}
		b.dragging, b.scene.Drag = false, nil
	})
}
