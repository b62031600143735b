// Package sim flies a run on a virtual clock, and has a radio that delays and
// loses messages, on that clock or the real one. It contains no rule and no flight
// loop: it runs the production ones.
package sim

import (
	"iter"
	"time"

	"hanoi/atc"
	"hanoi/flight"
)

// A Run is flown one tick at a time. Each flight is a coroutine, and only one
// runs at once, so the same config always gives the same events.
type Run struct {
	cfg     atc.Config
	control *atc.Controller
	now     time.Duration
	plans   func() (flight.Plan, bool)
	noPlans func()
	pilots  [atc.MaxThreads]*pilot // by slot
	// All flights sleep for the same time, so the order in which they fell
	// asleep is the order of their wake-ups.
	asleep []*pilot
}

// Start dispatches the first flights. The run must be stepped to its end, or stopped.
func Start(cfg atc.Config) *Run {
	r := &Run{cfg: cfg.WithDefaults(), control: atc.NewController(cfg)}
	r.plans, r.noPlans = iter.Pull(r.Frame().Field.Plans(cfg.Puzzle.Start, cfg.Skipped, cfg.Moves))
	for slot := range r.cfg.Threads {
		r.dispatch(slot)
	}
	return r
}

// Fly flies a whole run and returns its last frame.
func Fly(cfg atc.Config) atc.Frame {
	r := Start(cfg)
	for r.Step() {
	}
	return r.Frame()
}

// Frame returns the state of the sky.
func (r *Run) Frame() atc.Frame { return r.control.Frame() }

// Step lets one tick pass, and reports whether the run goes on.
func (r *Run) Step() bool {
	r.now += flight.Tick
	r.control.Advance(r.now)
	r.publish()
	var due [atc.MaxThreads]*pilot
	n := copy(due[:], r.asleep)
	r.asleep = r.asleep[:0]
	for _, p := range due[:n] {
		_, alive := p.wake()
		if !alive {
			r.control.Retire(p.slot)
			r.dispatch(p.slot)
		}
	}
	if r.control.Done() {
		r.Stop()
	}
	return !r.control.Done()
}

// Stop ends the run and its coroutines, and returns the last frame.
func (r *Run) Stop() atc.Frame {
	r.control.Stop()
	r.publish()
	for _, p := range r.asleep {
		p.stop()
	}
	r.noPlans()
	return r.Frame()
}

func (r *Run) dispatch(slot int) {
	defer r.publish()
	plan, ok := r.plans()
	if !ok {
		r.control.Close()
		return
	}
	p := &pilot{run: r, slot: slot}
	p.wake, p.stop = iter.Pull(func(yield func(struct{}) bool) {
		p.yield = yield
		r.cfg.Fly(plan, p)
	})
	r.pilots[slot] = p
	r.control.Dispatch(slot, plan)
	p.wake() // up to its first sleep
}

func (r *Run) publish() {
	for _, e := range r.control.Events() {
		if e.Kind == atc.Clear {
			r.answer(e.Flight)
		}
		r.cfg.Observe(e)
	}
}

func (r *Run) answer(n flight.Number) {
	if slot := r.control.Slot(n); slot >= 0 {
		r.pilots[slot].mail = r.control.Clearance(slot)
		r.pilots[slot].unread = true
	}
}

// A pilot is a virtual flight's flight.Radio.
type pilot struct {
	run    *Run
	slot   int
	wake   func() (struct{}, bool)
	stop   func()
	yield  func(struct{}) bool
	mail   flight.Clearance
	unread bool
}

func (p *pilot) Sleep() (time.Duration, flight.Speed, bool) {
	p.run.asleep = append(p.run.asleep, p)
	return flight.Tick, p.run.cfg.Speed, p.yield(struct{}{})
}

func (p *pilot) Receive() (flight.Clearance, bool) {
	unread := p.unread
	p.unread = false
	return p.mail, unread
}

func (p *pilot) Send(report flight.Report) {
	p.run.control.Report(report)
	p.run.answer(report.Flight)
	p.run.publish()
}
