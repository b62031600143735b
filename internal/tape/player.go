package tape

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/solver"
)

// A Player shows what a tape recorded. No flight runs, and no rule decides anything.
type Player struct {
	// Observe, if set, is given each event as it is replayed.
	Observe func(atc.Event)

	tape    *Tape
	next    int             // the entry to play
	planned solver.Position // once every dispatched move is made
	sky     atc.Frame
}

// Play returns a player that stands at the moment when some moves have landed.
func (t *Tape) Play(landed uint64) *Player {
	p := &Player{tape: t, planned: t.Puzzle.Start, sky: atc.NewFrame(t.field, t.Puzzle.Start)}
	p.Advance(math.MaxInt64, landed)
	return p
}

// Frame returns the state of the sky.
func (p *Player) Frame() atc.Frame {
	sky := p.sky
	if p.tape.stepped {
		p.glide(&sky)
	}
	return sky
}

// glide moves the ring whose step is under way to where it must be by now.
func (p *Player) glide(sky *atc.Frame) {
	ahead := p.tape.entries[p.next:]
	i := slices.IndexFunc(ahead, func(e entry) bool { return e.kind != atc.Hold })
	if i < 0 || ahead[i].kind != atc.Position || sky.Slot(ahead[i].flight) < 0 {
		return
	}
	f := &sky.Flights[sky.Slot(ahead[i].flight)]
	ticksLeft := flight.Distance((ahead[i].time - sky.Time) / flight.Tick)
	if at := locate(&f.Route, ahead[i].point()) - ticksLeft*p.tape.Speed.Stride(flight.Tick); at > f.At {
		f.At = min(at, f.Route.Length())
		f.State = atc.Flying
		sky.Rings[f.Move.Ring-1] = f.Route.Point(f.At)
	}
}

// Advance replays up to a time on the run's clock, but stops early when that
// many moves have landed. The ending is not held back if it comes next.
func (p *Player) Advance(to time.Duration, landed uint64) {
	for p.next < len(p.tape.entries) {
		e := p.tape.entries[p.next]
		if p.sky.Landed >= landed && e.kind != atc.End {
			return
		}
		if e.time > to {
			p.sky.Time = to
			return
		}
		_ = p.step() // Load has played every entry once
	}
}

// step plays one entry.
func (p *Player) step() error {
	next := p.tape.entries[p.next]
	p.next++
	p.sky.Time = max(p.sky.Time, next.time)
	e := atc.Event{Time: p.sky.Time, Kind: next.kind, Flight: next.flight}
	slot := p.sky.Slot(next.flight)
	switch {
	case next.kind == atc.End:
		p.end()
		e.Ending = &p.tape.ending
	case next.kind == atc.Dispatch:
		if err := p.dispatch(next.flight); err != nil {
			return err
		}
	case slot < 0:
		return fmt.Errorf("move %d is not in flight", next.flight)
	default:
		p.update(&p.sky.Flights[slot], next, &e)
	}
	if p.Observe != nil {
		p.Observe(e)
	}
	return nil
}

// end shows the ending, and in a deadlock who waits for whom.
func (p *Player) end() {
	p.sky.Ending = p.tape.ending
	for _, w := range p.sky.Ending.Waits {
		if slot := p.sky.Slot(w.Flight); slot >= 0 {
			p.sky.Flights[slot].Behind = w.Behind
		}
	}
}

func (p *Player) dispatch(n flight.Number) error {
	slot := slices.IndexFunc(p.sky.Flights[:], func(f atc.Flight) bool { return f.State == atc.Free })
	if slot < 0 {
		return fmt.Errorf("more than the %d flights at once that can be shown", atc.MaxThreads)
	}
	move := p.tape.Moves[uint64(n)-p.tape.Skipped-1]
	_, objection := p.tape.Puzzle.Apply(p.planned, move)
	plan, next, err := p.tape.field.Plan(p.planned, n, move)
	if err := cmp.Or(objection, err); err != nil {
		return fmt.Errorf("move %d is illegal: %w", n, err)
	}
	p.planned = next
	p.sky.Flights[slot] = atc.Flight{Plan: plan, State: atc.Waiting}
	p.sky.PeakThreads = max(p.sky.PeakThreads, p.sky.Threads())
	return nil
}

// update applies an entry to its flight, and fills in the event that tells of it.
func (p *Player) update(f *atc.Flight, next entry, e *atc.Event) {
	ring := &p.sky.Rings[f.Move.Ring-1]
	e.Move = f.Move
	e.Length = f.Route.Length()
	switch next.kind {
	case atc.Clear:
		f.Limit = max(0, min(next.limit(), f.Route.Length()))
		f.Behind = 0
		e.Limit = f.Limit
	case atc.Position:
		f.At = locate(&f.Route, next.point())
		f.State = atc.Flying
		*ring = f.Route.Point(f.At)
		if f.At < f.Route.Length() {
			p.sky.PeakAirborne = max(p.sky.PeakAirborne, p.sky.Airborne())
		}
	case atc.Hold:
		f.State = atc.Holding
		f.Behind = next.behind()
		p.sky.Holds++
		e.Leg = f.Route.Leg(f.At)
		if slot := p.sky.Slot(f.Behind); slot >= 0 {
			e.Behind = f.Behind
			e.BehindRing = p.sky.Flights[slot].Move.Ring
		}
	case atc.Resume:
		f.State = atc.Flying
	case atc.Land:
		if p.tape.timed {
			p.sky.Solo += next.landingSpeed().TimeFor(f.Route.Length())
		}
		*ring = f.Route.Point(f.Route.Length())
		*f = atc.Flight{}
		p.sky.Landed++
	default:
	}
	e.Point = *ring
}

// locate returns how far along a route a point is.
func locate(r *flight.Route, p flight.Point) flight.Distance {
	start := r.Point(0)
	at := p.Y - start.Y
	if p.X != start.X {
		top := r.End(flight.Climb)
		across := max(p.X-start.X, start.X-p.X)
		down := r.Point(top).Y - p.Y
		at = top + across + down
	}
	return max(0, min(at, r.Length()))
}
