// Package solver is the puzzle: positions, legal moves, and solutions that can
// be entered at any move without replaying the ones before it.
package solver

import (
	"fmt"
	"math/bits"
)

// The sizes of puzzle that the package handles.
const (
	MaxRings  = 64
	MinTowers = 3
	MaxTowers = 8
)

// A Ring is named by its size. Ring 1 is the smallest, and 0 is no ring.
type Ring uint8

// bit is the ring's place in a set of rings.
func (r Ring) bit() uint64 { return 1 << (r - 1) }

// upTo is the set of rings 1 to r.
func upTo(r Ring) uint64 { return 1<<r - 1 }

// A Tower is counted from the left. Tower 0 is called A.
type Tower uint8

// String returns the tower's letter.
func (t Tower) String() string { return string(rune('A' + int(t))) }

// A Move takes the top ring of one tower to another.
type Move struct {
	Ring     Ring
	From, To Tower
}

// String returns the move as "ring 1 from A to C".
func (m Move) String() string {
	return fmt.Sprintf("ring %d from %v to %v", m.Ring, m.From, m.To)
}

// A Position says which tower each ring is on. Positions are values, and can
// be compared with ==.
type Position struct {
	stacks [MaxTowers]uint64 // a set of rings for each tower
}

// Stack returns the position with all rings on one tower.
func Stack(rings int, on Tower) Position {
	var p Position
	p.stacks[on] = upTo(Ring(rings))
	return p
}

// ParsePosition reads each ring's tower, smallest ring first: "CBA" is ring 1
// on C, ring 2 on B and ring 3 on A.
func ParsePosition(s string) (Position, error) {
	var p Position
	if len(s) < 1 || len(s) > MaxRings {
		return p, fmt.Errorf("a position has one letter for each of 1 to %d rings", MaxRings)
	}
	for i, c := range s {
		letter := c &^ ('a' - 'A')
		if letter < 'A' || letter >= 'A'+MaxTowers {
			return Position{}, fmt.Errorf("%q is not a tower: towers are A to %v", c, Tower(MaxTowers-1))
		}
		p.stacks[letter-'A'] |= Ring(i + 1).bit()
	}
	return p, nil
}

// String returns the position in the form that ParsePosition reads.
func (p Position) String() string {
	letters := make([]byte, p.Rings())
	for i := range letters {
		letters[i] = 'A' + byte(p.Tower(Ring(i+1)))
	}
	return string(letters)
}

// Rings returns the number of rings.
func (p Position) Rings() int {
	var all uint64
	for _, stack := range p.stacks {
		all |= stack
	}
	return bits.Len64(all)
}

// Towers returns how many towers a puzzle needs to hold the position.
func (p Position) Towers() int {
	n := MaxTowers
	for n > MinTowers && p.stacks[n-1] == 0 {
		n--
	}
	return n
}

// Tower returns the tower that ring r is on.
func (p Position) Tower(r Ring) Tower {
	for t, stack := range p.stacks {
		if stack&r.bit() != 0 {
			return Tower(t)
		}
	}
	return 0
}

// Slot returns how many rings lie under ring r.
func (p Position) Slot(r Ring) int {
	return bits.OnesCount64(p.stacks[p.Tower(r)] &^ upTo(r))
}

// Top returns the top ring of tower t, or 0 if the tower is empty.
func (p Position) Top(t Tower) Ring {
	if t >= MaxTowers || p.stacks[t] == 0 {
		return 0
	}
	return Ring(bits.TrailingZeros64(p.stacks[t]) + 1)
}

// IsStack reports whether there are rings, and all of them are on one tower.
func (p Position) IsStack() bool { return p.Rings() > 0 && p == Stack(p.Rings(), p.Tower(1)) }

// Place returns the position with one of its rings on another tower, under any smaller
// rings there. That is no move, but a way to set up a puzzle.
func (p Position) Place(r Ring, on Tower) Position {
	p.stacks[p.Tower(r)] &^= r.bit()
	p.stacks[on] |= r.bit()
	return p
}
