package model

import (
	"hanoi/atc"
	"hanoi/internal/challenge"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/playback"
	"hanoi/internal/schedule"
	"hanoi/internal/search"
)

// A LabPage is one of the Lab's pages.
type LabPage int

// The pages, in the order of their tabs.
const (
	RulePage LabPage = iota
	StepsPage
	SearchPage
	ChallengesPage
	RadioPage

	labPageCount
)

// Next returns the page that follows, and after the last the first.
func (p LabPage) Next() LabPage { return (p + 1) % labPageCount }

// lab is what the Lab knows about one experiment: a course under a rule, with some
// threads. When any of those changes, it begins again.
type lab struct {
	scheduling bool // the user is the scheduler, and the session flies the script
	script     playback.Script
	given      bool // its steps are not the user's own
	shown      bool // given steps have been seen since the last reset, so a challenge is not met
	hint       schedule.Step
	challenge  int // counted from 1; 0 for none

	fewest  *search.Result // from the start; nil until it is known
	finding *Finding

	sizing, advising, searching job
}

// forgetExperiment drops all that was known about the old course, rule or threads.
func (m *Model) forgetExperiment() {
	m.lab.sizing.stop()
	m.lab.advising.stop()
	m.lab.searching.stop()
	m.lab = lab{scheduling: m.lab.scheduling}
}

// experiment returns the plan that the Lab searches and schedules.
func (m *Model) experiment(conditions course.Conditions) playback.Plan {
	return playback.Plan{Course: m.home.Course, Part: m.homePart, Conditions: conditions.Flyable()}
}

// problem returns the experiment as something to search.
func (m *Model) problem() search.Problem {
	plan := m.experiment(m.Plan().Conditions)
	return search.Problem{Config: plan.Config, AnySlot: !plan.Conditions.Rule.SlotsMatter()}
}

// SetLabPage opens a page of the Lab. On the page of steps the user is the scheduler,
// which takes the place of a game. The search and the challenges leave that as it is.
func (m *Model) SetLabPage(p LabPage) {
	m.Display.LabPage = p
	if m.Display.Activity != Lab {
		m.Display.LabPage = RulePage
		m.SetActivity(Lab)
		m.Display.LabPage = p
	}
	switch p {
	case StepsPage:
		m.setScheduling(true)
	case RulePage, RadioPage:
		m.setScheduling(false)
	default:
	}
}

// setScheduling goes between real goroutines and the script, which keeps its steps meanwhile.
func (m *Model) setScheduling(on bool) {
	if on == m.lab.scheduling {
		return
	}
	if !on && !m.lab.given {
		m.lab.script.Steps = m.stepsMade()
	}
	m.lab.scheduling = on
	m.restart()
	if on && !m.lab.given {
		m.session.GoTo(uint64(len(m.lab.script.Steps)))
	}
}

// leaveSteps goes back to real goroutines, for something that counts in moves.
func (m *Model) leaveSteps() {
	if m.lab.scheduling && m.Display.LabPage == StepsPage {
		m.Display.LabPage = RulePage
	}
	m.setScheduling(false)
}

// Schedule has the session fly some steps that are given from outside. They must be possible.
func (m *Model) Schedule(script playback.Script) {
	m.lab.script = script
	m.lab.given = true
	m.lab.shown = true
	m.SetLabPage(StepsPage)
	m.restart()
}

// SetChallenge opens a challenge, counted from 1.
func (m *Model) SetChallenge(n int) {
	c := challenge.All()[n-1]
	conditions := course.Normal()
	conditions.Speed = m.Plan().Conditions.Speed
	conditions.Rule = c.Rule
	m.Open(document.Solve(c.Puzzle()))
	m.replan(conditions)
	m.lab.challenge = n
	m.lab.sizing.stop() // it looked for any failure
	m.SetLabPage(StepsPage)
	m.restart()
}

// NextChallenge opens the challenge after the present one.
func (m *Model) NextChallenge() { m.SetChallenge(m.lab.challenge%len(challenge.All()) + 1) }

// challenge returns the present challenge, or false.
func (m *Model) challenge() (challenge.Challenge, bool) {
	if m.lab.challenge == 0 {
		return challenge.Challenge{}, false
	}
	return challenge.All()[m.lab.challenge-1], true
}

// wanted returns the outcome that the user is after. The empty one is any failure.
func (m *Model) wanted() atc.Outcome {
	c, _ := m.challenge()
	return c.Want
}

// challengeMet reports whether the user has done what the challenge asks.
func (m *Model) challengeMet() bool {
	c, found := m.challenge()
	switch {
	case !found:
		return false
	case c.Want == "":
		return m.lab.finding != nil && m.lab.finding.Safe
	default:
		return m.lab.scheduling && !m.lab.shown && m.session.Frame().Ending.Outcome == c.Want
	}
}
