package narrate

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hanoi/internal/exam"
	"hanoi/internal/judge"
	"hanoi/internal/pack"
	"hanoi/internal/python"
	"hanoi/internal/repair"
	"hanoi/internal/words"
)

// PackMistakes lists some of a pack's, one on each line.
func PackMistakes(file string, err error, most int) string {
	mistakes, found := errors.AsType[pack.Mistakes](err)
	if !found {
		return fmt.Sprintf("%s: %v", file, err)
	}
	var lines []string
	for _, m := range mistakes[:min(len(mistakes), most)] {
		lines = append(lines, fmt.Sprintf("%s:%d: %s", file, m.Line, m.Message))
	}
	if len(mistakes) > most {
		lines = append(lines, fmt.Sprintf("There are %s more.", words.Number(uint64(len(mistakes)-most))))
	}
	return strings.Join(lines, "\n")
}

// BadKeptPack says that a pack of an earlier launch cannot be used.
func BadKeptPack(path string, err error) Caption {
	return Caption{Title: "A pack cannot be used", Detail: PackMistakes(filepath.Base(path), err, 1), Alarm: true}
}

// RemovePack asks before a pack leaves the path.
func RemovePack(title string) Question {
	text := fmt.Sprintf("Your work on “%s” is kept, and comes back if you open the pack again.", words.Excerpt(title, 50))
	return Question{Title: "Remove this pack?", Text: text, Yes: "Remove"}
}

// HandInHolds says what is about to be handed in.
func HandInHolds(answers, tasks int) string {
	return fmt.Sprintf("It has your answers to %d of %s, and the hints that you used", answers, words.Count(tasks, "task"))
}

// SolverTask sets the task of writing a solver.
func SolverTask(s *pack.Solver) Caption {
	how := "input() gives it the count of rings."
	if s.Call != "" {
		how = fmt.Sprintf("It is called as %s.", words.Excerpt(strings.ReplaceAll(s.Call, "{n}", "n"), 60))
	}
	return Caption{Title: s.Title, Detail: words.Join(s.Task, how)}
}

// ScriptMarked is the reason for a solver's mark.
func ScriptMarked(r *exam.Report) string {
	run := r.Telling
	switch {
	case run.Verdict == judge.Optimal:
		return words.Join("Right, in the least moves.", ScriptTried(r))
	case run.Verdict.Good() || run.Verdict == exam.Silent || run.Ending.How == python.BadSyntax:
		return ScriptReason(r)
	default:
		return words.Join(fmt.Sprintf("It fails for %s.", words.Count(run.Rings, "ring")), ScriptReason(r))
	}
}

// RepairMarked is the reason for a repair's mark.
func RepairMarked(e *repair.Exercise, r repair.Result, answer string) string {
	bare := *e
	bare.After = ""
	c := Repaired(&bare, r)
	if r.Mistakes != nil {
		c.Title = atLine(r.Mistakes[0].Line, "Line %d does not compile", "The program does not compile")
	}
	own := strings.Count(answer, "\n") + 1
	if r.Verdict.Fails() && slices.Max(append(r.Run.Lines(), 0)) > own {
		c.Detail = words.Join(c.Detail, fmt.Sprintf("The lines after %d are those that the task gives.", own))
	}
	return c.Paragraph()
}

// PackSound lists what a pack with no mistake has.
func PackSound(p *pack.Pack) string {
	var b strings.Builder
	fmt.Fprintf(&b, "Sound: “%s” has been played through, with no mistake.\n", words.Excerpt(p.Title, 60))
	for _, item := range p.Items {
		fmt.Fprintf(&b, "  %-10s %s\n", item.Kind, item.ID)
	}
	return b.String()
}
