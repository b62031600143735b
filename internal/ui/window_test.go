package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hanoi/internal/document"
	"hanoi/internal/movelist"
	"hanoi/internal/playback"
	"hanoi/internal/store"
	"hanoi/internal/ui/control"
	"hanoi/solver"
)

var smallest = fyne.NewSize(store.MinWidth, store.MinHeight)

func TestOneButtonStartsPausesResumesAndRunsAgain(t *testing.T) {
	u := open(t, 2)
	u.sees("2 rings, 3 moves", "Moves|0|/ 3")
	for _, label := range []string{"Start", "Pause", "Resume"} {
		main := find[*control.Button](u)[0]
		if main.Text != label {
			t.Errorf("the button says %q, want %q", main.Text, label)
		}
		test.Tap(main)
	}
	u.press("++++++")
	u.rest()
	u.sees("Run again", "Solved in 3 moves", "Moves|3|/ 3", "Airspace closed: solved", "100×")
	if u.ticker != nil {
		t.Error("the window still ticks")
	}
}

func TestKeysWorkWhereverTheFocusIs(t *testing.T) {
	u := open(t, 5)
	u.press("ttt")
	for i, focused := range find[fyne.Focusable](u) {
		u.win.Canvas().Focus(focused)
		u.press(fyne.KeySpace, " ")
		if u.model.Mode() != playback.Running {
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
	u.press("j", "18,446,744,073,709,551,610", fyne.KeyReturn)
	for _, keys := range []string{"", "q", "ttt"} {
		u.press(keys)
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
		opt.Document, opt.Part, opt.Conditions.Speed = d, d.Course.All(), 100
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
	taken := map[string]bool{}
	for _, k := range u.keyboard.keys() {
		names := strings.Split(k.chars, "")
		if k.chars == "" {
			names = []string{string(k.name)}
		}
		if k.shortcut != nil {
			names = []string{k.shortcut.ShortcutName()}
		}
		for _, name := range names {
			if taken[name] {
				t.Errorf("%q has two meanings", name)
			}
			taken[name] = true
		}
	}
	u.press("?")
	u.sees("Space|The main button", "Full stop|Start", "Ctrl++|Larger",
		"+ or –|Faster", "PgDn, PgUp|", "A–H|Take", "0–9|The same", "Esc|",
		"Ctrl+Z, Ctrl+Y|Undo, redo", "Ctrl+Shift+Z|Redo", "Ctrl+V|Paste", "Ctrl+Q|Quit")
	u.press("r", " ", "?")
	if u.covered() || u.model.Mode() != playback.Ready {
		t.Error("the list stays open, or lets other keys through")
	}
}

func TestKeysWithCtrl(t *testing.T) {
	u := open(t, 3)
	u.press("++++++", "acab", &fyne.ShortcutUndo{}, &fyne.ShortcutUndo{}, &fyne.ShortcutRedo{})
	u.rest()
	u.sees("Moves|1|")
	u.press(ctrlShift(fyne.KeyZ, nil).shortcut)
	u.rest()
	u.sees("Moves|2|")
	u.press(withCtrl(fyne.KeyQ))
	if len(u.results) != 1 {
		t.Error("Ctrl+Q does not quit")
	}
}
