package view

import (
	"slices"

	"hanoi/internal/model"
)

// An activity lays out what stands beside the sky and under it.
type activity struct {
	name       string
	side, foot func(*Actions) View
	// slide is the side in an exported picture, which has no buttons. SlideFoot is its foot.
	slide, slideFoot func(*Actions) View
	wide             bool // the side is half the window, and on the left
}

// activities are what the tabs and the --tab flag follow.
var activities = [...]activity{
	model.Watch: {name: "watch", side: newWatch, foot: newCounters, slide: newWatchSlide, slideFoot: newCounters},
	model.Play:  {name: "play", side: newPlay, foot: newScore, slide: newGuide, slideFoot: newCounters},
	model.Recursion: {
		name: "recursion", side: newRecursion, foot: newRecursionFoot,
		slide: newRecursionSlide, slideFoot: newRecursionFoot, wide: true,
	},
	model.Lab: {name: "lab", side: newLab, foot: newLabFoot, slide: newLabSlide, slideFoot: newCounters},
}

// These names open Watch too, the second with the thread chart.
const (
	radioTab   = "radio"
	threadsTab = "threads"
)

// TabNames lists the names that Tab takes.
func TabNames() (names []string) {
	for _, a := range activities {
		names = append(names, a.name)
	}
	return append(names, radioTab, threadsTab)
}

// Tab returns the activity of a name, and whether it is to show the thread chart.
func Tab(name string) (a model.Activity, threadChart bool) {
	i := slices.IndexFunc(activities[:], func(a activity) bool { return a.name == name })
	return model.Activity(max(i, int(model.Watch))), name == threadsTab
}

// ofActivity returns the view that shows one part of whichever activity is open.
func ofActivity(do *Actions, part func(activity) func(*Actions) View) View {
	return switcher(do, func(s *model.Snapshot) page {
		a := activities[s.Activity]
		return page{a.name, part(a)}
	})
}
