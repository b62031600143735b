package model

import (
	"hanoi/internal/narrate"
	"hanoi/solver"
)

// A Setup is a puzzle that is being arranged by hand. What is flown stays as it
// was until the setup is done, so to cancel loses nothing.
type Setup struct {
	Puzzle solver.Puzzle
	OfGoal bool // the sky shows its goal, and not its start
}

// Shown returns the position that is being arranged.
func (s Setup) Shown() solver.Position {
	if s.OfGoal {
		return s.Puzzle.Goal
	}
	return s.Puzzle.Start
}

// Puzzle returns the puzzle that is being set up, or else the one that is flown.
func (m *Model) Puzzle() solver.Puzzle {
	if m.setup != nil {
		return m.setup.Puzzle
	}
	return m.Plan().Course.Puzzle
}

// SettingUp reports whether there is a setup.
func (m *Model) SettingUp() bool { return m.setup != nil }

// SetUp begins to arrange the start or the goal, or goes from one to the other.
func (m *Model) SetUp(ofGoal bool) {
	puzzle := m.Puzzle()
	m.SetActivity(Play)
	m.moveOn()
	if mode := m.Mode(); mode.Moving() || mode.Paused() {
		m.session.GoTo(m.session.Committed())
	}
	m.setup = &Setup{Puzzle: puzzle, OfGoal: ofGoal}
}

// Draft replaces the whole puzzle that is being set up.
func (m *Model) Draft(p solver.Puzzle) {
	m.LetGo()
	m.setup = &Setup{Puzzle: p, OfGoal: m.setup.OfGoal}
}

// CancelSetup drops the setup.
func (m *Model) CancelSetup() {
	m.moveOn()
	m.setup = nil
}

// SetupIsSound reports whether the setup is a puzzle, and if not says why.
func (m *Model) SetupIsSound() bool {
	sound := m.setup.Puzzle.Start != m.setup.Puzzle.Goal
	if !sound {
		m.Tell(narrate.StartIsGoal())
	}
	return sound
}

// arrange puts a ring of the setup on a tower.
func (m *Model) arrange(r solver.Ring, t solver.Tower) {
	letters := []byte(m.setup.Shown().String())
	letters[r-1] = t.String()[0]
	arranged, _ := solver.ParsePosition(string(letters)) // they are all towers
	p := m.setup.Puzzle
	if m.setup.OfGoal {
		p.Goal = arranged
	} else {
		p.Start = arranged
	}
	m.Draft(p)
}
