package narrate

import (
	"cmp"
	"fmt"
	"strings"

	"hanoi/internal/exam"
	"hanoi/internal/judge"
	"hanoi/internal/movelist/remark"
	"hanoi/internal/python"
	"hanoi/internal/recursion"
	"hanoi/internal/words"
)

// Script says what one run of a student's program has come to, and what to do about it.
func Script(r *exam.Report, run *exam.Run) Caption {
	var c Caption
	switch {
	case run.Verdict == exam.Crashed:
		c = crashed(run)
	case run.Verdict == exam.Endless:
		c = endless(r, run)
	case run.Verdict == exam.Silent:
		c = silent(r)
	case run.Verdict.Good():
		return solvedByScript(run)
	case r.OwnCount && r.Options.Assignment != nil && len(r.Runs) > 1:
		c = Caption{Title: "The program does not heed the count of rings"}
		c.Detail = "It does the same whatever it is given. Read the count, as with n = int(input())."
	case run.Fault != nil && run.Sure:
		return Blame(run.Fault, run.Judgement.Puzzle, recursion.Python)
	default:
		c = wrongMoves(run)
	}
	c.Alarm = true
	return c
}

// ScriptFirst is Script, but begins with a call that goes wrong before the run's crash, if there is one.
func ScriptFirst(r *exam.Report, run *exam.Run) Caption {
	c := Script(r, run)
	if !run.FailsEarlier() {
		return c
	}
	earlier := Blame(run.Fault, run.Judgement.Puzzle, recursion.Python)
	earlier.Detail = words.Join(earlier.Detail, words.Ended(c.Title))
	return earlier
}

// atLine returns one of two sentences: the first has a place for a line's number, which may be 0.
func atLine(line int, with, without string) string {
	if line == 0 {
		return without
	}
	return fmt.Sprintf(with, line)
}

// errorAdvice is what a beginner should look for, by the name of Python's error.
var errorAdvice = map[string]string{
	"SyntaxError":         "Look there, and on the line before, for a missing colon, bracket or quotation mark.",
	"IndentationError":    "The lines of one block must all begin with the same number of spaces.",
	"TabError":            "Indent with spaces alone.",
	"NameError":           "Check the name's spelling, and that it is defined before this line runs.",
	"UnboundLocalError":   "Give the variable a value first, or declare it global in the function.",
	"TypeError":           "Check the number of arguments, and whether a value is text, a number or None.",
	"IndexError":          "The list is shorter than this line expects. Is a ring taken from an empty tower?",
	"ModuleNotFoundError": "Install that module, or do without it.",
	"ValueError":          "The program is given only the count of rings, on one line.",
	"MemoryError":         "A run may use 1 GiB. Does a list grow without end?",
}

// advice returns what to look for after one of Python's errors.
func advice(end python.Ending) string {
	switch {
	case strings.Contains(end.Message, "Did you mean"): // Python has given its own
		return ""
	case strings.Contains(end.Message, "NoneType"):
		return "A function that ends without a return gives None. Is a return missing?"
	case end.Error == "TypeError" && strings.Contains(end.Message, "'str'"):
		return "Text is used as a number. What input() gives is text, and int(input()) makes a number of it."
	default:
		return errorAdvice[end.Error]
	}
}

func crashed(run *exam.Run) Caption {
	end := run.Ending
	said := fmt.Sprintf("%s: %s", end.Error, words.Excerpt(end.Message, 160))
	if end.Message == "" {
		said = end.Error
	}
	said = words.Ended(said)
	if end.How == python.BadSyntax {
		title := atLine(end.Line, "Python cannot read line %d", "Python cannot read the program")
		return Caption{Title: title, Detail: words.Join(said, advice(end))}
	}
	title := atLine(run.Line(), "The program crashes at line %d", "The program crashes")
	return Caption{Title: title, Detail: words.Join(said, advice(end), emptyAnswers(end))}
}

// emptyAnswers points out that a program may have failed on the answers that it was given.
func emptyAnswers(end python.Ending) string {
	if end.Answers < 2 {
		return ""
	}
	return "Its first input() was given the count of rings, and the others an empty line."
}

