// Package flight flies one ring: the geometry of its route, the messages that
// it exchanges with air traffic control, and the loop that moves it.
package flight

import "time"

// Tick is how long a flight sleeps between two reports, at any speed.
const Tick = 16 * time.Millisecond

// A Report tells ATC how far a flight has come. At the route's full length it
// is a landing.
//
// Reports and clearances carry absolute distances, and whoever receives one
// keeps the larger. So a late, repeated or reordered message does no harm.
type Report struct {
	Flight Number
	At     Distance
}

// A Clearance lets a flight go as far as Limit, or acknowledges its landing.
type Clearance struct {
	Limit  Distance
	Landed bool
}

// A Radio is all that a flight knows of the world.
type Radio interface {
	// Sleep waits for one Tick. It returns the time that really passed and the
	// speed to fly at, or false if the run is over.
	Sleep() (time.Duration, Speed, bool)
	// Receive returns a clearance, if one has arrived. It does not wait.
	Receive() (Clearance, bool)
	// Send transmits a report.
	Send(Report)
}

// Fly flies a plan until ATC acknowledges the landing or the run ends.
//
// It reports after every sleep, also while it hovers and after it has touched
// down. ATC answers every report, and that is what repairs a lost message.
func Fly(plan Plan, radio Radio) {
	var at, limit Distance
	landed := func() bool {
		for c, ok := radio.Receive(); ok; c, ok = radio.Receive() {
			if c.Landed {
				return true
			}
			limit = max(limit, c.Limit)
		}
		return false
	}
	for {
		slept, speed, ok := radio.Sleep()
		if !ok || landed() {
			return
		}
		at = min(at+speed.Stride(slept), limit)
		radio.Send(Report{plan.Number, at})
		if at == plan.Route.Length() && landed() {
			return
		}
	}
}
