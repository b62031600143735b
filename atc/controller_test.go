package atc

import (
	"slices"
	"testing"
	"time"

	"hanoi/flight"
)

func kinds(c *Controller) (all []Kind) {
	for _, e := range c.Events() {
		all = append(all, e.Kind)
	}
	return all
}

func TestAHoldBeginsAtTheThresholdAndEndsWithAClearance(t *testing.T) {
	for speed, threshold := range map[flight.Speed]time.Duration{
		1:   150 * time.Millisecond,
		2:   75 * time.Millisecond,
		100: 2 * flight.Tick,
	} {
		cfg := classic(3, 3)
		cfg.Speed = speed
		c := NewController(cfg)
		fill(c, plansOf(cfg, -1))
		c.Report(flight.Report{Flight: 1, At: 5000})
		c.Report(flight.Report{Flight: 2, At: c.Clearance(1).Limit})
		c.Events()
		c.Advance(threshold)
		if len(c.Events()) != 0 {
			t.Errorf("%v: a hold after only %v", speed, threshold)
		}
		c.Advance(threshold + 1)
		if e := c.Events(); len(e) != 1 || e[0].Kind != Hold || e[0].Flight != 2 || e[0].Behind != 1 || e[0].BehindRing != 1 {
			t.Errorf("%v: got %+v, want move 2 alone to hold, behind move 1", speed, e)
		}
		c.Report(flight.Report{Flight: 1, At: 6000})
		if got := kinds(c); !slices.Equal(got, []Kind{Position, Clear, Resume}) || c.Frame().Holds != 1 {
			t.Errorf("%v: got %v and %d holds", speed, got, c.Frame().Holds)
		}
	}
}

func TestLateAndRepeatedReportsChangeNothing(t *testing.T) {
	cfg := classic(3, 3)
	c, plans := NewController(cfg), plansOf(cfg, -1)
	fill(c, plans)
	landing := flight.Report{Flight: 1, At: plans[0].Route.Length()}
	c.Report(landing)
	c.Events()
	c.Report(landing)
	c.Report(flight.Report{Flight: 1, At: 7})
	if !c.Clearance(0).Landed {
		t.Error("the landing is not acknowledged again")
	}
	c.Retire(0)
	c.Report(landing)
	if got := kinds(c); len(got) != 0 || c.Frame().Landed != 1 {
		t.Errorf("got %v, and %d landed", got, c.Frame().Landed)
	}
}

// busySky returns a controller with six flights, and the next report of the first.
func busySky() (*Controller, flight.Report) {
	cfg := classic(10, 3)
	c := NewController(cfg)
	fill(c, plansOf(cfg, 7))
	c.Report(flight.Report{Flight: 1, At: 6000})
	c.Events()
	return c, flight.Report{Flight: 1, At: 6738}
}

func TestAReportAllocatesNothing(t *testing.T) {
	c, r := busySky()
	if allocs := testing.AllocsPerRun(50, func() { r.At += 700; c.Advance(0); c.Report(r); c.Events() }); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func BenchmarkReport(b *testing.B) {
	c, r := busySky()
	start, first := *c, r
	b.ReportAllocs()
	for b.Loop() {
		r.At += 738
		if r.At >= c.sky.Flights[0].Route.Length() {
			*c, r = start, first
		}
		c.Advance(0)
		c.Report(r)
		c.Events()
	}
}
