// Package judge says what a list of moves is worth: its verdict, where it first
// goes wrong, and which well-known slip would print it. Package movelist reads it.
package judge

import (
	"iter"

	"hanoi/internal/movelist"
	"hanoi/solver"
)

// A Verdict is the judgement on a list, in a word.
type Verdict string

// The verdicts.
const (
	Optimal    Verdict = "optimal"
	Solved     Verdict = "solved"
	Unfinished Verdict = "unfinished"
	Illegal    Verdict = "illegal"
)

// Good reports whether the list solves its puzzle.
func (v Verdict) Good() bool { return v == Optimal || v == Solved }

// A Report is all that is found about a list.
type Report struct {
	List    *movelist.List
	Puzzle  solver.Puzzle // the list's, with a goal
	Best    solver.Solution
	Verdict Verdict
	Detour  *Detour // nil if the list never leaves the shortest way
	Slip    string  // a sentence, if the moves are exactly those of a well-known slip
}

// A Detour is the first move that leaves the shortest way. On more than three towers
// there are many such ways, and it is the first that differs from the solver's.
type Detour struct {
	Index    int // how many moves come before it
	Move     solver.Move
	Expected solver.Move // with no ring if the goal was already reached
}

// Judge judges a list.
func Judge(l *movelist.List) *Report {
	r := &Report{List: l}
	r.chooseGoal()
	switch {
	case l.Fault != nil:
		r.Verdict = Illegal
	case l.End != r.Puzzle.Goal:
		r.Verdict = Unfinished
	case r.Best.Shortest() && r.Best.Len() == uint64(l.Count):
		r.Verdict = Optimal
	default:
		r.Verdict = Solved
	}
	if r.Verdict != Optimal {
		r.Slip = findSlip(l)
	}
	return r
}

// chooseGoal takes the goal that is stated, or the stack that the list ends with,
// or else the stack that it heads for the longest.
func (r *Report) chooseGoal() {
	l := r.List
	rings := l.Puzzle.Start.Rings()
	var goals []solver.Position
	for t := range solver.Tower(l.Puzzle.Towers) {
		if stack := solver.Stack(rings, t); stack != l.Puzzle.Start {
			goals = append(goals, stack)
		}
	}
	for _, goal := range goals {
		if goal == l.End {
			goals = []solver.Position{goal}
		}
	}
	if l.Puzzle.Goal.Rings() > 0 {
		goals = []solver.Position{l.Puzzle.Goal}
	}
	furthest := -1
	for _, goal := range goals {
		p := solver.Puzzle{Towers: l.Puzzle.Towers, Start: l.Puzzle.Start, Goal: goal}
		best := solver.Solve(p)
		followed, detour := follow(l, p, best)
		if followed >= furthest {
			furthest = followed
			r.Puzzle, r.Best, r.Detour = p, best, detour
		}
	}
}

// follow returns how many of a list's moves waste nothing, and the first that does.
// An illegal move leaves the shortest way too.
func follow(l *movelist.List, p solver.Puzzle, best solver.Solution) (followed int, detour *Detour) {
	way := guide{solution: best}
	for m := range l.Legal() {
		expected := way.next()
		if m != expected {
			// On three towers there can be a second shortest way.
			if expected.Ring != 0 {
				p.Start, _ = way.solution.After(way.given - 1).Apply(m) // it is legal
			}
			other := solver.Solve(p)
			if p.Towers > solver.MinTowers || expected.Ring == 0 || other.Len() != way.left() {
				return followed, &Detour{Index: followed, Move: m, Expected: expected}
			}
			way = guide{solution: other}
		}
		followed++
	}
	if l.Fault != nil {
		return followed, &Detour{Index: followed, Move: l.Fault.Move, Expected: way.next()}
	}
	return followed, nil
}

// A guide hands out a solution's moves one by one. It fetches many at a time,
// since finding a move afresh takes longer than going on from the last.
type guide struct {
	solution solver.Solution
	given    uint64
	fetched  []solver.Move
}

// next returns the next move, or the zero Move if there is none.
func (g *guide) next() solver.Move {
	if len(g.fetched) == 0 {
		g.fetched = take(g.solution.Moves(g.given), 1024)
	}
	if len(g.fetched) == 0 {
		return solver.Move{}
	}
	m := g.fetched[0]
	g.fetched = g.fetched[1:]
	g.given++
	return m
}

func (g *guide) left() uint64 { return g.solution.Len() - g.given }

func take(moves iter.Seq[solver.Move], most int) []solver.Move {
	some := make([]solver.Move, 0, most)
	for m := range moves {
		some = append(some, m)
		if len(some) == most {
			break
		}
	}
	return some
}
