package cli

import (
	"fmt"

	"hanoi/internal/exam"
	"hanoi/internal/narrate"
	"hanoi/internal/process"
	"hanoi/internal/python"
	"hanoi/internal/recursion"
)

// scriptFlags are those that only a Python program takes.
var scriptFlags = []string{"call", "python"}

// hasScript reports whether FILE is a Python program, and refuses the flags that do not go with what it is.
func (c *call) hasScript() (bool, error) {
	if !python.IsSource(c.file) {
		if flag := c.firstGiven(scriptFlags...); flag != "" {
			return false, fmt.Errorf("--%s needs a FILE that is a Python program, with a name that ends in .py", flag)
		}
		return false, nil
	}
	if flag := c.firstGiven("explain", "skip", "limit", "schedule", "record", "lesson", "quit-at-end"); flag != "" {
		return true, fmt.Errorf("--%s cannot go with a Python program", flag)
	}
	return true, nil
}

func (c *call) examOptions() exam.Options {
	return exam.Options{Path: c.file, Python: c.python, Call: c.call, Timeout: c.timeout, Puzzle: c.puzzle}
}

func checkScript(c *call) error {
	ctx, stop := process.Interruptible()
	defer stop()
	r, err := exam.Examine(ctx, c.examOptions())
	if ctx.Err() != nil {
		return fmt.Errorf("%s: interrupted", c.file)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", c.file, err)
	}
	return c.answer(r.Telling.Verdict.Good(), scriptObject(r), narrate.ScriptInFull(r))
}

// scriptObject has the keys of a move list, if the program has printed one and ended.
func scriptObject(r *exam.Report) map[string]any {
	run := r.Telling
	object := map[string]any{"moves": 0}
	if run.List != nil {
		object["moves"] = run.List.Count
	}
	if run.List != nil && run.Ending.How == python.Done {
		object = listObject(run.Judgement, run.List)
	}
	object["verdict"] = run.Verdict
	object["explanation"] = narrate.ScriptReason(r)
	if run.Rings > 0 {
		object["rings"] = run.Rings
	}
	if _, said := object["reason"]; !said && !run.Verdict.Good() {
		object["reason"] = narrate.Script(r, run).Detail
	}
	line := run.Line()
	if run.Verdict == exam.Endless {
		line = run.FirstLine()
	}
	if line > 0 {
		object["source_line"] = line
	}
	if f := run.Fault; f != nil && !f.Call.IsFile && (run.Sure || f.Kind == recursion.Stopped) &&
		run.Verdict != exam.Endless {
		object["call"] = f.Call.String()
	}
	if cautions := narrate.ScriptCautions(r); cautions != nil {
		object["cautions"] = cautions
	}
	return object
}
