// Package airwaves listens to a run, and keeps what can be shown of its radio traffic:
// the messages that are on their way, and a transcript. It words nothing.
//
// Flights report 60 times a second and ATC answers each report, so nearly all messages
// only repeat the one before. Those that are kept here are the ones that change something.
// They are all real: the package only listens.
package airwaves

import (
	"slices"
	"sync"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/sim"
	"hanoi/solver"
)

// A Kind is what a message says.
type Kind int

// The kinds. All but a landing are ATC's clearances.
const (
	ClearedToLand Kind = iota + 1
	Hold               // the clearance stops short, and the ring stands there
	GoOn               // after a hold it has grown, but not to the end
	Landed
)

// A Call is something that is said on the radio.
type Call struct {
	Kind   Kind
	Flight flight.Number
	Move   solver.Move
	Behind solver.Ring // that a hold is for
}

// Airwaves is a playback.Listener. It hears on the run's goroutines and is read on
// the window's, so it has a lock.
type Airwaves struct {
	mu         sync.Mutex
	traffic    traffic
	transcript transcript
	decided    Call
	toLand     flight.Number // the flight that was last cleared to land
}

// Restart forgets the old run.
func (a *Airwaves) Restart() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.traffic = traffic{static: a.traffic.static}
	a.transcript = transcript{}
	a.decided = Call{}
	a.toLand = 0
}

// SetStatic says whether the fate of each message is going to be overheard. If not, it arrives at once.
func (a *Airwaves) SetStatic(static bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.traffic.static = static
}

// Hear takes an event.
func (a *Airwaves) Hear(e atc.Event) {
	if e.Kind == atc.Position || e.Kind == atc.Clear && e.Limit < e.Length {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	call := Call{Flight: e.Flight, Move: e.Move}
	switch e.Kind {
	case atc.Dispatch:
		a.traffic.depart(e.Flight, e.Move)
	case atc.End:
		a.traffic.close()
		a.transcript.close(e.Ending.Outcome)
	case atc.Clear:
		call.Kind = ClearedToLand
		a.toLand = e.Flight
	case atc.Hold:
		call.Kind = Hold
		call.Behind = e.BehindRing
	case atc.Resume:
		if a.toLand != e.Flight { // or it is the clearance that was just heard
			call.Kind = GoOn
		}
	case atc.Land:
		call.Kind = Landed
	default:
	}
	if call.Kind == 0 {
		return
	}
	if call.Kind != Landed {
		a.decided = call
	}
	a.traffic.hear(call, e.Limit)
	a.transcript.add(call)
}

// Overhear takes the fate of a message on a bad radio.
func (a *Airwaves) Overhear(fate sim.Fate) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.traffic.overhear(fate)
}

// Advance lets some time pass on the viewer's clock.
func (a *Airwaves) Advance(elapsed time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.traffic.advance(elapsed)
	a.transcript.advance(elapsed)
}

// Messages returns those that are to be seen now.
func (a *Airwaves) Messages() []Message {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.traffic.messages)
}

// Lines returns the latest lines of the transcript, the oldest first.
func (a *Airwaves) Lines() []Line {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.transcript.all)
}

// ReadableLines is Lines for a run that goes on. It leaves out what could not be read in time.
func (a *Airwaves) ReadableLines() []Line {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.transcript.readable)
}

// Decided returns ATC's latest decision. It has no Kind if there has been none.
func (a *Airwaves) Decided() Call {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.decided
}
