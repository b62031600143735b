package solver

import (
	"errors"
	"fmt"
)

// A Puzzle asks for the way from one position to another, and alone says which moves
// are legal on that way. Puzzles are values, and can be compared with ==.
//
// To make one puzzle from another, use From, To and Resized: they keep all else about it.
type Puzzle struct {
	Towers      int
	Start, Goal Position
}

// Classic returns the puzzle that takes a stack from the first tower to the last.
func Classic(rings, towers int) Puzzle { return Puzzle{}.Resized(rings, towers) }

// From returns the puzzle with another start.
func (p Puzzle) From(start Position) Puzzle {
	p.Start = start
	return p
}

// To returns the puzzle with another goal.
func (p Puzzle) To(goal Position) Puzzle {
	p.Goal = goal
	return p
}

// Resized returns the puzzle in another size, with a stack to take from the first tower to the last.
func (p Puzzle) Resized(rings, towers int) Puzzle {
	p.Towers = towers
	return p.From(Stack(rings, 0)).To(Stack(rings, Tower(towers-1)))
}

// Rings returns the number of rings.
func (p Puzzle) Rings() int { return p.Start.Rings() }

// IsClassic reports whether the puzzle is the one that Classic returns for its size.
func (p Puzzle) IsClassic() bool { return p == Classic(p.Rings(), p.Towers) }

// Validate reports why the puzzle makes no sense, or nil if it does.
func (p Puzzle) Validate() error {
	switch {
	case p.Towers < MinTowers || p.Towers > MaxTowers:
		return fmt.Errorf("a puzzle has %d to %d towers, not %d", MinTowers, MaxTowers, p.Towers)
	case p.Start.Rings() == 0:
		return errors.New("a puzzle needs at least one ring")
	case p.Start.Rings() != p.Goal.Rings():
		return fmt.Errorf("the start has %d rings and the goal has %d", p.Start.Rings(), p.Goal.Rings())
	}
	if need := max(p.Start.Towers(), p.Goal.Towers()); need > p.Towers {
		return fmt.Errorf("there is no tower %v among %d towers", Tower(need-1), p.Towers)
	}
	return nil
}
