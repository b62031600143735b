package model

import (
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/course"
	"hanoi/internal/narrate"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
)

// SetSpeed takes effect in mid-flight.
func (m *Model) SetSpeed(speed flight.Speed) { m.session.Tune(speed, m.Plan().Conditions.Static) }

// SetStatic changes the radio's lag and loss, in mid-flight.
func (m *Model) SetStatic(static sim.Static) {
	plan := m.Plan()
	if plan.Tape == nil {
		m.session.Tune(plan.Conditions.Speed, static)
		return
	}
	plan.Conditions.Static = static
	m.replan(plan.Conditions)
}

// SetThreads begins a new run with that many threads, if it is a possible number.
func (m *Model) SetThreads(n int) {
	conditions := m.Plan().Conditions
	if n < 1 || n > atc.MaxThreads || n == conditions.Threads {
		return
	}
	conditions.Threads = n
	m.replan(conditions)
}

// SetRule begins a new run under a rule.
func (m *Model) SetRule(name rule.Name) {
	conditions := m.Plan().Conditions
	conditions.Rule = name
	m.replan(conditions)
	if m.Display.Activity == Lab && m.game == nil {
		m.restart() // so that there is time to read what the rule does
	}
}

// replan begins a new run in other conditions. A recording cannot change, so from
// now on its moves are flown anew.
func (m *Model) replan(conditions course.Conditions) {
	m.moveOn()
	m.dropParked()
	m.home.Tape = nil
	m.forgetExperiment()
	plan := m.Plan()
	plan.Tape = nil
	plan.Conditions = m.flyable(conditions)
	if m.lab.scheduling {
		m.session.Load(m.homePlan(plan.Conditions), 0)
		m.findFewest()
	} else {
		m.session.Replan(plan)
	}
}

// flyable returns conditions that rings can fly in, and tells of any change.
func (m *Model) flyable(conditions course.Conditions) course.Conditions {
	if !conditions.Rule.Known() {
		m.Tell(narrate.RuleReplaced(conditions.Rule))
	}
	return conditions.Flyable()
}
