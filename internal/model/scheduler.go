package model

import (
	"context"
	"slices"

	"hanoi/flight"
	"hanoi/internal/cmdline"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/schedule"
	"hanoi/internal/search"
	"hanoi/solver"
)

// Scheduling reports whether the user is the scheduler.
func (m *Model) Scheduling() bool { return m.lab.scheduling }

// stepsMade returns the steps so far, with one that is still under way.
func (m *Model) stepsMade() []schedule.Step {
	if !m.lab.scheduling {
		return nil
	}
	return slices.Clip(m.lab.script.Steps[:m.session.Cursor()])
}

// after returns the run as it stands after some of the script's steps.
func (m *Model) after(steps []schedule.Step) *schedule.Run {
	run, _ := schedule.Follow(m.Plan().Config(), steps) // a script's steps are possible
	return run
}

// rescript has the session stand after k steps of a new script.
func (m *Model) rescript(steps []schedule.Step, k int, given bool) {
	m.moveOn()
	m.lab.script = playback.Script{Steps: steps}
	m.lab.given = given
	m.lab.shown = m.lab.shown || given
	m.session.Branch(m.homePlan(m.Plan().Conditions), uint64(k))
}

// RunFlight makes a whole step, or the one that a hint has pointed out for that flight.
func (m *Model) RunFlight(n flight.Number) {
	if m.lab.hint.Flight == n {
		m.makeStep(m.lab.hint)
	} else {
		m.makeStep(schedule.Step{Flight: n})
	}
}

func (m *Model) makeStep(step schedule.Step) {
	if !m.lab.scheduling {
		return
	}
	made := m.stepsMade()
	run := m.after(made)
	if _, _, err := run.Check(step); err != nil {
		m.answer(narrate.CannotStep(run.Done(), err))
		return
	}
	m.rescript(append(made, step), len(made), false)
	m.session.Step()
}

// RunByDigit runs the flight whose number ends in a digit. Of two, it is the earlier that can run.
func (m *Model) RunByDigit(digit int) {
	if !m.lab.scheduling {
		return
	}
	run := m.after(m.stepsMade())
	sky := run.Frame()
	var numbers []flight.Number
	for _, step := range run.AppendRunnable(nil) {
		numbers = append(numbers, step.Flight)
	}
	for _, f := range narrate.InOrder(&sky) {
		numbers = append(numbers, f.Number) // to be told why it cannot
	}
	if i := slices.IndexFunc(numbers, func(n flight.Number) bool { return int(n%10) == digit }); i >= 0 {
		m.RunFlight(numbers[i])
	}
}

// pressRing freezes a ring whose step is under way, and otherwise runs its next flight.
func (m *Model) pressRing(r solver.Ring) {
	n := m.session.Frame().NextFlight(r)
	made := m.stepsMade()
	switch {
	case n == 0:
	case m.Mode() == playback.Stepping && made[len(made)-1].Flight == n:
		m.freezeStep()
	default:
		m.RunFlight(n)
	}
}

// freezeStep ends the step that is under way, where its ring is now.
func (m *Model) freezeStep() {
	made := m.stepsMade()
	if mode := m.Mode(); mode != playback.Stepping && mode != playback.StepPaused {
		return
	}
	sky := m.session.Frame()
	if slot := sky.Slot(made[len(made)-1].Flight); slot >= 0 {
		m.redoLastStep(sky.Flights[slot].At)
	}
}

// RunTo takes a flight to a place on its route, or as near as one step can. If the last
// step was that flight's and came by there, it is that step which now ends there.
func (m *Model) RunTo(n flight.Number, at flight.Distance) {
	made := m.stepsMade()
	if len(made) > 0 && made[len(made)-1].Flight == n && m.redoLastStep(at) {
		return
	}
	step := schedule.Step{Flight: n}
	f, end, err := m.after(made).Check(step)
	if err == nil && at > f.At && at < end {
		step.Stop = at
	}
	m.makeStep(step)
}

// slide moves the end of the last step back (negative) or on, by some strides.
func (m *Model) slide(by int) {
	const stride = 2400
	made := m.stepsMade()
	if len(made) == 0 {
		return
	}
	last := made[len(made)-1]
	f, end, _ := m.after(made[:len(made)-1]).Check(schedule.Step{Flight: last.Flight}) // it was made
	at := end
	if last.Stop != 0 {
		at = last.Stop
	}
	m.redoLastStep(max(f.At+1, min(at+flight.Distance(by*stride), end)))
}

// redoLastStep has the last step end at another place, and reports whether it can.
func (m *Model) redoLastStep(at flight.Distance) bool {
	made := m.stepsMade()
	before := made[: len(made)-1 : len(made)-1]
	step := schedule.Step{Flight: made[len(made)-1].Flight}
	f, end, _ := m.after(before).Check(step) // it was made
	if at <= f.At || at > end {
		return false
	}
	if at < end {
		step.Stop = at
	}
	m.rescript(append(before, step), len(before), false)
	m.session.GoTo(uint64(len(made)))
	return true
}

// findFewest looks for the shortest schedule from the start, unless that is known.
func (m *Model) findFewest() {
	if !m.lab.scheduling || m.lab.fewest != nil || m.lab.sizing.running() {
		return
	}
	m.searchFrom(&m.lab.sizing, nil, func(r search.Result) { m.lab.fewest = &r })
}

// searchFrom has a job look for what the user is after, from some steps on.
func (m *Model) searchFrom(j *job, steps []schedule.Step, conclude func(search.Result)) {
	p := m.problem()
	p.From, p.Want, p.Quick = steps, m.wanted(), true
	j.start(func(ctx context.Context, _ func(search.Progress)) func() {
		r := search.Every(ctx, p)
		return func() { conclude(r) }
	}, m.Wake)
}

// hintStep points out the next step of the shortest way from where the user stands.
func (m *Model) hintStep() {
	made := m.stepsMade()
	m.session.Pause()
	m.searchFrom(&m.lab.advising, made, func(r search.Result) {
		if r.Found() && len(r.Schedule) > len(made) {
			m.lab.hint = r.Schedule[len(made)]
		}
		m.answer(narrate.StepHint(r, len(made), m.lab.fewest != nil && m.lab.fewest.Found()))
	})
	if m.Mode() == playback.StepPaused {
		m.session.Resume()
	}
}

// ShowMe flies the shortest way from where the user stands, or else from the start.
// Where there is none at all, it shows the search that says so.
func (m *Model) ShowMe() {
	made := m.stepsMade()
	fly := func(steps []schedule.Step, from int) {
		m.rescript(steps, from, true)
		m.session.Run()
	}
	m.searchFrom(&m.lab.advising, made, func(r search.Result) {
		if r.Found() && len(r.Schedule) > len(made) {
			fly(r.Schedule, len(made))
			return
		}
		m.searchFrom(&m.lab.advising, nil, func(r search.Result) {
			if r.Found() {
				fly(r.Schedule, 0)
			} else {
				m.TryEvery()
			}
		})
	})
}

// Command returns the command that flies the steps so far, or all that are given.
func (m *Model) Command() string {
	steps := m.stepsMade()
	if m.lab.given {
		steps = m.lab.script.Steps
	}
	return cmdline.Running(m.home, m.Plan(), steps)
}
