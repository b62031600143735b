package sim

import (
	"testing"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/solver"
)

func classic(rings int) atc.Config {
	p := solver.Classic(rings, 3)
	return atc.Config{Puzzle: p, Moves: solver.Solve(p).Moves(0)}
}

func TestOverlapNearlyDoublesThePace(t *testing.T) {
	cfg := classic(8)
	cfg.Speed = 4
	six := Fly(cfg)
	cfg.Threads = 1
	one := Fly(cfg)
	if six.Solo != one.Time || float64(one.Time) < 1.9*float64(six.Time) || six.PeakAirborne != 4 || one.Holds != 0 {
		t.Errorf("six threads: %v, peak %d, said to take %v alone; one: %v", six.Time, six.PeakAirborne, six.Solo, one.Time)
	}
}

// An echo is a radio that answers each tick with a numbered clearance.
type echo struct {
	tick   flight.Distance
	unread bool
	got    []flight.Distance
}

func (e *echo) Sleep() (time.Duration, flight.Speed, bool) {
	e.tick, e.unread = e.tick+1, true
	return flight.Tick, 1, true
}

func (e *echo) Receive() (flight.Clearance, bool) {
	defer func() { e.unread = false }()
	return flight.Clearance{Limit: e.tick}, e.unread
}

func (e *echo) Send(r flight.Report) { e.got = append(e.got, r.At) }

func TestStaticDelaysReordersAndDropsBothWays(t *testing.T) {
	const ticks = 2000
	inner := &echo{}
	bad := Static{Lag: 10 * flight.Tick, Loss: 0.25}.spoil(inner, flight.Plan{Number: 1})
	var heard []flight.Distance
	for range ticks {
		bad.Sleep()
		for c, ok := bad.Receive(); ok; c, ok = bad.Receive() {
			heard = append(heard, c.Limit)
			if inner.tick-c.Limit > 10 {
				t.Fatalf("a clearance is %d ticks late", inner.tick-c.Limit)
			}
		}
		bad.Send(flight.Report{At: inner.tick})
	}
	for _, got := range [][]flight.Distance{heard, inner.got} {
		overtaken := 0
		for i := 1; i < len(got); i++ {
			if got[i] < got[i-1] {
				overtaken++
			}
		}
		if len(got) < ticks*7/10 || len(got) > ticks*8/10 || overtaken < ticks/10 {
			t.Errorf("%d of %d arrived, %d out of order", len(got), ticks, overtaken)
		}
	}
}

func TestEachFlightHasStaticOfItsOwn(t *testing.T) {
	s := Static{Loss: 0.5}
	if s.spoil(nil, flight.Plan{Number: 1}).rand.Uint64() == s.spoil(nil, flight.Plan{Number: 2}).rand.Uint64() {
		t.Error("two flights lose the same messages")
	}
}

func BenchmarkTwelveRings(b *testing.B) {
	var flown time.Duration
	for b.Loop() {
		flown += Fly(classic(12)).Time
	}
	b.ReportMetric(float64(flown)/float64(b.Elapsed()), "×realtime")
}
