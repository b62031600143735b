package movelist

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"hanoi/internal/words"
	"hanoi/solver"
)

// A Verdict is the judgement on a list.
type Verdict string

// The verdicts.
const (
	Optimal    Verdict = "optimal"
	Solved     Verdict = "solved"
	Unfinished Verdict = "unfinished"
	Illegal    Verdict = "illegal"
)

// Verdict judges the list.
func (l *List) Verdict() Verdict {
	switch best := l.Best; {
	case l.Fault != nil:
		return Illegal
	case l.End != l.Puzzle.Goal:
		return Unfinished
	case best.Shortest() && best.Len() == uint64(len(l.Moves)):
		return Optimal
	}
	return Solved
}

// Explain says what the verdict rests on, in a sentence or two.
func (l *List) Explain() string {
	best, count := l.Best, words.Count(len(l.Moves), "move")
	switch verdict := l.Verdict(); {
	case verdict == Illegal:
		m := l.Moves[l.Fault.Index]
		return fmt.Sprintf("Line %d, move %s (%v to %v): %s.", l.Fault.Line, words.Number(uint64(l.Fault.Index+1)), m.From, m.To, l.Fault.Reason)
	case verdict == Optimal:
		return fmt.Sprintf("%s in %s, the least possible.", words.Count(l.Puzzle.Start.Rings(), "ring"), count)
	case verdict == Unfinished:
		rest := solver.Solve(solver.Puzzle{Towers: l.Puzzle.Towers, Start: l.End, Goal: l.Puzzle.Goal})
		return fmt.Sprintf("After %s the rings are not at the goal; %s more would do. %s", count, words.Number(rest.Len()), l.detour(best))
	case best.Shortest():
		return fmt.Sprintf("%s, where %s would do. %s", count, words.Number(best.Len()), l.detour(best))
	}
	return fmt.Sprintf("%s. This program's own solution has %s; the least possible is not known.", count, words.Number(best.Len()))
}

// detour says where the list first leaves the shortest way.
func (l *List) detour(best solver.Solution) string {
	n := onShortestWay(l.Puzzle, best, l.Moves)
	switch {
	case len(l.Moves) == 0:
		return ""
	case n == len(l.Moves) && best.Shortest():
		return "Every move so far is on the shortest way."
	case n == len(l.Moves):
		return "So far it follows this program's own solution, which is not known to be shortest."
	}
	move := fmt.Sprintf("move %s (%v)", words.Number(uint64(n+1)), l.Moves[n])
	way, skip := best, uint64(n)
	if l.Puzzle.Towers == solver.MinTowers {
		way, skip = solver.Solve(solver.Puzzle{Towers: l.Puzzle.Towers, Start: replayed(l.Puzzle.Start, l.Moves[:n]), Goal: l.Puzzle.Goal}), 0
	}
	for better := range way.Moves(skip) {
		if l.Puzzle.Towers > solver.MinTowers {
			return fmt.Sprintf("It first differs from this program's solution at %s, which takes %v; with more than three towers, other ways can be as short.", move, better)
		}
		return fmt.Sprintf("It leaves the shortest way at %s; the shortest takes %v.", move, better)
	}
	return fmt.Sprintf("It leaves the shortest way at %s, when it had already reached the goal.", move)
}

// onShortestWay counts the legal moves at the start of a list that waste
// nothing. On more than three towers it can only count those that match the solver's.
func onShortestWay(p solver.Puzzle, best solver.Solution, moves []solver.Move) (n int) {
	for m := range best.Moves(0) {
		if n == len(moves) || m != moves[n] {
			break
		}
		n++
	}
	if p.Towers > solver.MinTowers {
		return n
	}
	// There can be a second shortest way. A wasted move is never made up, so
	// the first one can be found by halving.
	from := best.After(uint64(n))
	return n + sort.Search(len(moves)-n, func(i int) bool {
		made := uint64(n + i + 1)
		p.Start = replayed(from, moves[n:made])
		return made > best.Len() || solver.Solve(p).Len() != best.Len()-made
	})
}

func replayed(p solver.Position, legal []solver.Move) solver.Position {
	for _, m := range legal {
		p, _ = p.Apply(m)
	}
	return p
}

// Picture draws the towers after the legal moves. Ten rings or more are listed
// instead, a tower to a line, bottom ring first.
func (l *List) Picture() string {
	stacks := make([][]string, l.Puzzle.Towers)
	for r := solver.Ring(l.End.Rings()); r > 0; r-- {
		stacks[l.End.Tower(r)] = append(stacks[l.End.Tower(r)], fmt.Sprint(r))
	}
	var b strings.Builder
	if height := len(slices.MaxFunc(stacks, func(a, b []string) int { return len(a) - len(b) })); l.End.Rings() <= 9 {
		l.drawUpright(&b, stacks, height)
		return b.String()
	}
	for t, stack := range stacks {
		fmt.Fprintf(&b, "  %v |%s\n", solver.Tower(t), strings.Join(append([]string{""}, stack...), " "))
	}
	return b.String()
}

func (l *List) drawUpright(b *strings.Builder, stacks [][]string, height int) {
	rings := l.End.Rings()
	cell := func(middle, wing string, size int) string {
		margin := strings.Repeat(" ", rings-size+1)
		return margin + strings.Repeat(wing, size) + middle + strings.Repeat(wing, size) + margin
	}
	for y := height; y >= -1; y-- {
		row := " "
		for t, stack := range stacks {
			switch {
			case y < 0:
				row += cell(solver.Tower(t).String(), "-", rings)
			case y < len(stack):
				row += cell(stack[y], "=", int(stack[y][0]-'0'))
			default:
				row += cell("|", "", 0)
			}
		}
		b.WriteString(strings.TrimRight(row, " ") + "\n")
	}
}
