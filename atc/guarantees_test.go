package atc

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hanoi/flight"
	"hanoi/solver"
)

func classic(rings, towers int) Config {
	p := solver.Classic(rings, towers)
	return Config{Puzzle: p, Moves: solver.Solve(p).Moves(0)}
}

func plansOf(cfg Config, most int) (plans []flight.Plan) {
	for plan := range NewController(cfg).sky.Field.Plans(cfg.Puzzle.Start, 0, cfg.Moves) {
		plans = append(plans, plan)
		if len(plans) == most {
			break
		}
	}
	return plans
}

// fill dispatches plans into the free slots, and returns how many it took.
func fill(c *Controller, plans []flight.Plan) (taken int) {
	for slot := range c.threads {
		if c.sky.Flights[slot].State == Down {
			c.Retire(slot)
		}
		if c.sky.Flights[slot].State == Free && taken < len(plans) {
			c.Dispatch(slot, plans[taken])
			taken++
		}
	}
	if taken == len(plans) {
		c.Close()
	}
	return taken
}

// anyOrder flies seeded runs of every size and speed, with the reports in random
// order and stale ones among them. It shows check the sky before and after each.
func anyOrder(t *testing.T, check func(t *testing.T, before, after *Frame, slot int)) {
	for seed := range uint64(64) {
		rng := rand.New(rand.NewPCG(seed, 0))
		cfg := classic(1+int(seed), 3+rng.IntN(2)*rng.IntN(6))
		cfg.Threads, cfg.Speed = 1+max(rng.IntN(6), rng.IntN(6)), flight.Speed(1+rng.Float64()*rng.Float64()*40)
		c, plans := NewController(cfg), plansOf(cfg, 20)
		moves := len(plans)
		for plans = plans[fill(c, plans):]; !c.Done(); plans = plans[fill(c, plans):] {
			c.Events()
			before, slot := c.Frame(), rng.IntN(cfg.Threads)
			f := before.Flights[slot]
			stride := cfg.Speed.Stride(time.Duration(rng.Int64N(int64(3 * flight.Tick))))
			c.Report(flight.Report{Flight: f.Number, At: min(f.At+stride, f.Limit)})
			c.Report(flight.Report{Flight: f.Number - flight.Number(rng.IntN(2)*MaxThreads*4), At: f.At / 2})
			check(t, &before, &c.sky, slot)
			if t.Failed() {
				t.Fatalf("seed %d", seed)
			}
		}
		if c.sky.Landed != uint64(moves) {
			t.Fatalf("seed %d: %d of %d moves landed", seed, c.sky.Landed, moves)
		}
	}
}

// stretch returns the airspace that a flight's ring sweeps between two distances.
func stretch(field *flight.Field, f *Flight, from, to flight.Distance) (space []flight.Rect) {
	for {
		next := min(to, f.Route.End(f.Route.Leg(from)))
		a, b := field.Body(f.Move.Ring, f.Route.Point(from)), field.Body(f.Move.Ring, f.Route.Point(next))
		space = append(space, flight.Rect{
			Left: min(a.Left, b.Left), Bottom: min(a.Bottom, b.Bottom), Right: max(a.Right, b.Right), Top: max(a.Top, b.Top),
		})
		from = next
		if from == to {
			return space
		}
	}
}

// struck returns a ring that lies in some airspace of another's, or 0.
func struck(sky *Frame, own solver.Ring, space []flight.Rect) solver.Ring {
	for i := range sky.Field.RingWidths {
		if r := solver.Ring(i + 1); r != own && slices.ContainsFunc(space, sky.Field.Body(r, sky.Rings[i]).Overlaps) {
			return r
		}
	}
	return 0
}

func TestNoCollisions(t *testing.T) {
	anyOrder(t, func(t *testing.T, before, after *Frame, slot int) {
		if f, from := &after.Flights[slot], before.Flights[slot].At; f.At > from {
			if r := struck(after, f.Move.Ring, stretch(after.Field, f, from, f.At)); r != 0 {
				t.Errorf("move %d hits ring %d", f.Number, r)
			}
		}
	})
}

func TestCorrectStacking(t *testing.T) {
	anyOrder(t, func(t *testing.T, before, after *Frame, slot int) {
		was, f := &before.Flights[slot], &after.Flights[slot]
		tookOff, landed := was.At == 0 && f.At > 0, after.Landed > before.Landed
		for _, e := range before.Flights {
			pending := func(tower solver.Tower) bool {
				return e.Active() && e.Number < was.Number && (e.Move.To == tower || e.Move.From == tower && e.At == 0)
			}
			if tookOff && pending(was.Move.From) || landed && pending(was.Move.To) {
				t.Errorf("move %d uses a tower before move %d", was.Number, e.Number)
			}
		}
		if p := after.Rings[max(was.Move.Ring, 1)-1]; landed && was.Onto != 0 {
			if under := after.Rings[was.Onto-1]; under.X != p.X || under.Y+after.Field.RingHeight != p.Y {
				t.Errorf("move %d does not land on ring %d", was.Number, was.Onto)
			}
		}
	})
}

func TestNoDeadlock(t *testing.T) {
	anyOrder(t, func(t *testing.T, before, _ *Frame, _ int) {
		for _, f := range before.Flights {
			waitsForEarlier := f.Behind != 0 && f.Behind < f.Number && before.Slot(f.Behind) >= 0
			if f.Active() && f.Limit < f.Route.Length() && !waitsForEarlier {
				t.Errorf("move %d waits for move %d", f.Number, f.Behind)
			}
		}
	})
}

func TestClearancesAreExact(t *testing.T) {
	anyOrder(t, func(t *testing.T, sky, _ *Frame, slot int) {
		f := &sky.Flights[slot]
		if !f.Active() || f.Limit == f.Route.Length() {
			return
		}
		e := &sky.Flights[sky.Slot(f.Behind)]
		further := sky.Field.Body(f.Move.Ring, f.Route.Point(f.Limit+1))
		if f.Limit == 0 {
			further = further.Grow(1)
		}
		if !slices.ContainsFunc(stretch(sky.Field, e, e.At, e.Route.Length()), further.Grow(sky.Field.Margin).Overlaps) {
			t.Errorf("move %d could be cleared past %d", f.Number, f.Limit)
		}
	})
}
