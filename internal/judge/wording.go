package judge

import (
	"fmt"
	"strings"

	"hanoi/internal/words"
	"hanoi/solver"
)

// Headline gives the verdict, and names the puzzle that it is about.
func (r *Report) Headline() string {
	inferred := r.List.Inferred
	mark := func(text string, guessed bool) string {
		if guessed {
			return text + " (inferred)"
		}
		return text
	}
	p := r.Puzzle
	text := fmt.Sprintf("%s for %s from %s to %s", words.Sentence(string(r.Verdict)),
		mark(words.Count(p.Start.Rings(), "ring"), inferred.Rings),
		mark(place(p.Start), inferred.Start),
		mark(place(p.Goal), inferred.Goal))
	if p.Towers != solver.MinTowers {
		text += " on " + mark(words.Count(p.Towers, "tower"), inferred.Towers)
	}
	return text + "."
}

// Assignment names the puzzle in short: "for 3 rings from A to C".
func (r *Report) Assignment() string {
	p := r.Puzzle
	return fmt.Sprintf("for %s from %s to %s", words.Count(p.Start.Rings(), "ring"), place(p.Start), place(p.Goal))
}

// place names a stack by its tower, and any other position by all its letters.
func place(p solver.Position) string {
	if p == solver.Stack(p.Rings(), p.Tower(1)) {
		return p.Tower(1).String()
	}
	return p.String()
}

// Cautions point out the guesses that a good verdict may wrongly rest on.
func (r *Report) Cautions() (cautions []string) {
	inferred := r.List.Inferred
	p := r.Puzzle
	rings := p.Start.Rings()
	last := solver.Tower(p.Towers - 1)
	if !r.Verdict.Good() {
		return nil
	}
	if inferred.Rings && rings < 3 {
		cautions = append(cautions, fmt.Sprintf("The moves use only %s: if the assignment has more, "+
			"the solver stopped early. State it with --rings.", words.Count(rings, "ring")))
	}
	if inferred.Start && p.Start.Tower(1) != 0 {
		cautions = append(cautions, fmt.Sprintf("The rings start on %s, not on A: if the assignment starts there, "+
			"state it with --start %v.", place(p.Start), solver.Stack(rings, 0)))
	}
	if inferred.Goal && p.Goal.Tower(1) != last && p.Start.Tower(1) != last {
		cautions = append(cautions, fmt.Sprintf("The rings end on %s, not on %v: if the assignment ends there, "+
			"state it with --goal %v.", place(p.Goal), last, solver.Stack(rings, last)))
	}
	return cautions
}

// Flags returns the flags that would state what was inferred of the puzzle, if anything was.
func (r *Report) Flags() string {
	inferred := r.List.Inferred
	var flags []string
	if inferred.Rings {
		flags = append(flags, fmt.Sprint("--rings ", r.Puzzle.Start.Rings()))
	}
	if inferred.Towers && r.Puzzle.Towers != solver.MinTowers {
		flags = append(flags, fmt.Sprint("--towers ", r.Puzzle.Towers))
	}
	if inferred.Start {
		flags = append(flags, "--start "+r.Puzzle.Start.String())
	}
	if inferred.Goal {
		flags = append(flags, "--goal "+r.Puzzle.Goal.String())
	}
	return strings.Join(flags, " ")
}

// Inferred lists what was inferred of the puzzle, and then how the text was read.
func (r *Report) Inferred() []string {
	inferred := r.List.Inferred
	p := r.Puzzle
	var parts []string
	if inferred.Rings {
		parts = append(parts, words.Count(p.Start.Rings(), "ring"))
	}
	if inferred.RingsShownBy != "" {
		parts[0] += " (as " + inferred.RingsShownBy + ")"
	}
	if inferred.Towers {
		parts = append(parts, words.Count(p.Towers, "tower"))
	}
	if inferred.Start {
		parts = append(parts, "start on "+place(p.Start))
	}
	if inferred.Goal {
		parts = append(parts, "goal on "+place(p.Goal))
	}
	all := []string{}
	if len(parts) > 0 {
		all = append(all, strings.Join(parts, ", "))
	}
	return append(all, r.List.Remarks...)
}

// Explanation says what the verdict rests on, in a sentence or two.
func (r *Report) Explanation() string {
	l := r.List
	count := words.Count(l.Count, "move")
	switch {
	case r.Verdict == Illegal:
		f := l.Fault
		return fmt.Sprintf("Line %d, move %s (%v to %v): %s.", f.Line, ordinal(f.Index), f.Move.From, f.Move.To, f.Reason)
	case r.Verdict == Optimal:
		return fmt.Sprintf("%s in %s, the least possible.", words.Count(r.Puzzle.Start.Rings(), "ring"), count)
	case r.Verdict == Unfinished:
		rest := solver.Solve(solver.Puzzle{Towers: r.Puzzle.Towers, Start: l.End, Goal: r.Puzzle.Goal})
		return fmt.Sprintf("After %s the rings are not at the goal; %s more would do. %s",
			count, words.Number(rest.Len()), r.detour())
	case r.Best.Shortest():
		return fmt.Sprintf("%s, where %s would do. %s", count, words.Number(r.Best.Len()), r.detour())
	default:
		return fmt.Sprintf("%s. This program's own solution has %s; the least possible is not known.",
			count, words.Number(r.Best.Len()))
	}
}

// ordinal returns the number of the move that follows some others.
func ordinal(before int) string { return words.Number(uint64(before + 1)) }

// detour says where a legal list first leaves the shortest way.
func (r *Report) detour() string {
	d := r.Detour
	switch {
	case r.List.Count == 0:
		return ""
	case d == nil && r.Best.Shortest():
		return "Every move so far is on the shortest way."
	case d == nil:
		return "So far it follows this program's own solution, which is not known to be shortest."
	}
	move := fmt.Sprintf("move %s (%v)", ordinal(d.Index), d.Move)
	switch {
	case d.Expected.Ring == 0:
		return fmt.Sprintf("It leaves the shortest way at %s, when it had already reached the goal.", move)
	case r.Puzzle.Towers > solver.MinTowers:
		return fmt.Sprintf("It first differs from this program's solution at %s, which takes %v; "+
			"with more than three towers, other ways can be as short.", move, d.Expected)
	default:
		return fmt.Sprintf("It leaves the shortest way at %s; the shortest takes %v.", move, d.Expected)
	}
}

// Cause says what the explanation of an illegal list leaves out: the earlier move
// that led to the illegal one, or else the move that was due.
func (r *Report) Cause() string {
	d := r.Detour
	switch {
	case r.Verdict != Illegal:
		return ""
	case d.Index < r.List.Fault.Index && r.Puzzle.Towers == solver.MinTowers:
		return "The trouble begins earlier. " + r.detour()
	case d.Index < r.List.Fault.Index:
		return r.detour()
	case d.Expected.Ring == 0:
		return "The rings had already reached the goal."
	case r.Puzzle.Towers > solver.MinTowers:
		return fmt.Sprintf("This program's solution goes on with %v.", d.Expected)
	default:
		return fmt.Sprintf("The shortest way goes on with %v.", d.Expected)
	}
}
