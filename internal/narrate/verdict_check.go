package narrate

import (
	"fmt"
	"strings"

	"hanoi/internal/document"
	"hanoi/internal/judge"
	"hanoi/internal/movelist"
	"hanoi/internal/movelist/remark"
	"hanoi/internal/words"
	"hanoi/solver"
)

// VerdictInFull returns all that hanoi check prints of a move list or a saved game.
func VerdictInFull(d document.Document) string {
	r, l := d.Judgement, d.List
	var b strings.Builder
	say := func(sentence string) {
		if sentence != "" {
			fmt.Fprintln(&b, sentence)
		}
	}
	say(verdictHeadline(r))
	for _, caution := range VerdictCautions(r) {
		say(fmt.Sprintf("CAREFUL: %s", caution))
	}
	if l.Runs > 1 {
		say(fmt.Sprintf("The text has %d runs, and this is run %d.", l.Runs, l.Run))
	}
	say(VerdictExplanation(d))
	say(faultCause(r))
	say(VerdictSlip(r.Slip))
	if r.Verdict == judge.Illegal {
		say(fmt.Sprintf("\nBefore move %s:\n%s", moveAfter(r.Legal), drawTowers(r.End, r.Puzzle.Towers)))
	}
	if r.Verdict == judge.Unfinished {
		say(fmt.Sprintf("\nAfter the last move:\n%s", drawTowers(r.End, r.Puzzle.Towers)))
	}
	if inferred := VerdictInferred(d); len(inferred) > 0 {
		say(fmt.Sprintf("Inferred: %s.", strings.Join(inferred, "; ")))
	}
	if r.Guessed.Any(r.Puzzle) {
		say(fmt.Sprintf("To state the assignment instead, add flags such as %s.", assignmentFlags(r)))
	}
	say(fmt.Sprintf("Read %s and skipped %s.", words.Count(l.Count, "move"), words.Count(l.Skipped, "line")))
	if l.Unread {
		counted := words.Count(movelist.MaxAfterFault, "move")
		say(fmt.Sprintf("The text goes on, but only %s are counted after a failure.", counted))
	}
	return b.String()
}

var verdictWords = map[judge.Verdict]string{
	judge.Optimal:    "Optimal",
	judge.Solved:     "Solved",
	judge.Unfinished: "Unfinished",
	judge.Illegal:    "Illegal",
}

// verdictHeadline gives the verdict, and names the puzzle that it is about.
func verdictHeadline(r *judge.Report) string {
	mark := func(text string, guessed bool) string {
		if guessed {
			return fmt.Sprintf("%s (inferred)", text)
		}
		return text
	}
	p := r.Puzzle
	rings := mark(words.Count(p.Rings(), "ring"), r.Guessed.Rings)
	start := mark(positionName(p.Start), r.Guessed.Start)
	goal := mark(positionName(p.Goal), r.Guessed.Goal)
	puzzle := fmt.Sprintf("%s from %s to %s", rings, start, goal)
	if p.Towers != solver.MinTowers {
		puzzle = fmt.Sprintf("%s on %s", puzzle, mark(words.Count(p.Towers, "tower"), r.Guessed.Towers))
	}
	return fmt.Sprintf("%s for %s.", verdictWords[r.Verdict], withVariant(puzzle, p))
}

// VerdictCautions points out the guesses that a good verdict may wrongly rest on.
func VerdictCautions(r *judge.Report) (said []string) {
	p := r.Puzzle
	usual := p.Resized(p.Rings(), p.Towers)
	for _, caution := range r.Cautions() {
		switch caution {
		case judge.FewRings:
			said = append(said, fmt.Sprintf(
				"The moves use only %s: if the assignment has more, the solver stopped early. State it with --rings.",
				words.Count(p.Rings(), "ring")))
		case judge.UnusualStart:
			said = append(said, fmt.Sprintf(
				"The rings start on %s, not on A: if the assignment starts there, state it with --start %v.",
				positionName(p.Start), usual.Start))
		case judge.UnusualGoal:
			said = append(said, fmt.Sprintf(
				"The rings end on %s, not on %s: if the assignment ends there, state it with --goal %v.",
				positionName(p.Goal), positionName(usual.Goal), usual.Goal))
		case judge.OtherVariant:
			said = append(said, fmt.Sprintf(
				"These are the least moves if %s: if that is the assignment, state it with --variant %v.",
				restriction(p.Under(r.LeastIn)), r.LeastIn))
		}
	}
	return said
}

