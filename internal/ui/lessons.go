package ui

import (
	"fmt"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hanoi/flight"
	"hanoi/internal/lesson"
	"hanoi/internal/model"
	"hanoi/internal/ui/view"
	"hanoi/solver"
)

// A classroom is the window while a lesson is open. It has a screen of its own, and the
// lesson has its own models, so the user's is only paused.
type classroom struct {
	runner    *lesson.Runner
	screen    *view.Screen
	wasMoving bool // the user's rings were flying
}

// showLessons lists the lessons, and ticks those that are finished.
func (w *window) showLessons() {
	menu := fyne.NewMenu("")
	for i, l := range lesson.All() {
		item := fyne.NewMenuItem(fmt.Sprintf("%d. %s", i+1, l.Title), func() { w.do(func() { w.openLesson(i + 1) }) })
		item.Checked = w.model.IsFinished(l.ID)
		menu.Items = append(menu.Items, item)
	}
	under := w.screen.MenuPosition()
	widget.ShowPopUpMenuAtPosition(menu, w.win.Canvas(), under.SubtractXY(under.X/4, 0))
}

// openLesson opens a lesson, counted from 1.
func (w *window) openLesson(n int) {
	runner := lesson.Start(lesson.All()[n-1], w.model.Display.Language)
	w.class = &classroom{runner: runner, wasMoving: w.model.Pause()}
	w.class.screen = view.NewLessonScreen(w.lessonActions())
	w.class.screen.Update(w.class.runner.Snapshot())
	w.show(w.class.screen)
}

func (w *window) leaveLesson() {
	w.class.runner.Close()
	if w.class.wasMoving {
		w.model.Resume()
	}
	w.class = nil
	w.show(w.screen)
}

// show puts a screen in the window.
func (w *window) show(s *view.Screen) {
	w.win.Canvas().Unfocus()
	w.content.Objects = []fyne.CanvasObject{s.Content}
	w.content.Refresh()
}

// nextPage goes on in the lesson. It is ticked once its last step is reached.
func (w *window) nextPage() {
	r := w.class.runner
	if r.AtEnd() {
		w.leaveLesson()
		return
	}
	r.Next()
	if id := r.Lesson().ID; r.AtEnd() && !w.model.IsFinished(id) {
		results := w.model.Finished(id)
		w.resultsKeeper.Keep(results)
	}
}

// lessonActions returns the callbacks for a lesson's views. Only an open task heeds most of them.
func (w *window) lessonActions() *view.Actions {
	r := w.class.runner
	work := func(do func(*model.Model)) { w.do(func() { r.Work(do) }) }
	worked := func(do func(*model.Model)) func() { return func() { work(do) } }
	return &view.Actions{
		Forward: func() { w.do(w.nextPage) },
		Back:    func() { w.do(r.Back) },
		Leave:   func() { w.do(w.leaveLesson) },
		Answer:  actionWith(w, r.Answer),
		Undo:    func() { w.do(r.Undo) },

		Press: func(t solver.Tower, ring solver.Ring) {
			r.ClickRing(ring)
			work(func(m *model.Model) {
				if m.Display.Activity != model.Recursion {
					m.Press(t, ring)
				}
			})
		},
		Release:   worked((*model.Model).Release),
		LetGo:     worked((*model.Model).LetGo),
		Drop:      func(t solver.Tower, at flight.Point) { work(func(m *model.Model) { m.Drop(t, at) }) },
		StepOver:  worked((*model.Model).StepOver),
		RunFlight: func(n flight.Number) { work(func(m *model.Model) { m.RunFlight(n) }) },
		RunTo:     func(n flight.Number, _ flight.Distance) { work(func(m *model.Model) { m.RunFlight(n) }) },

		GoToCall:     func(uint64) {},
		PointAtRing:  func(solver.Ring) {},
		PointAtStrip: func(int) {},
		PointAway:    func() {},
	}
}

// lessonKeys are the keys while a lesson is open. Those of the window's look work too.
func (w *window) lessonKeys() []key {
	back := func() { w.class.runner.Back() }
	work := func(do func(*model.Model)) func() { return func() { w.class.runner.Work(do) } }
	keys := []key{
		named(fyne.KeyPageDown, w.nextPage), named(fyne.KeyRight, w.nextPage), char(" ", w.nextPage),
		named(fyne.KeyPageUp, back), named(fyne.KeyLeft, back),
		named(fyne.KeyEscape, w.leaveLesson),
		named(fyne.KeyF10, work((*model.Model).StepOver)),
		char("u", func() { w.class.runner.Undo() }),
	}
	for _, typed := range "abcdefgh0123456789" {
		keys = append(keys, char(string(typed), func() { w.typeInLesson(typed) }))
	}
	return keys
}

// typeInLesson takes a digit for an answer, a ring, a flight or a tower, and a letter for a tower.
func (w *window) typeInLesson(typed rune) {
	r := w.class.runner
	digit := int(typed - '0')
	tower := solver.Tower(typed - 'a')
	if unicode.IsDigit(typed) {
		r.Answer(digit - 1)
		r.ClickRing(solver.Ring(digit))
		tower = solver.Tower(digit - 1)
	}
	r.Work(func(m *model.Model) {
		if m.Display.Activity == model.Play {
			m.Choose(tower)
		} else if unicode.IsDigit(typed) {
			m.RunByDigit(digit)
		}
	})
}
