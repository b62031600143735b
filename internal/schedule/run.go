package schedule

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"hanoi/atc"
	"hanoi/flight"
)

// Stateful is a rule that keeps state, as atctest.Stateful describes it.
type Stateful interface {
	atc.Rule
	Clone() atc.Rule
	AppendState(state []byte) []byte
}

// A Run is a controller with no flights of its own: it is told each step.
type Run struct {
	control    atc.Controller
	rule       atc.Rule
	plans      *plans
	dispatched int
	observe    func(atc.Event) // nil in a copy
}

// distrusted has ATC watch its own rule like any other. Otherwise no schedule could
// ever fail under it, and a search of it would prove nothing.
type distrusted struct{ atc.Rule }

// Start dispatches the first flights. The config's Moves may be gone through more than once.
func Start(cfg atc.Config) *Run {
	cfg = cfg.WithDefaults()
	switch cfg.Rule.(type) {
	case atc.RightOfWay, *atc.RightOfWay:
		cfg.Rule = distrusted{cfg.Rule}
	}
	r := &Run{control: *atc.NewController(cfg), rule: cfg.Rule, observe: cfg.Observe}
	r.plans = &plans{
		all:   r.Frame().Field.Plans(cfg.Puzzle.Start, cfg.Skipped, cfg.Moves),
		first: flight.Number(cfg.Skipped + 1),
	}
	for slot := range cfg.Threads {
		r.dispatch(slot)
	}
	r.publish()
	return r
}

// Follow starts a run and makes some steps. An error names the one that cannot be made.
func Follow(cfg atc.Config, steps []Step) (*Run, error) {
	r := Start(cfg)
	for i, step := range steps {
		if err := r.Make(step); err != nil {
			return r, fmt.Errorf("step %d cannot be made: %w", i+1, err)
		}
	}
	return r, nil
}

func (r *Run) dispatch(slot int) {
	plan, more := r.plans.at(r.dispatched)
	if !more {
		r.control.Close()
		return
	}
	r.dispatched++
	r.control.Dispatch(slot, plan)
}

func (r *Run) publish() {
	for _, e := range r.control.Events() {
		if r.observe != nil {
			r.observe(e)
		}
	}
}

// CopyFrom makes the run stand where another does. It then goes its own way, unobserved.
func (r *Run) CopyFrom(other *Run) {
	r.rule = other.rule
	if stateful, ok := other.rule.(Stateful); ok {
		r.rule = stateful.Clone()
	}
	r.control.CopyFrom(&other.control, r.rule)
	r.plans = other.plans
	r.dispatched = other.dispatched
	r.observe = nil
}

// Copy returns a run that stands where this one does.
func (r *Run) Copy() *Run {
	twin := &Run{}
	twin.CopyFrom(r)
	return twin
}

// Frame returns the state of the sky.
func (r *Run) Frame() atc.Frame { return r.control.Frame() }

// Flight returns a flight that has not landed, or false.
func (r *Run) Flight(n flight.Number) (atc.Flight, bool) {
	if slot := r.control.Slot(n); slot >= 0 {
		return r.control.Flight(slot), true
	}
	return atc.Flight{}, false
}

// Done reports whether the run has ended.
func (r *Run) Done() bool { return r.control.Done() }

// Stop ends the run, unless it has ended.
func (r *Run) Stop() {
	r.control.Stop()
	r.publish()
}

// Advance sets the run's clock. A flight that is not scheduled is no sign of a dead radio.
func (r *Run) Advance(now time.Duration) {
	r.control.Report(flight.Report{})
	r.control.Advance(now)
	r.publish()
}

// StepEnd returns how far a whole step takes a flight.
func StepEnd(f *atc.Flight) flight.Distance { return min(f.Limit, f.Route.End(f.Route.Leg(f.At))) }

// CanRun reports whether a flight is cleared to go further.
func CanRun(f *atc.Flight) bool { return f.Active() && f.At < f.Limit }

// AppendRunnable appends the whole steps that can be made, the earliest move first.
func (r *Run) AppendRunnable(steps []Step) []Step {
	if r.Done() {
		return steps
	}
	first := len(steps)
	for slot := range atc.MaxThreads {
		if f := r.control.Flight(slot); CanRun(&f) {
			steps = append(steps, Step{Flight: f.Number})
		}
	}
	slices.SortFunc(steps[first:], func(a, b Step) int { return cmp.Compare(a.Flight, b.Flight) })
	return steps
}

// Check returns the flight of a step and where it is to stop, or why the step cannot be made.
func (r *Run) Check(step Step) (f atc.Flight, to flight.Distance, err error) {
	slot := r.control.Slot(step.Flight)
	switch {
	case r.Done():
		return f, 0, &StepError{Cause: RunOver, Flight: step.Flight, Outcome: r.Frame().Ending.Outcome}
	case slot < 0:
		return f, 0, &StepError{Cause: r.whyNoFlight(step.Flight), Flight: step.Flight}
	}
	f = r.control.Flight(slot)
	to = StepEnd(&f)
	switch {
	case !CanRun(&f) && f.Behind != 0:
		return f, 0, &StepError{Cause: Waiting, Flight: f.Number, Behind: f.Behind}
	case !CanRun(&f):
		return f, 0, &StepError{Cause: NotCleared, Flight: f.Number}
	case step.Stop == 0:
		return f, to, nil
	case step.Stop <= f.At || step.Stop > to:
		return f, 0, &StepError{Cause: BadStop, Flight: f.Number, From: f.At + 1, To: to}
	default:
		return f, step.Stop, nil
	}
}

func (r *Run) whyNoFlight(n flight.Number) Cause {
	_, more := r.plans.at(r.dispatched)
	switch {
	case n < r.plans.first:
		return BeforeFirst
	case n-r.plans.first < flight.Number(r.dispatched):
		return Landed
	case more:
		return NoThread
	default:
		return NoSuchMove
	}
}

// Make makes a step.
func (r *Run) Make(step Step) error {
	f, to, err := r.Check(step)
	if err != nil {
		return err
	}
	slot := r.control.Slot(f.Number)
	r.control.Report(flight.Report{Flight: f.Number, At: to})
	if to == f.Route.Length() && !r.Done() {
		r.control.Retire(slot)
		r.dispatch(slot)
	}
	r.publish()
	return nil
}
