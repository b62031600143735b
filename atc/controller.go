package atc

import (
	"fmt"
	"time"

	"hanoi/flight"
	"hanoi/solver"
)

const (
	holdAfter = 150 * time.Millisecond // of standing still, at 1×
	patience  = 30 * time.Second       // with a silent radio, beyond its lag
)

// A Controller is ATC's mind. The time and messages go in, and events come out.
// The same input always gives the same output.
type Controller struct {
	sky     Frame
	rule    Rule
	referee Referee // the rule again, if it needs watching
	goal    solver.Position
	threads int
	speed   flight.Speed
	lag     time.Duration

	changed [MaxThreads]time.Duration // when each flight last moved or was cleared
	heard   time.Duration             // when the radio last spoke
	closed  bool                      // no more flights will come
	events  []Event
}

// NewController returns a controller with an empty sky.
func NewController(cfg Config) *Controller {
	cfg = cfg.WithDefaults()
	field := flight.NewField(cfg.Puzzle.Start.Rings(), cfg.Puzzle.Towers)
	c := &Controller{
		sky: NewFrame(field, cfg.Puzzle.Start), rule: cfg.Rule, goal: cfg.Puzzle.Goal,
		threads: cfg.Threads, speed: cfg.Speed, lag: cfg.Lag,
	}
	c.referee, _ = cfg.Rule.(Referee)
	return c
}

// Frame returns the state of the sky.
func (c *Controller) Frame() Frame { return c.sky }

// Done reports whether the run has ended. From then on nothing changes.
func (c *Controller) Done() bool { return c.sky.Ending.Outcome != "" }

// Events returns what has happened since it was last called. The slice is good
// until the next message.
func (c *Controller) Events() []Event {
	events := c.events
	c.events = c.events[:0]
	return events
}

// Clearance returns what the flight in a slot should be told now.
func (c *Controller) Clearance(slot int) flight.Clearance {
	f := &c.sky.Flights[slot]
	return flight.Clearance{Limit: f.Limit, Landed: f.State == Down}
}

// Slot returns the slot of the flight with the given number, or -1.
func (c *Controller) Slot(n flight.Number) int { return c.sky.Slot(n) }

// Advance sets the time for the messages that follow. It also notices what only
// time can show: holds, and a radio that has gone silent.
func (c *Controller) Advance(now time.Duration) {
	if c.Done() {
		return
	}
	c.sky.Time = now
	threshold := max(time.Duration(float64(holdAfter)/float64(c.speed)), 2*flight.Tick)
	idle, frozen := true, false
	for slot := range c.sky.Flights {
		f := &c.sky.Flights[slot]
		idle, frozen = idle && f.State == Free, frozen || f.Frozen
		if f.State == Flying && f.Blocked() && f.Behind != 0 && now-c.changed[slot] > threshold {
			f.State = Holding
			c.sky.Holds++
			c.emit(Hold, f)
		}
	}
	if idle || frozen {
		c.heard = now // silence is to be expected
	} else if now-c.heard >= patience+c.lag {
		c.end(Ending{Outcome: Stalled, Reason: fmt.Sprintf(
			"ATC has heard nothing for %v, so it gave up. No guarantee broke: the radio is too bad to go on.", patience+c.lag)})
	}
}

// Dispatch enters a flight in a free slot. Flights come in the order of their numbers.
func (c *Controller) Dispatch(slot int, plan flight.Plan) {
	if c.Done() {
		return
	}
	c.sky.Flights[slot] = Flight{Plan: plan, State: Waiting}
	c.sky.PeakThreads = max(c.sky.PeakThreads, c.sky.Threads())
	c.emit(Dispatch, &c.sky.Flights[slot])
	c.reclear()
}

// Report takes a flight's report. One that shows no progress changes nothing.
func (c *Controller) Report(r flight.Report) {
	c.heard = c.sky.Time
	slot := c.sky.Slot(r.Flight)
	if c.Done() || slot < 0 || r.At <= c.sky.Flights[slot].At {
		return
	}
	f := &c.sky.Flights[slot]
	var failure Ending
	if c.referee != nil {
		r.At, failure = c.referee.Fly(&c.sky, slot, r.At)
	}
	f.At, f.State, c.changed[slot] = r.At, Flying, c.sky.Time
	c.sky.Rings[f.Move.Ring-1] = f.Route.Point(f.At)
	c.emit(Position, f)
	if f.At == f.Route.Length() && failure.Outcome == "" {
		c.land(f)
	}
	c.sky.PeakAirborne = max(c.sky.PeakAirborne, c.sky.Airborne())
	if failure.Outcome != "" {
		c.end(failure)
		return
	}
	c.reclear()
}

// Retire frees a slot whose goroutine has ended.
func (c *Controller) Retire(slot int) {
	if !c.Done() {
		c.sky.Flights[slot] = Flight{}
	}
}

// Close says that no more flights will come. The run ends when all have landed.
func (c *Controller) Close() {
	if !c.Done() {
		c.closed = true
		c.reclear()
	}
}

// Stop ends the run now.
func (c *Controller) Stop() { c.end(Ending{Outcome: Stopped}) }

func (c *Controller) land(f *Flight) {
	f.State, f.Frozen = Down, false
	c.sky.Landed++
	stride := c.speed.Stride(flight.Tick) // alone, it would make one every tick
	c.sky.Solo += time.Duration((f.Route.Length()+stride-1)/stride) * flight.Tick
	c.emit(Land, f)
}

// reclear works out every clearance anew, and sees whether the run is over.
func (c *Controller) reclear() {
	active := 0
	for slot := range c.sky.Flights {
		f := &c.sky.Flights[slot]
		if !f.Active() {
			continue
		}
		active++
		if f.Limit == f.Route.Length() {
			continue
		}
		var limit flight.Distance
		if limit, f.Behind = c.rule.Clear(&c.sky, slot); limit <= f.Limit {
			continue
		}
		f.Limit, c.changed[slot] = limit, c.sky.Time
		c.emit(Clear, f)
		if f.State == Holding {
			f.State = Flying
			c.emit(Resume, f)
		}
	}
	if active == 0 && c.closed {
		c.end(Ending{Outcome: c.result()})
	} else if c.referee != nil {
		c.end(c.referee.Stuck(&c.sky, c.closed || active == c.threads))
	}
}

func (c *Controller) result() Outcome {
	if c.sky.Rings == NewFrame(c.sky.Field, c.goal).Rings {
		return Solved
	}
	return Stopped
}

func (c *Controller) end(e Ending) {
	if c.Done() || e.Outcome == "" {
		return
	}
	c.sky.Ending = e
	for slot := range c.sky.Flights {
		if c.sky.Flights[slot].State == Down {
			c.sky.Flights[slot] = Flight{}
		}
	}
	c.events = append(c.events, Event{Time: c.sky.Time, Kind: End, Ending: &c.sky.Ending})
}

func (c *Controller) emit(kind Kind, f *Flight) {
	e := Event{Time: c.sky.Time, Kind: kind, Flight: f.Number, Move: f.Move, Limit: f.Limit, Point: c.sky.Rings[f.Move.Ring-1]}
	if kind == Hold {
		e.Leg, e.Behind = f.Route.Leg(f.At), f.Behind
		if slot := c.sky.Slot(f.Behind); slot >= 0 {
			e.BehindRing = c.sky.Flights[slot].Move.Ring
		}
	}
	c.events = append(c.events, e)
}
