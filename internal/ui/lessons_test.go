package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hanoi/internal/activity/lesson"
	"hanoi/internal/pack"
	"hanoi/internal/store"
)

func (u *user) openLesson(n int) *lesson.Runner {
	u.do(func() { u.OpenItem(pack.Ours().Find(pack.Lessons()[n-1].Name)) })
	return u.front.Activity.(*lesson.Runner)
}

func TestEveryPageOfEveryLessonFits(t *testing.T) {
	inEachWindow(t, 3, 3, func(u *user, name string) {
		u.press(fyne.KeyF2)
		u.checkLayout(name + " in Learn")
		for n := range pack.Lessons() {
			for r := u.openLesson(n + 1); ; u.press(fyne.KeyPageDown) {
				u.do(r.Land) // a value on its way passes over other words
				u.checkLayout(fmt.Sprintf("%s, lesson %d, step %d", name, n+1, r.Page().Step))
				if r.AtEnd() {
					break
				}
			}
		}
	})
}

func TestALessonLeavesAllAsItWasResumesAndIsTicked(t *testing.T) {
	folder := store.Folder(t.TempDir())
	u := launch(t, options(4, folder))
	u.press("++++++", "ab")
	u.rest()
	before := u.texts()

	u.press(fyne.KeyF2, fyne.KeyReturn, fyne.KeyPageDown, fyne.KeyPageDown, "1", "r", "-")
	u.sees("The puzzle|step 2 of 5", "Not quite. Look: now C is taken")
	u.press(fyne.KeyEscape, fyne.KeyEscape)
	if after := u.texts(); after != before || u.Results().IsDone("lesson-puzzle") {
		t.Errorf("before: %s\nafter: %s", before, after)
	}
	u.quit()

	u = launch(t, options(4, folder))
	u.press(fyne.KeyF2, fyne.KeyReturn)
	u.sees("step 2 of 5")
	for range 60 { // it leads into the next lesson, and stays at the end of that
		u.press(fyne.KeyPageDown)
	}
	u.sees("step 9 of 9: the end")
	for !strings.Contains(u.texts(), "The puzzle|step 5 of 5") {
		u.press(fyne.KeyPageUp)
		if r := u.front.Activity.(*lesson.Runner); !r.Page().HasEarlier {
			t.Fatalf("the remote stops at %+v", r.Page())
		}
	}
	u.press(fyne.KeyPageDown)
	u.sees("calls itself|step 1 of 9")
	u.do(u.front.Activity.(*lesson.Runner).ToEnd)
	u.tap("Finish")
	u.sees("Learn: 2 of", "Go on: ")
	u.quit()
	if got := folder.Results(); len(got.Done) != 2 || !got.IsDone("lesson-recursion") || len(got.Best) != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestABareLaunchGoesBackToThePathUnlessThatWasLeft(t *testing.T) {
	opt := options(3, store.Folder(t.TempDir()))
	opt.ResumePath = true
	u := launch(t, opt)
	u.openLesson(2)
	u.press(fyne.KeyPageDown)
	u.quit()

	u = launch(t, opt)
	u.sees("calls itself|step 2 of")
	u.press(fyne.KeyEscape)
	u.sees("begun")
	u.goTo("play")
	u.quit()

	u = launch(t, opt)
	if u.cover != uncovered {
		t.Errorf("got %s", u.texts())
	}
}

func TestEveryItemOpensAndLeadsOn(t *testing.T) {
	u := open(t, 3)
	u.press(fyne.KeyF2)
	for _, item := range u.Path().Items() {
		if next := u.NextItem(); next != item {
			t.Fatalf("%s is offered, and not %s", next.Name, item.Name)
		}
		u.do(func() { u.OpenItem(item) })
		u.sees(item.Title)
		u.do(func() {
			u.KeepResults(u.Results().WithDone(item.Name))
			u.GoOn(item.Name)
		})
	}
	u.sees("All done")
}

func TestATeachersPackIsKeptDoneAndHandedIn(t *testing.T) {
	const text = "id = 'w7'\ntitle = 'Week 7'\n" +
		"[[repair]]\nid = 'a'\ntitle = 'Stuck'\nstarter = 'package main; func main() { select {} }'"
	folder, path := store.Folder(t.TempDir()), filepath.Join(t.TempDir(), "w7.toml")
	openPack := func(u *user, text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		u.do(func() { u.openPack(path) })
		u.receive()
	}
	u := launch(t, options(3, folder))
	openPack(u, strings.Replace(text, "select", "selekt", 1))
	u.sees("w7.toml:6: the starter does not compile")
	u.press(fyne.KeyEscape)
	openPack(u, text)
	u.sees("Week 7", "Go on: Stuck")
	u.quit()

	u = launch(t, options(3, folder))
	for len(u.packs) == 0 {
		u.receive()
	}
	u.do(func() {
		u.KeepWork("w7/a", store.Piece{Text: "package main"})
		u.HandIn(u.packs[0])
	})
	u.sees("your answers to 1 of 1 task")
}

func TestARemoteThatSendsUpAndDownSteps(t *testing.T) {
	u := open(t, 3)
	u.goTo("recursion")
	u.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyUp)
	u.sees("Rings|3|", "line 3|hanoi(n=3, src=A, dst=C, via=B)|line 3|hanoi(n=2, src=A, dst=B, via=C)|Step over")

	u.openLesson(2)
	u.press(fyne.KeyDown)
	u.sees("step 2 of")
	u.press(fyne.KeyUp)
	u.sees("step 1 of")
}
