// Package lab tries other rules: in a run, with the user as the scheduler, and by searching
// every schedule. It answers "Why this rule and no other?"
package lab

import (
	"cmp"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/challenge"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/job"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/search"
	"hanoi/internal/sim"
	"hanoi/internal/ui/keys"

	"fyne.io/fyne/v2"
)

// A Page is one of the Lab's pages.
type Page int

// The pages, in the order of their tabs.
const (
	RulePage Page = iota
	StepsPage
	SearchPage
	RadioPage
	pageCount
)

// StepsName is the name by which the Lab can be opened on its page of steps.
const StepsName = "steps"

// A part is one of the two ways in which the Lab flies its experiment.
type part interface {
	activity.Controls
	Tick(time.Duration)
	Moving() bool
	Motion() deck.Motion
	Suspend()
	Resume()
	Run()
	Land()
	Progress() document.Progress
	Tell(narrate.Caption)
}

// Lab has one experiment: a course under a rule, with some threads. When any of
// those changes, all that was found out about it goes.
type Lab struct {
	part                   // that is in view: one of these two
	trial     *deck.Viewer // real goroutines
	scheduler *scheduler   // the user's steps

	host      activity.Host
	page      Page
	challenge *challenge.Challenge // or nil
	cheered   bool                 // for meeting it
	searching job.Job[search.Progress, Finding]
	finding   Finding
}

// New returns the activity.
func New(start activity.Start) *Lab {
	script := start.Plan.Script
	start.Plan.Script = nil
	l := &Lab{host: start.Host}
	if start.Item != nil {
		l.challenge = start.Item.Challenge
	}
	l.trial = deck.NewViewer(start.Options, start.Host.TakeOver)
	l.scheduler = newScheduler(start, l.TryEvery)
	l.part = l.trial
	l.forget()
	switch {
	case script != nil:
		l.Schedule(*script)
	case l.challenge != nil:
		l.SetPage(StepsPage)
		l.resumeChallenge()
	case start.Page == StepsName:
		l.SetPage(StepsPage)
	}
	return l
}

// Keys implements activity.Activity.
func (l *Lab) Keys() []keys.Command {
	own := []keys.Command{keys.Row("Next page of the Lab", keys.Char(",", func() { l.SetPage((l.page + 1) % pageCount) }))}
	if l.scheduling() && l.challenge != nil {
		on, back := l.stepOn, l.scheduler.Back
		row := keys.Row("A step forward, back", keys.Named(fyne.KeyPageDown, on), keys.Named(fyne.KeyPageUp, back))
		own = append(own, row)
		own = append(own, activity.Remote(on, back))
	}
	if l.scheduling() {
		own = append(own, l.scheduler.keys()...)
	}
	return keys.Merge(own, activity.Keys(l))
}

func (l *Lab) scheduling() bool { return l.part == l.scheduler }

// show puts a part in view. The other waits as it is.
func (l *Lab) show(p part) {
	l.Suspend()
	l.part = p
	l.Resume()
	if l.scheduling() {
		l.scheduler.findFewest()
	}
}

// SetPage opens a page. On the page of steps the user is the scheduler, and the search
// leaves that as it is.
func (l *Lab) SetPage(p Page) {
	l.page = p
	switch {
	case p == StepsPage && l.rule().Known():
		l.show(l.scheduler)
	case p == StepsPage || p == RulePage || p == RadioPage:
		l.show(l.trial)
	}
}

func (l *Lab) rule() rule.Name { return l.trial.Conditions().Rule }

// experiment returns the plan that the Lab searches and schedules.
func (l *Lab) experiment() playback.Plan {
	plan := l.trial.Plan()
	plan.Tape = nil
	plan.Conditions = plan.Conditions.Flyable()
	return plan
}

// forget drops all that was known about the old experiment.
func (l *Lab) forget() {
	l.searching.Stop()
	l.finding = Finding{}
	var want atc.Outcome
	if l.challenge != nil {
		want = l.challenge.Want
	}
	l.scheduler.begin(l.trial.Document(), l.experiment(), want)
	l.SetPage(l.page)
}

// AtStake implements activity.Activity.
func (l *Lab) AtStake(next document.Document) narrate.Question {
	return cmp.Or(l.workAtStake(), l.trial.AtStake(next))
}

// workAtStake returns what to ask before the experiment changes.
func (l *Lab) workAtStake() narrate.Question {
	steps := len(l.scheduler.made())
	switch {
	case l.challenge != nil && !l.met():
		return narrate.LeaveChallenge()
	case l.challenge == nil && steps > 0 && !l.scheduler.given && l.scheduler.Mode() != playback.Ended:
		return narrate.DiscardSteps(steps)
	default:
		return narrate.Question{}
	}
}

