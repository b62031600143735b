package sim

import (
	"math/rand/v2"
	"slices"
	"sort"
	"sync/atomic"
	"time"

	"hanoi/flight"
)

// MaxLag bounds the lag, and with it the messages in transit.
const MaxLag = time.Minute

// Static describes a bad radio. The zero value is a clear one.
type Static struct {
	Lag  time.Duration // each message is late by up to this
	Loss float64       // the chance that a message is lost
	Seed uint64
}

// Clear reports whether every message arrives at once.
func (s Static) Clear() bool { return s.Lag == 0 && s.Loss == 0 }

// Fly is flight.Fly on the bad radio.
//
// The static belongs to the flight: it draws from the flight's own random
// numbers and keeps the flight's own time. So it works on both clocks, needs no
// timer or lock, and stands still during a pause.
func (s Static) Fly(plan flight.Plan, radio flight.Radio) {
	if !s.Clear() {
		radio = s.spoil(radio, plan)
	}
	flight.Fly(plan, radio)
}

func (s Static) spoil(radio flight.Radio, plan flight.Plan) *badRadio {
	return &badRadio{Radio: radio, Static: s, plan: plan, rand: rand.New(rand.NewPCG(s.Seed, uint64(plan.Number)))}
}

// A Fate is what a bad radio does to one message: to a clearance, or to the report of a landing.
type Fate struct {
	Flight  flight.Number
	Landing bool
	Limit   flight.Distance // of a clearance
	Lost    bool
	Delay   time.Duration // unless it is lost
}

// A Dial holds static that can be changed while rings fly. Any goroutine may use it.
type Dial struct {
	static atomic.Pointer[Static]
	tap    func(Fate)
}

// NewDial returns a dial that is set to some static. While there is any, tap is told
// the fate of each message, on the flight's goroutine. It only listens.
func NewDial(s Static, tap func(Fate)) *Dial {
	d := &Dial{tap: tap}
	d.Set(s)
	return d
}

// Set changes the static. Each flight notices when it next wakes. Messages that
// are already on their way arrive when they were going to.
func (d *Dial) Set(s Static) { d.static.Store(&s) }

// Fly is Static.Fly with whatever static the dial is set to.
func (d *Dial) Fly(plan flight.Plan, radio flight.Radio) {
	bad := d.static.Load().spoil(radio, plan)
	bad.dial = d
	flight.Fly(plan, bad)
}

// A badRadio wraps a flight's radio, and delays or drops what passes through.
type badRadio struct {
	flight.Radio
	Static
	plan       flight.Plan
	dial       *Dial // if the static can change
	rand       *rand.Rand
	now        time.Duration
	reports    transit[flight.Report]
	clearances transit[flight.Clearance]
}

func (b *badRadio) Sleep() (time.Duration, flight.Speed, bool) {
	slept, speed, ok := b.Radio.Sleep()
	b.now += slept
	if b.dial != nil {
		b.Static = *b.dial.static.Load()
	}
	return slept, speed, ok
}

func (b *badRadio) Receive() (flight.Clearance, bool) {
	if c, ok := b.Radio.Receive(); ok {
		fate := b.clearances.transmit(b, c)
		fate.Limit = c.Limit
		b.tell(fate)
	}
	return b.clearances.deliver(b.now)
}

func (b *badRadio) Send(r flight.Report) {
	fate := b.reports.transmit(b, r)
	fate.Landing = r.At == b.plan.Route.Length()
	if fate.Landing {
		b.tell(fate)
	}
	for r, ok := b.reports.deliver(b.now); ok; r, ok = b.reports.deliver(b.now) {
		b.Radio.Send(r)
	}
}

func (b *badRadio) tell(fate Fate) {
	if b.dial != nil && !b.Clear() {
		b.dial.tap(fate)
	}
}

// A transit holds the messages on their way in one direction, soonest first.
type transit[T any] []delayed[T]

type delayed[T any] struct {
	due     time.Duration
	message T
}

func (t *transit[T]) transmit(b *badRadio, message T) Fate {
	if b.rand.Float64() < b.Loss {
		return Fate{Flight: b.plan.Number, Lost: true}
	}
	delay := time.Duration(b.rand.Int64N(int64(b.Lag) + 1))
	due := b.now + delay
	place := sort.Search(len(*t), func(i int) bool { return (*t)[i].due > due })
	*t = slices.Insert(*t, place, delayed[T]{due, message})
	return Fate{Flight: b.plan.Number, Delay: delay}
}

func (t *transit[T]) deliver(now time.Duration) (message T, ok bool) {
	if len(*t) == 0 || (*t)[0].due > now {
		return message, false
	}
	message = (*t)[0].message
	*t = (*t)[1:]
	return message, true
}
