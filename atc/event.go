package atc

import (
	"time"

	"hanoi/flight"
	"hanoi/solver"
)

// A Kind says what an Event is about. Its value is its name in a recording.
type Kind string

// The kinds of event.
const (
	Dispatch Kind = "dispatch" // a flight starts
	Clear    Kind = "clear"    // its clearance grows
	Position Kind = "position" // it reports progress
	Hold     Kind = "hold"     // it begins to hold
	Resume   Kind = "resume"   // it is cleared again
	Land     Kind = "land"
	End      Kind = "end" // the run's last event
)

// An Event is something that ATC did or learned.
type Event struct {
	Time   time.Duration
	Kind   Kind
	Flight flight.Number
	Move   solver.Move
	Limit  flight.Distance
	Length flight.Distance // of the route; a Limit that long is the clearance to land
	Point  flight.Point    // where the ring is
	Speed  flight.Speed    // of the run, at that moment

	// For a Hold: where it stands, the flight that it waits for, and that flight's ring.
	Leg        flight.Leg
	Behind     flight.Number
	BehindRing solver.Ring

	Ending *Ending // for End
}
