package model

import (
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/solver"
)

// fastestReadable is the speed beyond which flights come and go too quickly to be read.
const fastestReadable flight.Speed = 4

// A pointer is what the user points at. The strips move up as flights land, so
// over them it is a row, and otherwise a flight.
type pointer struct {
	row    int // counted from 1; 0 for none
	flight flight.Number
}

// PointAtStrip picks out the flight in a row of the strips, counted from 0.
func (m *Model) PointAtStrip(row int) { m.pointer = pointer{row: row + 1} }

// PointAtRing picks out the next flight of a ring, or nothing if it has none.
func (m *Model) PointAtRing(r solver.Ring) {
	m.PointAway()
	for _, f := range narrate.InOrder(m.session.Frame()) {
		if f.Move.Ring == r {
			m.pointer.flight = f.Number
			return
		}
	}
}

// PointAtNext picks out the flight after the one that is picked out, and after the last none.
func (m *Model) PointAtNext() {
	var current flight.Number
	if f := m.focus(); f != nil {
		current = f.Number
	}
	m.PointAway()
	for _, f := range narrate.InOrder(m.session.Frame()) {
		if f.Number > current {
			m.pointer.flight = f.Number
			m.notice = notice{}
			return
		}
	}
}

// PointAway picks out nothing.
func (m *Model) PointAway() { m.pointer = pointer{} }

// focus returns the flight that is picked out, or nil.
func (m *Model) focus() *atc.Flight {
	hasStrips := m.Display.Activity == Watch || m.Display.Activity == Lab
	if !hasStrips || m.hurried() || m.hand.ring != 0 || m.lab.scheduling {
		return nil
	}
	for i, f := range narrate.InOrder(m.session.Frame()) {
		if i+1 == m.pointer.row || f.Number == m.pointer.flight {
			return f
		}
	}
	return nil
}

// hurried reports whether single flights cannot be followed.
func (m *Model) hurried() bool {
	return m.Mode() == playback.Running && !m.lab.scheduling && m.Plan().Conditions.Speed > fastestReadable
}
