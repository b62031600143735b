package solver

import "math"

// signs are the allowed moves on three connected towers, and the length of each transfer that obeys them.
type signs struct {
	roads roads
	moves [MaxRings + 1][MinTowers][MinTowers]uint64 // by rings, and then from and to
}

func third(a, b Tower) Tower { return 0 + 1 + 2 - a - b }

func newSigns(p Puzzle) *signs {
	s := &signs{roads: p.roads()}
	for n := 1; n <= p.Rings(); n++ {
		for from := range Tower(MinTowers) {
			for _, to := range []Tower{(from + 1) % MinTowers, (from + 2) % MinTowers} {
				s.moves[n][from][to] = s.transfer(Ring(n), from, to).sumOfParts()
			}
		}
	}
	return s
}

// transfer returns the one of rings 1 to n.
func (s *signs) transfer(n Ring, from, to Tower) transfer {
	return transfer{largest: n, rings: int(n), from: from, to: to, spare: 1 << third(from, to), signs: s}
}

// restrictedParts is Sapir's recursion, which he proved shortest in 2004. If the largest ring may go
// straight across, it is the classic one. If not, that ring stops on the third tower, and the
// smaller ones have to make way for it twice.
func (t transfer) restrictedParts(into []transfer) []transfer {
	from, to, via := t.from, t.to, t.via()
	smaller := func(from, to Tower) transfer { return t.signs.transfer(t.largest-1, from, to) }
	largest := func(from, to Tower) transfer { return single(Move{t.largest, from, to}) }
	if t.signs.roads.has(from, to) {
		return append(into, smaller(from, via), largest(from, to), smaller(via, to))
	}
	return append(into, smaller(from, to), largest(from, via), smaller(to, from), largest(via, to), smaller(from, to))
}

func (t transfer) sumOfParts() (moves uint64) {
	for _, part := range t.restrictedParts(nil) {
		moves = add(moves, part.moves())
	}
	return moves
}

// A route is some transfers, one after another.
type route struct {
	transfers []transfer
	moves     uint64
}

func (r route) then(more ...transfer) route {
	joined := route{transfers: append([]transfer(nil), r.transfers...), moves: r.moves}
	for _, t := range more {
		if t.moves() > 0 {
			joined.transfers = append(joined.transfers, t)
			joined.moves = add(joined.moves, t.moves())
		}
	}
	return joined
}

// A planner finds shortest routes between any positions that obey some signs.
//
// In a shortest route the largest ring never comes back to a tower: its moves in between
// could be left out. So it goes straight to its goal or stops once, and before each of its moves the
// smaller rings form one stack. That leaves a few routes to and from stacks for each ring, which are kept.
type planner struct {
	*signs
	known map[errand]route
}

// An errand is to take rings 1 to n from their places in one position to those in another.
type errand struct {
	n        Ring
	from, to Position
}

func restricted(p Puzzle, n Ring) Solution {
	r := planner{signs: newSigns(p), known: map[errand]route{}}.plan(n, p.Start, p.Goal)
	return Solution{transfers: r.transfers, moves: r.moves, shortest: r.moves < math.MaxUint64}
}

func (p planner) plan(n Ring, start, goal Position) route {
	e := errand{n, start.smallest(n), goal.smallest(n)}
	if e.from == e.to {
		return route{}
	}
	if _, found := p.known[e]; !found {
		p.known[e] = p.shortest(e)
	}
	return p.known[e]
}

func (p planner) shortest(e errand) route {
	from, to := e.from.Tower(e.n), e.to.Tower(e.n)
	via := third(from, to)
	switch {
	case from == to:
		return p.plan(e.n-1, e.from, e.to)
	case e.from.IsStack() && e.to.IsStack():
		return route{}.then(p.transfer(e.n, from, to))
	case !p.roads.has(from, to):
		return p.through(e, via, to)
	case !p.roads.has(from, via) || !p.roads.has(via, to):
		return p.through(e, to)
	}
	straight, round := p.through(e, to), p.through(e, via, to)
	if round.moves < straight.moves {
		return round
	}
	return straight
}

// through returns the shortest route on which the errand's largest ring makes some stops.
func (p planner) through(e errand, stops ...Tower) (r route) {
	at, smaller := e.from.Tower(e.n), e.from
	for _, stop := range stops {
		aside := Stack(int(e.n)-1, third(at, stop))
		r = r.then(p.plan(e.n-1, smaller, aside).transfers...).then(single(Move{e.n, at, stop}))
		at, smaller = stop, aside
	}
	return r.then(p.plan(e.n-1, smaller, e.to).transfers...)
}

// smallest returns the position of rings 1 to n alone.
func (p Position) smallest(n Ring) Position {
	for t := range p.stacks {
		p.stacks[t] &= upTo(n)
	}
	return p
}
