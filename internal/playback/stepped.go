package playback

import (
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/course"
	"hanoi/internal/schedule"
	"hanoi/internal/tape"
	"hanoi/internal/words"
)

// stepped is the engine that flies a script. It has no goroutines: whoever writes
// the script is the scheduler.
type stepped struct {
	plan     Plan
	hear     func(atc.Event)
	recorder *Recorder

	glide       *schedule.Glide
	heard       bool // the run has its listener and recorder
	made, asked uint64
	last        bool // the run ends once all that is asked for is made
}

func newStepped(plan Plan, k uint64, hear func(atc.Event), r *Recorder) *stepped {
	s := &stepped{plan: plan, hear: hear, recorder: r, made: k, asked: k}
	s.begin(plan.Config())
	if k > 0 && plan.endsAfter(k) {
		s.glide.Stop()
	}
	return s
}

// begin starts the run, and makes the steps that lie behind at once.
func (s *stepped) begin(cfg atc.Config) {
	s.glide = schedule.NewGlide(cfg)
	for _, step := range s.plan.Script.Steps[:s.made] {
		_ = s.glide.Begin(step) // a script's steps are possible
		s.glide.Finish()
	}
}

func (s *stepped) Frame() atc.Frame { return s.glide.Frame() }
func (s *stepped) Base() uint64     { return s.plan.Part.From }
func (s *stepped) Reached() uint64  { return s.made }

func (s *stepped) Ask(plan Plan, to uint64, last bool) {
	s.plan = plan
	if !s.heard { // only now is it a run, which may be the one to be recorded
		s.heard = true
		cfg := plan.Config()
		cfg.Observe = s.hear
		s.recorder.attach(tape.RecordSteps, &cfg, plan.Conditions.Rule)
		s.begin(cfg)
	}
	// Someone who asks for the next step does not want to wait for this one.
	for s.made < s.asked {
		s.beginStep()
		s.glide.Finish()
		s.made++
	}
	s.asked = to
	s.last = last
}

func (s *stepped) beginStep() {
	if _, _, underWay := s.glide.Current(); !underWay {
		_ = s.glide.Begin(s.plan.Script.Steps[s.made]) // a script's steps are possible
	}
}

func (s *stepped) Advance(elapsed time.Duration) stride {
	speed := s.plan.Conditions.Speed
	if s.made < s.asked {
		s.beginStep()
		if s.glide.Tick(elapsed, speed) {
			s.made++
		}
	}
	if s.made == s.asked && s.last {
		s.glide.Stop()
	}
	return stride{time: elapsed, speed: speed}
}

func (s *stepped) Room() int  { return MaxQueued }
func (s *stepped) Idle() bool { return s.made == s.asked && !s.last }
func (s *stepped) Stop()      { s.glide.Stop() }

func (s *stepped) Tune(conditions course.Conditions) { s.plan.Conditions = conditions }

// Steps move only in Advance, and only those in the script are ever made.

func (s *stepped) Remaining(course.Course) words.Seconds { return 0 }
func (s *stepped) Hurry(flight.Number, flight.Distance)  {}
func (s *stepped) SetPaused(bool)                        {}
func (s *stepped) SetFrozen(flight.Number, bool) bool    { return false }
