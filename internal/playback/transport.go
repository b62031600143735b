package playback

import (
	"hanoi/flight"
	"hanoi/internal/sim"
)

// GoTo ends the run, and stands still after k moves or at the end of the course.
func (s *Session) GoTo(k uint64) { s.Load(s.plan, k) }

// Load ends the run, and stands still after k moves of another plan.
func (s *Session) Load(plan Plan, k uint64) {
	s.engine.Stop()
	s.plan = plan
	s.begin(min(k, plan.length()))
}

// Branch takes a plan whose first k moves are the present one's, and stands after
// them. If the run can take other moves from there, it goes on undisturbed:
// that is how a second move by hand flies while the first is still in the air.
func (s *Session) Branch(plan Plan, k uint64) {
	sameRun := plan.Tape == s.plan.Tape &&
		(plan.Script == nil) == (s.plan.Script == nil) &&
		plan.Course.Puzzle == s.plan.Course.Puzzle &&
		plan.Course.Before == s.plan.Course.Before &&
		plan.Conditions == s.plan.Conditions
	if sameRun && s.mode.OneByOne() && (s.mode != Ready || plan.Script != nil) && !s.sealed && s.asked == k {
		s.plan = plan
		return
	}
	s.Load(plan, k)
}

// Replan takes the same course in other conditions. A new run goes on from the
// same move. After an ending, it is ready to try again from the start.
func (s *Session) Replan(plan Plan) {
	was := s.mode
	k := s.Cursor()
	if was == Ended && !plan.Growing {
		k = plan.Origin()
	}
	s.Load(plan, k)
	if was == Running {
		s.Run()
	}
}

// Tune changes the speed and the static in mid-flight.
func (s *Session) Tune(speed flight.Speed, static sim.Static) {
	s.plan.Conditions.Speed = speed
	s.plan.Conditions.Static = static
	s.retune()
}

// Hasten has this run fly some times faster than its plan says.
func (s *Session) Hasten(times flight.Speed) {
	if times != s.haste {
		s.haste = times
		s.retune()
	}
}

func (s *Session) retune() {
	conditions := s.plan.Conditions
	conditions.Speed = min(conditions.Speed*s.haste, flight.MaxSpeed)
	s.engine.Tune(conditions)
}

// Run flies all that is left of the plan's part. From a move beyond that part, it
// flies to the end of the course.
func (s *Session) Run() {
	if s.mode == Ended {
		return
	}
	if !s.sealed {
		openEnded := s.plan.Script != nil && !s.plan.Script.Final
		s.ask(s.plan.stop(s.asked), !openEnded)
	}
	s.Hasten(1)
	s.ranOn = true
	s.become(Running)
}

// Step flies one more move. If many are flying, it skips to the next landing.
func (s *Session) Step() {
	k := s.Cursor()
	switch {
	case k == s.plan.length() || s.Full():
	case s.mode.OneByOne():
		s.ask(k+1, s.plan.endsAfter(k+1))
		s.become(Stepping)
	default:
		s.GoTo(k + 1)
	}
}

// CanStep reports whether there is a move for Step to make.
func (s *Session) CanStep() bool { return s.Cursor() < s.plan.length() }

// CanGoBack reports whether Back would change the picture.
func (s *Session) CanGoBack() bool { return s.Cursor() > 0 || s.mode != Ready && s.mode != Resting }

// Full reports whether MaxQueued moves are waiting, so that Step does nothing.
func (s *Session) Full() bool { return s.engine.Room() <= 0 }

func (s *Session) ask(to uint64, last bool) {
	s.engine.Ask(s.plan, to, last)
	s.asked = to
	s.sealed = last
}

// Land stands still after all that has been asked for.
func (s *Session) Land() { s.GoTo(s.asked) }

// Back stands still, one move earlier.
func (s *Session) Back() { s.GoTo(max(s.Cursor(), 1) - 1) }

// Seek goes to the position after k moves. If it was running, it runs on from there.
func (s *Session) Seek(k uint64) {
	was := s.mode
	s.GoTo(k)
	if was == Running && k < s.plan.length() {
		s.Run()
	}
}

// Pause stops whatever moves.
func (s *Session) Pause() {
	switch s.mode {
	case Stepping:
		s.become(StepPaused)
	case Running:
		s.become(RunPaused)
	default:
	}
}

// Resume lets what was paused go on.
func (s *Session) Resume() {
	switch s.mode {
	case StepPaused:
		s.become(Stepping)
	case RunPaused:
		s.become(Running)
	default:
	}
}
