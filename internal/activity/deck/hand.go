package deck

import (
	"hanoi/flight"
	"hanoi/internal/narrate"
	"hanoi/solver"
)

// A Table is what a hand works on.
type Table interface {
	Puzzle() solver.Puzzle
	Settled() solver.Position
	// Pick returns the ring to take from a tower, or 0 after saying why there is none.
	// The pointer is on ring r, unless that is 0.
	Pick(t solver.Tower, r solver.Ring) solver.Ring
	// Put is told that a ring is put down on another tower.
	Put(Carry)
}

// A Carry is a move by hand, and how far the hand has carried its ring.
type Carry struct {
	solver.Move

	DraggedTo *flight.Point // nil if it was not dragged
}

// A Hand holds the ring that has been picked, until a tower is chosen for it.
type Hand struct {
	table    Table
	ring     solver.Ring     // 0 if it is empty
	pickedIn solver.Position // any change of position puts the ring back
	// pressedAgain is set by a second press on the ring's own tower. That puts it
	// back, unless it turns out to begin a drag.
	pressedAgain bool
}

// NewHand returns an empty hand.
func NewHand(t Table) *Hand { return &Hand{table: t} }

// Held returns the ring in the hand, or 0.
func (h *Hand) Held() solver.Ring {
	if h.pickedIn != h.table.Settled() {
		return 0
	}
	return h.ring
}

func (h *Hand) from() solver.Tower { return h.pickedIn.Tower(h.ring) }

// LetGo puts a picked ring back.
func (h *Hand) LetGo() { *h = Hand{table: h.table} }

// Choose picks the top ring of a tower, or puts the picked ring on it.
func (h *Hand) Choose(t solver.Tower) {
	switch {
	case int(t) >= h.table.Puzzle().Towers:
	case h.Held() == 0:
		h.pick(t, 0)
	default:
		h.put(t, nil)
	}
}

// TypeDigit chooses a tower by its number, counted from 1.
func (h *Hand) TypeDigit(digit int) {
	if digit > 0 {
		h.Choose(solver.Tower(digit - 1))
	}
}

// Press is the mouse button going down near a tower, and on a ring unless that is 0.
func (h *Hand) Press(t solver.Tower, r solver.Ring) {
	switch {
	case h.Held() == 0:
		h.pick(t, r)
	case t == h.from():
		h.pressedAgain = true
	default:
		h.put(t, nil)
	}
}

// Release is the mouse button going up where it went down.
func (h *Hand) Release() {
	if h.pressedAgain {
		h.LetGo()
	}
}

// Drop is the end of a drag, near a tower and with the ring at a point. On its own
// tower the ring stays picked, as after a click.
func (h *Hand) Drop(t solver.Tower, at flight.Point) {
	h.pressedAgain = false
	if h.Held() != 0 && t != h.from() {
		h.put(t, &at)
	}
}

func (h *Hand) pick(t solver.Tower, r solver.Ring) {
	*h = Hand{table: h.table, ring: h.table.Pick(t, r), pickedIn: h.table.Settled()}
}

func (h *Hand) put(t solver.Tower, draggedTo *flight.Point) {
	move := solver.Move{Ring: h.ring, From: h.from(), To: t}
	h.LetGo()
	if move.To != move.From {
		h.table.Put(Carry{Move: move, DraggedTo: draggedTo})
	}
}

// Show puts the ring that is held on a board, with the towers that the puzzle lets it go to.
func (h *Hand) Show(b *Board) {
	b.Picked = h.Held()
	if b.Picked != 0 {
		b.Targets = b.Puzzle.Targets(b.Settled, h.from())
	}
}

// Pick takes the top ring of a tower, if one can be taken now, and otherwise says why not.
func (d *Deck) Pick(t solver.Tower, _ solver.Ring) solver.Ring {
	if d.SolverIsFlying() {
		return 0
	}
	top := d.Settled().Top(t)
	switch {
	case top == 0:
		d.Answer(narrate.EmptyTower(t))
	case d.notice.hint == NoHint: // a hint is still wanted while its move is made
		d.notice = notice{}
	}
	return top
}
