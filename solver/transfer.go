package solver

import (
	"math"
	"math/bits"
)

// A transfer takes a stack of consecutive rings from one tower to another.
//
// It is the recursion, as a value: park the top of the stack on a spare tower,
// carry the rest across, and bring the top back. With one spare tower all but
// the largest ring are parked, which is the classic solution. With more, the
// best split gives Frame and Stewart's.
type transfer struct {
	largest  Ring
	rings    int
	from, to Tower
	spare    uint8  // the set of other towers that it may use
	signs    *signs // that it obeys; nil if it may make any move
}

// single returns the transfer that is one move.
func single(m Move) transfer { return transfer{largest: m.Ring, rings: 1, from: m.From, to: m.To} }

// mostParts is how many a transfer can have.
const mostParts = 5

func (t transfer) moves() uint64 {
	if t.signs != nil {
		return t.signs.moves[t.rings][t.from][t.to]
	}
	return t.cost().moves
}

func (t transfer) via() Tower { return Tower(bits.TrailingZeros8(t.spare)) }

func (t transfer) cost() cost { return costs[bits.OnesCount8(t.spare)][t.rings] }

// parts splits a transfer of two moves or more, and appends the parts in order.
func (t transfer) parts(into []transfer) []transfer {
	if t.signs != nil {
		return t.restrictedParts(into)
	}
	via, parked := t.via(), t.cost().parked
	top, others := t.largest-Ring(t.rings-parked), t.spare&^(1<<via)
	return append(into,
		transfer{largest: top, rings: parked, from: t.from, to: via, spare: others | 1<<t.to},
		transfer{largest: t.largest, rings: t.rings - parked, from: t.from, to: t.to, spare: others},
		transfer{largest: top, rings: parked, from: via, to: t.to, spare: others | 1<<t.from},
	)
}

// walk yields the transfer's moves after the first *skip, which it counts down.
func (t transfer) walk(skip *uint64, yield func(Move) bool) bool {
	moves := t.moves()
	if *skip >= moves {
		*skip -= moves
		return true
	}
	if moves == 1 {
		return yield(Move{t.largest, t.from, t.to})
	}
	for _, part := range t.parts(make([]transfer, 0, mostParts)) {
		if !part.walk(skip, yield) {
			return false
		}
	}
	return true
}

// apply makes the whole transfer at once.
func (t transfer) apply(p *Position) {
	rings := upTo(t.largest) &^ upTo(t.largest-Ring(t.rings))
	p.stacks[t.from] &^= rings
	p.stacks[t.to] |= rings
}

// A cost is the length of a transfer, and the split that achieves it.
type cost struct {
	moves  uint64
	parked int
}

// costs is indexed by spare towers, then by rings.
var costs = func() (c [MaxTowers - 1][MaxRings + 1]cost) {
	for spare := range c {
		c[spare][1].moves = 1
		for n := 2; n <= MaxRings && spare > 0; n++ {
			best := cost{2*c[spare][n-1].moves + 1, n - 1}
			for k := n - 2; k > 0 && spare > 1; k-- {
				if moves := add(2*c[spare][k].moves, c[spare-1][n-k].moves); moves < best.moves {
					best = cost{moves, k}
				}
			}
			c[spare][n] = best
		}
	}
	return c
}()

// add sticks at the largest uint64, which no shortest solution exceeds.
func add(a, b uint64) uint64 {
	if a > math.MaxUint64-b {
		return math.MaxUint64
	}
	return a + b
}
