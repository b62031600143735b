package game

import (
	"slices"

	"hanoi/internal/course"
	"hanoi/solver"
)

// longestRejoin bounds the work of rejoin. It is more than 64 rings take on four towers.
const longestRejoin = 20_000

// rejoin returns the way that gets back to the solver's own: by taking back some
// moves, or by a single new one. In a puzzle that is not Exact, that can be far shorter
// than what the solver finds from a position that is not a stack.
func (g Game) rejoin(at uint64) (best Advice, found bool) {
	puzzle := g.course.Puzzle
	if puzzle.Exact() || at > longestRejoin {
		return Advice{}, false
	}
	onTheWay := positionsOf(g.course.Best, at+solver.MaxRings)
	try := func(moves []solver.Move, end solver.Position) {
		done, joins := onTheWay[end]
		way := Advice{back: moves, solution: g.course.Best, done: done}
		if joins && (!found || way.Left() < best.Left()) {
			best = way
			found = true
		}
	}
	here := g.course.After(at)
	for from := range solver.Tower(puzzle.Towers) {
		for _, to := range puzzle.Targets(here, from) {
			m := solver.Move{Ring: here.Top(from), From: from, To: to}
			next, _ := puzzle.Apply(here, m) // it is legal
			try([]solver.Move{m}, next)
		}
	}
	var back []solver.Move
	try(nil, here)
	for _, m := range slices.Backward(withoutLoops(g.course, at)) {
		undo := solver.Move{Ring: m.Ring, From: m.To, To: m.From}
		earlier, err := puzzle.Apply(here, undo)
		if err != nil {
			break
		}
		back = append(back, undo)
		here = earlier
		try(back, here)
	}
	return best, found
}

// positionsOf returns after how many moves a solution reaches each of its first positions.
func positionsOf(s solver.Solution, most uint64) map[solver.Position]uint64 {
	p := s.After(0)
	reached := map[solver.Position]uint64{p: 0}
	var k uint64
	for m := range s.Moves(0) {
		if k == most {
			break
		}
		k++
		p, _ = p.Apply(m) // a solution has only legal moves
		reached[p] = k
	}
	return reached
}

// withoutLoops returns the first moves of a course, but for those that lead round
// to an earlier position.
func withoutLoops(c course.Course, at uint64) (path []solver.Move) {
	positions := []solver.Position{c.Puzzle.Start}
	reachedAfter := map[solver.Position]int{c.Puzzle.Start: 0}
	for m := range c.Moves(course.Part{To: at}) {
		next, _ := positions[len(path)].Apply(m) // a course has only legal moves
		if k, seen := reachedAfter[next]; seen && k <= len(path) && positions[k] == next {
			path = path[:k]
			positions = positions[:k+1]
			continue
		}
		path = append(path, m)
		positions = append(positions, next)
		reachedAfter[next] = len(path)
	}
	return path
}
