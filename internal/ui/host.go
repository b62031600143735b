package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/activity/lab"
	"hanoi/internal/activity/play"
	"hanoi/internal/activity/trace"
	"hanoi/internal/activity/watch"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/recursion"
	"hanoi/internal/rule"
	"hanoi/internal/store"
	"hanoi/solver"
)

// The window is the activities' activity.Host. All that passes between them is in this file, or is a step on the path.

// Soon implements activity.Host.
func (w *window) Soon(change func()) { w.post(func() { w.glance(change) }) }

// Confirm implements activity.Host.
func (w *window) Confirm(q narrate.Question, then func()) {
	if q.Empty() {
		then()
		return
	}
	w.prompt.Confirm(q.Title, q.Text, q.Yes, then)
}

// Copy implements activity.Host.
func (w *window) Copy(text string) { fyne.CurrentApp().Clipboard().SetContent(text) }

// Results implements activity.Host.
func (w *window) Results() store.Results { return w.memory.results }

// KeepResults implements activity.Host.
func (w *window) KeepResults(r store.Results) { w.memory.keepResults(r) }

// Work implements activity.Host.
func (w *window) Work(name string) store.Piece { return w.memory.work[name] }

// KeepWork implements activity.Host.
func (w *window) KeepWork(name string, p store.Piece) { w.memory.keepWork(name, p) }

// KeepGame implements activity.Host.
func (w *window) KeepGame(p *document.Progress) { w.memory.gameKeeper.Keep(p) }

// KeepLanguage implements activity.Host.
func (w *window) KeepLanguage(l recursion.Language) {
	w.opt.Language = ""
	w.memory.change(func(p *store.Preferences) { p.Language = string(l) })
}

func (w *window) language() recursion.Language {
	return cmp.Or(w.opt.Language, recursion.Language(w.memory.prefs.Language))
}

// SaveText implements activity.Host.
func (w *window) SaveText(path, text string, then func()) { w.files.saveText(path, text, then) }

// SaveFolder implements activity.Host.
func (w *window) SaveFolder(name string, files map[string]string) { w.files.askSaveFolder(name, files) }

// Choose implements activity.Host.
func (w *window) Choose(d document.Document, then func()) { w.openIn(w.tabs.current, d, then) }

// openIn opens a document in an activity and shows that, if the user agrees to lose what is there.
func (w *window) openIn(t *tab, d document.Document, then func()) {
	w.enter(t, d, func(shown activity.Tabbed) {
		shown.Open(d)
		if t.flyer != nil {
			w.tabs.latest = d
			w.tabs.chosen = true
		}
		then()
	})
}

// enter shows an activity and gives it something in place of its work, if the user agrees.
func (w *window) enter(t *tab, next document.Document, give func(activity.Tabbed)) {
	w.Confirm(w.activityOf(t).AtStake(next), func() {
		w.files.reading.Stop() // a file that was chosen earlier must not take its place
		t.behind = false
		w.show(t)
		give(t.shown)
	})
}

func (w *window) play() *play.Play { return w.activityOf(w.tabs.named("play")).(*play.Play) }

// TakeOver implements activity.Host.
func (w *window) TakeOver(t deck.Takeover) {
	aGame := document.Document{Kind: document.SavedGame}
	w.enter(w.tabs.named("play"), aGame, func(activity.Tabbed) { w.play().TakeOver(t) })
}

// Experiment implements activity.Host.
func (w *window) Experiment(d document.Document, name rule.Name) {
	w.enter(w.tabs.named("lab"), d, func(shown activity.Tabbed) { shown.(*lab.Lab).Try(d, name) })
}

// Explain implements activity.Host.
func (w *window) Explain(p solver.Puzzle) {
	t := w.tabs.named("recursion")
	w.openIn(t, document.Solve(p), func() { t.flyer.(*trace.Trace).Read() })
}

// showChart opens Watch on its chart of the threads.
func (w *window) showChart() {
	w.show(w.tabs.named("watch"))
	w.tabs.current.flyer.(*watch.Watch).ShowChart()
}

// AskOpen implements activity.Host.
func (w *window) AskOpen() { w.files.askOpen() }
