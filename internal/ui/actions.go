package ui

import (
	"time"

	"hanoi/flight"
	"hanoi/internal/narrate"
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
		Main:      action(w.puzzles.main),
		Reset:     action(w.puzzles.reset),
		Back:      action(m.Back),
		Forward:   action(m.Forward),
		Seek:      actionWith(w, m.Seek),
		StepFrame: actionWith(w, m.StepFrame),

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

		Press:       func(t solver.Tower, r solver.Ring) { w.do(func() { m.Press(t, r) }) },
		Release:     action(m.Release),
		Drop:        func(t solver.Tower, at flight.Point) { w.do(func() { m.Drop(t, at) }) },
		LetGo:       action(m.LetGo),
		Finish:      action(m.Finish),
		Shuffle:     action(w.puzzles.shuffle),
		GoToDetour:  action(m.GoToDetour),
		SetUp:       actionWith(w, m.SetUp),
		CancelSetup: action(m.CancelSetup),

		PointAtRing:  actionWith(w, m.PointAtRing),
		PointAtStrip: actionWith(w, m.PointAtStrip),
		PointAway:    action(m.PointAway),

		StepOver:    action(m.StepOver),
		GoToCall:    actionWith(w, m.GoToCall),
		SetLanguage: actionWith(w, w.puzzles.setLanguage),
		ShowClassic: action(func() { w.puzzles.change(solver.Classic(m.Puzzle().Start.Rings(), solver.MinTowers)) }),

		SetLabPage:   actionWith(w, w.puzzles.setLabPage),
		SetChallenge: actionWith(w, w.puzzles.setChallenge),
		RunFlight:    actionWith(w, m.RunFlight),
		RunTo:        func(n flight.Number, at flight.Distance) { w.do(func() { m.RunTo(n, at) }) },
		Hint:         action(m.Hint),
		CopyCommand:  action(w.puzzles.copyCommand),
		TryRandom:    action(m.TryRandom),
		TryEvery:     action(m.TryEvery),
		CancelSearch: action(m.CancelSearch),
		StepThrough:  action(w.puzzles.stepThrough),

		SetActivity:       actionWith(w, m.SetActivity),
		ToggleThreadChart: action(m.ToggleThreadChart),
		ToggleShortestWay: action(m.Display.ToggleShortestWay),
		ToggleAirspace:    action(m.Display.ToggleAirspace),
		ToggleTimeline:    action(m.Display.ToggleTimeline),

		AskMove:     action(w.puzzles.askMove),
		AskPosition: action(w.puzzles.askPosition),
		ShowLessons: action(w.showLessons),
		ShowKeys:    action(func() { w.keyboard.showList() }),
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

// zoom changes the size of the text, and says so for a moment.
func (w *window) zoom(change func()) func() {
	return func() {
		change()
		notice := narrate.Zoom(w.settings.percent(), w.settings.zoomIsLimited())
		w.model.Tell(notice)
		time.AfterFunc(3*time.Second, func() {
			w.doSoon(func() { w.model.Untell(notice) })
		})
	}
}

func (w *window) showMenu() { w.keyboard.showMenu(w.screen.MenuPosition()) }
