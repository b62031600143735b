package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2/theme"

	"hanoi/atc"
	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/activity/roster"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/pack"
	"hanoi/internal/playback"
	"hanoi/internal/sketch"
	"hanoi/internal/store"
	"hanoi/internal/ui/view"
	"hanoi/solver"
)

// A tab is one of the roster's activities. It is created when it is first opened.
type tab struct {
	roster.Entry
	created bool
	shown   activity.Tabbed
	flyer   activity.Flyer // the same, or nil if it has no puzzle
	view    view.View
	behind  bool // a file has been opened since it was last in view
}

// tabs are the activities, of which one is current. None of them changes another: they
// have in common only the speed, and a file that the user opens.
type tabs struct {
	all     []*tab
	current *tab
	flown   *tab // that last flew anything; its run is the one that is summed up at the end

	// latest is what the user last chose to fly. A new activity begins with it.
	latest document.Document
	chosen bool              // latest is the user's choice, and not a default
	file   document.Document // that was last opened, for the tabs that are behind
}

func (t *tabs) named(name string) *tab {
	entry, _ := roster.Find(name)
	return t.all[slices.IndexFunc(t.all, func(other *tab) bool { return other.Name == entry.Name })]
}

// taking returns the tab that opens a kind of document: the current one if it can.
func (t *tabs) taking(kind document.Kind) *tab {
	if t.current.Opens(kind) {
		return t.current
	}
	return t.all[slices.IndexFunc(t.all, func(other *tab) bool { return other.Opens(kind) })]
}

// share has the other activities open a document when they are next in view, if they can.
func (t *tabs) share(d document.Document) {
	t.file = d
	for _, other := range t.all {
		other.behind = other != t.current && other.Opens(d.Kind)
	}
}

func (t *tabs) noteFlight() {
	if t.current.flyer != nil && t.current.flyer.Mode().Moving() {
		t.flown = t.current
	}
}

// close ends every activity, and returns the last frame of the one that flew last.
func (t *tabs) close() atc.Frame {
	last := t.flown.shown.Close()
	for _, other := range t.all {
		if other.created && other != t.flown {
			other.shown.Close()
		}
	}
	return last
}

// openFirstActivity opens what the options ask for, and the game that was in progress.
func (w *window) openFirstActivity() {
	opt := w.opt
	t := &tabs{latest: opt.Document, chosen: opt.PuzzleGiven || opt.Preferences.Rings > 0}
	for _, entry := range roster.All() {
		t.all = append(t.all, &tab{Entry: entry})
	}
	w.tabs = t
	t.current = t.all[0]
	first := t.taking(opt.Document.Kind)
	switch {
	case opt.Tab != "":
		first = t.named(opt.Tab)
	case opt.Challenge > 0 || opt.Plan.Script != nil:
		first = t.named("lab")
	}
	start := w.start(opt.Document, opt.Plan)
	start.Page = opt.Tab
	if opt.Challenge > 0 && first.Name == "lab" {
		start.Item = pack.Ours().Find(pack.Challenges()[opt.Challenge-1].Name)
	}
	start.Tour = opt.Tour
	isFile := opt.Document.Kind == document.MoveList || opt.Document.Kind == document.Recording
	start.Timeline = isFile || opt.Plan.Part.From > 0
	w.create(first, start)
	t.current, t.flown = first, first
	w.front = front{first.shown, first.view}
	if opt.Challenge > 0 { // its puzzle is its own
		t.latest = document.Solve(solver.Classic(cmp.Or(opt.Preferences.Rings, store.UsualRings), solver.MinTowers))
		t.chosen = opt.Preferences.Rings > 0
	}
	if w.memory.resumed != nil {
		w.play().Continue(*w.memory.resumed)
		if opt.Tab == "" {
			w.show(t.named("play"))
		}
	}
}

// start returns how an activity begins, unless it is the first.
func (w *window) start(d document.Document, plan playback.Plan) activity.Start {
	return activity.Start{
		Options: deck.Options{
			Document: d,
			Plan:     plan,
			Recorder: w.recorder,
			Airspace: w.opt.Airspace,
			Still:    w.settings.still,
		},
		Host:     w,
		Language: w.language(),
	}
}

func (w *window) create(t *tab, start activity.Start) {
	t.created = true
	t.behind = false
	start.Threads = t.Threads
	t.shown = t.New(start)
	t.flyer, _ = t.shown.(activity.Flyer)
	t.view = w.kit.Screen(t.shown.Layout(w.kit, view.InWindow), t.shown)
}

// activityOf returns a tab's activity. A new one begins with the user's latest choice, in normal conditions.
func (w *window) activityOf(t *tab) activity.Tabbed {
	if t.created {
		return t.shown
	}
	d := w.tabs.latest
	if !t.Opens(d.Kind) {
		d = document.Solve(d.Course.Puzzle)
	}
	if !w.tabs.chosen {
		d = document.Solve(solver.Classic(cmp.Or(t.Rings, store.UsualRings), solver.MinTowers))
	}
	d.Arranged = false // it is only a copy
	conditions := course.Normal()
	conditions.Speed = w.puzzles.speed
	conditions.Threads = cmp.Or(t.Threads, conditions.Threads)
	w.create(t, w.start(d, deck.PlanOf(d, conditions)))
	return t.shown
}

// show puts a tab's activity in view. The one that was there waits as it is.
func (w *window) show(t *tab) {
	w.LeavePath()
	if t == w.tabs.current {
		return
	}
	w.front.Suspend()
	w.front.Report()
	shown := w.activityOf(t)
	if t.behind && shown.AtStake(w.tabs.file).Empty() {
		shown.Open(w.tabs.file)
	}
	t.behind = false
	w.tabs.current = t
	w.front = front{shown, t.view}
	shown.Resume()
}

func (w *window) showNextTab() {
	all := w.tabs.all
	w.show(all[(slices.Index(all, w.tabs.current)+1)%len(all)])
}

// tabsHeight is in units.
const tabsHeight = 42

// newScreen returns all that is in the window: the tabs over an activity, or a lesson alone.
func (w *window) newScreen() view.View {
	var titles []string
	for _, t := range w.tabs.all {
		titles = append(titles, t.Title)
	}
	current := func() int {
		if w.cover == byPath {
			return -1
		}
		return slices.Index(w.tabs.all, w.tabs.current)
	}
	buttons := view.Row(
		w.kit.Button("", w.ShowPath).Labelled(w.pathLabel).SelectedIf(func() bool { return w.cover == byPath }).Fixed(140),
		w.kit.IconButton("Menu", theme.MenuIcon(), w.showMenu).Fixed(menuWidth),
	)
	bar := view.Stack(
		view.Drawing(func(p view.Sheet) { p.Fill(sketch.Box{Y: p.Size.Height - 1, W: p.Size.Width, H: 1}, p.Colors.Rule) }),
		view.Row(
			view.Blank().Fixed(0),
			w.kit.Tabs(titles, 17, current, func(i int) { w.show(w.tabs.all[i]) }).Fixed(440),
			view.Blank().Rest(),
			view.Column(view.Blank().Fixed(0), buttons.Fixed(30)).Fixed(146+menuWidth),
			view.Blank().Fixed(view.Margin/2),
		),
	)
	tabbed := view.Under(bar, tabsHeight, view.Slot(func() view.View { return w.front.view }))
	return view.Slot(func() view.View {
		if w.cover == byLesson {
			return w.front.view
		}
		return tabbed
	})
}
