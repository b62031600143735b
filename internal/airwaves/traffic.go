package airwaves

import (
	"slices"
	"time"

	"hanoi/flight"
	"hanoi/internal/sim"
	"hanoi/solver"
)

const (
	// quickest is how long a message is seen on its way at the least. On a clear radio it really takes no time.
	quickest = 300 * time.Millisecond
	// Linger is how long one stays in view once it has arrived, or is lost.
	Linger = 450 * time.Millisecond
	// lostAt is the share of its way at which a lost message is seen to fail.
	lostAt = 0.5

	// The most messages in view. More are left out, so that they thin out at high speed.
	mostOnAClearRadio = 3
	mostOnABadRadio   = 6
)

// A Message is a call on its way between the control tower and a ring.
//
// A bad radio carries many copies of one call. It is shown from when the first that is
// not lost is sent, until the first of them arrives. If the very first is lost, that is shown too.
type Message struct {
	Call
	Way    float64       // from 0 to 1
	Since  time.Duration // it came to the end of its way
	Lost   bool
	Repeat bool // an earlier copy was lost
	Late   bool // the radio holds it up

	left  time.Duration // until it comes to the end of its way
	shown time.Duration
}

// Over reports whether the message has arrived, or has been seen to fail.
func (m Message) Over() bool { return m.left == 0 }

// An exchange is the latest call between ATC and one flight.
type exchange struct {
	Call
	limit flight.Distance // any clearance that goes this far is a copy of it
	lost  bool            // a copy has been lost
	sent  bool            // one has not
}

type traffic struct {
	static   bool
	flights  map[flight.Number]*exchange
	messages []Message
}

func (t *traffic) depart(n flight.Number, move solver.Move) {
	if t.flights == nil {
		t.flights = map[flight.Number]*exchange{}
	}
	t.flights[n] = &exchange{Call: Call{Flight: n, Move: move}}
}

// hear takes a call as ATC makes or gets it.
func (t *traffic) hear(call Call, limit flight.Distance) {
	if call.Kind == Landed {
		delete(t.flights, call.Flight)
	} else if _, flying := t.flights[call.Flight]; flying {
		t.flights[call.Flight] = &exchange{Call: call, limit: limit}
	}
	if !t.static {
		t.send(Message{Call: call, left: quickest})
	}
}

// overhear takes what becomes of a copy of a call.
func (t *traffic) overhear(fate sim.Fate) {
	latest, flying := t.flights[fate.Flight]
	if !flying {
		return
	}
	if fate.Landing && latest.Kind != Landed {
		*latest = exchange{Call: Call{Kind: Landed, Flight: latest.Flight, Move: latest.Move}}
	}
	isCopy := fate.Landing == (latest.Kind == Landed) && fate.Limit >= latest.limit
	switch {
	case latest.Kind == 0 || !isCopy:
	case latest.sent:
		t.overtake(latest.Call, fate)
	case !fate.Lost:
		latest.sent = true
		t.send(Message{Call: latest.Call, Repeat: latest.lost, Late: fate.Delay > quickest, left: max(fate.Delay, quickest)})
	case !latest.lost:
		latest.lost = true
		t.send(Message{Call: latest.Call, Lost: true, left: quickest})
	}
}

// overtake has a call arrive sooner, if a later copy of it does.
func (t *traffic) overtake(call Call, fate sim.Fate) {
	for i := range t.messages {
		if m := &t.messages[i]; m.Call == call && !m.Lost && !fate.Lost {
			m.left = min(m.left, max(fate.Delay, quickest-m.shown, time.Millisecond))
		}
	}
}

// send shows a message, in place of any that it makes out of date.
func (t *traffic) send(m Message) {
	t.messages = slices.DeleteFunc(t.messages, func(old Message) bool {
		stillCounts := old.Lost || old.Late && !old.Over()
		return old.Flight == m.Flight && !stillCounts
	})
	most := mostOnAClearRadio
	if t.static {
		most = mostOnABadRadio
	}
	if len(t.messages) < most {
		t.messages = append(t.messages, m)
	}
}

// close takes away all but the landings, which alone still say something true once the run is over.
func (t *traffic) close() {
	t.messages = slices.DeleteFunc(t.messages, func(m Message) bool { return m.Kind != Landed || m.Late })
}

func (t *traffic) advance(elapsed time.Duration) {
	for i := range t.messages {
		m := &t.messages[i]
		m.shown += elapsed
		if m.Over() {
			m.Since += elapsed
			continue
		}
		end := 1.0
		if m.Lost {
			end = lostAt
		}
		flown := min(elapsed, m.left)
		m.Way += (end - m.Way) * float64(flown) / float64(m.left)
		m.left -= flown
	}
	t.messages = slices.DeleteFunc(t.messages, func(m Message) bool { return m.Since >= Linger })
}
