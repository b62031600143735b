package model

import (
	"hanoi/internal/document"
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

// parked is where the solver was when Play was opened, and the rule that it flew under.
type parked struct {
	at      uint64
	running bool
	rule    rule.Name
}

// SetActivity opens an activity. Play begins with a fresh puzzle under ATC, and not in
// the middle of the solver's. If it is left with no move made, the solver goes on.
func (m *Model) SetActivity(a Activity) {
	if a == m.Display.Activity {
		return
	}
	m.moveOn()
	m.Display.Activity = a
	place := m.parked
	m.parked = nil
	switch {
	case a == Play && m.game == nil && m.home.Kind == document.Solution:
		m.park()
	case place != nil && m.Mode() == playback.Ready:
		m.unpark(*place)
	}
}

func (m *Model) park() {
	place := parked{at: m.session.Made(), running: m.Mode() == playback.Running, rule: m.Plan().Conditions.Rule}
	if m.Mode() != playback.Ready {
		m.Reset()
	}
	if place.rule != rule.ATC {
		m.SetRule(rule.ATC)
	}
	m.parked = &place
}

func (m *Model) unpark(place parked) {
	if place.rule != rule.ATC {
		m.SetRule(place.rule)
	}
	m.session.GoTo(place.at)
	if place.running {
		m.session.Run()
	}
}
