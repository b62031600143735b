package judge

import (
	"hanoi/solver"
	"slices"
)

// A Detour is the first move that leaves every shortest way. In a puzzle that is not Exact
// those are not known, and it is the first that differs from the solver's.
type Detour struct {
	Index    int // how many moves come before it
	Move     solver.Move
	Expected solver.Move // with no ring if the goal was already reached
}

// A way is the shortest way to one goal, and how far an attempt has kept to it.
type way struct {
	puzzle   solver.Puzzle
	best     solver.Solution
	followed int     // moves that waste nothing
	detour   *Detour // once it is set, the way is followed no further

	// There can be other shortest ways, so the rest need not be a part of best.
	rest  solver.Solution
	given uint64        // how many of its moves have been expected
	ahead []solver.Move // its next ones: to find a move afresh takes longer than to go on from the last
}

// waysToGoals returns the way to a puzzle's goal, or if it has none, to each other stack.
func waysToGoals(p solver.Puzzle) (ways []*way) {
	if p.Goal.Rings() > 0 {
		return []*way{newWay(p)}
	}
	for t := range solver.Tower(p.Towers) {
		if stack := solver.Stack(p.Rings(), t); stack != p.Start {
			ways = append(ways, newWay(p.To(stack)))
		}
	}
	if slices.ContainsFunc(ways, func(w *way) bool { return w.best.Found() }) {
		return slices.DeleteFunc(ways, func(w *way) bool { return !w.best.Found() })
	}
	return ways
}

func newWay(p solver.Puzzle) *way {
	best := solver.Solve(p)
	return &way{puzzle: p, best: best, rest: best}
}

// likeliest returns the way whose goal has been reached, or else the last of those followed furthest.
func likeliest(ways []*way, end solver.Position) *way {
	furthest := ways[0]
	for _, w := range ways {
		if w.puzzle.Goal == end {
			return w
		}
		if w.followed >= furthest.followed {
			furthest = w
		}
	}
	return furthest
}

// follow takes a legal move, and the position after it.
func (w *way) follow(m solver.Move, after *solver.Position) {
	if w.detour != nil {
		return
	}
	if expected := w.next(); m != expected {
		other := w.best.From(*after)
		asShort := expected.Ring != 0 && other.Found() && other.Len() == w.rest.Len()-w.given
		if !asShort || !w.puzzle.Exact() {
			w.detour = &Detour{Index: w.followed, Move: m, Expected: expected}
			return
		}
		w.rest, w.given, w.ahead = other, 0, nil
	}
	w.followed++
}

// leave takes an illegal move, which is on no way.
func (w *way) leave(m solver.Move) {
	if w.detour == nil {
		w.detour = &Detour{Index: w.followed, Move: m, Expected: w.next()}
	}
}

// next returns the move that is due, or the zero Move at the goal.
func (w *way) next() solver.Move {
	const batch = 1024
	if w.given == w.rest.Len() {
		return solver.Move{}
	}
	if len(w.ahead) == 0 {
		w.ahead = make([]solver.Move, 0, batch)
		for m := range w.rest.Moves(w.given) {
			w.ahead = append(w.ahead, m)
			if len(w.ahead) == batch {
				break
			}
		}
	}
	m := w.ahead[0]
	w.ahead = w.ahead[1:]
	w.given++
	return m
}
