package judge

import "hanoi/solver"

// usedMoves says from which tower to which an attempt has moved a ring.
type usedMoves [solver.MaxTowers][solver.MaxTowers]bool

// leastIn returns a variant in which a puzzle takes just some moves, and that allows
// all the used ones. It returns the classic one if it finds none.
func (u *usedMoves) leastIn(p solver.Puzzle, moves uint64) solver.Variant {
	for _, candidate := range u.candidates(p) {
		if !candidate.Connected() || !candidate.Exact() || !u.allowedIn(candidate) {
			continue
		}
		if solver.Solve(candidate).Len() == moves {
			return candidate.Variant
		}
	}
	return solver.Variant{}
}

// candidates returns the puzzle in the variants that are worth trying, the likeliest first: those with
// a name, and the one that allows just the used moves. A short list may not have used all that it could, so
// on three towers, where that is quick, each other set follows.
func (u *usedMoves) candidates(p solver.Puzzle) []solver.Puzzle {
	narrowest := p
	var unused []solver.Move
	for from := range solver.Tower(p.Towers) {
		for to := range solver.Tower(p.Towers) {
			if from != to && !u[from][to] {
				narrowest = narrowest.Allowing(from, to, false)
				unused = append(unused, solver.Move{From: from, To: to})
			}
		}
	}
	sets := []solver.Puzzle{narrowest}
	if p.Towers == solver.MinTowers {
		for _, m := range unused {
			for _, set := range sets {
				sets = append(sets, set.Allowing(m.From, m.To, true))
			}
		}
	}
	return append([]solver.Puzzle{p.Under(solver.Neighbours()), p.Under(solver.Cyclic())}, sets...)
}

func (u *usedMoves) allowedIn(p solver.Puzzle) bool {
	for from := range solver.Tower(p.Towers) {
		for to := range solver.Tower(p.Towers) {
			if u[from][to] && !p.Allows(from, to) {
				return false
			}
		}
	}
	return true
}
