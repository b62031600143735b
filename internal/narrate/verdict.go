package narrate

import (
	"fmt"
	"slices"

	"hanoi/internal/document"
	"hanoi/internal/judge"
	"hanoi/internal/words"
	"hanoi/solver"
)

// Verdict says how a move list or a saved game is judged, and points out its illegal move.
// If the puzzle was guessed, the title begins by saying so.
func Verdict(d document.Document) Caption {
	r := d.Judgement
	c := Caption{Title: statedVerdicts[r.Verdict]}
	if r.Guessed.Any(r.Puzzle) {
		c.Title = fmt.Sprintf(guessedVerdicts[r.Verdict], assignment(r.Puzzle))
	}
	more := VerdictSlip(r.Slip)
	if r.Fault != nil {
		c.Alarm = true
		c.Arrow = &r.Fault.Move
	}
	if more == "" && r.Fault != nil && r.Detour.Index < r.Fault.Index {
		more = faultCause(r)
	}
	if slices.Contains(r.Cautions(), judge.FewRings) {
		more = "If the assignment has more rings, the solver stopped early."
	}
	if slices.Contains(r.Cautions(), judge.OtherVariant) {
		more = fmt.Sprintf("In the variant %v, though, it takes the least moves.", r.LeastIn)
	}
	c.Detail = words.Join(VerdictExplanation(d), more)
	return c
}

var statedVerdicts = map[judge.Verdict]string{
	judge.Optimal:    "This list is optimal",
	judge.Solved:     "This list solves the puzzle",
	judge.Unfinished: "This list is unfinished",
	judge.Illegal:    "This list is illegal",
}

var guessedVerdicts = map[judge.Verdict]string{
	judge.Optimal:    "For %s (inferred), this list is optimal",
	judge.Solved:     "For %s (inferred), this list solves the puzzle",
	judge.Unfinished: "For %s (inferred), this list is unfinished",
	judge.Illegal:    "For %s (inferred), this list is illegal",
}

// assignment names a puzzle in short: "3 rings from A to C".
func assignment(p solver.Puzzle) string {
	rings := words.Count(p.Rings(), "ring")
	start, goal := positionName(p.Start), positionName(p.Goal)
	if p.Towers != solver.MinTowers {
		return withVariant(fmt.Sprintf("%s from %s to %s on %d towers", rings, start, goal, p.Towers), p)
	}
	return withVariant(fmt.Sprintf("%s from %s to %s", rings, start, goal), p)
}

// positionName names a stack by its tower, and any other position by all its letters.
func positionName(p solver.Position) string {
	if p.IsStack() {
		return p.Tower(1).String()
	}
	return p.String()
}

// VerdictExplanation says what a verdict rests on, in a sentence or two.
func VerdictExplanation(d document.Document) string {
	r := d.Judgement
	moves := words.Count(r.Legal, "move")
	best := words.Number(r.Best.Len())
	switch {
	case r.Verdict == judge.Illegal:
		return faultExplanation(d)
	case r.Verdict == judge.Optimal:
		return fmt.Sprintf("%s in %s, the least possible.", words.Count(r.Puzzle.Rings(), "ring"), moves)
	case r.Verdict == judge.Unfinished && !r.Best.From(r.End).Found():
		stuck := fmt.Sprintf("After %s the rings are not at the goal, and no allowed moves lead there.", moves)
		return words.Join(stuck, detourSentence(r))
	case r.Verdict == judge.Unfinished:
		rest := words.Number(r.Best.From(r.End).Len())
		short := fmt.Sprintf("After %s the rings are not at the goal; %s more would do.", moves, rest)
		return words.Join(short, detourSentence(r))
	case r.Best.Shortest():
		return words.Join(fmt.Sprintf("%s, where %s would do.", moves, best), detourSentence(r))
	default:
		return fmt.Sprintf("%s. This program's own solution has %s; the least possible is not known.", moves, best)
	}
}

// faultExplanation names the illegal move, and any later one whose ring cannot exist.
func faultExplanation(d document.Document) string {
	f := d.Judgement.Fault
	said := fmt.Sprintf("Line %d, move %s (%v to %v): %s.",
		d.List.FaultLine, moveAfter(f.Index), f.Move.From, f.Move.To, VerdictReason(d.Judgement))
	unreal := d.List.Unreal
	if unreal == nil || unreal.Line == d.List.FaultLine && f.Cause == solver.NoSuchRing {
		return said
	}
	return words.Join(said, fmt.Sprintf("Line %d is the first to name a ring that does not exist, ring %d.",
		unreal.Line, unreal.Ring))
}

// VerdictReason says why a report's fault is illegal.
func VerdictReason(r *judge.Report) string {
	switch f := r.Fault; f.Cause {
	case solver.NoSuchTower:
		return fmt.Sprintf("there is no tower %v among %d towers", max(f.Move.From, f.Move.To), r.Puzzle.Towers)
	case solver.NoSuchRing:
		return fmt.Sprintf("there is no ring %d", f.Named)
	case solver.Forbidden:
		return fmt.Sprintf("no ring may go from %v to %v, since %s", f.Move.From, f.Move.To, restriction(r.Puzzle))
	default:
		return f.Error()
	}
}

// moveAfter returns the number of the move that follows some others.
func moveAfter(before int) string { return words.Number(uint64(before + 1)) }

// detourSentence says where the legal moves first leave the shortest way.
func detourSentence(r *judge.Report) string {
	d := r.Detour
	switch {
	case r.Legal == 0:
		return ""
	case d == nil && r.Best.Shortest():
		return "Every move so far is on the shortest way."
	case d == nil:
		return "So far it follows this program's own solution, which is not known to be shortest."
	case d.Expected.Ring == 0:
		return fmt.Sprintf("It leaves the shortest way at move %s (%v), when it had already reached the goal.",
			moveAfter(d.Index), d.Move)
	case !r.Puzzle.Exact():
		const differs = `It first differs from this program's solution at move %s (%v), which takes %v.`
		const others = "With more than three towers, other ways can be as short."
		return words.Join(fmt.Sprintf(differs, moveAfter(d.Index), d.Move, d.Expected), others)
	default:
		return fmt.Sprintf("It leaves the shortest way at move %s (%v); the shortest takes %v.",
			moveAfter(d.Index), d.Move, d.Expected)
	}
}

// faultCause says what the explanation of an illegal list leaves out: the earlier move
// that led to the illegal one, or else the move that was due.
func faultCause(r *judge.Report) string {
	d := r.Detour
	switch {
	case r.Fault == nil:
		return ""
	case d.Index < r.Fault.Index && r.Puzzle.Exact():
		return words.Join("The trouble begins earlier.", detourSentence(r))
	case d.Index < r.Fault.Index:
		return detourSentence(r)
	case d.Expected.Ring == 0:
		return "The rings had already reached the goal."
	case !r.Puzzle.Exact():
		return fmt.Sprintf("This program's solution goes on with %v.", d.Expected)
	default:
		return fmt.Sprintf("The shortest way goes on with %v.", d.Expected)
	}
}
