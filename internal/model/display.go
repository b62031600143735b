package model

import (
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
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

// parked is the solver's run, which waits while Play shows a fresh puzzle.
type parked struct {
	session *playback.Session
	radio   *narrate.Radio
	moving  bool // it was paused only to be parked
}

// SetActivity opens an activity. Play begins with a fresh puzzle under ATC, and not in
// the middle of the solver's. If it is left with no move made, the solver's run goes on.
func (m *Model) SetActivity(a Activity) {
	if a == m.Display.Activity {
		return
	}
	m.CancelSetup()
	m.setScheduling(false)
	m.Display.Activity = a
	fresh := m.Mode() == playback.Ready && m.Plan().Conditions.Rule == rule.ATC
	switch {
	case m.parked != nil:
		m.unpark()
	case a == Play && m.game == nil && m.home.Kind == document.Solution && !fresh:
		m.park()
	}
	if a == Lab && m.InProgress() && m.Display.LabPage == StepsPage {
		m.Display.LabPage = RulePage // to schedule would be the end of the game
	}
	m.setScheduling(a == Lab && m.Display.LabPage == StepsPage)
}

func (m *Model) park() {
	m.parked = &parked{session: m.session, radio: m.radio, moving: m.Mode().Moving()}
	m.session.Pause()
	conditions := m.Plan().Conditions
	conditions.Rule = rule.ATC
	m.radio = &narrate.Radio{}
	m.session = playback.New(m.homePlan(conditions), m.radio)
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
		m.parked.session.Close()
		m.parked = nil
	}
}
