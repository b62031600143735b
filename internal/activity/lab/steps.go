package lab

import (
	"slices"

	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/schedule"
	"hanoi/solver"
)

// RunFlight makes a whole step, or the one that a hint has pointed out for that flight.
func (s *scheduler) RunFlight(n flight.Number) {
	step := schedule.Step{Flight: n}
	if s.hint.Flight == n {
		step = s.hint
	}
	made := s.made()
	run := s.after(made)
	if run.Done() {
		return // what is said of the end matters more than a key too many
	}
	if _, _, err := run.Check(step); err != nil {
		s.Answer(narrate.CannotStep(err))
		return
	}
	s.own(append(made, step), len(made))
	s.Session.Step()
}

// TypeDigit runs the flight whose number ends in a digit. Of two, it is the earlier that can run.
func (s *scheduler) TypeDigit(digit int) {
	run := s.after(s.made())
	sky := run.Frame()
	var numbers []flight.Number
	for _, step := range run.AppendRunnable(nil) {
		numbers = append(numbers, step.Flight)
	}
	for _, f := range sky.Line() {
		numbers = append(numbers, f.Number) // to be told why it cannot
	}
	if i := slices.IndexFunc(numbers, func(n flight.Number) bool { return int(n%10) == digit }); i >= 0 {
		s.RunFlight(numbers[i])
	}
}

// Press freezes a ring whose step is under way, and otherwise runs its next flight.
func (s *scheduler) Press(_ solver.Tower, r solver.Ring) {
	n := s.Session.Frame().NextFlight(r)
	made := s.made()
	switch {
	case n == 0:
	case s.Mode() == playback.Stepping && made[len(made)-1].Flight == n:
		s.Freeze()
	default:
		s.RunFlight(n)
	}
}

// Freeze ends the step that is under way, where its ring is now.
func (s *scheduler) Freeze() {
	if mode := s.Mode(); mode != playback.Stepping && mode != playback.StepPaused {
		return
	}
	made := s.made()
	sky := s.Session.Frame()
	if slot := sky.Slot(made[len(made)-1].Flight); slot >= 0 {
		s.endLastStep(sky.Flights[slot].At)
	}
}

// StepFrame moves the end of the last step back (negative) or on, by some strides.
func (s *scheduler) StepFrame(by int) {
	const stride = 2400
	made := s.made()
	if len(made) == 0 {
		return
	}
	last := made[len(made)-1]
	_, end, _ := s.after(made[:len(made)-1]).Check(last) // it was made
	s.endLastStep(end + flight.Distance(by*stride))
}

// endLastStep has the last step end at another place, or as near to it as a step can.
func (s *scheduler) endLastStep(at flight.Distance) {
	made := s.made()
	before := slices.Clip(made[:len(made)-1])
	step := schedule.Step{Flight: made[len(made)-1].Flight}
	f, end, _ := s.after(before).Check(step) // it was made
	if at < end {
		step.Stop = max(at, f.At+1)
	}
	s.own(append(before, step), len(before))
	s.Session.GoTo(uint64(len(made)))
}

// stepsTo returns the script that takes a flight to a place on its route, or as near as it is cleared,
// and where that is. The flight's own steps at the end of the script are made anew for that.
func (s *scheduler) stepsTo(n flight.Number, at flight.Distance) (steps []schedule.Step, reached flight.Distance) {
	steps = s.made()
	for len(steps) > 0 && steps[len(steps)-1].Flight == n {
		steps = slices.Clip(steps[:len(steps)-1])
	}
	run := s.after(steps)
	for {
		step := schedule.Step{Flight: n}
		f, end, err := run.Check(step)
		if err != nil || f.At >= at {
			return steps, reached
		}
		if at < end {
			step.Stop = at
		}
		_ = run.Make(step) // it has been checked
		steps = append(steps, step)
		reached = min(at, end)
	}
}

// RunTo takes a flight to a place on its route, in as many steps as that needs.
func (s *scheduler) RunTo(n flight.Number, at flight.Distance) {
	made := s.made()
	steps, reached := s.stepsTo(n, at)
	switch goesOn := len(steps) > len(made) && slices.Equal(steps[:len(made)], made); {
	case reached == 0:
		if _, _, err := s.after(made).Check(schedule.Step{Flight: n}); err != nil {
			s.RunFlight(n) // it says why not
		}
		return
	case goesOn:
		s.own(steps, len(made))
		s.Session.Run()
	default:
		s.own(steps, 0)
		s.Session.GoTo(uint64(len(steps)))
	}
	if reached < at && !s.after(steps).Done() {
		s.Answer(narrate.StoppedShort(n))
	}
}

// Preview shows where RunTo would take a flight. For flight 0 it shows nothing.
func (s *scheduler) Preview(n flight.Number, at flight.Distance) {
	s.preview = deck.Preview{}
	if _, reached := s.stepsTo(n, at); reached > 0 {
		s.preview = deck.Preview{Flight: n, At: reached}
	}
}
