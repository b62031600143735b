// Package playback is the transport: it starts, pauses, steps and seeks through
// a plan, and has the frame to draw. It has no toolkit and words nothing.
//
// A Session stores its Mode, gets its frames from one engine, and tells a Listener
// what happens. The engines are live goroutines, the same on the virtual clock, a tape,
// and a script of steps.
package playback

import (
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/sim"
	"hanoi/internal/words"
)

// A Listener is told what happens in a session.
type Listener interface {
	// Restart says that a new run begins. Nothing more is heard of the old one.
	Restart()
	// Hear is given every event of the run, in order. In a live run it is called
	// from another goroutine than the session's.
	Hear(atc.Event)
	// Overhear is told what a bad radio does to each message, from its flight's goroutine.
	Overhear(sim.Fate)
}

// A Session belongs to one goroutine.
type Session struct {
	plan     Plan
	mode     Mode
	engine   engine
	listener Listener

	asked  uint64 // how many of the course's moves the engine may fly
	sealed bool   // the engine has been told that no more will follow
	ranOn  bool   // they were not asked for one by one

	past     history
	carry    carry
	chart    chart
	haste    flight.Speed // multiplies the plan's speed
	recorder *Recorder
	pace     pace
}

// New returns a session that is ready at the start of a plan.
func New(plan Plan, listener Listener, recorder *Recorder) *Session {
	s := &Session{plan: plan, listener: listener, recorder: recorder}
	s.begin(plan.Origin())
	return s
}

// begin makes a new engine, which stands still after k moves.
func (s *Session) begin(k uint64) {
	s.listener.Restart()
	s.engine = s.newEngine(k)
	s.asked = k
	s.sealed = false
	s.ranOn = false
	s.haste = 1
	s.past.restart(s.engine.Frame())
	s.chart = chart{}
	s.carry = carry{}
	switch {
	case s.engine.Frame().Ending.Outcome != "":
		s.become(Ended)
	case k == s.plan.Origin() && !s.plan.Growing:
		s.become(Ready)
	default:
		s.become(Resting)
	}
}

// Close ends the run and its recording, and returns its last frame.
func (s *Session) Close() atc.Frame {
	s.engine.Stop()
	s.finishRecording()
	last := s.engine.Frame()
	if last.Ending.Outcome == "" {
		last.Ending.Outcome = atc.Stopped
	}
	return last
}

// Tick moves the picture on by some time.
func (s *Session) Tick(elapsed time.Duration) {
	if !s.mode.Moving() {
		return
	}
	stride := s.engine.Advance(elapsed)
	sky := s.engine.Frame()
	picture := sky
	if !s.engine.Idle() {
		picture = smooth(s.past.current(), sky, stride)
	}
	s.carry.show(&picture, &sky, elapsed)
	s.past.add(picture)
	s.chart.add(&sky, stride.time, stride.speed)
	switch {
	case sky.Ending.Outcome != "":
		s.engine.Stop()
		s.become(Ended)
	case s.engine.Idle():
		s.become(Resting)
	}
}

// Plan returns what is being flown.
func (s *Session) Plan() Plan { return s.plan }

// Mode returns what the session is doing.
func (s *Session) Mode() Mode { return s.mode }

// Frame returns what to draw. It is good until the session is next changed.
func (s *Session) Frame() *atc.Frame { return s.past.current() }

// Made returns how many of the course's moves have landed in that frame.
func (s *Session) Made() uint64 { return s.engine.Base() + s.Frame().Landed }

// Committed returns how many of the course's moves have left the ground or were
// asked for one by one. A player goes on from the position after them.
//
// Say that the solver is paused with 3 moves landed, and moves 4 and 5 in the air.
// Then Made and the cursor are 3, and Committed is 5.
func (s *Session) Committed() uint64 {
	if s.plan.Script != nil {
		return s.Made()
	}
	k := s.Cursor()
	if s.mode == Ended && !s.plan.Growing {
		return k // what is still in the air will never land, and was nobody's choice
	}
	for _, f := range s.engine.Frame().Flights {
		if f.At > 0 {
			k = max(k, uint64(f.Number)-s.plan.Course.Before)
		}
	}
	return k
}

// Cursor returns the count from which Step and Back go.
func (s *Session) Cursor() uint64 {
	// A player's moves stand, even if the run failed before they had landed.
	byHand := s.plan.Growing && !s.ranOn
	if s.mode.OneByOne() || byHand {
		return s.asked
	}
	return s.engine.Reached()
}

// Remaining estimates how long the rest of the course would take.
func (s *Session) Remaining() words.Seconds { return s.engine.Remaining(s.plan.Course) }

// Reached returns how many moves have landed by now, or under a script how many steps have ended.
func (s *Session) Reached() uint64 { return s.engine.Reached() }
