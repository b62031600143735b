package cli

import (
	"bufio"
	"fmt"

	"hanoi/internal/course"
	"hanoi/internal/store"
)

// What solve prints. Scripts read it, so it shares no text with any caption.
const (
	solvedMove   = "Move ring %d from %c to %c%s\n"
	solvedPuzzle = "  # towers: %d start: %v goal: %v"
)

func solve(c *call) error {
	p, err := c.flagsPuzzle(store.UsualRings)
	if err != nil {
		return err
	}
	solution := course.Solve(p)
	part, err := c.part(solution)
	if err != nil {
		return err
	}
	shortest := solution.Best.Shortest()
	if c.json {
		object := map[string]any{
			"start":    solution.After(part.From).String(),
			"goal":     p.Goal.String(),
			"moves":    part.Len(),
			"shortest": shortest,
		}
		return c.answer(true, object, "")
	}
	if !shortest {
		c.warn("this solution is not known to be the shortest")
	}
	// Check can infer a puzzle only from stack to stack. Any other is stated with its first move.
	var comment string
	if part.From == 0 && (!p.Start.IsStack() || !p.Goal.IsStack()) {
		comment = fmt.Sprintf(solvedPuzzle, p.Towers, p.Start, p.Goal)
	}
	out := bufio.NewWriterSize(c.stdout, 1<<16)
	for m := range solution.Moves(part) {
		if _, err := fmt.Fprintf(out, solvedMove, m.Ring, 'A'+m.From, 'A'+m.To, comment); err != nil {
			return err
		}
		comment = ""
	}
	return out.Flush()
}
