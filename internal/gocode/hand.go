package gocode

import (
	"slices"

	"hanoi/internal/gocode/machine"
)

// A Choice is a step that a person, as the scheduler, can have made.
type Choice struct {
	Who     int // a goroutine's number
	Partner int // that receives what it sends, or machine.Nobody
	Case    int // of its select, or -1

	IsDefault, ByTimer bool

	option machine.Option
}

// Begin returns a run that stands before its first event, for a person to schedule. It runs on through
// a race, so that what comes of that can be seen.
func (p *Program) Begin() *Run {
	r := p.newRun()
	r.m.Careless = true
	r.compute()
	r.judge()
	return r
}

// IsLight reports whether the run can be made again at once, as From has to.
func (r *Run) IsLight() bool {
	return r.tired < 100 && len(r.steps) < 10_000 && r.PeakGoroutines <= mostShown
}

// From returns a run that is the same up to one of this one's moments, and is to be scheduled by hand from there.
func (r *Run) From(moment int) *Run {
	again := r.program.newRun()
	again.m.Careless = r.m.Careless
	for _, s := range r.steps[:r.Moments[moment].steps] {
		again.makeStep(s)
	}
	again.compute()
	again.judge()
	return again
}

// Choices returns the steps that can be made now.
func (r *Run) Choices() []Choice {
	var choices []Choice
	for _, o := range r.m.Options() {
		c := Choice{option: o, IsDefault: r.m.IsDefault(o), Case: r.m.Case(o), ByTimer: r.m.IsTimers(o)}
		c.Who, c.Partner = r.m.Involved(o)
		choices = append(choices, c)
	}
	return choices
}

// Take makes a step that is among the Choices.
func (r *Run) Take(c Choice) {
	r.Schedule = nil
	r.makeStep(step{Option: c.option, isChoice: true})
	r.compute()
	r.judge()
}

// compute makes the steps that have nothing to be seen, until each goroutine stands before one that has.
func (r *Run) compute() {
	const most = 200 // a loop may have no other kind
	for range most {
		options := r.m.Options()
		silent := slices.IndexFunc(options, r.m.IsSilent)
		if silent < 0 || r.m.IsTired() && len(r.steps) > 0 {
			return
		}
		r.makeStep(step{Option: options[silent], isChoice: len(r.steps) == 0})
	}
}
