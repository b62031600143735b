package model

import (
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
	"hanoi/internal/rule"
)

// An Activity is one of the things that the window is laid out for.
type Activity int

// The activities, in the order of their tabs.
const (
	Watch Activity = iota
	Play
	Recursion
	Lab

	activityCount
)

// Next returns the activity that follows, and after the last the first.
func (a Activity) Next() Activity { return (a + 1) % activityCount }

// Display says which parts of the window are shown.
type Display struct {
	Activity    Activity
	Airspace    bool
	Timeline    bool
	ThreadChart bool // in place of Watch's strips
	ShortestWay bool // on Play's map
	Language    recursion.Language
	LabPage     LabPage
}

// ToggleAirspace shows or hides the airspace overlay.
func (d *Display) ToggleAirspace() { d.Airspace = !d.Airspace }

// ToggleTimeline shows or hides the timeline.
func (d *Display) ToggleTimeline() { d.Timeline = !d.Timeline }

// ToggleThreadChart goes between the strips and the chart. From another activity it opens the chart.
func (m *Model) ToggleThreadChart() {
	m.Display.ThreadChart = !m.Display.ThreadChart || m.Display.Activity != Watch
	m.SetActivity(Watch)
}

// ToggleShortestWay shows or hides the solver's way on the map.
func (d *Display) ToggleShortestWay() { d.ShortestWay = !d.ShortestWay }

// parked is the solver's run, which waits while another activity has a session of its own.
type parked struct {
	session *playback.Session
	radio   *narrate.Radio
	moving  bool // it was paused only to be parked
}

// SetActivity opens an activity. Play begins with a fresh puzzle under ATC, and Recursion
// stands at the same move with one thread. If nothing is done there, the solver's run
// goes on as it was when they are left.
func (m *Model) SetActivity(a Activity) {
	if a == m.Display.Activity {
		return
	}
	m.CancelSetup()
	m.leaveActivity()
	m.Display.Activity = a
	conditions := m.Plan().Conditions
	switch {
	case a == Play && m.game == nil && m.home.Kind == document.Solution:
		conditions.Rule = rule.ATC
		if m.Mode() != playback.Ready || conditions != m.Plan().Conditions {
			m.park(conditions, m.homePart.From)
		}
	case a == Recursion && m.game == nil && m.Plan().Tape == nil:
		m.threadsOutside = conditions.Threads
		if m.Mode().OneByOne() && !m.Mode().Moving() && !m.Mode().Paused() {
			m.setThreadsQuietly(1)
		} else {
			m.park(forRecursion(conditions), m.session.Made())
		}
	case a == Lab && m.InProgress() && m.Display.LabPage == StepsPage:
		m.Display.LabPage = RulePage // to schedule would be the end of the game
	}
	m.setScheduling(a == Lab && m.Display.LabPage == StepsPage)
}

// leaveActivity undoes what the open activity has changed for itself.
func (m *Model) leaveActivity() {
	m.setScheduling(false)
	switch {
	case m.parked != nil:
		m.unpark()
	case m.threadsOutside > 0 && m.Plan().Tape == nil:
		m.setThreadsQuietly(m.threadsOutside)
	}
	m.threadsOutside = 0
}

// setThreadsQuietly is SetThreads, but the Lab keeps its experiment and the rings stay where they are.
func (m *Model) setThreadsQuietly(n int) {
	plan := m.Plan()
	if plan.Conditions.Threads == n {
		return
	}
	plan.Conditions.Threads = n
	if m.Mode() == playback.Ended {
		m.session.Load(plan, m.session.Committed())
	} else {
		m.session.Replan(plan)
	}
}

// park puts the session aside for a new one, which stands after k moves.
func (m *Model) park(conditions course.Conditions, k uint64) {
	m.parked = &parked{session: m.session, radio: m.radio, moving: m.Mode().Moving()}
	m.session.Pause()
	m.radio = &narrate.Radio{}
	m.session = playback.New(m.homePlan(conditions), m.radio)
	m.session.GoTo(k)
}

func (m *Model) unpark() {
	conditions := m.Plan().Conditions
	m.session.Close()
	m.session = m.parked.session
	m.radio = m.parked.radio
	m.session.Tune(conditions.Speed, conditions.Static)
	if m.parked.moving {
		m.session.Resume()
	}
	m.parked = nil
}

// dropParked ends the solver's run, now that something else takes its place.
func (m *Model) dropParked() {
	if m.parked != nil {
		if m.parked.session.Plan().Conditions.Rule != m.Plan().Conditions.Rule {
			m.forgetExperiment()
		}
		m.parked.session.Close()
		m.parked = nil
	}
}
