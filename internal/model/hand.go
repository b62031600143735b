package model

import (
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/solver"
)

// A hand holds the ring that a player has picked, until a tower is chosen for it.
type hand struct {
	holding  bool
	from     solver.Tower
	pickedIn solver.Position // any change of position puts the ring back
}

// ring returns the ring in the hand, or 0.
func (h hand) ring() solver.Ring {
	if !h.holding {
		return 0
	}
	return h.pickedIn.Top(h.from)
}

// LetGo puts a picked ring back.
func (m *Model) LetGo() { m.hand = hand{} }

// Choose picks the top ring of a tower, or puts the picked ring on it.
func (m *Model) Choose(t solver.Tower) {
	if int(t) >= m.Plan().Course.Puzzle.Towers {
		return
	}
	if !m.hand.holding {
		m.hand = hand{holding: m.mayPick(t), from: t, pickedIn: m.position()}
		return
	}
	from := m.hand.from
	m.LetGo()
	if t != from {
		m.Move(from, t)
	}
}

// mayPick reports whether a ring can be taken from a tower now, and if not says why.
func (m *Model) mayPick(t solver.Tower) bool {
	switch {
	case m.Mode() == playback.Running:
		m.answer(narrate.SolverFlying())
		return false
	case m.position().Top(t) == 0:
		m.answer(narrate.EmptyTower(t))
		return false
	}
	m.notice = notice{}
	return true
}

// Tap is a click near a tower, and on a ring unless that is 0. It freezes a
// flying ring, or else chooses the tower. A player's clicks always go to the
// towers, even through a ring that passes by.
func (m *Model) Tap(t solver.Tower, r solver.Ring) {
	playing := m.hand.holding || m.game != nil && m.Mode() != playback.Running
	if !playing && m.session.Freeze(r) {
		return
	}
	m.Choose(t)
}

// Grab is the start of a drag, near a tower and on a ring unless that is 0. With
// a ring already in the hand it does nothing, and Drop puts that ring down.
func (m *Model) Grab(t solver.Tower, r solver.Ring) {
	if m.hand.holding {
		return
	}
	if r != 0 {
		t = m.position().Tower(r) // a ring in the air is taken from where it will land
	}
	m.Choose(t)
}

// Drop is the end of a drag. On its own tower the ring stays picked, as after a click.
func (m *Model) Drop(t solver.Tower) {
	if m.hand.holding && t != m.hand.from {
		m.Choose(t)
	}
}
