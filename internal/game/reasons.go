package game

import "hanoi/solver"

// A Reason is a move that a larger ring has to make, for which the smaller rings
// must make room.
type Reason struct {
	Move   solver.Move
	Before solver.Position // just before it
	After  uint64          // how many moves of the way come first
}

// Reasons says why the way begins as it does. The first is the largest ring's next
// move, each of the others makes room for the one before, and the last is the next move.
// Moves that lead back to its solution have no such reasons, and are left out.
func (a Advice) Reasons() (reasons []Reason) {
	at := func(k uint64) solver.Position { return a.solution.After(a.done + k) }
	here := at(0)
	for end := a.Left(); end > 0; {
		ring := largestDifference(here, at(end))
		if ring == 0 {
			break
		}
		hasMoved := func(k uint64) bool { return at(k).Tower(ring) != here.Tower(ring) }
		before := lastBefore(end, hasMoved)
		move := solver.Move{Ring: ring, From: here.Tower(ring), To: at(before + 1).Tower(ring)}
		reasons = append(reasons, Reason{Move: move, Before: at(before), After: before})
		end = before // the next reason lies among the moves that make room for this one
	}
	return reasons
}

// largestDifference returns the largest ring that two positions have on different towers, or 0.
func largestDifference(a, b solver.Position) solver.Ring {
	r := solver.Ring(a.Rings())
	for r > 0 && a.Tower(r) == b.Tower(r) {
		r--
	}
	return r
}

// lastBefore returns the last count before something has happened. It has not after
// 0 moves, and has after end. The search halves, so 2⁶⁴ moves take 64 tries.
func lastBefore(end uint64, happened func(k uint64) bool) uint64 {
	var not uint64
	for end-not > 1 {
		if middle := not + (end-not)/2; happened(middle) {
			end = middle
		} else {
			not = middle
		}
	}
	return not
}
