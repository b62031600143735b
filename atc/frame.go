package atc

import (
	"cmp"
	"slices"
	"time"

	"hanoi/flight"
	"hanoi/solver"
)

// MaxThreads is the number of flight slots.
const MaxThreads = 6

// A Frame is everything that ATC knows at one moment. It is a value: a copy
// shares nothing that changes, so it can be sent to another goroutine.
type Frame struct {
	Field   *flight.Field
	Rings   [solver.MaxRings]flight.Point // as last reported, smallest ring first
	Flights [MaxThreads]Flight            // by slot

	Time         time.Duration // on the run's clock, which stops for pauses
	Solo         time.Duration // what the landed moves take one at a time, on a clear radio
	Landed       uint64
	Holds        uint64
	PeakAirborne int
	PeakThreads  int

	Ending Ending
}

// NewFrame returns the frame of rings that lie still in a position.
func NewFrame(field *flight.Field, p solver.Position) Frame {
	f := Frame{Field: field}
	for i := range p.Rings() {
		f.Rings[i] = field.Rest(p, solver.Ring(i+1))
	}
	return f
}

// Airborne returns how many flights have taken off and not landed.
func (f *Frame) Airborne() (n int) {
	for i := range f.Flights {
		if f.Flights[i].Airborne() {
			n++
		}
	}
	return n
}

// Threads returns how many flight goroutines are alive.
func (f *Frame) Threads() (n int) {
	for i := range f.Flights {
		if f.Flights[i].State != Free {
			n++
		}
	}
	return n
}

// Slot returns the slot of the flight with the given number, or -1.
func (f *Frame) Slot(n flight.Number) int {
	for i := range f.Flights {
		if f.Flights[i].State != Free && f.Flights[i].Number == n {
			return i
		}
	}
	return -1
}

// NextFlight returns a ring's earliest flight that has not landed, or 0.
func (f *Frame) NextFlight(r solver.Ring) (n flight.Number) {
	for i := range f.Flights {
		if other := &f.Flights[i]; other.Move.Ring == r && other.Active() && (n == 0 || other.Number < n) {
			n = other.Number
		}
	}
	return n
}

// Top returns the highest ring that lies on a tower now, or 0.
func (f *Frame) Top(t solver.Tower) (top solver.Ring) {
	for i, p := range f.Rings[:len(f.Field.RingWidths)] {
		r := solver.Ring(i + 1)
		if p.X == f.Field.TowerX[t] && (top == 0 || p.Y > f.Rings[top-1].Y) && !f.inTheAir(r) {
			top = r
		}
	}
	return top
}

func (f *Frame) inTheAir(r solver.Ring) bool {
	for i := range f.Flights {
		if other := &f.Flights[i]; other.Move.Ring == r && other.Airborne() {
			return true
		}
	}
	return false
}

// Quiet reports whether no flight still has to leave a tower or land on it.
func (f *Frame) Quiet(t solver.Tower) bool {
	for i := range f.Flights {
		other := &f.Flights[i]
		leaving := other.Move.From == t && other.Route.Leg(other.At) == flight.Climb
		if other.Active() && (leaving || other.Move.To == t) {
			return false
		}
	}
	return true
}

// A State is what a slot's flight is doing.
type State uint8

// The states of a slot.
const (
	Free    State = iota // no goroutine
	Waiting              // its ring is still busy, buried or not yet cleared
	Flying
	Holding // standing in the air at its clearance
	Down    // landed, but the goroutine has not yet heard so
)

// A Flight is ATC's view of one slot.
type Flight struct {
	flight.Plan
	State  State
	At     flight.Distance // as last reported
	Limit  flight.Distance // of its clearance
	Behind flight.Number   // the flight that cuts its clearance short, or 0
	Frozen bool            // its goroutine has been stopped from outside
}

// Active reports whether the flight still has some of its route to fly.
func (f *Flight) Active() bool { return f.State == Waiting || f.Airborne() }

// Airborne reports whether the flight has taken off and not landed.
func (f *Flight) Airborne() bool { return f.State == Flying || f.State == Holding }

// Blocked reports whether the flight has used up its clearance.
func (f *Flight) Blocked() bool { return f.Active() && f.At == f.Limit }

// An Outcome is the way in which a run ended. It is empty until then.
type Outcome string

// The outcomes. The last three need a Rule other than RightOfWay.
const (
	Solved     Outcome = "solved"
	Stopped    Outcome = "stopped"
	Stalled    Outcome = "stalled"
	Collision  Outcome = "collision"
	Misordered Outcome = "misordered"
	Deadlock   Outcome = "deadlock"
)

// Failed reports whether the run ended in a way that nobody asked for.
func (o Outcome) Failed() bool { return o != "" && o != Solved && o != Stopped }

// An Ending is an outcome and, for a failure, its cause.
type Ending struct {
	Outcome Outcome
	Reason  string
	Rings   []solver.Ring // those at fault; in a circle of waits, each waits for the next
	Waits   []Wait        // in a deadlock, all that there are
}

// A Wait is a flight that stands at its clearance, and the flight that it waits for.
type Wait struct {
	Flight, Behind flight.Number
}

// Line returns the flights that have not landed, the earliest move first.
func (f *Frame) Line() []*Flight {
	line := make([]*Flight, 0, MaxThreads)
	for i := range f.Flights {
		if f.Flights[i].Active() {
			line = append(line, &f.Flights[i])
		}
	}
	slices.SortFunc(line, func(a, b *Flight) int { return cmp.Compare(a.Number, b.Number) })
	return line
}
