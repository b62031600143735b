// Package roster is the table of the activities that have a tab. The window, --tab, export
// and the lessons all take theirs from here.
package roster

import (
	"slices"

	"hanoi/internal/activity"
	"hanoi/internal/activity/code"
	"hanoi/internal/activity/lab"
	"hanoi/internal/activity/play"
	"hanoi/internal/activity/trace"
	"hanoi/internal/activity/watch"
	"hanoi/internal/document"
)

// An Entry is an activity.
type Entry struct {
	Name  string   // for --tab and for lessons
	Title string   // on its tab
	Pages []string // more names for --tab, which the activity is told
	// Takes are the kinds of file that it opens. Each also takes a puzzle.
	Takes []document.Kind
	// Threads and Rings are what it begins with, if they are not 0 and the user has not said.
	Threads, Rings int
	New            func(activity.Start) activity.Tabbed
}

var flights = []document.Kind{document.MoveList, document.Recording}

// All returns the activities, in the order of their tabs.
func All() []Entry {
	return []Entry{
		{Name: "watch", Title: "Watch", Pages: []string{"radio", watch.ChartPage}, Takes: flights, New: flyer(watch.New)},
		{Name: "play", Title: "Play", Takes: []document.Kind{document.SavedGame}, Rings: 3, New: flyer(play.New)},
		{
			Name: "recursion", Title: "Recursion", Pages: []string{trace.WritePage},
			Takes: slices.Concat(flights, []document.Kind{document.Program}), Threads: 1, New: flyer(trace.New),
		},
		{Name: "lab", Title: "Lab", Pages: []string{lab.StepsName}, Takes: flights, New: flyer(lab.New)},
		{Name: "code", Title: "Code", Takes: []document.Kind{document.GoProgram}, New: flyer(code.New)},
	}
}

func flyer[A activity.Tabbed](create func(activity.Start) A) func(activity.Start) activity.Tabbed {
	return func(start activity.Start) activity.Tabbed { return create(start) }
}

// Names lists all that Find knows.
func Names() []string {
	var names, pages []string
	for _, e := range All() {
		names = append(names, e.Name)
		pages = append(pages, e.Pages...)
	}
	return append(names, pages...)
}

// Find returns the activity that has a name or a page, or false.
func Find(name string) (Entry, bool) {
	for _, e := range All() {
		if e.Name == name || slices.Contains(e.Pages, name) {
			return e, true
		}
	}
	return Entry{}, false
}

// Open returns a new activity by its name or one of its pages, or false.
func Open(name string, start activity.Start) (activity.Tabbed, bool) {
	e, found := Find(name)
	if !found {
		return nil, false
	}
	start.Page = name
	return e.New(start), true
}

// Opens reports whether the activity can open a kind of document.
func (e Entry) Opens(kind document.Kind) bool {
	return kind == document.Solution || slices.Contains(e.Takes, kind)
}
