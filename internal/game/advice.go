package game

import (
	"iter"
	"slices"

	"hanoi/internal/course"
	"hanoi/solver"
)

// Advice is a way from where a player stands to the goal: some moves back the way
// that the player came, and then the rest of a solution.
type Advice struct {
	back     []solver.Move
	solution solver.Solution
	done     uint64 // how many of its moves are already made
}

// Left returns how many moves the way has.
func (a Advice) Left() uint64 { return uint64(len(a.back)) + a.solution.Len() - a.done }

// Back returns how many of them only take moves back.
func (a Advice) Back() int { return len(a.back) }

// Shortest reports whether it is proved that no way is shorter.
func (a Advice) Shortest() bool { return len(a.back) == 0 && a.solution.Shortest() }

// Moves yields the way's moves.
func (a Advice) Moves() iter.Seq[solver.Move] {
	return func(yield func(solver.Move) bool) {
		for _, m := range a.back {
			if !yield(m) {
				return
			}
		}
		a.solution.Moves(a.done)(yield)
	}
}

// Next returns the way's first move, or false at the goal.
func (a Advice) Next() (solver.Move, bool) {
	for m := range a.Moves() {
		return m, true
	}
	return solver.Move{}, false
}

// givenAdvice is a solution that was advised earlier. It is used again for as long
// as it is followed: on more than three towers, fresh advice at every move could
// lead round in a circle.
type givenAdvice struct {
	solution solver.Solution
	givenAt  uint64
}

// rest returns what is left of the solution, if the player has followed it.
func (a givenAdvice) rest(at uint64, here solver.Position) (Advice, bool) {
	if at < a.givenAt {
		return Advice{}, false
	}
	done := at - a.givenAt
	followed := done < a.solution.Len() && a.solution.After(done) == here
	return Advice{solution: a.solution, done: done}, followed
}

// Advise returns the solver's advice, and the game that remembers it.
func (g Game) Advise(at uint64) (Game, Advice) {
	left := g.puzzleFrom(at)
	best := Advice{solution: solver.Solve(left)}
	isFresh := true
	for _, earlier := range []givenAdvice{{solution: g.course.Best}, g.advice} {
		advice, followed := earlier.rest(at, left.Start)
		if followed && advice.Left() <= best.Left() {
			best = advice
			isFresh = false
		}
	}
	if back, found := g.retrace(at); found && back.Left() < best.Left() {
		return g, back
	}
	if isFresh {
		g.advice = givenAdvice{solution: best.solution, givenAt: at}
	}
	return g, best
}

// longestRetrace bounds the work of retrace. It is more than 64 rings take on four towers.
const longestRetrace = 20_000

// retrace returns the way that goes back to where the player left the solver's own
// way, and on from there. On more than three towers that can be far shorter than
// what the solver finds from a position that is not a stack.
func (g Game) retrace(at uint64) (Advice, bool) {
	if g.course.Puzzle.Towers == solver.MinTowers || at > longestRetrace {
		return Advice{}, false
	}
	path := withoutLoops(g.course, at)
	a := Advice{solution: g.course.Best}
	for m := range g.course.Best.Moves(0) {
		if a.done == uint64(len(path)) || path[a.done] != m {
			break
		}
		a.done++
	}
	for _, m := range slices.Backward(path[a.done:]) {
		a.back = append(a.back, solver.Move{Ring: m.Ring, From: m.To, To: m.From})
	}
	return a, true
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
