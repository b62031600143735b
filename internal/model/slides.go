package model

import (
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/document"
	"hanoi/internal/game"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
)

// Slides makes snapshots from the frames of a plan, for an export with an activity's views.
type Slides struct {
	Document document.Document
	Plan     playback.Plan
	Display  Display
	chart    playback.Chart
}

// See is given each frame of the plan in turn.
func (s *Slides) See(f *atc.Frame) { s.chart.Add(f, flight.Tick, s.Plan.Conditions.Speed) }

// Snapshot returns what the window would show with the latest frame.
func (s *Slides) Snapshot(f *atc.Frame) *Snapshot {
	c := s.Plan.Course
	now := &Snapshot{
		Display:    s.Display,
		Mode:       playback.Running,
		Course:     c,
		Conditions: s.Plan.Conditions,
		Puzzle:     c.Puzzle,
		Frame:      *f,
		Made:       s.Plan.Part.From + f.Landed,
		Chart:      s.chart.Samples(),
	}
	now.Settled = c.After(now.Made)
	facts := narrate.Facts{Document: s.Document, Frame: f, Made: now.Made, Rule: s.Plan.Conditions.Rule}
	now.Caption = narrate.Slide(facts)
	ended := f.Ending.Outcome != ""
	switch s.Display.Activity {
	case Play:
		_, journey := game.TakeOver(c, now.Made).Journey(now.Made)
		now.Score = &Score{Moves: now.Made, Journey: journey}
	case Recursion:
		move := now.Current()
		returned := ended && !f.Ending.Outcome.Failed()
		if f.Time > 0 && !returned {
			move++
		}
		now.Trace = traceAt(s.Document, move, returned)
		now.Report = s.Document.Judgement
		now.List = s.Document.List
		if now.Trace != nil && now.Report == nil {
			now.Caption = narrate.Step(now.Trace.Point)
		}
	case Lab:
		if !ended {
			now.Caption = narrate.Rule(facts.Rule)
		}
	default:
	}
	if f.Ending.Outcome.Failed() {
		now.Caption = narrate.Failure(f.Ending)
	}
	return now
}

// ForSlide returns the snapshot without what only makes sense in a window.
func (s *Snapshot) ForSlide() *Snapshot {
	slide := *s
	slide.Timeline = false
	slide.Aside = narrate.Caption{}
	return &slide
}

// MostChoices is how many answers a question can offer.
const MostChoices = 3

// A Page is a step of a lesson.
type Page struct {
	Title       string // of the lesson
	Step, Steps int    // counted from 1
	Text        string
	Reply       string // to the learner's answer or deed

	Open          bool // it is waiting for one
	HasEarlier    bool // there is a step or a question to go back to
	IsTask        bool
	Choices       []string
	Right, Chosen int // places among the choices, or -1
}
