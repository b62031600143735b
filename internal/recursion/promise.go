package recursion

import "hanoi/solver"

// A Promise is what a call is to do: take the n smallest rings from one tower to another, and leave all else.
type Promise struct {
	Made     bool // otherwise nothing is known of the call, and it is not judged
	Rings    int
	From, To solver.Tower
	// Unsuited says that the call's function is not for this, such as a step round a circle the wrong way.
	Unsuited bool
	NoSpare  bool // it needs a third tower, and is given one of those two
}

// An Excuse is why a call could not have kept its promise. The fault is then its caller's.
type Excuse int

// The excuses.
const (
	NoExcuse      Excuse = iota
	TooFewRings          // it is asked to move fewer than none
	TooManyRings         // or more than there are
	NowhereToGo          // its two towers are the same
	RingNotThere         // a ring that it is to move is on another tower
	NothingSpare         // it is not given the third tower
	WrongFunction        // its promise is Unsuited
)

// excuse returns why the promise cannot be kept from a position, with the ring if one is not there.
func (p Promise) excuse(in solver.Position) (Excuse, solver.Ring) {
	switch {
	case p.Rings < 0:
		return TooFewRings, 0
	case p.Rings > in.Rings():
		return TooManyRings, 0
	case p.Rings == 0:
		return NoExcuse, 0
	}
	for r := solver.Ring(p.Rings); r >= 1; r-- {
		if in.Tower(r) != p.From {
			return RingNotThere, r
		}
	}
	switch {
	case p.From == p.To:
		return NowhereToGo, 0
	case p.NoSpare:
		return NothingSpare, 0
	case p.Unsuited:
		return WrongFunction, 0
	default:
		return NoExcuse, 0
	}
}

// wanted returns the position after the top rings of From have gone to To, or false if it has too few.
func (p Promise) wanted(in solver.Position) (solver.Position, bool) {
	left := p.Rings
	for r := solver.Ring(1); int(r) <= in.Rings() && left > 0; r++ {
		if in.Tower(r) == p.From {
			in = in.Place(r, p.To)
			left--
		}
	}
	return in, left == 0
}

// task returns the rings to show for the promise, if they are all there.
func (p Promise) task(in solver.Position) Task {
	excuse, _ := p.excuse(in)
	if !p.Made || excuse == TooFewRings || excuse == TooManyRings || excuse == RingNotThere {
		return Task{}
	}
	return Task{Rings: p.Rings, Largest: solver.Ring(p.Rings), From: p.From, To: p.To}
}
