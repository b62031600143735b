package deck

import (
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
	"hanoi/solver"
)

// A Takeover is a game that begins where a viewer's rings stand.
type Takeover struct {
	Document document.Document
	At       uint64 // how many of its moves are made
	// The game is flown under these.
	Rule   rule.Name
	Static sim.Static

	Move  Carry // its first move by hand, unless that has no ring
	Solve bool  // the solver finishes it
}

// A Viewer is a deck for someone who watches a document fly. To move a ring by hand is to
// play, so that hands a game over, and changes nothing here.
type Viewer struct {
	*Deck
	*Hand
	handOver func(Takeover)
}

// NewViewer returns a viewer that is ready at the start of its plan.
func NewViewer(opt Options, handOver func(Takeover)) *Viewer {
	v := &Viewer{Deck: New(opt), handOver: handOver}
	v.Hand = NewHand(v)
	v.OnMoveOn(v.LetGo)
	return v
}

// Main does what the main button says.
func (v *Viewer) Main() { v.Toggle() }

// Press freezes a ring that flies, and otherwise is the hand's.
func (v *Viewer) Press(t solver.Tower, r solver.Ring) {
	if v.Held() == 0 && v.Session.Freeze(r) {
		v.Tell(narrate.Caption{})
		return
	}
	v.Hand.Press(t, r)
}

// Escape puts a picked ring back, and picks out nothing.
func (v *Viewer) Escape() {
	v.LetGo()
	v.PointAway()
	v.Tell(narrate.Caption{})
}

// Put hands a game over, if its first move is legal.
func (v *Viewer) Put(c Carry) {
	if _, err := v.Puzzle().Apply(v.Settled(), c.Move); err != nil {
		v.Answer(narrate.Refused(v.Puzzle(), err))
		return
	}
	t := v.takeover()
	t.Move = c
	v.handOver(t)
}

func (v *Viewer) takeover() Takeover {
	conditions := v.Plan().Conditions.Flyable()
	return Takeover{Document: v.document, At: v.Session.Committed(), Rule: conditions.Rule, Static: conditions.Static}
}

// Hint gives the reason for the solver's next move, and the move if it is asked again.
func (v *Viewer) Hint() {
	if v.SolverIsFlying() { // a hint would be out of date at once
		return
	}
	p := v.Progress()
	_, advice := p.Game.Advise(p.At)
	v.Advise(advice, false)
}

// Finish has the solver fly from wherever the rings stand. Unless those are the document's
// own moves anyway, that is a game.
func (v *Viewer) Finish() {
	plan := v.Plan()
	toTheEnd := plan.Part.To == plan.Course.Len() && plan.Script == nil
	switch {
	case v.Settled() == v.Puzzle().Goal:
	case v.document.Kind == document.Solution && toTheEnd && v.Mode() != playback.Ended:
		v.Run()
	default:
		t := v.takeover()
		t.Solve = true
		v.handOver(t)
	}
}

// Board returns the deck's board, with the hand on it.
func (v *Viewer) Board() Board {
	b := v.Deck.Board()
	v.Show(&b)
	return b
}
