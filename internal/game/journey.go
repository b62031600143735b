package game

import (
	"hanoi/internal/course"
	"hanoi/solver"
)

// The most moves that a journey has behind and ahead of the player.
const (
	longestTrail = 1000
	longestAhead = 64
)

// A Journey is where a player has been, and the solver's way on from there.
type Journey struct {
	Trail []solver.Position // the last is where the player stands
	Ahead []solver.Move     // the first moves of the advice
	Way   Advice
}

// Here returns where the player stands.
func (j *Journey) Here() solver.Position { return j.Trail[len(j.Trail)-1] }

// Journey returns the game's journey after some moves, and like Advise the game that remembers it.
func (g Game) Journey(at uint64) (Game, *Journey) {
	first := at - min(at, longestTrail)
	j := &Journey{Trail: []solver.Position{g.course.After(first)}}
	for m := range g.course.Moves(course.Part{From: first, To: at}) {
		next, _ := j.Here().Apply(m) // a course has only legal moves
		j.Trail = append(j.Trail, next)
	}
	g, j.Way = g.Advise(at)
	for m := range j.Way.Moves() {
		if len(j.Ahead) == longestAhead {
			break
		}
		j.Ahead = append(j.Ahead, m)
	}
	return g, j
}

// A Detour is the first move of a game that leaves the best way.
type Detour struct {
	After uint64 // how many moves come before it
	Move  solver.Move
	// Proved is set if no way through it is shortest. In a puzzle that is not Exact
	// that is not known, and it is only the first that is not the solver's.
	Proved bool
}

// FirstDetour returns the detour of a game that was won in more moves than the solver's.
func (g Game) FirstDetour(won uint64) (Detour, bool) {
	best := g.course.Best
	if won <= best.Len() || g.recounted {
		return Detour{}, false
	}
	d := Detour{Proved: g.course.Puzzle.Exact()}
	if d.Proved {
		// A wasted move can never be made up for.
		d.After = lastBefore(won, func(k uint64) bool {
			return k > best.Len() || best.From(g.course.After(k)).Len() > best.Len()-k
		})
	} else {
		d.After = g.course.Agreement(best)
	}
	d.Move = g.course.Move(d.After)
	return d, true
}

// Wasted reports whether the latest of some moves has not brought the goal any nearer, by the solver's count.
func (g Game) Wasted(at uint64) bool {
	if at == 0 {
		return false
	}
	_, before := g.Advise(at - 1)
	_, after := g.Advise(at)
	return before.Shortest() && after.Shortest() && after.Left() >= before.Left()
}
