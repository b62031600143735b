package atc

import (
	"context"
	"time"

	"hanoi/flight"
)

// heartbeat wakes the loop when the radio is silent, so that it can notice.
const heartbeat = 100 * time.Millisecond

// An inbox is how the dispatcher and the flights reach ATC.
type inbox struct {
	departures chan departure // closed after the last move
	reports    chan flight.Report
	retired    chan int // a slot whose goroutine is ending
}

// A loop is the one goroutine that may touch the controller.
type loop struct {
	control *Controller
	inbox   inbox
	orders  <-chan func(*loop)
	frames  chan Frame
	events  chan Event
	radios  [MaxThreads]*radio
	pulse   *time.Ticker
	paused  bool
	woke    time.Time     // when the loop last read the wall clock
	clock   time.Duration // the run's own time, which stops for pauses
}

func newLoop(cfg Config, r *Run) *loop {
	return &loop{
		control: NewController(cfg),
		inbox: inbox{
			departures: make(chan departure),
			reports:    make(chan flight.Report),
			retired:    make(chan int),
		},
		orders: r.orders,
		frames: r.frames,
		events: make(chan Event, eventBacklog),
		pulse:  time.NewTicker(heartbeat),
		woke:   time.Now(),
	}
}

// run is ATC's event loop: take one message, tell the controller, pass on what
// it decides.
func (l *loop) run(ctx context.Context) {
	defer l.pulse.Stop()
	for !l.control.Done() {
		in := l.inbox
		if l.paused {
			in = inbox{} // nil channels are never ready: flights block in Send, and nothing ticks
		}
		select {
		case r := <-in.reports:
			l.now().Report(r)
			l.answer(r.Flight)
		case d, more := <-in.departures:
			if more {
				l.now().Dispatch(d.slot, d.plan)
				l.radios[d.slot] = d.radio
				l.setPace()
			} else {
				l.now().Close()
				l.inbox.departures = nil
			}
		case slot := <-in.retired:
			l.now().Retire(slot)
		case do := <-l.orders:
			l.now()
			do(l)
		case <-l.pulse.C:
			l.now()
		case <-ctx.Done():
			l.now().Stop()
		}
		l.publish()
	}
}

// now brings the controller's clock up to date, and returns the controller. A gap
// counts for ten heartbeats at most: a longer one means that the process was
// suspended, and must not be taken for a silent radio.
func (l *loop) now() *Controller {
	woke := time.Now()
	if !l.paused {
		l.clock += min(woke.Sub(l.woke), 10*heartbeat)
		l.control.Advance(l.clock)
	}
	l.woke = woke
	return l.control
}

// publish sends out the clearances that grew, the events and the new frame.
func (l *loop) publish() {
	for _, e := range l.control.Events() {
		switch e.Kind {
		case Clear:
			l.answer(e.Flight)
		case Land:
			l.setPace() // it may have been frozen just as it touched down
		default:
		}
		l.events <- e
	}
	post(l.frames, l.control.Frame())
}

// answer tells a flight its clearance.
func (l *loop) answer(n flight.Number) {
	if slot := l.control.Slot(n); slot >= 0 {
		post(l.radios[slot].clearances, l.control.Clearance(slot))
	}
}

// setPace tells every flight its speed.
func (l *loop) setPace() {
	for slot, r := range l.radios {
		if r != nil {
			post(r.speeds, l.control.speedFor(slot))
		}
	}
}

func (l *loop) setPaused(paused bool) {
	l.paused = paused
	if paused {
		l.pulse.Stop()
	} else {
		l.pulse.Reset(heartbeat)
	}
}

// post puts a message in a one-slot mailbox, in place of any that is unread.
// ATC is the only sender, so it never blocks.
func post[T any](mailbox chan T, message T) {
	select {
	case <-mailbox:
	default:
	}
	mailbox <- message
}
