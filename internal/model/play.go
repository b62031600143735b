package model

import (
	"hanoi/flight"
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
func (m *Model) Move(from, to solver.Tower) { m.moveFrom(nil, from, to) }

// moveFrom is Move for a ring that has been carried to a point, unless that is nil.
func (m *Model) moveFrom(carriedTo *flight.Point, from, to solver.Tower) {
	if from == to || m.lab.scheduling || !m.mayPick(from) {
		return
	}
	if m.session.Full() {
		m.answer(narrate.QueueFull())
		return
	}
	p := m.Progress()
	next, err := p.Game.Move(p.At, from, to)
	if err != nil { // there is a ring to move, so it can only be too large
		m.answer(narrate.TooLarge(m.position().Top(from), m.position().Top(to), to))
		return
	}
	m.moveOn()
	m.play(next, next.Course().Len()-1)
	if m.Display.Activity == Watch {
		m.Display.Activity = Play
	}
	if carriedTo != nil {
		m.session.StepFrom(*carriedTo)
	} else {
		m.session.Step()
	}
}

// play makes a game what is flown, and stands after some of its moves.
func (m *Model) play(g game.Game, at uint64) {
	m.game = &g
	m.edits++
	m.dropParked()
	plan := playback.Plan{
		Course:     g.Course(),
		Part:       g.Course().All(),
		Conditions: m.flyable(m.Plan().Conditions),
		Growing:    true,
	}
	m.session.Branch(plan, at)
}

// A hintStage is how much of a hint a notice gives.
type hintStage int

const (
	noHint hintStage = iota
	reasonGiven
	moveGiven
)

// Hint gives the reason for the solver's next move, and the move if it is asked again.
func (m *Model) Hint() {
	if m.setup != nil {
		return
	}
	if m.lab.scheduling {
		m.hintStep()
		return
	}
	if m.Mode() == playback.Running {
		m.answerBriefly(narrate.SolverFlying()) // a hint would be out of date at once
		return
	}
	p := m.Progress()
	remembering, advice := p.Game.Advise(p.At)
	m.remember(remembering)
	if m.notice.hint == noHint {
		reason := narrate.HintReason(advice, m.Puzzle().Towers)
		m.notice = notice{Caption: reason, aboutMoves: true, hint: reasonGiven}
	} else {
		m.notice = notice{Caption: narrate.HintMove(advice), aboutMoves: true, hint: moveGiven}
	}
}

// remember keeps the advice that a game has been given, so that later advice agrees with it.
func (m *Model) remember(g game.Game) {
	if m.game != nil {
		m.game = &g
	}
}

// Finish has the solver fly from wherever the rings stand. For a scheduler it is ShowMe.
func (m *Model) Finish() {
	if m.lab.scheduling {
		m.ShowMe()
		return
	}
	if m.setup != nil || m.position() == m.Plan().Course.Puzzle.Goal {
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
	if m.Display.Activity == Play {
		return false // there even a fresh puzzle becomes a game, which has a map and a score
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
