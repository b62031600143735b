package ui

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"hanoi/internal/store"
	"hanoi/solver"
)

// tapText clicks on the first text in view that begins so.
func (u *user) tapText(prefix string) {
	u.Helper()
	var within fyne.Tappable
	var origin fyne.Position
	tapped := false
	walk(u.win.Content(), fyne.Position{}, func(o fyne.CanvasObject, at fyne.Position) {
		if tappable, ok := o.(fyne.Tappable); ok {
			within, origin = tappable, at
		}
		if text, ok := o.(*canvas.Text); ok && !tapped && strings.HasPrefix(text.Text, prefix) {
			tapped = true
			test.TapAt(within, at.Subtract(origin).AddXY(text.Size().Width/2, text.Size().Height/2))
		}
	})
	if !tapped {
		u.Fatalf("%q is not in %q", prefix, u.texts())
	}
}

func TestTheStackAndTreeShowTheCallAndGoToOthers(t *testing.T) {
	u := open(t, 3)
	u.press("tt", "j", "5", fyne.KeyReturn, "z")
	u.sees(
		"line 5|hanoi(n=3, src=A, dst=C, via=B)|line 3|hanoi(n=2, src=B, dst=C, via=A)|line 4|"+
			"hanoi(n=1, src=B, dst=A, via=C)",
		"1|+ 2|+ 4|= 2³ – 1 = 7 moves",
		"Move 5 is 101 in binary",
		"so it moves ring 1",
	)
	u.tapText("2: A›B")
	u.sees("To move 2 rings from A to B, first",
		"line 3|hanoi(n=3, src=A, dst=C, via=B)|line 3|hanoi(n=2, src=A, dst=B, via=C)")
	u.press("ac")
	u.sees("Move all 3 rings to tower C", "Moves|1|")
}

func TestALargeTreeFoldsAroundTheCurrentCall(t *testing.T) {
	u := open(t, 64)
	u.press("tt")
	u.sees("64: A›C", "+ 8 …", "= 2⁶⁴ – 1")
	u.press("j", "9,223,372,036,854,775,809", fyne.KeyReturn)
	u.sees("inside 60 more calls", "60 calls down", "… + 2⁶⁰", "+ 2⁶³")
}

func TestTheLanguageIsRemembered(t *testing.T) {
	folder := store.Folder(t.TempDir())
	u := launch(t, options(3, folder))
	u.press("tt")
	u.tap("In Python")
	u.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	u.quit()
	opt := options(3, folder)
	opt.Preferences = folder.Preferences()
	u = launch(t, opt)
	u.press("tt")
	u.sees("func|hanoi(", "hanoi(n=3, src=A, dst=C, via=B)")
}

func TestAnotherPuzzleOffersTheClassicOne(t *testing.T) {
	u := open(t, 4)
	u.do(func() { u.puzzles.SetTowers(4) })
	u.press("tt")
	u.sees("goes another way", "best_split")
	u.tap("Show the classic one")
	u.sees("4: A›C")
}

func TestALongListIsShownAroundItsFault(t *testing.T) {
	var list strings.Builder
	for m := range solver.Solve(solver.Classic(12, 3)).Moves(0) {
		fmt.Fprintf(&list, "go %v to %v\n", m.From, m.To)
	}
	lines := strings.SplitAfter(list.String(), "\n")
	lines[3000] = "go A to C\n"
	u := open(t, 3)
	u.paste("<b>Mine</b>\n" + strings.Join(lines, ""))
	u.press("tt")
	u.tap("To the first detour")
	u.sees("3001|", "3002: go A to C", "goes its own way at move 3,001", "illegal")
	u.checkLayout("a list")
	u.tapText("2999: go")
	u.sees("Up to move 2,998 the list is right")
}

func TestAnotherShortestWayIsNotCalledWrong(t *testing.T) {
	u := open(t, 3)
	u.goTo("recursion")
	u.paste("Move 1 from A to C\nMove 2 from A to B\nMove 3 from A to D\nMove 2 from B to D\nMove 1 from C to D\n")
	u.press("j", "2", fyne.KeyReturn)
	u.sees("Up to move 2 the list is right")
}
