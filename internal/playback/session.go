// Package playback is what the window does, with no toolkit: start, pause,
// travel, play by hand, undo.
//
// All of those are two things. A run starts after some move of a course, and it
// is fed the course's next moves: all of them for Start, one for a step, a redo
// or a move by hand. Going anywhere else ends the run, and a new one starts there.
package playback

import (
	"io"
	"iter"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/blackbox"
	"hanoi/internal/scenario"
	"hanoi/solver"
)

// A State is what the main button has to offer.
type State int

// The states.
const (
	Ready State = iota
	Flying
	Paused  // with moves still to land
	Resting // between moves that are flown one by one
	Finished
)

// maxQueued bounds the moves by hand that wait for a thread.
const maxQueued = 4096

// A Session belongs to one goroutine.
type Session struct {
	now  scenario.Scenario
	home scenario.Source // what Reset returns to

	base, fed uint64 // moves of the course made before the run, and handed to it
	auto      bool   // the run has been fed all that it is to fly
	paused    bool
	run       *atc.Run
	feed      chan iter.Seq[solver.Move] // nil once closed
	player    *blackbox.Player           // in place of a run, for a recording

	sky     atc.Frame // as ATC last reported it
	past    history
	chart   chart
	radio   *radio
	game    game
	notice  Caption
	pace    pace
	tapeOut io.WriteCloser // for the first run's recording
	tapeErr chan error
}

// New returns a session that shows the start of a scenario.
func New(s scenario.Scenario) *Session {
	session := &Session{tapeErr: make(chan error, 1)}
	session.load(s)
	return session
}

// Record has the first run write a recording.
func (s *Session) Record(out io.WriteCloser) { s.tapeOut = out }

// Close ends the run. It returns its last frame, and any error in recording.
func (s *Session) Close() (atc.Frame, error) {
	if s.tapeOut != nil { // a run that never started still leaves a whole recording
		s.start()
	}
	s.stop()
	if s.sky.Ending.Outcome == "" {
		s.sky.Ending.Outcome = atc.Stopped
	}
	select {
	case err := <-s.tapeErr:
		return s.sky, err
	default:
		return s.sky, nil
	}
}

// Scenario returns what is being flown.
func (s *Session) Scenario() scenario.Scenario { return s.now }

// Frame returns what to draw.
func (s *Session) Frame() *atc.Frame { return s.past.current() }

// Made returns how many of the course's moves have landed in that frame.
func (s *Session) Made() uint64 { return s.base + s.Frame().Landed }

// State returns the session's state.
func (s *Session) State() State {
	switch {
	case s.sky.Ending.Outcome != "":
		return Finished
	case s.Busy():
		return Flying
	case s.auto || s.base+s.sky.Landed < s.fed:
		return Paused
	case s.fed == s.now.Skip && !s.game.on:
		return Ready
	}
	return Resting
}

// Automatic reports whether rings are flying on with no one asking for each move.
func (s *Session) Automatic() bool { return s.auto && s.Busy() }

// Busy reports whether anything moves. Only then does Tick have to be called.
func (s *Session) Busy() bool {
	return (s.run != nil || s.player != nil) && !s.paused && s.sky.Ending.Outcome == ""
}

// Toggle starts, pauses, resumes or runs again.
func (s *Session) Toggle() {
	switch s.State() {
	case Flying:
		s.setPaused(true)
	case Paused:
		s.setPaused(false)
	case Finished:
		s.Reset()
		fallthrough
	default:
		s.flyOn()
	}
}

// flyOn flies all that is left. In a game, that is whatever the solver advises.
func (s *Session) flyOn() {
	if s.State() == Finished {
		return
	}
	if !s.auto {
		if s.game.on {
			s.adopt()
		}
		s.fly(s.end(), true)
	}
	s.auto = true
	s.setPaused(false)
}

// end returns the move to stop after. Beyond a limit, the limit no longer counts.
func (s *Session) end() uint64 {
	if s.game.on || s.fed > s.now.End() {
		return s.now.Len()
	}
	return s.now.End()
}

// Reset returns to the start, and discards a game.
func (s *Session) Reset() {
	s.stop()
	s.now.Source, s.game = s.home, game{}
	s.jump(s.now.Skip)
}

// Open replaces the course, and keeps the conditions.
func (s *Session) Open(source scenario.Source) { s.load(s.now.With(source)) }

// SetPuzzle has the solver take on another puzzle.
func (s *Session) SetPuzzle(p solver.Puzzle) { s.Open(scenario.Source{Course: scenario.Solved(p)}) }

func (s *Session) load(next scenario.Scenario) {
	s.now, s.home, s.pace = next, next.Source, pace{}
	if !next.Game {
		s.Reset()
		return
	}
	s.stop()
	s.home = scenario.Source{Course: scenario.Solved(next.Puzzle)}
	s.now, s.game = next.With(scenario.Source{Course: next.Course}), game{on: true, helped: next.Helped}
	s.jump(next.Len())
}

// SetSpeed takes effect in mid-flight.
func (s *Session) SetSpeed(speed flight.Speed) {
	if s.now.Speed = speed; s.run != nil {
		s.run.SetSpeed(speed)
	}
}

// SetConditions changes the threads, rule or radio. A new run goes on from the
// same move; after an ending, it is ready to try again.
func (s *Session) SetConditions(change func(*scenario.Scenario)) {
	k, state, automatic := s.cursor(), s.State(), s.Automatic()
	s.stop()
	change(&s.now)
	s.now.Tape, s.home.Tape = nil, nil // a recording's moves can be flown anew, but it cannot change
	if state == Finished && !s.game.on {
		k = s.now.Skip
	}
	if s.jump(k); automatic {
		s.flyOn()
	}
}