// assignmentFlags returns the flags that would state what was guessed of the puzzle.
func assignmentFlags(r *judge.Report) string {
	var flags []string
	if r.Guessed.Rings {
		flags = append(flags, fmt.Sprintf("--rings %d", r.Puzzle.Rings()))
	}
	if r.Guessed.Towers && r.Puzzle.Towers != solver.MinTowers {
		flags = append(flags, fmt.Sprintf("--towers %d", r.Puzzle.Towers))
	}
	if r.Guessed.Start {
		flags = append(flags, fmt.Sprintf("--start %v", r.Puzzle.Start))
	}
	if r.Guessed.Goal {
		flags = append(flags, fmt.Sprintf("--goal %v", r.Puzzle.Goal))
	}
	return strings.Join(flags, " ")
}

var ringEvidence = map[remark.Evidence]string{
	remark.ByMoves:     "%s",
	remark.ByTitle:     "%s (as the title says)",
	remark.ByStates:    "%s (as the towers' contents show)",
	remark.ByFirstRing: "%s (as the first ring's number shows)",
}

// VerdictInferred lists what was inferred of the puzzle, and then how the text was read.
func VerdictInferred(d document.Document) []string {
	guessed, p := d.Judgement.Guessed, d.Judgement.Puzzle
	var parts []string
	if guessed.Rings {
		parts = append(parts, fmt.Sprintf(ringEvidence[d.List.RingsShown], words.Count(p.Rings(), "ring")))
	}
	if guessed.Towers {
		parts = append(parts, words.Count(p.Towers, "tower"))
	}
	if guessed.Start {
		parts = append(parts, fmt.Sprintf("start on %s", positionName(p.Start)))
	}
	if guessed.Goal {
		parts = append(parts, fmt.Sprintf("goal on %s", positionName(p.Goal)))
	}
	all := []string{}
	if len(parts) > 0 {
		all = append(all, strings.Join(parts, ", "))
	}
	for _, r := range d.List.Remarks {
		all = append(all, remarkText(r))
	}
	return all
}

var plainRemarks = map[remark.Kind]string{
	remark.MovesFromStates:  "the moves are taken from the towers' contents",
	remark.StatesReordered:  "the towers' contents are printed in a changing order",
	remark.TargetFirst:      "the heading puts the target first",
	remark.TowersFromOne:    "towers 1, 2, 3 are shown as A, B, C",
	remark.TowersFromZero:   "towers 0, 1, 2 are shown as A, B, C",
	remark.NoRings:          "no ring numbers were found, so each move takes the top ring",
	remark.RingBesideTowers: "the number beside the towers is the ring",
	remark.StepIsNoRing:     "the number that counts up is the step, not the ring",
	remark.RingsBySize:      "the rings are named by their sizes",
	remark.RingsFromZero:    "rings are numbered from 0",
	remark.RingsFromLargest: "rings are numbered from the largest",
}

func remarkText(r remark.Remark) string {
	switch r.Kind {
	case remark.TowersAmongNumbers:
		return fmt.Sprintf("numbers %d and %d of each move are the towers", r.From, r.To)
	case remark.TowersNamed:
		var pairs []string
		for t, name := range r.Names {
			if name != "" {
				pairs = append(pairs, fmt.Sprintf("%q is %v", name, solver.Tower(t)))
			}
		}
		return strings.Join(pairs, ", ")
	default:
		return plainRemarks[r.Kind]
	}
}
