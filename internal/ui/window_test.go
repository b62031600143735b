package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hanoi/internal/activity/deck"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/movelist"
	"hanoi/internal/playback"
	"hanoi/internal/store"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/keys"
	"hanoi/solver"
)

var smallest = fyne.NewSize(store.MinWidth, store.MinHeight)

func TestOneButtonStartsPausesResumesAndRunsAgain(t *testing.T) {
	u := open(t, 2)
	u.sees("2 rings, 3 moves", "Moves|0|/ 3")
	for _, label := range []string{"Start", "Pause", "Resume"} {
		u.tap(label)
	}
	u.press("++++++")
	u.rest()
	u.sees("Run again", "Solved in 3 moves", "Moves|3|/ 3", "Airspace closed: solved", "100×")
	if u.clock.ticker != nil {
		t.Error("the window still ticks")
	}
}

func TestKeysWorkWhereverTheFocusIs(t *testing.T) {
	u := open(t, 5)
	u.press("ttt")
	for i, focused := range find[fyne.Focusable](u) {
		u.win.Canvas().Focus(focused)
		u.press(" ")
		if u.flyer().Mode() != playback.Running {
			t.Errorf("%T keeps Space", focused)
		}
		u.press(fyne.KeyUp)
		if u.rings() != 6+i {
			t.Errorf("%T keeps Up", focused)
		}
	}
	if u.rings() < 15 {
		t.Errorf("only %d controls were tried", u.rings()-5)
	}
}

func TestEveryRingCountIsOnTheSlider(t *testing.T) {
	u := open(t, 5)
	slider := find[*control.Slider](u)[0]
	pixels := map[int]int{}
	for x := range int(slider.Size().Width) {
		test.TapAt(slider, fyne.NewPos(float32(x), 10))
		pixels[u.rings()]++
	}
	for rings := 1; rings <= solver.MaxRings; rings++ {
		if pixels[rings] == 0 || rings < 12 && pixels[rings] < 5 {
			t.Errorf("%d rings have %d pixels", rings, pixels[rings])
		}
	}
}

func TestArrowKeysMoveASliderByWholeSteps(t *testing.T) {
	u := open(t, 3)
	u.press("v")
	sliders := find[*control.Slider](u)
	u.win.Canvas().Focus(sliders[0])
	u.press(fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft)
	u.win.Canvas().Focus(sliders[2])
	u.press(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft)
	u.sees("Rings|4|", "Moves|2|/ 15")
}

func TestEverythingFitsTheSmallestWindowWhichDoesNotGrow(t *testing.T) {
	u := open(t, 64)
	u.win.Resize(smallest)
	for _, keys := range []string{"", "q", "ttt"} {
		u.press(keys, "j", "18,446,744,073,709,551,610", fyne.KeyReturn)
		u.sees("/ 18,446,744,073,709,551,615|18,446,744,073,709,551,610")
	}
	u.press("?")
	u.sees("This list")
	if content := u.win.Content(); content.MinSize() != smallest || content.Size() != smallest {
		t.Errorf("the window is %v", content.Size())
	}
}

func TestANoticeStandsBesideTheEnding(t *testing.T) {
	u := open(t, 1)
	u.press("++++++ ")
	u.rest()
	u.press("a")
	u.sees("Solved in 1 move", "There is no ring to pick up|Tower A is empty.")
}

func TestQuitAtEndReportsAWrongList(t *testing.T) {
	for list, wrong := range map[string]bool{
		"A->C\nA->B\nA->C\n":       true,
		"A->C\nA->B\nC->B\nA->C\n": true,
		"A->B\nA->C\nB->C\n":       false,
	} {
		d, err := document.Read(strings.NewReader(list), movelist.Options{})
		if err != nil {
			t.Fatal(err)
		}
		opt := options(3, "")
		opt.Document, opt.Plan = d, deck.PlanOf(d, course.Normal())
		opt.Plan.Conditions.Speed = 100
		opt.Autostart, opt.QuitAtEnd = true, true
		u := launch(t, opt)
		u.rest()
		u.quit() // as a signal would, at the same moment
		if len(u.results) != 1 || (u.results[0].Wrong != nil) != wrong {
			t.Errorf("%q: got %+v", list, u.results)
		}
	}
}

func TestEveryKeyIsListedAndHasOneMeaning(t *testing.T) {
	u := open(t, 3)
	for range u.tabs.all {
		u.press("t")
		var all []keys.Key
		for _, c := range u.commands() {
			for _, k := range c.Keys {
				if slices.ContainsFunc(all, k.Same) {
					t.Errorf("%s: a key of %q has two meanings", u.tabs.current.Name, c.Help)
				}
				all = append(all, k)
			}
		}
	}
	u.press("?")
	u.sees("Space|The main button", "Full stop|Start", "Ctrl++|Larger",
		"+ or –|Faster", "PgDn, PgUp|", "A–H|Take", "0–9|The same", "Esc|",
		"Ctrl+Z, Ctrl+Y|Undo, redo", "Ctrl+Shift+Z|Redo", "Ctrl+V|Paste", "Ctrl+Q|Quit")
	u.press("r", " ", "?")
	if u.covered() || u.flyer().Mode() != playback.Ready {
		t.Error("the list stays open, or lets other keys through")
	}
}

func TestKeysWithCtrl(t *testing.T) {
	u := open(t, 3)
	u.press("++++++", "acab", &fyne.ShortcutUndo{}, &fyne.ShortcutUndo{}, &fyne.ShortcutRedo{})
	u.rest()
	u.sees("Moves|1|")
	u.press(keys.CtrlShift(fyne.KeyZ, nil).Shortcut)
	u.rest()
	u.sees("Moves|2|")
	u.press(withCtrl(fyne.KeyQ))
	if len(u.results) != 1 {
		t.Error("Ctrl+Q does not quit")
	}
}

func TestADialogsKeysWorkWhereverTheFocusIs(t *testing.T) {
	for _, opening := range []any{fyne.KeyF1, "?", "p", "j", "acr", withCtrl(fyne.KeyS), withCtrl(fyne.KeyE)} {
		for tabs := range 5 {
			u := open(t, 3)
			u.press(opening)
			for range tabs {
				u.press(fyne.KeyTab)
			}
			wasOpen := u.covered()
			u.press(fyne.KeyEscape)
			if !wasOpen || u.covered() {
				t.Errorf("after %v and %d Tabs, Escape does nothing", opening, tabs)
			}
			u.quit()
		}
	}
}

func TestTheKeyThatClosesADialogDoesNothingMore(t *testing.T) {
	for _, key := range []any{" ", fyne.KeyReturn} {
		u := open(t, 3)
		u.press(fyne.KeyF1, fyne.KeyTab, key)
		if u.covered() || u.flyer().Mode() != playback.Ready {
			t.Errorf("after %q, the run is %v under %q", key, u.flyer().Mode(), u.texts())
		}
	}
}

func TestAMacHasItsOwnKeyForTheFullScreen(t *testing.T) {
	own := keys.With(fyne.KeyModifierControl|fyne.KeyModifierSuper, fyne.KeyF, nil)
	for system, want := range map[string]bool{"darwin": true, "windows": false, "linux": false} {
		if got := fullScreenKeys(system, nil)[0].Same(own); got != want {
			t.Errorf("%s: got %v", system, got)
		}
	}
}
