package judge

import (
	"slices"

	"hanoi/solver"
)

// A Slip is a well-known mistake in the recursive solver.
type Slip int

// The slips. If two make the same moves, the earlier is named.
const (
	NoSlip Slip = iota
	RingOneDropped
	RingOneTwice
	MoveBeforeCalls
	MoveAfterCalls
	MoveBackwards
	SecondCallCopiesFirst
	FirstCallCopiesSecond
	FirstCallSwapsTargetAndSpare
	SecondCallSwapsTargetAndSpare
	FirstCallSwapsSourceAndSpare
	SecondCallSwapsSourceAndSpare
	FirstCallSwapsSourceAndTarget
	SecondCallSwapsSourceAndTarget

	lastSlip = SecondCallSwapsSourceAndTarget
)

// A call is the source, the target and the spare of one call of the solver.
type call struct{ from, to, via solver.Tower }

// calls returns the two calls that a solver with the slip makes within another.
func (s Slip) calls(c call) (first, second call) {
	first = call{from: c.from, to: c.via, via: c.to}
	second = call{from: c.via, to: c.to, via: c.from}
	switch s {
	case SecondCallCopiesFirst:
		second = first
	case FirstCallCopiesSecond:
		first = second
	case FirstCallSwapsTargetAndSpare:
		first.to, first.via = first.via, first.to
	case SecondCallSwapsTargetAndSpare:
		second.to, second.via = second.via, second.to
	case FirstCallSwapsSourceAndSpare:
		first.from, first.via = first.via, first.from
	case SecondCallSwapsSourceAndSpare:
		second.from, second.via = second.via, second.from
	case FirstCallSwapsSourceAndTarget:
		first.from, first.to = first.to, first.from
	case SecondCallSwapsSourceAndTarget:
		second.from, second.to = second.to, second.from
	}
	return first, second
}

// run appends the moves that a solver with the slip makes for n rings.
func (s Slip) run(moves []solver.Move, n solver.Ring, c call) []solver.Move {
	m := solver.Move{Ring: n, From: c.from, To: c.to}
	if s == MoveBackwards {
		m.From, m.To = m.To, m.From
	}
	if n == 1 {
		return append(moves, slices.Repeat([]solver.Move{m}, s.baseMoves())...)
	}
	first, second := s.calls(c)
	if s == MoveBeforeCalls {
		moves = append(moves, m)
	}
	moves = s.run(moves, n-1, first)
	if s != MoveBeforeCalls && s != MoveAfterCalls {
		moves = append(moves, m)
	}
	moves = s.run(moves, n-1, second)
	if s == MoveAfterCalls {
		moves = append(moves, m)
	}
	return moves
}

// baseMoves returns how many moves the base case makes.
func (s Slip) baseMoves() int {
	switch s {
	case RingOneDropped:
		return 0
	case RingOneTwice:
		return 2
	default:
		return 1
	}
}

// count returns how many moves run appends.
func (s Slip) count(rings int) int {
	baseCases := 1 << (rings - 1)
	return baseCases - 1 + baseCases*s.baseMoves()
}

// assignments are the calls that a solver may be started with, the usual ones first.
var assignments = []call{{0, 2, 1}, {0, 1, 2}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}

// findSlip runs each slip, and returns the first that makes exactly some moves.
func findSlip(moves []solver.Move, r *Report) Slip {
	if len(moves) < 3 || r.Puzzle.Towers != solver.MinTowers || !r.Puzzle.Variant.IsClassic() {
		return NoSlip
	}
	same := func(ours, theirs solver.Move) bool {
		return ours.From == theirs.From && ours.To == theirs.To && (theirs.Ring == 0 || ours.Ring == theirs.Ring)
	}
	for _, c := range assignments {
		for s := NoSlip + 1; s <= lastSlip; s++ {
			rings := 2
			for s.count(rings) < len(moves) {
				rings++
			}
			fits := s.count(rings) == len(moves) && r.allows(rings, c)
			if fits && slices.EqualFunc(s.run(nil, solver.Ring(rings), c), moves, same) {
				return s
			}
		}
	}
	return NoSlip
}

// allows reports whether a first call fits what is known of the puzzle.
func (r *Report) allows(rings int, c call) bool {
	ringsFit := rings == r.Puzzle.Rings() || r.Guessed.Rings && !r.Guessed.RingsBorneOut
	startFits := r.Guessed.Start || r.Puzzle.Start == solver.Stack(rings, c.from)
	goalFits := r.Guessed.Goal || r.Puzzle.Goal == solver.Stack(rings, c.to)
	return ringsFit && startFits && goalFits
}
