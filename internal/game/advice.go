package game

import (
	"iter"

	"hanoi/solver"
)

// Advice is a way from where a player stands to the goal: some moves that lead
// back to a solution, and then the rest of that.
type Advice struct {
	back     []solver.Move
	solution solver.Solution
	done     uint64 // how many of its moves are already made
}

// Left returns how many moves the way has.
func (a Advice) Left() uint64 { return uint64(len(a.back)) + a.solution.Len() - a.done }

// Stuck reports whether there is no way: the variant's moves do not lead to the goal any more.
func (a Advice) Stuck() bool { return !a.solution.Found() }

// Back returns how many of them lead back to the solution.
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
	best := Advice{solution: g.course.Best.From(left.Start)}
	isFresh := true
	for _, earlier := range []givenAdvice{{solution: g.course.Best}, g.advice} {
		advice, followed := earlier.rest(at, left.Start)
		if followed && advice.Left() <= best.Left() {
			best = advice
			isFresh = false
		}
	}
	onTheWay := at <= g.course.Best.Len() && g.course.Best.After(at) == left.Start
	if !onTheWay {
		if back, found := g.rejoin(at); found && back.Left() < best.Left() {
			return g, back
		}
	}
	if isFresh {
		g.advice = givenAdvice{solution: best.solution, givenAt: at}
	}
	return g, best
}
