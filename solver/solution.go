package solver

import "iter"

// A Solution is a list of moves that is never stored: it is a few transfers of
// whole stacks, and any move is found by walking down their recursion.
type Solution struct {
	start     Position
	transfers []transfer
	moves     uint64
	search    *search // of its puzzle

	shortest, searched, unreachable bool
}

// Found reports whether there is a solution at all. A valid puzzle has one, but in a variant
// that is not Connected, a move can lead to a position that has none.
func (s Solution) Found() bool { return !s.unreachable }

// Searched reports whether the solution comes from a search of all positions, and not from a recursion.
func (s Solution) Searched() bool { return s.searched }

// Len returns the number of moves.
func (s Solution) Len() uint64 { return s.moves }

// Shortest reports whether it is proved that no solution has fewer moves.
func (s Solution) Shortest() bool { return s.shortest }

// Moves yields the moves that follow the first skip.
func (s Solution) Moves(skip uint64) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		skip := skip
		for _, t := range s.transfers {
			if !t.walk(&skip, yield) {
				return
			}
		}
	}
}

// After returns the position after the first k moves.
func (s Solution) After(k uint64) Position {
	p, _ := s.descend(k)
	return p
}

// A Step is one of the things that a recursive call does.
type Step int

// The steps, in order.
const (
	Park   Step = iota // the top of the stack goes to a spare tower
	Carry              // the rest goes across
	Return             // the top comes back onto it
	Shift              // between two Carry steps of a ring that may not go straight across, the top makes way again
)

// stepOf names one of some parts of a transfer.
func stepOf(part, parts int) Step {
	if parts == mostParts {
		return []Step{Park, Carry, Shift, Carry, Return}[part]
	}
	return Step(part)
}

// A Call is one level of the recursion.
type Call struct {
	Rings         int
	From, To, Via Tower
	Step          Step // what the call is in the middle of
}

// Calls returns the call stack, outermost first, that makes the move after the
// first k. It is empty when there is no such move, and when that move takes a
// single larger ring across between two recursive transfers.
func (s Solution) Calls(k uint64) []Call {
	_, calls := s.descend(k)
	return calls
}

// descend finds the move after the first k. On the way down it makes, each in
// one go, the transfers that lie wholly before that move.
func (s Solution) descend(k uint64) (p Position, calls []Call) {
	p = s.start
	for parts, outermost := s.transfers, true; ; outermost = false {
		i := 0
		for ; i < len(parts) && k >= parts[i].moves(); i++ {
			k -= parts[i].moves()
			parts[i].apply(&p)
		}
		if i == len(parts) {
			return p, nil
		}
		t := parts[i]
		if !outermost {
			calls[len(calls)-1].Step = stepOf(i, len(parts))
		}
		if t.moves() == 1 && (outermost && !t.isStack() || !outermost && stepOf(i, len(parts)) == Carry) {
			return p, calls // the caller makes this move itself
		}
		calls = append(calls, Call{t.rings, t.from, t.to, t.via(), Carry})
		if t.moves() == 1 {
			return p, calls
		}
		parts = t.parts(nil)
	}
}

// isStack reports whether a transfer of a solution is a call of the recursion, and not a move between two.
func (t transfer) isStack() bool { return t.spare != 0 && t.rings == int(t.largest) }

// A Transfer is a part of a solution that takes a stack of rings from one tower to another.
type Transfer struct {
	Largest       Ring
	Rings         int // how many: the largest, and those just smaller
	From, To, Via Tower
	Moves         uint64

	whole transfer
}

func (t transfer) public() Transfer {
	return Transfer{
		Largest: t.largest,
		Rings:   t.rings,
		From:    t.from,
		To:      t.to,
		Via:     t.via(),
		Moves:   t.moves(),
		whole:   t,
	}
}

// Transfers returns the transfers that the solution is made of, in order.
func (s Solution) Transfers() []Transfer {
	var all []Transfer
	for _, t := range s.transfers {
		all = append(all, t.public())
	}
	return all
}

// IsCall reports whether one of a solution's Transfers is a call of the recursion, and not a move between two.
func (t Transfer) IsCall() bool { return t.whole.isStack() }

// Parts returns those of a transfer with two rings or more, in order. In a restricted variant
// there may be five, and a transfer of one ring has them too: some are of no rings.
func (t Transfer) Parts() []Transfer {
	var all []Transfer
	for _, part := range t.whole.parts(nil) {
		all = append(all, part.public())
	}
	return all
}

// Part returns the first of a transfer's Parts that is some Step, or the zero Transfer.
func (t Transfer) Part(step Step) Transfer {
	parts := t.Parts()
	for i, part := range parts {
		if stepOf(i, len(parts)) == step {
			return part
		}
	}
	return Transfer{}
}
