package atc

import (
	"time"

	"hanoi/flight"
	"hanoi/solver"
)

// A Controller is ATC's mind. The time and messages go in, and events come out.
// The same input always gives the same output.
type Controller struct {
	sky     Frame
	rule    Rule
	referee watcher // nil if the rule needs no watching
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
		sky:     NewFrame(field, cfg.Puzzle.Start),
		goal:    cfg.Puzzle.Goal,
		threads: cfg.Threads,
		speed:   cfg.Speed,
		lag:     cfg.Lag,
	}
	c.follow(cfg.Rule)
	return c
}

// A watcher is a Referee or a Lookout.
type watcher interface {
	Fly(sky *Frame, slot int, to flight.Distance) (flight.Distance, Ending)
	Stuck(sky *Frame, full bool) Ending
}

// follow takes on a rule. Only RightOfWay is trusted.
func (c *Controller) follow(rule Rule) {
	c.rule = rule
	switch rule := rule.(type) {
	case RightOfWay, *RightOfWay:
		c.referee = nil
	case Referee:
		c.referee = rule
	default:
		c.referee = Lookout{}
	}
}

// CopyFrom makes the controller stand where another does, with no events. From
// there it follows a rule of its own, which is a copy of the other's if that keeps state.
func (c *Controller) CopyFrom(other *Controller, rule Rule) {
	events := c.events[:0]
	*c = *other
	c.events = events
	c.follow(rule)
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

// Flight returns what is in a slot.
func (c *Controller) Flight(slot int) Flight { return c.sky.Flights[slot] }

// Slot returns the slot of the flight with the given number, or -1.
func (c *Controller) Slot(n flight.Number) int { return c.sky.Slot(n) }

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
	f.At = r.At
	f.State = Flying
	c.changed[slot] = c.sky.Time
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

// setSpeed changes the speed that flights are told.
func (c *Controller) setSpeed(s flight.Speed) { c.speed = inRange(s) }

// setFrozen marks a flight as frozen or released, unless it has landed.
func (c *Controller) setFrozen(n flight.Number, frozen bool) {
	slot := c.sky.Slot(n)
	if slot >= 0 && c.sky.Flights[slot].Active() {
		c.sky.Flights[slot].Frozen = frozen
	}
}

// speedFor returns the speed that the flight in a slot should be told.
func (c *Controller) speedFor(slot int) flight.Speed {
	if c.sky.Flights[slot].Frozen {
		return frozen
	}
	return c.speed
}

func (c *Controller) land(f *Flight) {
	f.State = Down
	f.Frozen = false
	c.sky.Landed++
	c.sky.Solo += c.speed.TimeFor(f.Route.Length())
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
		limit, behind := c.rule.Clear(&c.sky, slot)
		limit = min(limit, f.Route.Length())
		f.Behind = behind
		if limit <= f.Limit {
			continue
		}
		f.Limit = limit
		c.changed[slot] = c.sky.Time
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
	if e.Outcome == Deadlock {
		e.Waits = c.sky.waits()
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
	e := Event{
		Time:   c.sky.Time,
		Kind:   kind,
		Flight: f.Number,
		Move:   f.Move,
		Limit:  f.Limit,
		Length: f.Route.Length(),
		Point:  c.sky.Rings[f.Move.Ring-1],
		Speed:  c.speed,
	}
	if kind == Hold {
		e.Leg = f.Route.Leg(f.At)
		e.Behind = f.Behind
		if slot := c.sky.Slot(f.Behind); slot >= 0 {
			e.BehindRing = c.sky.Flights[slot].Move.Ring
		}
	}
	c.events = append(c.events, e)
}
