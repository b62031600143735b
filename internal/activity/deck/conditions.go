package deck

import (
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/course"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
)

// Conditions returns those in which the document is flown.
func (d *Deck) Conditions() course.Conditions { return d.home.Conditions }

// SetSpeed takes effect in mid-flight.
func (d *Deck) SetSpeed(speed flight.Speed) {
	d.own.Speed = speed
	d.home.Conditions.Speed = speed
	d.Session.Tune(speed, d.Plan().Conditions.Static)
}

// SetStatic changes the radio's lag and loss, in mid-flight.
func (d *Deck) SetStatic(static sim.Static) {
	if d.Plan().Tape != nil {
		d.replan(func(c *course.Conditions) { c.Static = static })
		return
	}
	d.own.Static = static
	d.home.Conditions.Static = static
	d.Session.Tune(d.Plan().Conditions.Speed, static)
}

// SetThreads begins a new run with that many threads, if it is a possible number.
func (d *Deck) SetThreads(n int) {
	if n >= 1 && n <= atc.MaxThreads && n != d.Plan().Conditions.Threads {
		d.replan(func(c *course.Conditions) { c.Threads = n })
	}
}

// SetRule begins a new run under a rule.
func (d *Deck) SetRule(name rule.Name) { d.replan(func(c *course.Conditions) { c.Rule = name }) }

// replan begins a new run in other conditions, from the same move. A recording or a
// schedule cannot change, so from now on the moves are flown anew.
func (d *Deck) replan(change func(*course.Conditions)) {
	d.MoveOn()
	plan := d.Plan()
	wasScripted := plan.Script != nil
	for _, p := range []*playback.Plan{&plan, &d.home} {
		change(&p.Conditions)
		if !p.Conditions.Rule.Known() {
			d.Tell(narrate.RuleReplaced(p.Conditions.Rule))
		}
		p.Conditions = p.Conditions.Flyable()
		p.Tape = nil
		p.Script = nil
	}
	d.document.Tape = nil
	change(&d.own)
	if wasScripted {
		d.Session.Load(plan, plan.Origin())
	} else {
		d.Session.Replan(plan)
	}
}
