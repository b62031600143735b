package ui

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/internal/activity/deck"
	"hanoi/internal/store"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/view"
	"hanoi/solver"
)

func (u *user) disabled() (labels []string) {
	for _, b := range find[*control.Button](u) {
		if b.Disabled() {
			labels = append(labels, b.AccessibilityLabel())
		}
	}
	return labels
}

func TestButtonsThatWouldDoNothingAreGreyedOut(t *testing.T) {
	u := open(t, 1)
	u.press("++++++")
	for _, step := range []struct {
		keys string
		want []string
	}{
		{"t", []string{"Step back", "Step forward", "Reset", "Fewer rings", "Undo", "Redo"}},
		{"ab", []string{"Step forward", "Fewer rings", "Redo"}},
		{"u", []string{"Step back", "Fewer rings", "Undo"}},
		{"ac", []string{"Step forward", "Fewer rings", "Redo", "Solve it for me"}},
	} {
		u.press(step.keys)
		u.rest()
		if got := u.disabled(); !slices.Equal(got, step.want) {
			t.Errorf("after %q, got %q", step.keys, got)
		}
	}
}

func TestPlaysMainButtonGivesTheReasonAndThenTheMove(t *testing.T) {
	u := open(t, 3)
	u.press("t")
	u.tap("Hint")
	u.sees("Ring 3 needs C, so rings 1 and 2 must go to B|For that, ring 2 needs B.")
	if u.flyer().Look().Caption.Arrow != nil {
		t.Error("the reason gives the move away")
	}
	u.tap("Show the move")
	u.press("a")
	u.sees("Move ring 1 from A to C", "Moves|0|")
}

func TestAWinShowsItsDetourAndIsRemembered(t *testing.T) {
	folder := store.Folder(t.TempDir())
	u := launch(t, options(2, folder))
	u.press("++++++", "ab", "ac", "ba", "ac")
	u.rest()
	u.sees("Your moves|4|Least possible|3", "Your first detour was move 3: ring 1 from B to A.", "Your best|4")
	u.tap("Back to that move")
	u.sees("Moves|2|")
	u.press("bc")
	u.rest()
	u.sees("Perfect", "Your best|3")
	u.tap("One more ring")
	u.sees("Move all 3 rings")
	u.tap("Solve it for me")
	u.rest()
	u.sees("With the solver|7")
	if strings.Contains(u.texts(), "Your best") {
		t.Error("the solver's game counts as the player's")
	}
	u.quit()

	u = launch(t, options(2, folder))
	u.press("t")
	u.sees("Your best|3")
}

func TestASetupLosesNothingUntilItIsDone(t *testing.T) {
	u := open(t, 2)
	u.press("++++++ab")
	u.tap("Set up a puzzle")
	u.press("ac", "ac")
	u.tap("Now the goal", "Done")
	u.sees("The start is the same as the goal")
	u.press("cb", " ")
	u.sees("Discard your unfinished game?")
	u.press(fyne.KeyEscape)
	u.sees("Drag the rings to where they must end")
	u.press(" ", fyne.KeyReturn)
	if p := u.flyer().Plan().Course.Puzzle; p.Start.String() != "CC" || p.Goal.String() != "BC" {
		t.Errorf("got %+v", p)
	}

	u.press("ca")
	u.tap("Set up a puzzle", "More rings", "Shuffle the start", "Cancel")
	u.sees("Rings|2|", "Moves|1|")
}

func TestMoreTowersHaveAPlanInPlaceOfTheMap(t *testing.T) {
	u := open(t, 5)
	u.press("tp")
	entries := []string{"AAAAA", "DDDDD", "4"}
	for _, text := range entries {
		u.win.Canvas().Focused().(*control.Entry).SetText(text)
		u.win.Canvas().FocusNext()
	}
	u.keyboard.typedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	u.sees("A plan for 4 towers", "0 of 5 rings at the goal", "1. Park rings 1", "3. Bring rings 1")
	if u.tabs.current.Name != "play" {
		t.Error("Play is closed")
	}
}

func TestEnterInTheFolderChooserDoesNotSubmitTheForm(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	u := open(t, 3)
	u.press(withCtrl(fyne.KeyS))
	u.win.Canvas().FocusNext()
	u.press(fyne.KeySpace, fyne.KeyReturn)
	if len(u.win.Canvas().Overlays().List()) != 2 || len(u.files.writes) != 0 {
		t.Fatal("the form was submitted")
	}
	u.press(fyne.KeyEscape)
	u.sees("Save the moves so far")
	if len(u.win.Canvas().Overlays().List()) != 1 {
		t.Error("Escape does not close the chooser")
	}
}

