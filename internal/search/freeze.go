package search

import (
	"slices"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/schedule"
)

// A trail is a run, and the steps that it has made.
type trail struct {
	run      *schedule.Run
	steps    []schedule.Step
	runnable []schedule.Step // kept only to be used again
}

func (t *trail) copyFrom(other *trail) {
	t.run.CopyFrom(other.run)
	t.steps = t.steps[:0]
}

func (t *trail) make(step schedule.Step) {
	_ = t.run.Make(step) // it is one that can be made
	t.steps = append(t.steps, step)
}

// runEarliest makes a whole step of the earliest flight that can, other than one
// that is frozen. It reports whether there was any.
func (t *trail) runEarliest(frozen flight.Number) bool {
	t.runnable = t.run.AppendRunnable(t.runnable[:0])
	for _, step := range t.runnable {
		if step.Flight != frozen {
			t.make(step)
			return true
		}
	}
	return false
}

// flight returns a flight that has not landed, or false.
func (t *trail) flight(n flight.Number) (atc.Flight, bool) {
	f, alive := t.run.Flight(n)
	return f, alive && !t.run.Done()
}

// secondPass goes through the run with the earliest flight first, and tries to
// freeze each flight from the moment that it gets a thread.
func (s *searcher) secondPass() {
	base := &trail{run: s.start.Copy()}
	var tried flight.Number
	for more := true; more; more = base.runEarliest(0) {
		for _, n := range numbersAfter(base.run, tried) {
			tried = n
			if steps, found := s.freezeEverywhere(base, n); found {
				s.shorten(slices.Concat(base.steps, steps))
				return
			}
			if s.Quick && s.result.Freezes > QuickStates {
				s.result.Limit = TooManyStates
				return
			}
			if !s.report(s.result.States, 0.5+float64(s.result.Freezes)/float64(s.size.freezes)/2) {
				s.result.Limit = Cancelled
				return
			}
		}
	}
}

// numbersAfter returns the numbers of a run's flights that come after some number, in order.
func numbersAfter(r *schedule.Run, last flight.Number) (numbers []flight.Number) {
	for _, f := range r.Frame().Flights {
		if f.Active() && f.Number > last {
			numbers = append(numbers, f.Number)
		}
	}
	slices.Sort(numbers)
	return numbers
}

// freezeEverywhere sends one flight ahead as early as it can go, and freezes it at
// every margin's width. It returns the steps for the first place that fails, and
// notes how far on from there every place does.
func (s *searcher) freezeEverywhere(base *trail, n flight.Number) (steps []schedule.Step, found bool) {
	ahead := &trail{run: base.run.Copy()}
	attempt := &trail{run: &schedule.Run{}}
	margin := base.run.Frame().Field.Margin
	for f, alive := ahead.flight(n); alive; f, alive = ahead.flight(n) {
		if !schedule.CanRun(&f) {
			if !ahead.runEarliest(n) {
				break
			}
			continue
		}
		for stop := (f.At/margin + 1) * margin; stop < schedule.StepEnd(&f); stop += margin {
			attempt.copyFrom(ahead)
			fails := s.freeze(attempt, schedule.Step{Flight: n, Stop: stop})
			switch {
			case fails && !found:
				found = true
				steps = slices.Concat(ahead.steps, attempt.steps)
				s.result.Frozen = Stretch{Flight: n, First: stop, Last: stop}
			case fails:
				s.result.Frozen.Last = stop
			case found:
				return steps, true
			}
		}
		if found {
			break
		}
		ahead.make(schedule.Step{Flight: n})
	}
	return steps, found
}

// freeze stops a flight short, lets the others go as far as they can, and then lets
// it land. It reports whether the run has ended in the way that is looked for.
func (s *searcher) freeze(t *trail, short schedule.Step) bool {
	s.result.Freezes++
	t.make(short)
	for t.runEarliest(short.Flight) {
	}
	for _, alive := t.flight(short.Flight); alive && t.runEarliest(0); {
		_, alive = t.flight(short.Flight)
	}
	return s.wanted(t.run)
}

// shorten concludes with the fewest steps that freeze the flight in the middle of its
// stretch, or else with the steps that were found.
func (s *searcher) shorten(steps []schedule.Step) {
	stretch := s.result.Frozen
	middle := schedule.Step{Flight: stretch.Flight, Stop: (stretch.First + stretch.Last) / 2}
	s.Progress = nil // its share would fall
	if shortest := s.breadthFirst(middle, MaxStates); shortest.found && len(shortest.steps) <= len(steps) {
		steps = shortest.steps
	}
	s.conclude(steps)
}
