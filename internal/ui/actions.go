package ui

import (
	"time"

	"hanoi/internal/ui/view"
	"hanoi/solver"
)

// actions returns the callbacks for the views, each of which goes through do.
func (w *window) actions() *view.Actions {
	m := w.model
	action := func(f func()) func() {
		return func() { w.do(f) }
	}
	return &view.Actions{
		Toggle:  action(w.puzzles.toggle),
		Reset:   action(w.puzzles.reset),
		Back:    action(m.Back),
		Forward: action(m.Forward),
		Seek:    actionWith(w, m.Seek),

		SetRings:   actionWith(w, w.puzzles.setRings),
		SetTowers:  actionWith(w, w.puzzles.setTowers),
		SetThreads: actionWith(w, m.SetThreads),
		SetSpeed:   actionWith(w, w.puzzles.setSpeed),
		SetRule:    actionWith(w, m.SetRule),
		SetLag: actionWith(w, func(lag time.Duration) {
			static := m.Plan().Conditions.Static
			static.Lag = lag
			m.SetStatic(static)
		}),
		SetLoss: actionWith(w, func(loss float64) {
			static := m.Plan().Conditions.Static
			static.Loss = loss
			m.SetStatic(static)
		}),

		Tap:     func(t solver.Tower, r solver.Ring) { w.do(func() { m.Tap(t, r) }) },
		Grab:    func(t solver.Tower, r solver.Ring) { w.do(func() { m.Grab(t, r) }) },
		Drop:    actionWith(w, m.Drop),
		Hint:    action(m.Hint),
		Finish:  action(m.Finish),
		Shuffle: action(w.puzzles.shuffle),

		OpenTab:        actionWith(w, w.openTab),
		ToggleAirspace: action(m.Display.ToggleAirspace),
		ToggleTimeline: action(m.Display.ToggleTimeline),

		AskMove:     action(w.puzzles.askMove),
		AskPosition: action(w.puzzles.askPosition),
		AskOpen:     action(w.files.askOpen),
		AskSave:     action(w.files.askSave),
		ShowAbout:   action(func() { showAbout(w.prompt) }),
		ShowMenu:    action(w.showMenu),
	}
}

// actionWith returns a callback that takes a value.
func actionWith[T any](w *window, f func(T)) func(T) {
	return func(value T) {
		w.do(func() { f(value) })
	}
}

// openTab counts round, so that the first tab follows the last.
func (w *window) openTab(tab int) {
	w.win.Canvas().Unfocus() // the control with the focus may be leaving the screen
	w.model.Display.Tab = tab % len(view.TabNames())
}

func (w *window) showMenu() { w.keyboard.showMenu(w.screen.MenuPosition()) }
