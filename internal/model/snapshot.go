package model

import (
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/course"
	"hanoi/internal/judge"
	"hanoi/internal/movelist"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/words"
	"hanoi/solver"
)

// A Snapshot is all that the window shows at one moment. It never changes, so a
// view can keep it and draw it again.
type Snapshot struct {
	Display
	Mode       playback.Mode
	MainAction MainAction
	Course     course.Course
	Conditions course.Conditions
	Puzzle     solver.Puzzle // the course's, or the one that is being set up

	// Whether the buttons of these names would do anything.
	CanGoBack, CanStep, CanReset, CanFinish, CanRewind bool

	Frame      atc.Frame
	Made       uint64        // how many of the course's moves have landed in the frame
	Remaining  words.Seconds // for the rest of the course; only while the timeline is shown
	FramesBack int           // how far in the past the frame is
	Replaying  bool          // it comes from a recording
	Radio      []narrate.Line
	Chart      []playback.Sample
	Hurried    bool          // flights come and go too quickly to be read
	Focus      flight.Number // is picked out, unless it is 0

	Playing    bool            // the course is a game
	InProgress bool            // which has begun and is not won
	Advised    bool            // and all its moves after Made are the solver's
	Picked     solver.Ring     // is in the player's hand, unless it is 0
	Settled    solver.Position // where the rings are once all that fly have landed
	Score      *Score          // nil unless Play is shown
	Trace      *Trace          // nil unless Recursion shows the classic function
	Report     *judge.Report   // nil unless Recursion shows a list
	List       *movelist.List  // that Report is about
	Page       *Page           // nil unless the snapshot is a lesson's
	Bench      *Bench          // nil unless the Lab is shown
	Setup      *Setup          // nil unless a puzzle is being set up

	Caption narrate.Caption
	// Aside is shown besides the caption: a notice while the caption says how the
	// run ended, or else any trouble that lasts. Mostly it is empty.
	Aside narrate.Caption
}

// Current returns how many moves lie before the earliest one that has not landed.
func (s *Snapshot) Current() uint64 { return earliest(s.Course, &s.Frame, s.Made) }

func earliest(c course.Course, frame *atc.Frame, made uint64) uint64 {
	for _, f := range frame.Flights {
		if f.Active() {
			made = min(made, uint64(f.Number)-1-c.Before)
		}
	}
	return made
}

// Snapshot returns what there is to show now.
func (m *Model) Snapshot() *Snapshot {
	plan := m.Plan()
	frame, _ := m.Frame()
	s := &Snapshot{
		Trace:      m.trace(),
		Report:     m.report(),
		List:       m.home.List,
		Display:    m.Display,
		Mode:       m.Mode(),
		MainAction: m.MainAction(),
		Course:     plan.Course,
		Conditions: plan.Conditions,
		Puzzle:     m.Puzzle(),
		Frame:      *frame,
		Made:       m.session.Made(),
		FramesBack: m.session.FramesBack(),
		Replaying:  plan.Tape != nil,
		Radio:      m.radio.Lines(),
		Chart:      m.session.Chart(),
		Hurried:    m.hurried(),
		Playing:    m.game != nil,
		InProgress: m.InProgress(),
		Picked:     m.hand.ring,
		Settled:    m.position(),
		Setup:      m.setup,
	}
	s.Advised = s.Playing && m.game.Advised(s.Made)
	if focus := m.focus(); focus != nil {
		s.Focus = focus.Number
	}
	s.Timeline = s.Timeline && !m.lab.scheduling && m.setup == nil // it counts in moves
	s.Timeline = s.Timeline && s.Report == nil                     // the table of moves takes its place
	if s.Activity == Lab {
		s.Bench = m.bench()
	}
	if s.Timeline {
		s.Remaining = m.session.Remaining()
	}
	if s.Activity == Play {
		s.Score = m.score()
	}
	if s.Setup != nil {
		s.Frame = atc.NewFrame(flight.NewField(s.Settled.Rings(), s.Puzzle.Towers), s.Settled)
	} else {
		s.CanGoBack = m.session.CanGoBack()
		s.CanRewind = m.session.CanRewind()
		s.CanStep = m.canStep()
		s.CanReset = s.Mode != playback.Ready
		s.CanFinish = s.Mode != playback.Running && s.Settled != s.Puzzle.Goal
	}
	if p, byLines := m.byLines(); byLines {
		s.CanGoBack, s.CanStep = m.canStepLines(p)
		s.CanReset = s.CanReset || !p.AtStart()
	}
	s.Caption, s.Aside = m.captions(s)
	return s
}
