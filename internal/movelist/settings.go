package movelist

import (
	"fmt"
	"strconv"

	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/scan"
	"hanoi/solver"
)

// applySettings fills in what a comment says and the caller did not.
func applySettings(opt *board.Given, text *scan.Source) error {
	if s, found := text.Setting("towers"); found && opt.Towers == 0 {
		towers, err := strconv.Atoi(s.Value)
		if err != nil || towers < solver.MinTowers || towers > solver.MaxTowers {
			return fmt.Errorf("line %d: towers must be %d to %d", s.Line, solver.MinTowers, solver.MaxTowers)
		}
		opt.Towers = towers
	}
	for i, position := range []*solver.Position{&opt.Start, &opt.Goal} {
		key := []string{"start", "goal"}[i]
		s, found := text.Setting(key)
		if !found || position.Rings() > 0 {
			continue
		}
		p, err := solver.ParsePosition(s.Value)
		if err != nil {
			return fmt.Errorf("line %d: %s: %w", s.Line, key, err)
		}
		*position = p
	}
	rings := max(opt.Start.Rings(), opt.Goal.Rings())
	if opt.Rings > 0 && rings > 0 && rings != opt.Rings {
		return fmt.Errorf("--rings is %d, but the list's own start or goal has %d", opt.Rings, rings)
	}
	if opt.Start.Rings() > 0 && opt.Goal.Rings() > 0 && opt.Start.Rings() != opt.Goal.Rings() {
		return fmt.Errorf("the start has %d rings and the goal has %d", opt.Start.Rings(), opt.Goal.Rings())
	}
	opt.Rings = max(opt.Rings, rings)
	return nil
}
