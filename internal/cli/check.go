package cli

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"hanoi/internal/document"
	"hanoi/internal/judge"
	"hanoi/internal/movelist"
	"hanoi/internal/words"
	"hanoi/solver"
)

func check(c *call) error {
	list, err := c.readList()
	if err != nil {
		return err
	}
	report := judge.Judge(list)
	return c.answer(report.Verdict.Good(), checkObject(report), checkText(report))
}

// readList reads FILE. With --explain it prints each line's role meanwhile: on
// stdout, unless that is kept for JSON.
func (c *call) readList() (*movelist.List, error) {
	opt := c.puzzle
	if c.explain {
		out := c.stdout
		if c.json {
			out = c.stderr
		}
		roles := bufio.NewWriter(out)
		defer roles.Flush()           //nolint:errcheck // the verdict that follows meets the same error
		defer roles.WriteString("\n") //nolint:errcheck // it comes up in Flush
		opt.Explain = func(line int, role movelist.Role, text string) {
			_, _ = fmt.Fprintf(roles, "%6d  %-5s  %s\n", line, role, words.Excerpt(text, 200))
		}
	}
	return read(c, func(in io.Reader) (*movelist.List, error) { return document.ReadList(in, opt) })
}

func checkObject(r *judge.Report) map[string]any {
	l := r.List
	object := map[string]any{
		"verdict":       r.Verdict,
		"rings":         r.Puzzle.Start.Rings(),
		"towers":        r.Puzzle.Towers,
		"start":         r.Puzzle.Start.String(),
		"goal":          r.Puzzle.Goal.String(),
		"moves":         l.Count,
		"minimum":       nil,
		"explanation":   r.Explanation(),
		"inferred":      r.Inferred(),
		"skipped_lines": l.Skipped,
		"runs":          l.Runs,
	}
	if r.Best.Shortest() {
		object["minimum"] = r.Best.Len()
	}
	if l.Runs > 1 {
		object["run"] = l.Run
	}
	if l.Fault != nil {
		object["first_bad_move"] = l.Fault.Index + 1
		object["line"] = l.Fault.Line
		object["reason"] = l.Fault.Reason
	}
	if d := r.Detour; d != nil && r.Puzzle.Towers == solver.MinTowers {
		object["first_detour"] = d.Index + 1
		if d.Expected.Ring != 0 {
			object["expected"] = d.Expected.String()
		}
	}
	if r.Slip != "" {
		object["slip"] = r.Slip
	}
	if cautions := r.Cautions(); cautions != nil {
		object["cautions"] = cautions
	}
	if l.Unread {
		object["unread"] = true
	}
	return object
}

func checkText(r *judge.Report) string {
	l := r.List
	var b strings.Builder
	say := func(sentence string) {
		if sentence != "" {
			b.WriteString(sentence + "\n")
		}
	}
	say(r.Headline())
	for _, caution := range r.Cautions() {
		say("CAREFUL: " + caution)
	}
	if l.Runs > 1 {
		say(fmt.Sprintf("The text has %d runs, and this is run %d.", l.Runs, l.Run))
	}
	say(r.Explanation())
	say(r.Cause())
	say(r.Slip)
	switch r.Verdict {
	case judge.Illegal:
		say("\nBefore move " + words.Number(uint64(l.Fault.Index+1)) + ":\n" + r.Picture())
	case judge.Unfinished:
		say("\nAfter the last move:\n" + r.Picture())
	default:
	}
	if inferred := r.Inferred(); len(inferred) > 0 {
		say("Inferred: " + strings.Join(inferred, "; ") + ".")
	}
	if flags := r.Flags(); flags != "" {
		say("To state the assignment instead, add flags such as " + flags + ".")
	}
	say(fmt.Sprintf("Read %s and skipped %s.", words.Count(l.Count, "move"), words.Count(l.Skipped, "line")))
	if l.Unread {
		say("The text goes on, but only " + words.Count(movelist.MaxAfterFault, "move") + " are counted after a failure.")
	}
	return b.String()
}
