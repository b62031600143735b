package game

import "hanoi/solver"

// Advice is a way from where a player stands to the goal.
type Advice struct {
	solution solver.Solution
	done     uint64 // how many of its moves are already made
}

// Left returns how many moves the way has.
func (a Advice) Left() uint64 { return a.solution.Len() - a.done }

// Shortest reports whether it is proved that no way is shorter.
func (a Advice) Shortest() bool { return a.solution.Shortest() }

// Next returns the way's first move, or false at the goal.
func (a Advice) Next() (solver.Move, bool) {
	for m := range a.solution.Moves(a.done) {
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
	fresh := solver.Solve(left)
	for _, earlier := range []givenAdvice{g.advice, {solution: g.course.Best}} {
		advice, followed := earlier.rest(at, left.Start)
		if followed && advice.Left() <= fresh.Len() {
			return g, advice
		}
	}
	g.advice = givenAdvice{solution: fresh, givenAt: at}
	return g, Advice{solution: fresh}
}
