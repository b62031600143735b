package schedule

import (
	"iter"
	"time"

	"hanoi/atc"
	"hanoi/flight"
)

// A Glide shows a run's steps at the speed of a flight. ATC hears of a step only
// when it ends: reports along the way could change the clearances, and so the outcome.
//
// The run's clock counts the time that the steps take at the run's own speed. So its
// figures are the same however fast the steps are shown, and if some are skipped.
type Glide struct {
	run  *Run
	pace flight.Speed // the run's own

	step          Step          // under way, unless its flight is 0
	began         time.Duration // on the run's clock
	from, at, end flight.Distance
}

// NewGlide starts a run.
func NewGlide(cfg atc.Config) *Glide { return &Glide{run: Start(cfg), pace: cfg.WithDefaults().Speed} }

// Begin begins a step. None may be under way.
func (g *Glide) Begin(step Step) error {
	f, to, err := g.run.Check(step)
	if err != nil {
		return err
	}
	g.step = step
	g.began = g.run.Frame().Time
	g.from, g.at, g.end = f.At, f.At, to
	// A ring that hits another stops there.
	trial := g.run.Copy()
	_ = trial.Make(step) // it has been checked
	after := trial.Frame()
	if slot := after.Slot(step.Flight); slot >= 0 {
		g.end = after.Flights[slot].At
	}
	return nil
}

// Current returns the step that is under way, and how far its flight has come.
func (g *Glide) Current() (step Step, at flight.Distance, underWay bool) {
	return g.step, g.at, g.step.Flight != 0
}

// Tick lets some time pass, and reports whether that has ended a step.
func (g *Glide) Tick(elapsed time.Duration, speed flight.Speed) bool {
	g.flyTo(g.at + speed.Stride(elapsed))
	return g.at == g.end && g.Finish()
}

// flyTo takes the step's flight on, and the clock with it.
func (g *Glide) flyTo(at flight.Distance) {
	g.at = min(at, g.end)
	g.run.Advance(g.began + max(g.pace.TimeFor(g.at-g.from), flight.Tick))
}

// Finish ends the step that is under way at once, and reports whether there was one.
func (g *Glide) Finish() bool {
	step := g.step
	if step.Flight == 0 {
		return false
	}
	g.flyTo(g.end)
	g.step = Step{}
	return g.run.Make(step) == nil
}

// Stop ends the run, unless it has ended.
func (g *Glide) Stop() {
	g.step = Step{}
	g.run.Stop()
}

// Frame returns what to draw. Between steps no time passes, so a ring that stands
// in the air for another is shown holding at once.
func (g *Glide) Frame() atc.Frame {
	sky := g.run.Frame()
	for slot := range sky.Flights {
		f := &sky.Flights[slot]
		switch {
		case f.Active() && f.Number == g.step.Flight && g.at > 0:
			f.At = g.at
			f.State = atc.Flying
			sky.Rings[f.Move.Ring-1] = f.Route.Point(f.At)
		case f.Airborne() && f.Blocked() && f.Behind != 0:
			f.State = atc.Holding
		}
	}
	return sky
}

// Frames yields the sky at every tick of some steps, which Follow must have accepted.
// The run ends as stopped if nothing else has ended it.
func Frames(cfg atc.Config, steps []Step) iter.Seq[atc.Frame] {
	return func(yield func(atc.Frame) bool) {
		g := NewGlide(cfg)
		defer g.Stop()
		speed := cfg.WithDefaults().Speed
		for _, step := range steps {
			if g.Begin(step) != nil {
				break
			}
			for ended := false; !ended; ended = g.Tick(flight.Tick, speed) {
				if !yield(g.Frame()) {
					return
				}
			}
		}
		g.Stop()
		yield(g.Frame())
	}
}

// Fly flies some steps as Frames does, and returns the last frame.
func Fly(cfg atc.Config, steps []Step) (last atc.Frame) {
	for last = range Frames(cfg, steps) {
	}
	return last
}
