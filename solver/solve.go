package solver

import (
	"math/bits"
	"slices"
)

// Solve returns a solution of a valid puzzle, for any number of rings.
//
// On three towers it is a shortest one, and so it is on more while all positions can be
// searched: there may be about a million. Beyond that it is Frame and Stewart's from
// stack to stack, and otherwise settles the rings from the largest down.
func Solve(p Puzzle) Solution { return Solution{search: &search{puzzle: p}}.From(p.Start) }

// From solves the solution's puzzle from another start. It is quicker than Solve, since no search is made twice.
func (s Solution) From(start Position) Solution {
	other := s.search.solve(s.search.puzzle.From(start))
	other.start = start
	other.search = s.search
	return other
}

// solve chooses the method.
func (s *search) solve(p Puzzle) Solution {
	n := p.largestMisplaced()
	canSearch := int(n) <= searchable(p.Towers)
	switch {
	case n == 0:
		return Solution{shortest: true}
	case p.Variant.IsClassic():
		built := unrestricted(p, n)
		if built.shortest || !canSearch {
			return built
		}
		found := s.shortest(p.Start, n)
		if found.moves < built.moves {
			return found
		}
		built.shortest = true // it is kept for its recursion
		return built
	case p.hasRecursion():
		return restricted(p, n)
	case canSearch:
		return s.shortest(p.Start, n)
	default:
		return Solution{unreachable: true}
	}
}

// unrestricted solves a classic variant in which ring n is the largest to move.
func unrestricted(p Puzzle, n Ring) Solution {
	stackToStack := p.Start.stacked(n) && p.Goal.stacked(n)
	if p.Towers == MinTowers && !stackToStack {
		return onThreeTowers(p, n)
	}

	b := builder{towers: p.Towers, at: p.Start}
	b.arrange(n, p.Goal)
	s := b.solution()
	if stackToStack {
		// Bousch proved four towers in 2014. On any number, all rings but the
		// largest must move twice.
		s.shortest = p.Towers <= 4 || s.moves == 2*uint64(n)-1
	} else {
		s.shortest = s.moves == uint64(bits.OnesCount64(p.misplaced()))
	}
	return s
}

// onThreeTowers takes the shorter of the only two candidates: the largest
// misplaced ring, n, goes straight to its goal or stops once on the way.
func onThreeTowers(p Puzzle, n Ring) Solution {
	from, to := p.Start.Tower(n), p.Goal.Tower(n)
	through := func(stops ...Tower) Solution {
		b := builder{towers: p.Towers, at: p.Start}
		for _, stop := range stops {
			b.gather(n-1, third(b.at.Tower(n), stop))
			b.add(n, 1, stop)
		}
		b.scatter(n-1, p.Goal)
		return b.solution()
	}
	s := through(to)
	if twice := through(third(from, to), to); twice.moves < s.moves {
		s = twice
	}
	s.shortest = true
	return s
}

// stacked reports whether rings 1 to n are all on one tower.
func (p Position) stacked(n Ring) bool { return p.stacks[p.Tower(n)]&upTo(n) == upTo(n) }

// A builder strings transfers together and keeps track of where they lead.
type builder struct {
	towers    int
	at        Position
	transfers []transfer
}

// add transfers a stack, given by its largest ring and its height.
func (b *builder) add(largest Ring, rings int, to Tower) {
	from := b.at.Tower(largest)
	if from == to {
		return
	}
	spare := uint8(1<<b.towers-1) &^ (1<<from | 1<<to)
	t := transfer{largest: largest, rings: rings, from: from, to: to, spare: spare}
	t.apply(&b.at)
	b.transfers = append(b.transfers, t)
}

// arrange takes rings 1 to n to their places in goal, largest first.
func (b *builder) arrange(n Ring, goal Position) {
	for r := n; r > 0; r-- {
		from, to := b.at.Tower(r), goal.Tower(r)
		if b.at.stacked(r) && goal.stacked(r) {
			b.add(r, int(r), to)
			return
		}
		if from == to {
			continue
		}
		if inTheWay := (b.at.stacks[from] | b.at.stacks[to]) & upTo(r-1); inTheWay != 0 {
			largest := Ring(bits.Len64(inTheWay))
			b.gather(largest, b.aside(largest, from, to))
		}
		b.add(r, 1, to)
	}
}

// aside picks a third tower to gather rings 1 to n on: the one where the least
// is in their way.
func (b *builder) aside(n Ring, from, to Tower) Tower {
	best := from
	for t := range Tower(b.towers) {
		if t != from && t != to && (best == from || b.at.stacks[t]&upTo(n) < b.at.stacks[best]&upTo(n)) {
			best = t
		}
	}
	return best
}

// gather stacks rings 1 to n on one tower. On three towers it wastes no move.
func (b *builder) gather(n Ring, on Tower) { b.arrange(n, Stack(int(n), on)) }

// scatter spreads the stack of rings 1 to n out to goal, as a gathering in reverse.
func (b *builder) scatter(n Ring, goal Position) {
	back := builder{towers: b.towers, at: goal}
	back.gather(n, b.at.Tower(1))
	for _, t := range slices.Backward(back.transfers) {
		b.add(t.largest, t.rings, t.from)
	}
}

func (b *builder) solution() Solution {
	s := Solution{transfers: b.transfers}
	for _, t := range s.transfers {
		s.moves = add(s.moves, t.moves())
	}
	return s
}
