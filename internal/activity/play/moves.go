package play

import (
	"cmp"

	"hanoi/internal/activity/deck"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/game"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/solver"
)

// fly makes a game what is flown, and stands after some of its moves.
func (p *Play) fly(g game.Game, at uint64, conditions course.Conditions) {
	p.phase = playing
	p.game = g
	p.edits++
	p.lately = sample{made: at}
	plan := playback.Plan{Course: g.Course(), Part: g.Course().All(), Conditions: conditions.Flyable(), Growing: true}
	p.Session.Branch(plan, at)
}

// Pick implements deck.Table. In a setup it can take a ring from under others.
func (p *Play) Pick(t solver.Tower, r solver.Ring) solver.Ring {
	if p.phase != settingUp {
		return p.Deck.Pick(t, r)
	}
	top := p.Settled().Top(t)
	if top == 0 {
		p.Answer(narrate.EmptyTower(t))
		return 0
	}
	return cmp.Or(r, top)
}

// Press freezes a ring that the solver flies. A player's clicks always go to the towers,
// even through a ring that passes by.
func (p *Play) Press(t solver.Tower, r solver.Ring) {
	if p.Mode() != playback.Running || !p.Session.Freeze(r) {
		p.Hand.Press(t, r)
	}
}

// Put implements deck.Table. An illegal move is refused, and changes nothing.
func (p *Play) Put(c deck.Carry) {
	if p.phase == settingUp {
		p.arrange(c.Ring, c.To)
		return
	}
	if p.Session.Full() {
		p.Answer(narrate.QueueFull())
		return
	}
	now := p.Progress()
	g, _ := now.Game.Advise(now.At) // so that the next advice agrees with what the map has shown
	if p.shortestWay {
		g = g.WithHint()
	}
	g, err := g.Move(now.At, c.From, c.To)
	if err != nil {
		p.Answer(narrate.Refused(p.Puzzle(), err))
		return
	}
	frame := p.Session.Frame()
	wasLifted := frame.Quiet(c.From)
	letGoAt := cmp.Or(c.DraggedTo, new(frame.Field.Lifted(c.From)))
	p.MoveOn()
	p.fly(g, g.Course().Len()-1, p.Plan().Conditions)
	if wasLifted {
		p.Session.StepFrom(*letGoAt)
	} else {
		p.Session.Step()
	}
}

// Escape puts a picked ring back. With none, it ends a setup.
func (p *Play) Escape() {
	if p.Held() == 0 && p.phase == settingUp {
		p.CancelSetup()
	}
	p.LetGo()
	p.PointAway()
}

// givesAway reports whether the session's next move is the solver's first.
func (p *Play) givesAway() bool {
	return p.phase == fresh && p.Deck.Document().Kind == document.Solution
}

// Forward makes a move again that was undone.
func (p *Play) Forward() {
	if !p.givesAway() {
		p.Deck.Forward()
	}
}

// Seek implements view.Transport. It leaves a setup, if the player agrees.
func (p *Play) Seek(k uint64) {
	var question narrate.Question
	if p.phase == settingUp && p.setup.touched {
		question = narrate.DiscardPuzzle()
	}
	p.host.Confirm(question, func() {
		p.CancelSetup()
		p.Deck.Seek(k)
	})
}

// Hint gives the reason for the solver's next move, and the move if it is asked again.
func (p *Play) Hint() {
	if p.SolverIsFlying() { // a hint would be out of date at once
		return
	}
	now := p.Progress()
	if p.phase == fresh {
		p.fly(now.Game, now.At, p.Plan().Conditions)
	}
	_, advice := p.game.Advise(now.At)
	if advice.Left() > 0 {
		p.game = p.game.WithHint()
	}
	p.Advise(advice, p.game.Wasted(now.At))
}

// Toggle pauses or resumes. To start a game is to let the solver finish it.
func (p *Play) Toggle() {
	switch mode := p.Mode(); {
	case mode.Moving() || mode.Paused():
		p.Deck.Toggle()
	case mode == playback.Ended || p.won():
		p.Reset()
	case p.phase == fresh && !p.givesAway():
		p.Run()
	default:
		p.Finish()
	}
}

// Finish has the solver fly from wherever the rings stand.
func (p *Play) Finish() {
	switch mode := p.Mode(); {
	case p.Settled() == p.Puzzle().Goal:
	case !p.Plan().Course.Best.From(p.Settled()).Found():
		p.Answer(narrate.DeadEnd())
	case p.phase == playing && (mode == playback.Running || mode == playback.RunPaused):
		p.Run()
	default:
		p.MoveOn()
		p.handOver()
	}
}

// handOver makes the solver's advice the rest of the game, and flies it.
func (p *Play) handOver() {
	now := p.Progress()
	finished, at := now.Game.Finish(now.At)
	p.fly(finished, at, p.Plan().Conditions)
	p.Session.Run()
}

// Main does what the main button says.
func (p *Play) Main() {
	_, do := p.mainButton()
	do()
}

// mainButton returns the main button, and what it does. That never gives the game away.
func (p *Play) mainButton() (deck.Button, func()) {
	switch mode := p.Mode(); {
	case p.phase == settingUp && !p.setup.ofGoal:
		return deck.Button{Label: "Now the goal"}, func() { p.SetUp(true) }
	case p.phase == settingUp:
		return deck.Button{Label: "Done", Icon: deck.DoneIcon}, p.finishSetup
	case mode.Paused() || mode == playback.Running:
		return p.ToggleButton(), p.Toggle
	case mode == playback.Ended || p.won():
		return deck.Button{Label: "Play again", Icon: deck.ReplayIcon, Quiet: p.won()}, p.Reset
	case p.Hinted() == deck.ReasonGiven:
		return deck.Button{Label: "Show the move"}, p.Hint
	default:
		return deck.Button{Label: "Hint"}, p.Hint
	}
}
