package export

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/activity/lesson"
	"hanoi/internal/activity/roster"
	"hanoi/internal/pack"
	"hanoi/internal/recursion"
	"hanoi/internal/ui/control"
)

// StepOf returns a step of a lesson as it is at its end. Any question or task can be left open.
func StepOf(l *pack.Lesson, step int, language recursion.Language, open bool) *Subject {
	runner := lesson.At(l, step, language, roster.Open)
	defer runner.Close()
	if open {
		runner.Land()
	} else {
		runner.Settle()
	}
	return Subject{view: runner.Slide(), room: fyne.NewSize(1180*control.Unit(), 664*control.Unit())}.Frozen()
}

// CheckPNG says why a PNG cannot have this size, if it cannot.
func (s Size) CheckPNG() error { return s.within(largestPNG, "PNG") }