func endless(r *exam.Report, run *exam.Run) Caption {
	const loopAdvice = "Does something in the loop bring it nearer to its end?"
	line := run.Line()
	switch run.Ending.How {
	case python.TooDeep:
		if last := recursion.Last(run.Trace); !last.Done() && last.Current().Step().Illegal == nil && run.Whole {
			return Runaway(last, recursion.Python)
		}
		deep := fmt.Sprintf("It was stopped %d calls deep.", python.Deepest)
		advice := "Each call must be a smaller job, and the smallest must return before it calls again."
		return Caption{
			Title:  "The calls never end",
			Detail: words.Join(atLine(line, "Line %d goes on calling.", ""), deep, advice),
		}
	case python.Flooded:
		stopped := fmt.Sprintf("It was stopped after %s.", words.Count(python.MostOutput, "character"))
		title := atLine(line, "The program goes on printing, at line %d", "The program goes on printing")
		return Caption{Title: title, Detail: words.Join(stopped, loopAdvice)}
	default:
		stopped := fmt.Sprintf("It was stopped after %v.", cmp.Or(r.Options.Timeout, python.UsualTimeout))
		title := atLine(line, "The program does not end: it is at line %d", "The program does not end")
		advice := "Does it wait there, or go round a loop that nothing ends?"
		if r.Options.Assignment == nil {
			advice = words.Join(advice, "If it is only slow, give it a --timeout.")
		}
		if rings := run.CountsFrom(); rings > 12 {
			advice = fmt.Sprintf("Its first call is for %d, and each ring doubles the time. Try fewer.", rings)
		}
		return Caption{Title: title, Detail: words.Join(stopped, cmp.Or(emptyAnswers(run.Ending), advice))}
	}
}

func silent(r *exam.Report) Caption {
	c := Caption{Title: "The program prints no move"}
	example := cmp.Or(r.Suggestion, exam.UsualCall)
	switch {
	case r.Options.Call != "":
		c.Detail = "The call neither prints moves nor returns them. Print each, as in print(src, '->', dst)."
	case r.Options.Assignment != nil:
		c.Detail = "Read the count of rings, call your function with it, and print each move, as in print(src, '->', dst)."
	case len(recursion.Start(r.Telling.Trace).Children()) == 0 && r.Suggestion != "":
		c.Title = "The program never calls its function"
		c.Detail = fmt.Sprintf(`Call it on the last line, or add --call "%s".`, example)
	default:
		c.Detail = fmt.Sprintf(`Print each, as in print(src, '->', dst). If a function returns them, add --call "%s".`,
			example)
	}
	return c
}

func solvedByScript(run *exam.Run) Caption {
	r := run.Judgement
	title := fmt.Sprintf("It solves %s", assignment(r.Puzzle))
	if r.Verdict == judge.Optimal {
		return Caption{Title: title, Detail: fmt.Sprintf("It takes %s, the least possible.", words.Count(r.Legal, "move"))}
	}
	return Caption{
		Title:  title,
		Detail: words.Join(fmt.Sprintf("It takes %s.", words.Count(r.Legal, "move")), par(r.Best)),
	}
}

// wrongMoves says what is wrong with a run's moves, where no call can be named.
func wrongMoves(run *exam.Run) Caption {
	r := run.Judgement
	if f := r.Fault; f != nil {
		title := atLine(run.Line(), "Line %d prints an illegal move", "The program prints an illegal move")
		said := fmt.Sprintf("Move %s is from %v to %v, but %s.", moveAfter(f.Index), f.Move.From, f.Move.To, VerdictReason(r))
		return Caption{Title: title, Detail: words.Join(said, cmp.Or(VerdictSlip(r.Slip), faultCause(r))), Arrow: &f.Move}
	}
	c := Caption{Title: "The program ends too soon"}
	if r.Legal == 0 {
		c.Detail = fmt.Sprintf("For %s it prints no move at all.", words.Count(r.Puzzle.Rings(), "ring"))
		return c
	}
	short := fmt.Sprintf("After its %s the rings are not all on %s.", words.Count(r.Legal, "move"),
		positionName(r.Puzzle.Goal))
	c.Detail = words.Join(short, VerdictSlip(r.Slip))
	if r.Detour != nil {
		c.Title = "The program does not solve the puzzle"
		c.Detail = words.Join(short, cmp.Or(VerdictSlip(r.Slip), detourSentence(r)))
	}
	return c
}

