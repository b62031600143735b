package marking

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strings"

	"hanoi/internal/alike"
	"hanoi/internal/gocode"
	"hanoi/internal/gocode/explore"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/recursion"
	"hanoi/internal/repair"
	"hanoi/internal/words"
	"hanoi/internal/workshop"
)

// judge returns an answer's mark. Its error is never the student's fault.
func (m *marker) judge(ctx context.Context, task *pack.Item, a answer) (row Row, err error) {
	if a.lack != "" {
		return Row{Verdict: a.lack, Reason: a.reason}, nil
	}
	data, err := a.bytes()
	if err != nil {
		return Row{Verdict: Unreadable, Reason: cannotRead(*a.file, err)}, nil
	}

	hints := 0
	switch task.Kind {
	case pack.ASolver:
		row, err = m.judgeSolver(ctx, task.Solver, a, data)
	case pack.ARepair:
		row, hints = m.judgeRepair(ctx, task.Repair, data), len(task.Repair.Hints)
	default:
		row, hints = judgeFunction(task.Level, string(data)), len(task.Level.Hints)
	}
	row.Reason = words.Join(row.Reason, a.remark, a.help(hints))
	return row, cmp.Or(err, ctx.Err())
}

func (a answer) bytes() ([]byte, error) {
	if a.typed != nil {
		return []byte(a.typed.Text), nil
	}
	return a.file.Read(mostAnswerBytes)
}

// help says how much of it was used, in a task that has some hints.
func (a answer) help(hints int) string {
	switch {
	case a.typed == nil || a.typed.Hints <= 0:
		return ""
	case a.typed.Hints > hints:
		return "The solution was shown."
	default:
		return fmt.Sprintf("Hints used: %d of %d.", a.typed.Hints, hints)
	}
}

func (m *marker) judgeRepair(ctx context.Context, e *repair.Exercise, data []byte) Row {
	text, err := gocode.ReadText(bytes.NewReader(data))
	if err != nil {
		return Row{Verdict: Unreadable, Reason: words.Ended(words.Sentence(err.Error()))}
	}
	if fixed := strings.TrimSpace(e.Fixed); fixed != "" { // it is given anyway
		text = strings.Replace(text, fixed, strings.Repeat("\n", strings.Count(fixed, "\n")), 1)
	}

	ctx, cancel := context.WithTimeout(ctx, cmp.Or(m.Timeout, gocode.UsualTimeout))
	defer cancel()
	result := e.Judge(ctx, text, explore.Options{MostBytes: explore.UsualBytes / 4}) // each core has a search
	row := Row{
		Verdict:  Verdict(result.Verdict),
		Reason:   narrate.RepairMarked(e, result, text),
		likeness: likenessOf(e, text),
	}
	switch {
	case result.Mistakes != nil:
		row.Verdict = Broken
	case result.TooSlow:
		row.Verdict, row.Score = Slow, half
	case result.Met():
		row.Score = full
	}

	if row.likeness == likenessOf(e, e.Starter) && !result.Met() {
		row.Score, row.likeness = none, alike.Print{}
		row.Reason = words.Join("This is the starter, unchanged.", row.Reason)
	}
	return row
}

// likenessOf begins with what is given, since the names in that are not the student's to choose.
func likenessOf(e *repair.Exercise, text string) alike.Print {
	if strings.TrimSpace(text) == "" {
		return alike.Print{}
	}
	return alike.Of(e.Fixed+"\n"+text, ".go")
}

// judgeFunction gives no likeness: there are too few ways to arrange the lines for a likeness to mean anything.
func judgeFunction(l *workshop.Level, text string) Row {
	draft, isOfLevel := l.Resume(text)
	if !isOfLevel {
		return Row{Verdict: Unreadable, Reason: "The function is not made of this task's lines."}
	}
	if blanks := len(draft.Unfilled()); blanks > 0 {
		return Row{Verdict: Fails, Reason: fmt.Sprintf("The function still has %s.", words.Count(blanks, "blank"))}
	}

	v := l.Judge(draft.Program)
	said := narrate.Counted(v)
	if !l.Counts() {
		said = narrate.Built(l.Run(draft.Program, max(v.FailsAt, 1)), v, recursion.Python)
	}
	if v.Passes() {
		return Row{Score: full, Verdict: Passes, Reason: said.Paragraph()}
	}
	return Row{Verdict: Fails, Reason: said.Paragraph()}
}
