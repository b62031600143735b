package atc

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"

	"hanoi/flight"
)

var searchRings = flag.Int("rings", 4, "search every order of reports for up to this many rings")

// A search visits every state that the controller can reach, when flights
// report from a grid of half a ring height in any order.
type search struct {
	plans []flight.Plan
	seen  map[state]struct{}
}

// A state names the flights in the sky by how far back they were dispatched,
// since the slots that they happen to fill make no difference.
type state struct {
	dispatched uint16
	flights    [MaxThreads]uint16
}

func explore(rings int, rule Rule) (states int, err error) {
	cfg := classic(rings, 3)
	cfg.Rule = rule
	s, c := search{plansOf(cfg, -1), map[state]struct{}{}}, NewController(cfg)
	err = s.visit(c, fill(c, s.plans))
	return len(s.seen), err
}

func (s *search) visit(c *Controller, dispatched int) error {
	c.Events()
	grid, key := c.sky.Field.RingHeight/2, state{dispatched: uint16(dispatched)}
	for i := range c.sky.Flights {
		if f := &c.sky.Flights[i]; f.Active() {
			key.flights[i] = uint16(dispatched+1-int(f.Number))<<8 | uint16(f.At/grid)
		}
	}
	slices.Sort(key.flights[:])
	if _, ok := s.seen[key]; ok {
		return nil
	}
	s.seen[key] = struct{}{}
	if c.Done() {
		if c.sky.Ending.Outcome != Solved {
			return errors.New("the run ends away from its goal")
		}
		return nil
	}
	if err := separated(&c.sky); err != nil {
		return err
	}
	err := errors.New("no flight can move")
	for i := range c.sky.Flights {
		f := &c.sky.Flights[i]
		if to := min(f.At+grid, f.Route.Length()); f.Active() && to <= f.Limit {
			next := *c
			next.Report(flight.Report{Flight: f.Number, At: to})
			taken := 0
			if next.sky.Landed > c.sky.Landed {
				taken = fill(&next, s.plans[dispatched:])
			}
			err = s.visit(&next, dispatched+taken)
			if err != nil {
				return err
			}
		}
	}
	return err
}

// separated checks that no cleared stretch meets another, or any other ring.
func separated(sky *Frame) error {
	var cleared []flight.Rect
	for i := range sky.Flights {
		f := &sky.Flights[i]
		if !f.Active() || f.Limit == 0 {
			continue
		}
		space := stretch(sky.Field, f, f.At, f.Limit)
		if r := struck(sky, f.Move.Ring, space); r != 0 {
			return fmt.Errorf("move %d is cleared into ring %d", f.Number, r)
		}
		for _, rect := range space {
			if slices.ContainsFunc(cleared, rect.Overlaps) {
				return fmt.Errorf("move %d is cleared into another clearance", f.Number)
			}
		}
		cleared = append(cleared, space...)
	}
	return nil
}

func TestEveryOrderOfReports(t *testing.T) {
	for rings := 1; rings <= *searchRings; rings++ {
		states, err := explore(rings, RightOfWay{})
		if err != nil {
			t.Fatalf("%d rings, after %d states: %v", rings, states, err)
		}
		t.Logf("%d rings: %d states", rings, states)
	}
}

// A blinkered rule is RightOfWay, given a doctored view of each other flight.
type blinkered func(own, other *Flight)

func (b blinkered) Clear(sky *Frame, slot int) (flight.Distance, flight.Number) {
	view := *sky
	for i := range view.Flights {
		if i != slot && view.Flights[i].Active() {
			b(&view.Flights[slot], &view.Flights[i])
		}
	}
	return RightOfWay{}.Clear(&view, slot)
}

func TestSearchCatchesSabotage(t *testing.T) {
	for name, rule := range map[string]blinkered{
		"airspace is given up a step early": func(_, o *Flight) { o.At = min(o.At+3600, o.Route.Length()) },
		"later moves have the right of way": func(_, o *Flight) { o.Number = 0 },
		"only the previous move counts": func(f, o *Flight) {
			if o.Number+1 != f.Number {
				o.State = Free
			}
		},
		"a descending ring owns nothing": func(_, o *Flight) {
			if o.Route.Leg(o.At) == flight.Descent {
				o.State = Free
			}
		},
	} {
		if _, err := explore(3, rule); err == nil {
			t.Errorf("not caught: %s", name)
		}
	}
}
