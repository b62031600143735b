package cli

import (
	"hanoi/internal/course"
	"hanoi/internal/movelist"
	"hanoi/internal/store"
	"hanoi/solver"
)

func solve(c *call) error {
	solution := course.Solve(c.flagsPuzzle(store.UsualRings))
	part, err := c.part(solution)
	if err != nil {
		return err
	}
	p := solution.Puzzle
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
	if part.From == 0 && (!isStack(p.Start) || !isStack(p.Goal)) {
		comment = movelist.Settings(p)
	}
	return movelist.Write(c.stdout, solution.Moves(part), comment)
}

// isStack reports whether all rings are on one tower.
func isStack(p solver.Position) bool { return p == solver.Stack(p.Rings(), p.Tower(1)) }
