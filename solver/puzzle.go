package solver

import "math/bits"

// A Puzzle asks for the way from one position to another, and alone says which moves
// are legal on that way. Puzzles are values, and can be compared with ==.
//
// To make one puzzle from another, use From, To, Under and Resized: they keep all else about it.
type Puzzle struct {
	Towers      int
	Start, Goal Position
	Variant     Variant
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
// If its variant is a list of moves, those of a tower that goes are dropped, and all of one that comes are allowed.
func (p Puzzle) Resized(rings, towers int) Puzzle {
	v := p.Variant
	if !v.IsNamed() {
		added := allRoads(towers) &^ allRoads(p.Towers)
		v.listed = v.listed&allRoads(towers) | added
	}
	p.Towers = towers
	return p.Under(v).From(Stack(rings, 0)).To(Stack(rings, Tower(towers-1)))
}

// Rings returns the number of rings.
func (p Puzzle) Rings() int { return p.Start.Rings() }

// IsClassic reports whether the puzzle is the one that Classic returns for its size.
func (p Puzzle) IsClassic() bool { return p.Variant.IsClassic() && p.IsFirstToLast() }

// IsFirstToLast reports whether the puzzle takes a stack from the first tower to the last, in any variant.
func (p Puzzle) IsFirstToLast() bool {
	usual := Classic(p.Rings(), p.Towers)
	return p.Start == usual.Start && p.Goal == usual.Goal
}

// Exact reports whether Solve finds a shortest way to the goal from every position that has one.
func (p Puzzle) Exact() bool { return p.hasRecursion() || p.Rings() <= searchable(p.Towers) }

// hasRecursion reports whether a shortest solution from any position is known without a search.
func (p Puzzle) hasRecursion() bool { return p.Towers == MinTowers && p.Connected() }

// misplaced returns the set of rings that are not at their goal.
func (p Puzzle) misplaced() (rings uint64) {
	for t := range p.Start.stacks {
		rings |= p.Start.stacks[t] ^ p.Goal.stacks[t]
	}
	return rings
}

// largestMisplaced returns the largest of those, or 0. Larger rings never have to move.
func (p Puzzle) largestMisplaced() Ring { return Ring(bits.Len64(p.misplaced())) }
