package cli

import (
	"fmt"
	"io"
	"strings"

	"hanoi/internal/document"
	"hanoi/internal/movelist"
	"hanoi/internal/words"
)

func check(c *call) error {
	l, err := read(c, func(in io.Reader) (*movelist.List, error) { return document.ReadList(in, c.puzzle) })
	if err != nil {
		return err
	}
	verdict, explanation := l.Verdict(), l.Explain()
	object := map[string]any{
		"verdict": verdict, "rings": l.Puzzle.Start.Rings(), "towers": l.Puzzle.Towers, "moves": len(l.Moves), "minimum": nil,
		"start": l.Puzzle.Start.String(), "goal": l.Puzzle.Goal.String(),
		"explanation": explanation, "inferred": append([]string{}, l.Remarks...), "skipped_lines": l.Skipped,
	}
	if best := l.Best; best.Shortest() {
		object["minimum"] = best.Len()
	}
	text := fmt.Sprintf("%s. %s\n", words.Sentence(string(verdict)), explanation)
	if f := l.Fault; f != nil {
		object["first_bad_move"], object["line"], object["reason"] = f.Index+1, f.Line, f.Reason
		text += "\nBefore that move:\n" + l.Picture() + "\n"
	} else if verdict == movelist.Unfinished {
		text += "\nAfter the last move:\n" + l.Picture() + "\n"
	}
	if len(l.Remarks) > 0 {
		text += "Inferred: " + strings.Join(l.Remarks, "; ") + ".\n"
	}
	text += fmt.Sprintf("Read %s and skipped %s.\n", words.Count(len(l.Moves), "move"), words.Count(l.Skipped, "line"))
	return c.answer(verdict == movelist.Optimal || verdict == movelist.Solved, object, text)
}
