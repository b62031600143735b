package movelist

import (
	"cmp"
	"fmt"
	"strings"

	"hanoi/internal/words"
	"hanoi/solver"
)

// start returns the given start, or a stack under the first move.
func (l *List) start(g Given, rings int) solver.Position {
	if g.Start.Rings() > 0 {
		return g.Start
	}
	return solver.Stack(rings, l.Moves[0].From)
}

// trace gives each move the ring that is on top, and returns how many are
// legal. Without a ring count the first stack is taken to be as tall as can be.
func (l *List) trace(g Given) (legal int) {
	p := l.start(g, cmp.Or(g.Rings, g.Goal.Rings(), solver.MaxRings))
	for i := range l.Moves {
		m := &l.Moves[i]
		m.Ring = p.Top(m.From)
		var err error
		p, err = p.Apply(*m)
		if err != nil {
			return i
		}
	}
	return len(l.Moves)
}

// setUp infers the puzzle of traced moves, and finds their first fault. The
// ring that move i names is named(i): 0 for none, -1 for "ring 0".
func (l *List) setUp(g Given, towers int, named func(i int) int) error {
	var inferred []string
	rings := cmp.Or(g.Start.Rings(), g.Goal.Rings(), g.Rings)
	if g.Rings != 0 && g.Rings != rings {
		return fmt.Errorf("--rings is %d, but the list's own start or goal has %d", g.Rings, rings)
	}
	if rings == 0 {
		for i, m := range l.Moves {
			if n := named(i); n <= solver.MaxRings {
				rings = max(rings, n, int(m.Ring))
			}
		}
		rings = max(rings, 1)
		inferred = append(inferred, words.Count(max(rings, g.titleRings), "ring"))
		if g.titleRings > rings {
			rings, inferred[0] = g.titleRings, inferred[0]+" (as the title says)"
		}
	}
	p := &l.Puzzle
	p.Start, p.Goal, p.Towers = l.start(g, rings), g.Goal, g.Towers
	if p.Towers == 0 {
		p.Towers = max(towers, p.Start.Towers(), p.Goal.Towers())
		inferred = append(inferred, words.Count(p.Towers, "tower"))
	}
	if g.Start.Rings() == 0 {
		if int(l.Moves[0].From) >= p.Towers {
			p.Start = solver.Stack(rings, 0)
		}
		inferred = append(inferred, "start on "+p.Start.Tower(1).String())
	}
	l.replay(named)
	if p.Goal.Rings() == 0 {
		p.Goal = l.likeliestGoal(g)
		inferred = append(inferred, "goal on "+p.Goal.Tower(1).String())
	}
	if inferred != nil {
		l.Remarks = append([]string{strings.Join(inferred, ", ")}, l.Remarks...)
	}
	return p.Validate()
}

func (l *List) replay(named func(i int) int) {
	l.End = l.Puzzle.Start
	for i := range l.Moves {
		m, ring := &l.Moves[i], named(i)
		m.Ring = l.End.Top(m.From)
		var err error
		switch {
		case int(max(m.From, m.To)) >= l.Puzzle.Towers:
			err = fmt.Errorf("there is no tower %v among %d towers", max(m.From, m.To), l.Puzzle.Towers)
		case ring < 0 || ring > solver.MaxRings:
			err = fmt.Errorf("there is no ring %d", max(ring, 0))
		default:
			m.Ring = cmp.Or(solver.Ring(ring), m.Ring)
			l.End, err = l.End.Apply(*m)
		}
		if err != nil {
			l.Fault = &Fault{Index: i, Reason: err.Error()}
			return
		}
	}
}

// likeliestGoal returns the stack that a title asks for, or that the list ends
// with, or else that it heads for the longest.
func (l *List) likeliestGoal(g Given) (goal solver.Position) {
	p, rings, furthest := l.Puzzle, l.Puzzle.Start.Rings(), -1
	if g.titleGoal.Rings() == rings && g.titleGoal != p.Start && g.titleGoal.Towers() <= p.Towers {
		return g.titleGoal
	}
	for t := range solver.Tower(p.Towers) {
		if stack := solver.Stack(rings, t); stack != p.Start && stack == l.End {
			return stack
		}
	}
	for t := range solver.Tower(p.Towers) {
		p.Goal = solver.Stack(rings, t)
		if p.Goal != p.Start {
			if n := onShortestWay(p, solver.Solve(p), l.Legal()); n >= furthest {
				goal, furthest = p.Goal, n
			}
		}
	}
	return goal
}