// ScriptReason is Script as a paragraph, for the run that tells most.
func ScriptReason(r *exam.Report) string {
	c := ScriptFirst(r, r.Telling)
	return c.Paragraph()
}

// ScriptCautions points out the guesses that a program's good verdict may wrongly rest on.
func ScriptCautions(r *exam.Report) []string {
	if r.Wanders() {
		return []string{"The rings end on another tower for some counts than for others: state the goal with --goal."}
	}
	if !r.Telling.Verdict.Good() {
		return nil
	}
	cautions := VerdictCautions(r.Telling.Judgement)
	if from, rings := r.Telling.CountsFrom(), r.Telling.Rings; r.OwnCount && from > 0 && from == rings-1 {
		cautions = append(cautions, fmt.Sprintf(
			"Its first call is for %d, and it moves %d rings: if it should move %d, check the base case.", from, rings, from))
	}
	return cautions
}

var scriptVerdicts = map[judge.Verdict]string{exam.Crashed: "Crashed", exam.Endless: "Endless", exam.Silent: "Silent"}

// ScriptInFull returns all that hanoi check prints of a program.
func ScriptInFull(r *exam.Report) string {
	run := r.Telling
	said := []string{scriptHeadline(run)}
	for _, caution := range ScriptCautions(r) {
		said = append(said, fmt.Sprintf("CAREFUL: %s", caution))
	}
	if !run.Verdict.Good() || run.Verdict == judge.Solved {
		said = append(said, ScriptReason(r))
	} else {
		said = append(said, Script(r, run).Detail)
	}
	if line := run.FirstLine(); line > 0 && line <= len(r.Source.Lines) {
		said = append(said, fmt.Sprintf("\n%6d | %s\n", line, words.Excerpt(strings.TrimSpace(r.Source.Lines[line-1]), 120)))
	}
	if run.FailsEarlier() {
		said = append(said, Script(r, run).Detail)
	}
	if run.List != nil && !run.Verdict.Good() {
		for _, note := range run.List.Remarks {
			if note.Kind == remark.TowersNamed || note.Kind == remark.TowersFromOne || note.Kind == remark.TowersFromZero {
				said = append(said, fmt.Sprintf("Here %s.", remarkText(note)))
			}
		}
	}
	if end := run.Ending; run.Verdict == exam.Crashed && (end.Answers > 1 || end.Error == "ValueError") {
		said = append(said, "If it needs more input than the count of rings, call its function with --call.")
	}
	said = append(said, ScriptTried(r))
	var b strings.Builder
	for _, paragraph := range said {
		if paragraph != "" {
			fmt.Fprintln(&b, paragraph)
		}
	}
	return b.String()
}

func scriptHeadline(run *exam.Run) string {
	word, isOwn := scriptVerdicts[run.Verdict]
	switch {
	case !isOwn:
		return verdictHeadline(run.Judgement)
	case run.Rings == 0 || run.Verdict == exam.Silent:
		return words.Ended(word)
	default:
		return fmt.Sprintf("%s for %s.", word, words.Count(run.Rings, "ring"))
	}
}

// ScriptTried says for which counts of rings a program is known to be right.
func ScriptTried(r *exam.Report) string {
	var right []string
	for _, run := range r.Runs {
		if !run.Verdict.Good() {
			break
		}
		right = append(right, fmt.Sprint(run.Rings))
	}
	switch {
	case len(right) == 0:
		return ""
	case r.OwnCount:
		return "The program chooses its own count of rings, so no other was tried."
	case r.Telling.Verdict.Good():
		return fmt.Sprintf("The counts of rings that were tried: %s.", words.List(right, "and"))
	default:
		return fmt.Sprintf("The counts of rings that it gets right before that: %s.", words.List(right, "and"))
	}
}
