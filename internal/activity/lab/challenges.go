package lab

import (
	"hanoi/atc"
	"hanoi/internal/challenge"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/playback"
	"hanoi/internal/schedule"
	"hanoi/internal/store"
)

// stepsBeforeSearch is how many the user must make of a challenge that cannot be won, before its search counts.
const stepsBeforeSearch = 3

// OpenItem implements activity.Teacher.
func (l *Lab) OpenItem(item *pack.Item) { l.SetChallenge(item.Challenge) }

// SetChallenge opens a challenge, with the steps that were made in it.
func (l *Lab) SetChallenge(c *challenge.Challenge) {
	d := document.Solve(c.Puzzle())
	question := l.AtStake(d)
	if l.challenge != nil {
		question = narrate.Question{} // its steps are kept
	}
	l.host.Confirm(question, func() {
		l.load(d, c.Rule, c)
		l.SetPage(StepsPage)
		l.resumeChallenge()
	})
}

// resumeChallenge makes the steps that were kept, unless the challenge has changed so that they cannot be made.
func (l *Lab) resumeChallenge() {
	steps, err := schedule.Parse(l.host.Work(l.challenge.Name).Text)
	if err != nil || len(steps) == 0 {
		return
	}
	if _, err := schedule.Follow(l.experiment().Config(), steps); err == nil {
		l.scheduler.own(steps, len(steps))
		l.scheduler.Session.GoTo(uint64(len(steps)))
	}
}

// met reports whether the user has done what the challenge asks.
func (l *Lab) met() bool {
	switch c := l.challenge; {
	case c == nil:
		return false
	case c.Want == "":
		return l.finding.Safe && l.hasTried()
	default:
		return !l.scheduler.shown && l.scheduler.Session.Frame().Ending.Outcome == c.Want
	}
}

func (l *Lab) hasTried() bool { return len(l.scheduler.made()) >= stepsBeforeSearch }

// Report implements activity.Activity. It keeps the steps of a challenge that is under way.
func (l *Lab) Report() {
	c := l.challenge
	if c == nil {
		return
	}
	var piece store.Piece
	if !l.scheduler.shown && !l.met() && l.scheduler.Mode() != playback.Ended {
		piece.Text = schedule.Format(l.scheduler.made())
	}
	l.host.KeepWork(c.Name, piece)
	if l.met() && !l.cheered {
		l.host.KeepResults(l.host.Results().WithDone(c.Name))
		if l.scheduler.Motion().Frame.Ending.Outcome != atc.Collision { // sparks would hide what there is to see
			l.scheduler.Cheer()
		}
	}
	l.cheered = l.met()
}

// stepOn is what a remote does in a challenge: it shows a way, step by step, and then goes on.
func (l *Lab) stepOn() {
	s := l.scheduler
	switch {
	case l.met() || s.Mode() == playback.Ended:
		l.host.GoOn(l.challenge.Name)
	case s.Session.CanStep():
		s.Forward()
	case l.challenge.Want == "" && l.hasTried():
		l.TryEvery()
	case l.challenge.Want == "":
		l.makeAnyStep()
	default:
		s.Finish()
	}
}

func (l *Lab) makeAnyStep() {
	s := l.scheduler
	if runnable := s.after(s.made()).AppendRunnable(nil); len(runnable) > 0 {
		s.RunFlight(runnable[len(runnable)-1].Flight)
	}
}
