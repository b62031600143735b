package solver

import "iter"

// A Solution is a list of moves that is never stored: it is a few transfers of
// whole stacks, and any move is found by walking down their recursion.
type Solution struct {
	start     Position
	transfers []transfer
	moves     uint64
	shortest  bool
}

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

// A Step is one of the three things that a recursive call does.
type Step int

// The steps, in order.
const (
	Park   Step = iota // the top of the stack goes to a spare tower
	Carry              // the rest goes across
	Return             // the top comes back onto it
)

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
		for ; i < len(parts) && k >= parts[i].cost().moves; i++ {
			k -= parts[i].cost().moves
			parts[i].apply(&p)
		}
		if i == len(parts) {
			return p, nil
		}
		t := parts[i]
		if !outermost {
			calls[len(calls)-1].Step = Step(i)
		}
		if t.rings == 1 && (outermost && t.largest > 1 || !outermost && Step(i) == Carry) {
			return p, calls // the caller makes this move itself
		}
		calls = append(calls, Call{t.rings, t.from, t.to, t.via(), Carry})
		if t.rings == 1 {
			return p, calls
		}
		next := t.parts()
		parts = next[:]
	}
}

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
		Moves:   t.cost().moves,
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

// Part returns one Step of a solution's transfer, which must have two rings or more.
func (t Transfer) Part(step Step) Transfer { return t.whole.parts()[step].public() }
