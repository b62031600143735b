package view

import (
	"slices"

	"hanoi/internal/model"
)

// An activity lays out what stands beside the sky and under it.
type activity struct {
	name       string
	side, foot func(*Actions) View
}

// activities are what the tabs and the --tab flag follow.
var activities = [...]activity{
	model.Watch:     {name: "watch", side: newWatch, foot: newCounters},
	model.Play:      {name: "play", side: newPlay, foot: newScore},
	model.Recursion: {name: "recursion", side: newRecursion, foot: newCounters},
	model.Lab:       {name: "lab", side: newLab, foot: newLabFoot},
}

// These names open Watch too, the second with the thread chart.
const (
	radioTab   = "radio"
	threadsTab = "threads"
)

// TabNames lists the names that OpenTab takes.
func TabNames() (names []string) {
	for _, a := range activities {
		names = append(names, a.name)
	}
	return append(names, radioTab, threadsTab)
}

// OpenTab sets a display to the activity of a name.
func OpenTab(d *model.Display, name string) {
	d.Activity = model.Watch
	d.ThreadChart = name == threadsTab
	if i := slices.IndexFunc(activities[:], func(a activity) bool { return a.name == name }); i >= 0 {
		d.Activity = model.Activity(i)
	}
}

// ofActivity returns the view that shows one part of whichever activity is open.
func ofActivity(do *Actions, part func(activity) func(*Actions) View) View {
	return switcher(do, func(s *model.Snapshot) page {
		a := activities[s.Activity]
		return page{a.name, part(a)}
	})
}
