package ui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"hanoi/internal/activity/lesson"
	"hanoi/internal/store"
)

func TestEveryPageOfEveryLessonFits(t *testing.T) {
	inEachWindow(t, 3, 3, func(u *user, name string) {
		for n := range lesson.All() {
			u.do(func() { u.openLesson(n + 1) })
			for u.inLesson {
				u.checkLayout(fmt.Sprintf("%s, lesson %d, step %d", name, n+1, u.front.Activity.(*lesson.Runner).Page().Step))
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
	u.press(fyne.KeyPageDown, "1", "r", "-")
	u.sees("The puzzle|step 2 of 10", "Not quite. There it lies on ring 2")
	u.press(fyne.KeyPageDown, "abacbc")
	u.sees("Moves|3")
	u.press(fyne.KeyEscape)
	if after := u.texts(); after != before || u.Results().IsDone("lesson-puzzle") {
		t.Errorf("before: %s\nafter: %s", before, after)
	}

	u.press("i")
	u.do(func() { u.openLesson(2) })
	for u.inLesson {
		u.press(fyne.KeyPageDown)
	}

	u.sees("Show the move")
	u.quit()
	if got := folder.Results(); len(got.Done) != 1 || !got.IsDone("lesson-recursion") || len(got.Best) != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestARemoteThatSendsUpAndDownSteps(t *testing.T) {
	u := open(t, 3)
	u.goTo("recursion")
	u.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyUp)
	u.sees("Rings|3|", "line 3|hanoi(n=3, src=A, dst=C, via=B)|line 3|hanoi(n=2, src=A, dst=B, via=C)|Step over")

	u.do(func() { u.openLesson(1) })
	u.press(fyne.KeyDown)
	u.sees("step 2 of")
	u.press(fyne.KeyUp)
	u.sees("step 1 of")
}
