package playback

import (
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/course"
	"hanoi/internal/words"
)

// An engine produces the frames of one run, which begins after some move of a
// course and only goes forward. To go anywhere else, a session makes a new one.
type engine interface {
	// Frame returns the latest frame.
	Frame() atc.Frame
	// Base returns how many of the course's moves come before those that the frame counts.
	Base() uint64
	// Reached returns how many moves have landed, or under a script how many steps are made.
	Reached() uint64
	// Advance brings the frame up to date, after some time on the wall clock.
	Advance(elapsed time.Duration) stride

	// Ask lets the run go on up to move or step to. If last is set, it ends there.
	Ask(plan Plan, to uint64, last bool)
	// Hurry has a flight that is yet to be asked for begin with a long stride, if it can.
	Hurry(n flight.Number, stride flight.Distance)
	// Room returns how many more times Ask may be called for now.
	Room() int
	// Idle reports whether all that was asked for has landed, and the run goes on.
	Idle() bool
	// Remaining estimates the time that the rest of the course takes.
	Remaining(c course.Course) words.Seconds

	SetPaused(paused bool)
	// Tune changes the speed and the static in mid-flight.
	Tune(conditions course.Conditions)
	// SetFrozen blocks or releases a flight, and reports whether the engine can do that.
	SetFrozen(n flight.Number, frozen bool) bool
	// Stop ends the run, and waits until it has said and recorded all.
	Stop()
}

// A stride is how far an engine has advanced: for how long on the run's own
// clock, and at what speed the rings flew meanwhile.
type stride struct {
	time  time.Duration
	speed flight.Speed
}

// newEngine returns the engine that begins after k moves of the session's plan.

func (s *Session) newEngine(k uint64) engine {
	switch {
	case s.plan.Script != nil:
		return newStepped(s.plan, k, s.listener.Hear, s.recorder)
	case s.plan.Tape != nil:
		return newReplay(s.plan, k, s.listener.Hear)
	case s.plan.Virtual:
		return newVirtual(s.plan, k, s.listener)
	default:
		return newLive(s.plan, k, s.listener, s.recorder, &s.pace)
	}
}

// stillSky returns the frame of rings that lie still after k moves of a plan.
func stillSky(plan Plan, k uint64) atc.Frame {
	puzzle := plan.Course.Puzzle
	here := plan.Course.After(k)
	sky := atc.NewFrame(flight.NewField(puzzle.Rings(), puzzle.Towers), here)
	// A course with no moves at all still has a run to start.
	if k > 0 && plan.endsAfter(k) {
		sky.Ending.Outcome = atc.Stopped
		if here == puzzle.Goal {
			sky.Ending.Outcome = atc.Solved
		}
	}
	return sky
}
