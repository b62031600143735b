package model

import (
	"hanoi/internal/challenge"
	"hanoi/internal/playback"
)

// A MainAction is what the main button does now.
type MainAction int

// The actions of the main button.
const (
	Start MainAction = iota
	Pause
	Resume
	RunAgain
	SolveIt
	GiveHint
	ShowMove
	PlayAgain
	SetUpGoal
	FinishSetup
	PlaySteps
	TryAgain
	NextChallenge
	TryEvery
)

// MainAction returns what the main button does. In Play that never gives the game away.
func (m *Model) MainAction() MainAction {
	mode := m.Mode()
	playing := m.Display.Activity == Play
	switch {
	case m.setup != nil && !m.setup.OfGoal:
		return SetUpGoal
	case m.setup != nil:
		return FinishSetup
	case mode.Paused():
		return Resume
	case mode == playback.Running:
		return Pause
	case m.lab.scheduling:
		return m.schedulersAction()
	case playing && mode == playback.Ended:
		return PlayAgain
	case playing && m.notice.hint == reasonGiven:
		return ShowMove
	case playing:
		return GiveHint
	case mode == playback.Stepping:
		return Pause
	case mode == playback.Ready:
		return Start
	case mode == playback.Ended:
		return RunAgain
	case m.game != nil:
		return SolveIt
	default:
		return Resume
	}
}

func (m *Model) schedulersAction() MainAction {
	_, inChallenge := m.challenge()
	switch {
	case m.challengeMet() && m.lab.challenge < len(challenge.All()):
		return NextChallenge
	case m.Mode() == playback.Ended:
		return TryAgain
	case m.stepsAhead() > 0:
		return PlaySteps
	case inChallenge && m.wanted() == "":
		return TryEvery
	default:
		return GiveHint
	}
}
