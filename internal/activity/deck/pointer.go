package deck

import (
	"hanoi/flight"
	"hanoi/solver"
)

// FastestReadable is the speed beyond which flights come and go too quickly to be read.
const FastestReadable flight.Speed = 4

// A pointer is what the user points at. The strips move up as flights land, so
// over them it is a row, and otherwise a flight.
type pointer struct {
	row          int // counted from 1; 0 for none
	flight       flight.Number
	controlTower bool
}

// PointAtStrip picks out the flight in a row of the strips, counted from 0.
func (d *Deck) PointAtStrip(row int) { d.pointer = pointer{row: row + 1} }

// PointAtRing picks out the next flight of a ring, or nothing if it has none.
func (d *Deck) PointAtRing(r solver.Ring) {
	d.pointer = pointer{flight: d.Session.Frame().NextFlight(r)}
}

// PointAtControlTower picks out the control tower.
func (d *Deck) PointAtControlTower() { d.pointer = pointer{controlTower: true} }

// PointAway picks out nothing.
func (d *Deck) PointAway() { d.pointer = pointer{} }

// PointAtNext picks out each flight in turn, then the control tower, and then nothing.
func (d *Deck) PointAtNext() {
	d.notice = notice{}
	if d.pointer.controlTower {
		d.PointAway()
		return
	}
	current := d.pointedAt()
	for _, f := range d.Session.Frame().Line() {
		if f.Number > current {
			d.pointer = pointer{flight: f.Number}
			return
		}
	}
	d.PointAtControlTower()
}

// pointedAt returns the flight that is picked out, or 0.
func (d *Deck) pointedAt() flight.Number {
	for i, f := range d.Session.Frame().Line() {
		if i+1 == d.pointer.row || f.Number == d.pointer.flight {
			return f.Number
		}
	}
	return 0
}

// ShowFlights has a board show each flight, and pick out the one that is pointed at.
func (d *Deck) ShowFlights(b *Board) {
	b.Routes = !b.Hurried
	if !b.Hurried && b.Picked == 0 && b.Finale.Kind == NoFinale {
		b.Focus = d.pointedAt()
	}
}
