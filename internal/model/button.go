package model

import "hanoi/internal/playback"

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
