package lab

import (
	"cmp"

	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/internal/challenge"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/schedule"
	"hanoi/internal/search"
)

// A Snapshot is all that the Lab shows at one moment.
type Snapshot struct {
	deck.Board
	Page Page

	Scheduling bool
	StepsMade  int             // with one that is under way
	StepsAhead int             // that are given, and still to be made
	Runnable   []flight.Number // once those that are made have ended
	Hint       schedule.Step   // is pointed out, unless its flight is 0
	Fewest     search.Result   // has no verdict until it is known

	Challenge *challenge.Challenge // or nil
	Met       bool                 // the user has just done what it asks

	Searching bool
	Progress  search.Progress
	Finding   Finding
}

// Snapshot returns what there is to show now.
func (l *Lab) Snapshot() *Snapshot {
	s := &Snapshot{
		Page:       l.page,
		Scheduling: l.scheduling(),
		Challenge:  l.challenge,
		Met:        l.met(),
		Searching:  l.searching.Running(),
		Progress:   l.searching.Progress(),
		Finding:    l.finding,
	}
	if s.Scheduling {
		l.showSteps(s)
	} else {
		l.showTrial(s)
	}
	s.Main, _ = l.mainButton()
	s.Main.Quiet = s.Main.Quiet || s.Page == SearchPage && s.Finding.Failed
	if s.Frame.Ending.Outcome == "" {
		s.Label = narrate.Rule(s.Conditions.Rule)
	}
	return s
}

// Look implements activity.Flyer.
func (l *Lab) Look() *deck.Board { return &l.Snapshot().Board }

func (l *Lab) showTrial(s *Snapshot) {
	s.Board = l.trial.Board()
	l.trial.ShowFlights(&s.Board)
	facts := l.trial.Facts(&s.Board)
	isReady := s.Mode == playback.Ready && facts.Document.Kind == document.Solution
	status := narrate.Status(facts, s.Mode)
	switch {
	case s.Over():
		status = narrate.Passed(facts)
	case isReady || s.Mode == playback.Running && facts.Rule == rule.ATC && s.Page != RadioPage:
		status = narrate.Experiment(facts.Rule)
	}
	l.trial.Say(&s.Board, status)
	if s.Over() && s.Frame.Ending.Outcome.Failed() && s.Page == RulePage {
		s.Aside = cmp.Or(s.Aside, narrate.TryAnotherRule())
	}
}

func (l *Lab) showSteps(s *Snapshot) {
	own := l.scheduler
	made := own.made()
	s.Board = own.Board()
	s.Routes = true

	s.Preview = own.preview
	s.StepsMade = len(made)
	s.StepsAhead = own.ahead()
	s.Hint = own.hint
	s.Fewest = own.fewest
	for _, step := range own.after(made).AppendRunnable(nil) {
		s.Runnable = append(s.Runnable, step.Flight)
	}
	c, inChallenge := l.challenge, l.challenge != nil
	status := narrate.Scheduler()
	switch {
	case s.Over():
		status = narrate.ScheduleEnded(s.Frame.Ending.Outcome, len(made))
	case s.StepsAhead > 0:
		status = narrate.GivenSteps(own.script.Steps, len(made))
	case inChallenge:
		status = narrate.Challenge(c)
	}
	said := own.Say(&s.Board, status)
	if !inChallenge {
		return
	}
	if !said && s.Hint.Flight != 0 { // the task stays in view
		s.Aside = narrate.Caption{Title: s.Caption.Title, Detail: cmp.Or(c.Hint, s.Caption.Detail)}
		s.Caption = status
	}
	judged := narrate.Judged(c, s.Frame.Ending.Outcome, s.Met)
	if !s.Met {
		s.Aside = cmp.Or(s.Aside, judged)
		return
	}
	// The win is the caption, and nothing takes its place.
	if s.Over() {
		s.Aside = cmp.Or(s.Aside, s.Caption)
	}
	s.Caption = judged
	s.Won = deck.Won
}
