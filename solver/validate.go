package solver

import (
	"errors"
	"fmt"
	"math"
)

// ErrUnreachable is a puzzle whose variant leaves no way from the start to the goal.
var ErrUnreachable = errors.New("the goal cannot be reached with the moves that are allowed")

// A SizeError is a puzzle with too many rings for its variant.
type SizeError struct {
	Puzzle Puzzle
	// Most is how many can be searched. It is 0 if the trouble is that the moves cannot be counted.
	Most int
}

func (e *SizeError) Error() string {
	p := e.Puzzle
	if e.Most == 0 {
		return fmt.Sprintf("too many rings: in the variant %v, %d rings take more moves than can be counted (2⁶⁴)",
			p.Variant, p.Rings())
	}
	return fmt.Sprintf("too many rings: the variant %v on %d towers is solved by a search of all positions, "+
		"which takes at most %d rings, not %d", p.Variant, p.Towers, e.Most, p.Rings())
}

// Validate reports why the puzzle makes no sense or cannot be solved, or nil if it can.
func (p Puzzle) Validate() error {
	if err := p.validateShape(); err != nil {
		return err
	}
	most := searchable(p.Towers)
	switch {
	case p.Variant.IsClassic():
		return nil
	case p.hasRecursion() && Solve(p).Len() == math.MaxUint64:
		return &SizeError{Puzzle: p}
	case p.hasRecursion():
		return nil
	case !p.Connected() && !Solve(p.cutDown(most)).Found():
		return ErrUnreachable
	case p.Rings() > most:
		return &SizeError{Puzzle: p, Most: most}
	default:
		return nil
	}
}

// validateShape checks all that needs no solution.
func (p Puzzle) validateShape() error {
	switch {
	case p.Towers < MinTowers || p.Towers > MaxTowers:
		return fmt.Errorf("a puzzle has %d to %d towers, not %d", MinTowers, MaxTowers, p.Towers)
	case p.Start.Rings() == 0:
		return errors.New("a puzzle needs at least one ring")
	case p.Start.Rings() != p.Goal.Rings():
		return fmt.Errorf("the start has %d rings and the goal has %d", p.Start.Rings(), p.Goal.Rings())
	case !p.Variant.IsNamed() && p.Variant.listed == 0:
		return errors.New("no move is allowed")
	}
	if need := max(p.Start.Towers(), p.Goal.Towers(), p.Variant.Towers()); need > p.Towers {
		return fmt.Errorf("there is no tower %v among %d towers", Tower(need-1), p.Towers)
	}
	return nil
}

// cutDown returns the puzzle with only the largest of the rings that have to move. To leave out
// rings never makes a move illegal, so if that has no solution, the whole has none.
func (p Puzzle) cutDown(most int) Puzzle {
	n := max(p.largestMisplaced(), 1)
	dropped := max(int(n)-most, 0)
	start, goal := p.Start.smallest(n), p.Goal.smallest(n)
	for t := range start.stacks {
		start.stacks[t] >>= dropped
		goal.stacks[t] >>= dropped
	}
	return p.From(start).To(goal)
}
