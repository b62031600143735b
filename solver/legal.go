package solver

import "fmt"

// A Cause is why a move is illegal.
type Cause int

// The causes, in the order in which they are looked for.
const (
	NoSuchTower Cause = iota + 1
	SameTower         // it starts and ends on one tower
	EmptyTower        // there is no ring where it starts
	NoSuchRing
	RingElsewhere // its ring is on another tower
	RingBuried    // its ring is under another
	RingTooLarge  // for the ring that it would land on
	Forbidden     // by the puzzle's variant
)

// A MoveError says why a move is illegal.
type MoveError struct {
	Cause Cause
	Move  Move
	In    Position // in which it was tried
}

// Error gives the cause in plain words.
func (e *MoveError) Error() string {
	m := e.Move
	switch e.Cause {
	case SameTower:
		return fmt.Sprintf("the move starts and ends on tower %v", m.From)
	case EmptyTower:
		return fmt.Sprintf("tower %v is empty", m.From)
	case NoSuchRing:
		return fmt.Sprintf("there is no ring %d", m.Ring)
	case RingElsewhere:
		return fmt.Sprintf("ring %d is on tower %v, not on %v, where the top ring is %d",
			m.Ring, e.In.Tower(m.Ring), m.From, e.In.Top(m.From))
	case RingBuried:
		return fmt.Sprintf("ring %d is not on top of tower %v: ring %d is", m.Ring, m.From, e.In.Top(m.From))
	case RingTooLarge:
		return fmt.Sprintf("ring %d cannot go on top of the smaller ring %d on tower %v", m.Ring, e.In.Top(m.To), m.To)
	case Forbidden:
		return fmt.Sprintf("no ring may go from %v to %v", m.From, m.To)
	default:
		return "there is no such tower"
	}
}

// Apply returns the position after a move that is made in some position of the puzzle.
// For an illegal move it returns that position unchanged, and a *MoveError.
func (p Puzzle) Apply(in Position, m Move) (Position, error) {
	if cause := p.objection(in, m); cause != 0 {
		return in, &MoveError{Cause: cause, Move: m, In: in}
	}
	in.stacks[m.From] &^= m.Ring.bit()
	in.stacks[m.To] |= m.Ring.bit()
	return in, nil
}

// Targets returns the towers to which the top ring of a tower may go, from left to right.
func (p Puzzle) Targets(in Position, from Tower) []Tower {
	var targets []Tower
	for to := range Tower(p.Towers) {
		if p.objection(in, Move{Ring: in.Top(from), From: from, To: to}) == 0 {
			targets = append(targets, to)
		}
	}
	return targets
}

// objection is the rules of the puzzle. It returns why a move is illegal, or 0.
func (p Puzzle) objection(in Position, m Move) Cause {
	top := in.Top(m.From)
	under := in.Top(m.To)
	switch {
	case int(max(m.From, m.To)) >= min(p.Towers, MaxTowers):
		return NoSuchTower
	case m.From == m.To:
		return SameTower
	case top == 0:
		return EmptyTower
	case m.Ring != top:
		return in.whyNotOnTop(m)
	case under != 0 && under < top:
		return RingTooLarge
	case !p.Variant.allows(m.From, m.To, p.Towers):
		return Forbidden
	default:
		return 0
	}
}

func (p Position) whyNotOnTop(m Move) Cause {
	switch {
	case m.Ring < 1 || int(m.Ring) > p.Rings():
		return NoSuchRing
	case p.Tower(m.Ring) != m.From:
		return RingElsewhere
	default:
		return RingBuried
	}
}

// Apply is Puzzle.Apply for the puzzle that allows the most. It is for moves that are known
// to be legal, and for code that has no puzzle: whether a move may be made is for that to say.
func (p Position) Apply(m Move) (Position, error) { return Puzzle{Towers: MaxTowers}.Apply(p, m) }
