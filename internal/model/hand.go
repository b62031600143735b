package model

import (
	"hanoi/flight"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/solver"
)

// A hand holds the ring that a player has picked, until a tower is chosen for it.
type hand struct {
	ring     solver.Ring     // 0 if it is empty
	pickedIn solver.Position // any change of position puts the ring back
	// pressedAgain is set by a second press on the ring's own tower. That puts it
	// back, unless it turns out to begin a drag.
	pressedAgain bool
}

func (h hand) from() solver.Tower { return h.pickedIn.Tower(h.ring) }

// LetGo puts a picked ring back.
func (m *Model) LetGo() { m.hand = hand{} }

// Escape puts a picked ring back. With none, it ends a setup, and picks out no flight.
func (m *Model) Escape() {
	if m.hand.ring != 0 {
		m.LetGo()
		return
	}
	m.CancelSetup()
	m.PointAway()
}

// Choose picks the top ring of a tower, or puts the picked ring on it.
func (m *Model) Choose(t solver.Tower) {
	switch {
	case int(t) >= m.Puzzle().Towers || m.lab.scheduling:
	case m.hand.ring == 0:
		m.pick(t, 0)
	default:
		m.put(t, nil)
	}
}

// Press is the mouse button going down near a tower, and on a ring unless that is
// 0. It freezes a flying ring, or else chooses the tower. A player's clicks always
// go to the towers, even through a ring that passes by.
func (m *Model) Press(t solver.Tower, r solver.Ring) {
	playing := m.hand.ring != 0 || m.setup != nil || m.game != nil && m.Mode() != playback.Running
	switch {
	case m.lab.scheduling:
		m.pressRing(r)
	case !playing && m.session.Freeze(r):
		m.notice = notice{}
	case m.hand.ring == 0:
		m.pick(t, r)
	case t == m.hand.from():
		m.hand.pressedAgain = true
	default:
		m.put(t, nil)
	}
}

// Release is the mouse button going up where it went down.
func (m *Model) Release() {
	if m.hand.pressedAgain {
		m.LetGo()
	}
}

// Drop is the end of a drag, near a tower and with the ring at a point. On its own
// tower the ring stays picked, as after a click.
func (m *Model) Drop(t solver.Tower, at flight.Point) {
	m.hand.pressedAgain = false
	if m.hand.ring != 0 && t != m.hand.from() {
		m.put(t, &at)
	}
}

// pick takes the top ring of a tower. In a setup it can take ring r from under others.
func (m *Model) pick(t solver.Tower, r solver.Ring) {
	if !m.mayPick(t) {
		return
	}
	if m.setup == nil || r == 0 {
		r = m.position().Top(t)
	}
	m.hand = hand{ring: r, pickedIn: m.position()}
}

// mayPick reports whether a ring can be taken from a tower now, and if not says why.
func (m *Model) mayPick(t solver.Tower) bool {
	switch {
	case m.Mode() == playback.Running:
		m.answerBriefly(narrate.SolverFlying())
		return false
	case m.position().Top(t) == 0:
		m.answer(narrate.EmptyTower(t))
		return false
	}
	if m.notice.hint == noHint { // a hint is still wanted while its move is made
		m.notice = notice{}
	}
	return true
}

// put lets the picked ring go to a tower, from where it was dragged to if that is not nil.
func (m *Model) put(t solver.Tower, draggedTo *flight.Point) {
	held := m.hand
	m.LetGo()
	frame := m.session.Frame()
	switch {
	case t == held.from():
	case m.setup != nil:
		m.arrange(held.ring, t)
	case !frame.Quiet(held.from()): // then the ring was not lifted
		m.Move(held.from(), t)
	case draggedTo != nil:
		m.moveFrom(draggedTo, held.from(), t)
	default:
		m.moveFrom(new(frame.Field.Lifted(held.from())), held.from(), t)
	}
}
