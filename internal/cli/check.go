package cli

import (
	"bufio"
	"fmt"
	"io"

	"hanoi/internal/document"
	"hanoi/internal/judge"
	"hanoi/internal/movelist"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/words"
)

func check(c *call) error {
	if pack.IsFile(c.file) {
		return checkPack(c)
	}
	isScript, err := c.hasScript()
	if err != nil {
		return err
	}
	if isScript {
		return checkScript(c)
	}
	d, err := c.readList()
	if err != nil {
		return err
	}
	return c.answer(d.Judgement.Verdict.Good(), listObject(d.Judgement, d.List), narrate.VerdictInFull(d))
}

// readList reads and judges FILE. With --explain it prints each line's role meanwhile: on
// stdout, unless that is kept for JSON.
func (c *call) readList() (document.Document, error) {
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
	return read(c, func(in io.Reader) (document.Document, error) { return document.Check(in, opt) })
}

// expectedFormat is a move as the JSON key "expected" has it. Scripts read it, so it is no caption.
const expectedFormat = "ring %d from %c to %c"

func listObject(r *judge.Report, l *movelist.List) map[string]any {
	d := document.Document{Kind: document.MoveList, Judgement: r, List: l}
	object := map[string]any{
		"verdict":       r.Verdict,
		"rings":         r.Puzzle.Rings(),
		"towers":        r.Puzzle.Towers,
		"start":         r.Puzzle.Start.String(),
		"goal":          r.Puzzle.Goal.String(),
		"moves":         l.Count,
		"minimum":       nil,
		"explanation":   narrate.VerdictExplanation(d),
		"inferred":      narrate.VerdictInferred(d),
		"skipped_lines": l.Skipped,
		"runs":          l.Runs,
	}
	if r.Best.Shortest() {
		object["minimum"] = r.Best.Len()
	}
	if !r.Puzzle.Variant.IsClassic() {
		object["variant"] = r.Puzzle.Variant.String()
	}
	if l.Runs > 1 {
		object["run"] = l.Run
	}
	if r.Fault != nil {
		object["first_bad_move"] = r.Fault.Index + 1
		object["line"] = l.FaultLine
		object["reason"] = narrate.VerdictReason(r)
	}
	if r.Detour != nil && r.Puzzle.Exact() {
		object["first_detour"] = r.Detour.Index + 1
		if m := r.Detour.Expected; m.Ring != 0 {
			object["expected"] = fmt.Sprintf(expectedFormat, m.Ring, 'A'+m.From, 'A'+m.To)
		}
	}
	if r.Slip != judge.NoSlip {
		object["slip"] = narrate.VerdictSlip(r.Slip)
	}
	if cautions := narrate.VerdictCautions(r); cautions != nil {
		object["cautions"] = cautions
	}
	if l.Unread {
		object["unread"] = true
	}
	return object
}
