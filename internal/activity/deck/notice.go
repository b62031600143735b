package deck

import (
	"time"

	"hanoi/atc"
	"hanoi/internal/game"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
)

// A notice is shown until the user next does something.
type notice struct {
	narrate.Caption
	aboutMoves bool // such as a hint, which the end of the run makes stale
	hint       HintStage
	lasts      time.Duration // of flying, after which it goes by itself; 0 if it does not
}

// A HintStage is how much of a hint is being shown.
type HintStage int

// The stages.
const (
	NoHint HintStage = iota
	ReasonGiven
	MoveGiven
)

// Tell shows a notice. An empty one takes away the last.
func (d *Deck) Tell(c narrate.Caption) { d.notice = notice{Caption: c} }

// Answer shows a notice about the moves that can be made now.
func (d *Deck) Answer(c narrate.Caption) { d.notice = notice{Caption: c, aboutMoves: true} }

// SolverIsFlying reports whether the moves fly on by themselves, and if so says that.
func (d *Deck) SolverIsFlying() bool {
	if d.Mode() != playback.Running {
		return false
	}
	// The user may well do nothing next.
	d.notice = notice{Caption: narrate.SolverFlying(), aboutMoves: true, lasts: 5 * time.Second}
	return true
}

// Hinted returns how much of a hint is being shown.
func (d *Deck) Hinted() HintStage { return d.notice.hint }

// Advise gives the reason for the next move of some advice, and the move if it is asked again.
func (d *Deck) Advise(advice game.Advice, lastMoveWasted bool) {
	if d.notice.hint == NoHint {
		reason := narrate.HintReason(advice, d.Puzzle().Towers, lastMoveWasted)
		d.notice = notice{Caption: reason, aboutMoves: true, hint: ReasonGiven}
	} else {
		d.notice = notice{Caption: narrate.HintMove(advice), aboutMoves: true, hint: MoveGiven}
	}
}

func (n *notice) age(elapsed time.Duration) {
	brief := n.lasts > 0
	n.lasts -= elapsed
	if brief && n.lasts <= 0 {
		*n = notice{}
	}
}

func (n *notice) dropIfAboutMoves() {
	if n.aboutMoves {
		*n = notice{}
	}
}

// Say puts the words on a board: what is going on, or else what the user has asked about. A
// notice takes the caption's place, unless that says how the run ended or explains a flight.
// Say reports whether the caption is the status that it was given.
func (d *Deck) Say(b *Board, status narrate.Caption) (said bool) {
	facts := d.Facts(b)
	over := b.Over()
	switch {
	case b.AtControlTower:
		status = narrate.ControlTower(facts, d.waves.Decided())
	case over && b.Frame.Ending.Outcome.Failed():
		status = narrate.Failure(facts)
	case over:
		said = true
	case b.Picked != 0 && !b.Arranging:
		status = narrate.InHand(b.Puzzle, b.Picked, b.Settled.Tower(b.Picked), b.Targets)
	case b.Focus != 0:
		status = narrate.Flight(facts, &b.Frame.Flights[b.Frame.Slot(b.Focus)])
	case b.FramesBack > 0:
		status = narrate.Past(b.FramesBack)
	default:
		said = true
	}
	asked := b.Focus != 0 || b.AtControlTower
	b.Caption = status
	switch {
	case d.notice.Empty(), asked && d.notice.aboutMoves:
	case over || asked:
		b.Aside = d.notice.Caption
		if !status.Alarm { // under an alarm, a hint's arrow would look like the fault
			b.Caption.Arrow = d.notice.Arrow
		}
	default:
		b.Caption = d.notice.Caption
		said = false
	}
	if settled := atc.NewFrame(b.Frame.Field, b.Settled); b.Frame.Rings != settled.Rings {
		b.Caption = b.Caption.WhileFlying()
		b.Aside = b.Aside.WhileFlying()
	}
	return said
}
