package ui

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/activity"
	"hanoi/internal/activity/learn"
	"hanoi/internal/activity/lesson"
	"hanoi/internal/activity/roster"
	"hanoi/internal/pack"
	"hanoi/internal/store"
)

// A cover is what lies over the current tab's activity.
type cover int

const (
	uncovered cover = iota
	byPath
	byLesson
)

// The names under which the work keeps the item that was last opened, and the name that was last handed in under.
const (
	lastItem    = "path/last"
	openItem    = "path/open" // is that too, until the user leaves the path
	studentName = "path/student"
)

// homes are the tabs in which the items of each kind are done.
var homes = map[pack.Kind]string{
	pack.AChallenge: "lab", pack.AFunction: "recursion", pack.ASolver: "recursion", pack.ARepair: "code",
}

func (w *window) coverWith(c cover, f front) {
	w.front.Report()
	if w.cover == uncovered {
		w.front.Suspend()
	} else {
		w.front.Close()
	}
	w.cover, w.front = c, f
}

// LeavePath goes back to the current tab's activity, from the path or a lesson.
func (w *window) LeavePath() {
	if w.Work(openItem).Text != "" {
		w.KeepWork(openItem, store.Piece{})
	}
	if w.cover != uncovered {
		w.coverWith(uncovered, front{w.tabs.current.shown, w.tabs.current.view})
		w.front.Resume()
	}
}

// resumePath goes back to where the user was when the window was closed, if that was on the path.
func (w *window) resumePath() {
	name := w.Work(openItem).Text
	switch item := w.Path().Find(name); {
	case name == "":
	case item == nil || w.Results().IsDone(name): // a teacher's pack has not been read yet
		w.ShowPath()
	default:
		w.OpenItem(item)
	}
}

// ShowPath implements activity.Host.
func (w *window) ShowPath() {
	if w.cover != byPath {
		page := learn.New(w)
		w.coverWith(byPath, front{page, page.View(w.kit)})
	}
}

// Path implements learn.Host.
func (w *window) Path() pack.Path { return slices.Concat(w.packs, pack.Chapters()) }

// NextItem implements learn.Host.
func (w *window) NextItem() *pack.Item {
	return w.Path().Next(w.Work(lastItem).Text, w.Results().IsDone)
}

// GoOn implements activity.Host.
func (w *window) GoOn(from string) {
	w.front.Report()
	next := w.Path().Next(from, func(name string) bool { return name == from || w.Results().IsDone(name) })
	inSameChapter := func(p *pack.Pack) bool { return p.Find(from) != nil && slices.Contains(p.Items, next) }
	if next != nil && slices.ContainsFunc(w.Path(), inSameChapter) {
		w.OpenItem(next)
		return
	}
	if next != nil { // at the end of a chapter, one sees how far one has come
		w.KeepWork(lastItem, store.Piece{Text: next.Name})
	}
	w.ShowPath()
}

// OpenItem implements learn.Host.
func (w *window) OpenItem(item *pack.Item) {
	w.KeepWork(lastItem, store.Piece{Text: item.Name})
	defer w.KeepWork(openItem, store.Piece{Text: item.Name})
	if item.Kind == pack.ALesson {
		w.front.Report()
		runner := lesson.Start(item.Lesson, w.language(), roster.Open, w)
		w.coverWith(byLesson, front{runner, runner.View(w.kit)})
		return
	}
	home := w.tabs.named(homes[item.Kind])
	home.behind = false
	w.show(home)
	home.shown.(activity.Teacher).OpenItem(item)
}

// OpenLesson implements lesson.Host.
func (w *window) OpenLesson(after *pack.Lesson, id string) {
	own, _, _ := strings.Cut(after.Name, "/")
	for _, name := range []string{own + "/" + id, id} {
		if item := w.Path().Find(name); item != nil && item.Kind == pack.ALesson {
			from := w.Path().Find(after.Name)
			w.OpenItem(item)
			w.front.Activity.(*lesson.Runner).Follow(func() {
				w.OpenItem(from)
				w.front.Activity.(*lesson.Runner).ToEnd()
			})
			return
		}
	}
}

// pathLabel is that of the button which opens the path.
func (w *window) pathLabel() string {
	all := w.Path().Items()
	done := len(slices.DeleteFunc(slices.Clone(all), func(i *pack.Item) bool { return !w.Results().IsDone(i.Name) }))
	if done == 0 {
		return "Learn: start here"
	}
	return fmt.Sprintf("Learn: %d of %d", done, len(all))
}
