package play

import (
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/solver"
)

// A setup is a puzzle that is being arranged by hand. What is flown stays as it
// was until the setup is done, so to cancel loses nothing.
type setup struct {
	puzzle  solver.Puzzle
	ofGoal  bool  // the sky shows its goal, and not its start
	touched bool  // the user has arranged some of it
	over    phase // that it has interrupted
}

// Puzzle returns the puzzle that is being set up, or else the one that is flown.
func (p *Play) Puzzle() solver.Puzzle {
	if p.phase == settingUp {
		return p.setup.puzzle
	}
	return p.Deck.Puzzle()
}

// Settled returns the position that is being arranged, or else where the rings will land.
func (p *Play) Settled() solver.Position {
	switch {
	case p.phase != settingUp:
		return p.Deck.Settled()
	case p.setup.ofGoal:
		return p.setup.puzzle.Goal
	default:
		return p.setup.puzzle.Start
	}
}

// SetUp begins to arrange the start or the goal, or goes from one to the other.
func (p *Play) SetUp(ofGoal bool) {
	p.MoveOn()
	if p.phase != settingUp {
		if mode := p.Mode(); mode.Moving() || mode.Paused() {
			p.Session.GoTo(p.Session.Committed())
		}
		p.setup = setup{puzzle: p.Puzzle(), over: p.phase}
		p.phase = settingUp
	}
	p.setup.ofGoal = ofGoal
}

// CancelSetup drops the setup, if there is one.
func (p *Play) CancelSetup() {
	if p.phase == settingUp {
		p.MoveOn()
		p.phase = p.setup.over
	}
}

func (p *Play) draft(puzzle solver.Puzzle, touched bool) {
	p.MoveOn()
	p.setup.puzzle = puzzle
	p.setup.touched = touched
}

// arrange puts a ring of the setup on a tower.
func (p *Play) arrange(r solver.Ring, t solver.Tower) {
	arranged := p.Settled().Place(r, t)
	if p.setup.ofGoal {
		p.draft(p.setup.puzzle.To(arranged), true)
	} else {
		p.draft(p.setup.puzzle.From(arranged), true)
	}
}

// finishSetup plays the puzzle that was set up. If the player would rather keep
// the game in progress, the setup stays open.
func (p *Play) finishSetup() {
	next := document.Solve(p.setup.puzzle)
	next.Arranged = !p.setup.puzzle.IsFirstToLast()
	switch invalid := p.setup.puzzle.Validate(); {
	case invalid != nil:
		p.Tell(narrate.Impossible(invalid))
	case p.setup.puzzle == p.Deck.Puzzle():
		p.CancelSetup()
	case p.setup.puzzle.Start == p.setup.puzzle.Goal:
		p.Tell(narrate.StartIsGoal())
	case p.inProgress():
		p.host.Confirm(narrate.DiscardGame(p.Session.Committed()), func() { p.begin(next) })
	default:
		p.begin(next)
	}
}