// Document implements activity.Flyer.
func (l *Lab) Document() document.Document { return l.trial.Document() }

// Open implements activity.Flyer. A file is opened to be flown as it is.
func (l *Lab) Open(d document.Document) {
	l.trial.Open(d)
	l.challenge = nil
	if d.Kind != document.Solution && (l.scheduling() || l.page == StepsPage) {
		l.page = RulePage
	}
	l.forget()
}

// Try flies a document under a rule, with all threads and a clear radio, and slowly enough to see it fail.
func (l *Lab) Try(d document.Document, name rule.Name) {
	const slow flight.Speed = 0.4
	l.SetSpeed(min(l.trial.Conditions().Speed, slow))
	l.load(d, name, nil)
	l.SetPage(RulePage)
	l.trial.Run()
}

func (l *Lab) load(d document.Document, name rule.Name, c *challenge.Challenge) {
	conditions := course.Normal()
	conditions.Speed = l.trial.Conditions().Speed
	conditions.Rule = name
	l.trial.Load(d, deck.PlanOf(d, conditions))
	l.challenge = c
	l.forget()
}

// change changes the experiment, if the user agrees.
func (l *Lab) change(do func()) {
	l.host.Confirm(l.workAtStake(), func() {
		do()
		l.challenge = nil
		l.forget()
	})
}

// SetRule begins again under a rule.
func (l *Lab) SetRule(name rule.Name) {
	if name == l.rule() && l.trial.Plan().Tape == nil {
		return
	}
	l.change(func() {
		l.trial.SetRule(name)
		l.trial.Reset() // so that there is time to read what the rule does
	})
}

// SetThreads begins a new run with that many threads, if it is a possible number.
func (l *Lab) SetThreads(n int) {
	if n >= 1 && n <= atc.MaxThreads {
		l.change(func() { l.trial.SetThreads(n) })
	}
}

// SetStatic changes the radio's lag and loss.
func (l *Lab) SetStatic(static sim.Static) {
	wasKnown := l.rule().Known()
	l.trial.SetStatic(static)
	if !wasKnown {
		l.forget()
	}
}

// SetSpeed implements activity.Controls.
func (l *Lab) SetSpeed(speed flight.Speed) {
	l.trial.SetSpeed(speed)
	l.scheduler.SetSpeed(speed)
}

// ToggleAirspace implements activity.Controls.
func (l *Lab) ToggleAirspace() {
	l.trial.ToggleAirspace()
	l.scheduler.ToggleAirspace()
}

// Seek counts in moves, so it leaves the steps.
func (l *Lab) Seek(k uint64) {
	if l.scheduling() {
		l.SetPage(RulePage)
	}
	l.trial.Seek(k)
}

// Schedule has some steps flown that are given from outside. They must be possible.
func (l *Lab) Schedule(script playback.Script) {
	l.scheduler.give(script, 0)
	l.SetPage(StepsPage)
}

// Main does what the main button says.
func (l *Lab) Main() {
	_, do := l.mainButton()
	do()
}

func (l *Lab) mainButton() (deck.Button, func()) {
	if !l.scheduling() {
		return l.trial.ToggleButton(), l.trial.Toggle
	}
	c, s := l.challenge, l.scheduler
	switch mode := s.Mode(); {
	case mode.Paused() || mode == playback.Running:
		return s.ToggleButton(), s.Toggle
	case l.met():
		return deck.Button{Label: "Go on"}, func() { l.host.GoOn(c.Name) }
	case mode == playback.Ended:
		return deck.Button{Label: "Try again", Icon: deck.ReplayIcon}, s.Reset
	case s.ahead() > 0:
		return deck.Button{Label: "Play it", Icon: deck.PlayIcon}, s.Toggle
	case c != nil && c.Want == "" && !l.hasTried():
		return deck.Button{Label: "Make a step"}, l.makeAnyStep
	case c != nil && c.Want == "":
		return deck.Button{Label: "Try them all"}, l.TryEvery
	default:
		return deck.Button{Label: "Hint", Quiet: s.hint.Flight != 0}, s.Hint
	}
}

// Close implements activity.Activity. The part in view comes first, as it is the one to be recorded.
func (l *Lab) Close() atc.Frame {
	l.searching.Stop()
	if l.scheduling() {
		defer l.trial.Close()
		return l.scheduler.close()
	}
	defer l.scheduler.close()
	return l.trial.Close()
}