func TestAPuzzleThatWasSetUpIsNotReplacedUnasked(t *testing.T) {
	u := open(t, 2)
	u.press("t")
	u.tap("Set up a puzzle")
	u.press("ab")
	u.tap("Now the goal", "Done", "More rings")
	u.sees("Discard this start and goal?")
	u.press(fyne.KeyEscape)
	if got := u.flyer().Puzzle().Start.String(); got != "BA" {
		t.Errorf("the start is %s", got)
	}
}

func TestAFirstGameHasThreeRings(t *testing.T) {
	opt := options(store.UsualRings, "")
	opt.PuzzleGiven = false
	u := launch(t, opt)
	u.press("t")
	u.sees("Move all 3 rings")

	u = open(t, 4)
	u.press("t")
	u.sees("Move all 4 rings")
}

func TestTheTimelineOfAGameCountsNoMovesToGo(t *testing.T) {
	u := open(t, 3)
	u.press("++++++", "ac", "v")
	u.rest()
	u.sees("Go to move")
	if got := u.texts(); strings.Contains(got, "to go") || strings.Contains(got, "The rest takes") {
		t.Errorf("got %q", got)
	}
}

func TestAnotherButtonDoesNotDropARing(t *testing.T) {
	u := open(t, 3)
	u.press("t")
	type mouse interface {
		desktop.Mouseable
		fyne.Draggable
		At(fyne.Position) (solver.Tower, solver.Ring)
		Size() fyne.Size
	}
	sky := find[mouse](u)[0]
	over := func(tower solver.Tower) fyne.PointEvent {
		var xs []float32
		for x := range int(sky.Size().Width) {
			if got, _ := sky.At(fyne.NewPos(float32(x), 0)); got == tower {
				xs = append(xs, float32(x))
			}
		}
		return fyne.PointEvent{Position: fyne.NewPos(xs[len(xs)/3], sky.Size().Height*0.7)}
	}
	right := &desktop.MouseEvent{PointEvent: over(1), Button: desktop.MouseButtonSecondary}

	sky.MouseDown(&desktop.MouseEvent{PointEvent: over(0), Button: desktop.MouseButtonPrimary})
	sky.Dragged(&fyne.DragEvent{PointEvent: over(1)})
	sky.MouseDown(right)
	sky.MouseUp(right)
	sky.DragEnd()
	sky.Dragged(&fyne.DragEvent{PointEvent: over(2)})
	sky.MouseUp(&desktop.MouseEvent{PointEvent: over(2), Button: desktop.MouseButtonPrimary})

	if got := u.flyer().Look().Settled.String(); got != "CAA" {
		t.Errorf("the rings are at %s", got)
	}
}

func TestAHintIsNotForgottenByQuitting(t *testing.T) {
	folder := store.Folder(t.TempDir())
	u := launch(t, options(2, folder))
	u.press("ab", "i")
	u.quit()

	u = launch(t, options(2, folder))
	u.press("++++++", "ac", "bc")
	u.rest()
	u.sees("Your best, with hints|3")
}

func TestASetupIsNotLostToGoToMoveAndCanBeExported(t *testing.T) {
	u := open(t, 3)
	u.press("t")
	u.do(func() { u.puzzles.SetTowers(4) })
	u.press("ad")
	u.tap("Set up a puzzle")
	u.do(func() { u.puzzles.SetTowers(3) })
	u.press("ab", "j", "0", fyne.KeyReturn)
	u.sees("Discard this start and goal?")

	slide := view.Slide(u.flyer().Layout(view.Inert(), view.OnSlide))
	u.win.SetContent(slide.Content)
	slide.Update()
	u.sees("Drag the rings")
}

func TestTheSolverDoesNotKeepThePlayersHaste(t *testing.T) {
	var took []time.Duration
	for _, wait := range []bool{true, false} {
		synctest.Test(t, func(t *testing.T) {
			u := open(t, 4)
			u.press("abacbcab")
			if wait {
				u.rest()
			}
			u.press("w")
			u.flyUntil(func(b *deck.Board) bool { return b.Made >= 7 })
			began := time.Now()
			u.flyUntil(func(b *deck.Board) bool { return b.Made >= 15 })
			took = append(took, time.Since(began))
			u.quit()
		})
	}
	if took[1] < took[0]*3/4 {
		t.Errorf("on the test's own clock, the last moves take %v", took)
	}
}
