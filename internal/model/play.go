package model

import (
	"hanoi/internal/document"
	"hanoi/internal/game"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/solver"
)

// Progress returns the moves so far as a game, also if none was made by hand.
func (m *Model) Progress() document.Progress {
	at := m.session.Committed()
	if m.game != nil {
		return document.Progress{Game: *m.game, At: at}
	}
	return document.Progress{Game: game.TakeOver(m.home.Course, at), At: at}
}

// InProgress reports whether there is an unfinished game, which would be a loss.
func (m *Model) InProgress() bool {
	return m.game != nil && m.game.Unfinished(m.session.Committed())
}

// A version tells one state of a game from another. The zero one is no game.
type version struct {
	edits int
	at    uint64
}

// GameToKeep returns the game in progress, or nil for none, and whether that has
// changed since it was last called.
func (m *Model) GameToKeep() (p *document.Progress, changed bool) {
	var now version
	if m.InProgress() {
		p = new(m.Progress())
		now = version{edits: m.edits, at: p.At}
	}
	changed = now != m.lastToKeep
	m.lastToKeep = now
	return p, changed
}

// Move makes a move by hand. An illegal one is refused, and changes nothing.
func (m *Model) Move(from, to solver.Tower) {
	if !m.mayPick(from) {
		return
	}
	if m.session.Full() {
		m.answer(narrate.QueueFull())
		return
	}
	p := m.Progress()
	next, err := p.Game.Move(p.At, from, to)
	if err != nil {
		m.answer(narrate.Refusal(err))
		return
	}
	m.play(next, next.Course().Len()-1)
	m.session.Step()
}

// play makes a game what is flown, and stands after some of its moves.
func (m *Model) play(g game.Game, at uint64) {
	m.game = &g
	m.edits++
	plan := playback.Plan{
		Course:     g.Course(),
		Part:       g.Course().All(),
		Conditions: m.flyable(m.Plan().Conditions),
		Growing:    true,
	}
	m.session.Branch(plan, at)
}

// Hint shows the solver's next move.
func (m *Model) Hint() {
	p := m.Progress()
	remembering, advice := p.Game.Advise(p.At)
	if m.game != nil {
		m.game = &remembering
	}
	m.answer(narrate.Hint(advice))
}

// Finish has the solver fly from wherever the rings stand.
func (m *Model) Finish() {
	if m.position() == m.Plan().Course.Puzzle.Goal {
		return
	}
	m.moveOn()
	if m.solverAhead() {
		m.session.Run()
	} else {
		m.handOver()
	}
}

// solverAhead reports whether running on would fly the solver's moves anyway.
func (m *Model) solverAhead() bool {
	mode := m.Mode()
	if m.game != nil {
		return mode == playback.Running || mode == playback.RunPaused
	}
	toTheEnd := m.homePart.To == m.home.Course.Len()
	return m.home.Kind == document.Solution && toTheEnd && mode != playback.Ended
}

// handOver makes the solver's advice the rest of the game, and flies it.
func (m *Model) handOver() {
	p := m.Progress()
	finished, at := p.Game.Finish(p.At)
	m.play(finished, at)
	m.session.Run()
}
