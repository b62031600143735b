package model

import (
	"hanoi/internal/document"
	"hanoi/internal/playback"
	"hanoi/internal/schedule"
	"hanoi/solver"
)

// Toggle starts, pauses, resumes or runs again. To start a game is to let the solver finish it.
func (m *Model) Toggle() {
	if m.setup != nil {
		return
	}
	pointed := m.pointer // to pause is how one gets a good look at a flight
	m.moveOn()
	m.pointer = pointed
	m.dropParked()
	switch mode := m.Mode(); {
	case mode.Moving():
		m.session.Pause()
	case mode.Paused():
		m.session.Resume()
	case mode == playback.Ended:
		m.Reset()
		m.session.Run()
	case m.game != nil, m.Display.Activity == Play && m.home.Kind == document.Solution:
		m.handOver()
	default:
		m.session.Run()
	}
}

// Seek goes to the position after k moves. If rings were flying on, they go on from there.
func (m *Model) Seek(k uint64) {
	if m.setup == nil {
		m.leaveSteps()
		m.moveOn()
		m.dropParked()
		m.session.Seek(k)
	}
}

// Back stands still, one move earlier. In a game it is undo, and in Recursion a line back.
func (m *Model) Back() {
	if p, byLines := m.byLines(); byLines {
		m.previousLine(p)
	} else if m.setup == nil && m.session.CanGoBack() {
		m.moveOn()
		m.dropParked()
		m.session.Back()
	}
}

// Forward flies one more move. In a game it is redo, and in Recursion the next line.
func (m *Model) Forward() {
	if p, byLines := m.byLines(); byLines {
		m.nextLine(p)
	} else if m.canStep() {
		m.moveOn()
		m.dropParked()
		m.session.Step()
	}
}

// canStep reports whether there is a move to fly. In Play that is never the solver's first.
func (m *Model) canStep() bool {
	givesAway := m.Display.Activity == Play && m.game == nil && m.home.Kind == document.Solution
	return m.setup == nil && m.session.CanStep() && !givesAway
}

// StepFrame pauses, and goes some frames back (negative) or forward. For a scheduler
// it moves the end of the last step instead.
func (m *Model) StepFrame(by int) {
	if m.lab.scheduling {
		m.slide(by)
		return
	}
	m.notice = notice{}
	m.session.StepFrame(by)
}

// FreezeLeader releases a frozen ring, or else freezes the earliest in the air.
func (m *Model) FreezeLeader() {
	if m.lab.scheduling {
		m.freezeStep()
	} else {
		m.session.FreezeLeader()
	}
}

// Land goes at once to the end of all that has been set flying.
func (m *Model) Land() {
	m.leap = leap{}
	if m.Mode().Moving() {
		m.session.Land()
	}
}

// Pause stops whatever flies, and reports whether anything did.
func (m *Model) Pause() bool {
	moving := m.Mode().Moving()
	m.session.Pause()
	return moving
}

// Resume undoes Pause.
func (m *Model) Resume() { m.session.Resume() }

// moveOn puts away what belonged to the moment that the user is leaving.
func (m *Model) moveOn() {
	m.notice = notice{}
	m.LetGo()
	m.pointer.flight = 0
	m.line = nil
	m.leap = leap{}
	m.lab.hint = schedule.Step{}
	m.lab.advising.stop()
}

// position returns where the rings will be, once those on their way have landed.
func (m *Model) position() solver.Position {
	if m.setup != nil {
		return m.setup.Shown()
	}
	return m.Plan().Course.After(m.session.Committed())
}
