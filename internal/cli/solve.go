package cli

import (
	"hanoi/internal/movelist"
	"hanoi/internal/store"
	"hanoi/solver"
)

func solve(c *call) error {
	s, err := c.scenario(store.Defaults())
	if err != nil {
		return err
	}
	p := s.Puzzle
	shortest := solver.Solve(p).Shortest()
	if c.json {
		return c.answer(true, map[string]any{
			"start": s.After(s.Skip).String(), "goal": p.Goal.String(), "moves": s.End() - s.Skip, "shortest": shortest,
		}, "")
	}
	if !shortest {
		c.warn("this solution is not known to be the shortest")
	}
	// Check can infer a puzzle only from stack to stack. Any other is stated with its first move.
	var comment string
	rings := p.Start.Rings()
	if s.Skip == 0 && (p.Start != solver.Stack(rings, p.Start.Tower(1)) || p.Goal != solver.Stack(rings, p.Goal.Tower(1))) {
		comment = movelist.Settings(p)
	}
	return movelist.Write(c.stdout, s.Moves(s.Skip, s.End()), comment)
}
