package board

import (
	"slices"

	"hanoi/solver"
)

// InOrder returns the first n towers.
func InOrder(n int) (towers []solver.Tower) {
	for t := range solver.Tower(n) {
		towers = append(towers, t)
	}
	return towers
}

// Permutations returns the orders of three or four towers, the given one first.
// More towers have too many to try.
func Permutations(towers []solver.Tower) (all [][]solver.Tower) {
	if len(towers) < 2 || len(towers) > 4 {
		return [][]solver.Tower{towers}
	}
	for i, first := range towers {
		for _, rest := range Permutations(slices.Concat(towers[:i], towers[i+1:])) {
			all = append(all, append([]solver.Tower{first}, rest...))
		}
	}
	return all
}

// Rearranged returns a position with each tower's rings on another.
func Rearranged(p solver.Position, to []solver.Tower) solver.Position {
	moved := p
	for r := solver.Ring(p.Rings()); r > 0; r-- {
		if t := p.Tower(r); int(t) < len(to) {
			moved = moved.Place(r, to[t])
		}
	}
	return moved
}
