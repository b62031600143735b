package blackbox

import (
	"fmt"
	"slices"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/solver"
)

// A Player shows what a tape recorded. No rule and no flight runs.
type Player struct {
	// Observe, if set, is given each event as it is replayed.
	Observe func(atc.Event)

	tape    *Tape
	next    int             // cue
	planned solver.Position // once every dispatched move is made
	sky     atc.Frame
}

// Play returns a player that stands at the moment when some moves have landed.
func (t *Tape) Play(landed uint64) *Player {
	p := &Player{tape: t, planned: t.Puzzle.Start, sky: atc.NewFrame(t.field, t.Puzzle.Start)}
	p.Advance(1<<63-1, landed)
	return p
}

// Frame returns the state of the sky.
func (p *Player) Frame() atc.Frame { return p.sky }

// Advance replays up to a time on the run's clock, but stops early when that
// many moves have landed.
func (p *Player) Advance(to time.Duration, landed uint64) {
	for p.next < len(p.tape.cues) {
		c := p.tape.cues[p.next]
		if p.sky.Landed >= landed && c.kind != atc.End {
			return
		}
		if c.time > to {
			p.sky.Time = to
			return
		}
		_ = p.step() // Load has played every cue once
	}
}

func (p *Player) step() error {
	c := p.tape.cues[p.next]
	p.next++
	p.sky.Time = max(p.sky.Time, c.time)
	e := atc.Event{Time: p.sky.Time, Kind: c.kind, Flight: c.flight}
	switch slot := p.sky.Slot(c.flight); {
	case c.kind == atc.End:
		p.sky.Ending, e.Ending = p.tape.ending, &p.tape.ending
	case c.kind == atc.Dispatch:
		if err := p.dispatch(c.flight); err != nil {
			return err
		}
	case slot < 0:
		return fmt.Errorf("move %d is not in flight", c.flight)
	default:
		p.update(&p.sky.Flights[slot], c, &e)
	}
	if p.Observe != nil {
		p.Observe(e)
	}
	return nil
}

func (p *Player) dispatch(n flight.Number) error {
	slot := slices.IndexFunc(p.sky.Flights[:], func(f atc.Flight) bool { return f.State == atc.Free })
	if slot < 0 {
		return fmt.Errorf("more than the %d flights at once that can be shown", atc.MaxThreads)
	}
	plan, next, err := p.tape.field.Plan(p.planned, n, p.tape.Moves[uint64(n)-p.tape.Skipped-1])
	if err != nil {
		return fmt.Errorf("move %d is illegal: %w", n, err)
	}
	p.planned, p.sky.Flights[slot] = next, atc.Flight{Plan: plan, State: atc.Waiting}
	p.sky.PeakThreads = max(p.sky.PeakThreads, p.sky.Threads())
	return nil
}

func (p *Player) update(f *atc.Flight, c cue, e *atc.Event) {
	ring := &p.sky.Rings[f.Move.Ring-1]
	e.Move = f.Move
	switch c.kind {
	case atc.Clear:
		f.Limit, f.Behind = max(0, min(flight.Distance(c.a), f.Route.Length())), 0
	case atc.Position:
		f.At, f.State = locate(&f.Route, flight.Point{X: flight.Distance(c.a), Y: flight.Distance(c.b)}), atc.Flying
		if *ring = f.Route.Point(f.At); f.At < f.Route.Length() {
			p.sky.PeakAirborne = max(p.sky.PeakAirborne, p.sky.Airborne())
		}
	case atc.Hold:
		f.State, f.Behind = atc.Holding, f.Number-flight.Number(c.a)
		p.sky.Holds++
		e.Leg = f.Route.Leg(f.At)
		if slot := p.sky.Slot(f.Behind); slot >= 0 {
			e.Behind, e.BehindRing = f.Behind, p.sky.Flights[slot].Move.Ring
		}
	case atc.Resume:
		f.State = atc.Flying
	case atc.Land:
		*ring = f.Route.Point(f.Route.Length())
		*f = atc.Flight{}
		p.sky.Landed++
	default:
	}
	e.Point = *ring
}

// locate returns how far along a route a point is.
func locate(r *flight.Route, p flight.Point) flight.Distance {
	start, corner := r.Point(0), r.Point(r.End(flight.Climb))
	at := p.Y - start.Y
	if p.X != start.X {
		at = r.End(flight.Climb) + max(p.X-start.X, start.X-p.X) + corner.Y - p.Y
	}
	return max(0, min(at, r.Length()))
}
