package ui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"hanoi/internal/lesson"
	"hanoi/internal/store"
)

func TestEveryPageOfEveryLessonFits(t *testing.T) {
	inEachWindow(t, 3, 3, func(u *user, name string) {
		for n := range lesson.All() {
			u.do(func() { u.openLesson(n + 1) })
			for u.class != nil {
				u.checkLayout(fmt.Sprintf("%s, lesson %d, step %d", name, n+1, u.class.runner.Snapshot().Page.Step))
				u.press(fyne.KeyPageDown)
			}
		}
	})
}

func TestALessonLeavesAllAsItWasAndIsTicked(t *testing.T) {
	folder := store.Folder(t.TempDir())
	u := launch(t, options(4, folder))
	u.press("++++++", "ab")
	u.rest()
	before := u.texts()

	u.press(fyne.KeyF2, fyne.KeyDown, fyne.KeyReturn)
	u.press(fyne.KeyPageDown, "1", "r", fyne.KeyUp, "-")
	u.sees("The puzzle|step 2 of 10", "Not quite. There it lies on ring 2")
	u.press(fyne.KeyPageDown, "abacbc")
	u.sees("Moves|3")
	u.press(fyne.KeyEscape)
	if after := u.texts(); after != before || u.model.IsFinished("lesson-puzzle") {
		t.Errorf("before: %s\nafter: %s", before, after)
	}

	u.press("i")
	u.do(func() { u.openLesson(2) })
	for u.class != nil {
		u.press(fyne.KeyPageDown)
	}
	for len(u.files.writes) > 0 { // the tick is being saved
		u.receive()
	}
	u.sees("Show the move")
	u.quit()
	if got := folder.Results(); len(got.Done) != 1 || !got.IsDone("lesson-recursion") || len(got.Best) != 0 {
		t.Errorf("got %+v", got)
	}
}
