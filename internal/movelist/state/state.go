// Package state reads the towers' contents as programs print them: "[3, 2] [] [1]", or a
// tower to a line. Find tells which Layout a text uses, and that layout's Collector turns
// lines into States. No other package knows how they are written.
package state

import (
	"slices"

	"hanoi/internal/movelist/scan"
	"hanoi/solver"
)

// A State is the towers' contents, as a program has printed them.
type State struct {
	Line     scan.Line
	Position solver.Position // zero if a ring stands twice, or there are too many
	rings    []int           // their labels, sorted
	Rising   bool            // some stack is printed from a smaller ring to a larger
	Falling  bool
}

// newState makes a state of each tower's labels. Zeros only fill a stack up,
// unless there is just one, which is then the smallest ring.
func newState(stacks [][]int) State {
	var s State
	all := slices.Concat(stacks...)
	zeros := len(all) - len(slices.DeleteFunc(slices.Clone(all), isZero))
	padded := !slices.ContainsFunc(stacks, func(stack []int) bool { return len(stack) != len(stacks[0]) })
	if zeros > 1 || padded {
		all = slices.DeleteFunc(all, isZero)
	}
	s.rings = slices.Compact(slices.Sorted(slices.Values(all)))
	if len(s.rings) != len(all) || len(all) == 0 || len(all) > solver.MaxRings || s.rings[0] < 0 {
		return s
	}
	s.Position = solver.Stack(len(all), 0)
	for t, stack := range stacks {
		previous := -1
		for _, label := range stack {
			ring, counts := slices.BinarySearch(s.rings, label)
			if !counts {
				continue
			}
			s.Position = s.Position.Place(solver.Ring(ring+1), solver.Tower(t))
			s.Rising = s.Rising || previous >= 0 && ring > previous
			s.Falling = s.Falling || ring < previous
			previous = ring
		}
	}
	return s
}

func isZero(label int) bool { return label == 0 }

// Opening returns the position that a run began in, if the state is that or one
// move after it.
func (s *State) Opening(stated solver.Position) (solver.Position, bool) {
	if !s.valid() {
		return solver.Position{}, false
	}
	rings := len(s.rings)
	start := solver.Stack(rings, s.Position.Tower(solver.Ring(rings)))
	if stated.Rings() == rings {
		start = stated
	}
	m, moved := MoveBetween(start, s.Position)
	return start, start == s.Position || moved && m.Ring == start.Top(m.From)
}

// MoveBetween returns the move of the one ring in which two positions differ.
func MoveBetween(a, b solver.Position) (m solver.Move, found bool) {
	if a.Rings() != b.Rings() {
		return m, false
	}
	for i := range a.Rings() {
		r := solver.Ring(i + 1)
		if a.Tower(r) == b.Tower(r) {
			continue
		}
		if found {
			return m, false
		}
		m, found = solver.Move{Ring: r, From: a.Tower(r), To: b.Tower(r)}, true
	}
	return m, found
}

func (s *State) valid() bool { return s.Position.Rings() > 0 }

// HasRingsOf reports whether two states have the same rings, by their labels.
func (s *State) HasRingsOf(other *State) bool { return s.valid() && slices.Equal(s.rings, other.rings) }

// Shows reports whether the state has its rings where a position has them, which may have more rings.
func (s *State) Shows(p solver.Position) bool {
	for r := range solver.Ring(s.Position.Rings()) {
		if s.Position.Tower(r+1) != p.Tower(r+1) {
			return false
		}
	}
	return s.valid()
}
