package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"hanoi/atc"
	"hanoi/internal/look"
	"hanoi/internal/playback"
	"hanoi/internal/scenario"
	"hanoi/internal/store"
	"hanoi/solver"
)

func open(t *testing.T, rings int, folder store.Folder) *window {
	a := test.NewTempApp(t)
	a.Settings().SetTheme(look.Theme{})
	w := newWindow(a, a.NewWindow(title), Options{
		Scenario: scenario.New(solver.Classic(rings, 3)), Folder: folder, Preferences: store.Defaults(), Resume: true,
		Exit: func(atc.Frame, error) {},
	})
	w.background = func(work func() func()) { w.do(work()) }
	t.Cleanup(w.quit)
	return w
}

// press types as Fyne does: to the widget with the focus, or else to the canvas.
func press(w *window, keys ...any) {
	for _, key := range keys {
		c := w.win.Canvas()
		typedRune, typedKey := c.OnTypedRune(), c.OnTypedKey()
		if focused := c.Focused(); focused != nil {
			typedRune, typedKey = focused.TypedRune, focused.TypedKey
		}
		switch key := key.(type) {
		case fyne.KeyName:
			typedKey(&fyne.KeyEvent{Name: key})
		case string:
			for _, r := range key {
				typedRune(r)
			}
		}
	}
}

func settle(w *window) {
	for w.session.Busy() {
		time.Sleep(5 * time.Millisecond)
		w.tick()
	}
}

// texts returns all the text in view, and fails if any of it is outside the window.
func texts(t *testing.T, w *window) string {
	t.Helper()
	var all []string
	var walk func(o fyne.CanvasObject, at fyne.Position)
	walk = func(o fyne.CanvasObject, at fyne.Position) {
		var children []fyne.CanvasObject
		switch at = at.Add(o.Position()); o := o.(type) {
		case *fyne.Container:
			children = o.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(o).Objects()
		case *canvas.Text:
			if end, size := at.Add(o.MinSize()), w.root.Size(); at.X < 0 || end.X > size.Width || end.Y > size.Height {
				t.Errorf("%q is cut off", o.Text)
			}
			all = append(all, o.Text)
		}
		for _, child := range children {
			if child.Visible() {
				walk(child, at)
			}
		}
	}
	walk(w.root, fyne.Position{})
	return strings.Join(all, "|")
}

func sees(t *testing.T, w *window, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if got := texts(t, w); !strings.Contains(got, want) {
			t.Errorf("%q is not in %q", want, got)
		}
	}
}

func TestOneButtonStartsPausesResumesAndRunsAgain(t *testing.T) {
	w := open(t, 2, "")
	sees(t, w, "2 rings, 3 moves", "Moves|0|/ 3")
	for _, label := range []string{"Start", "Pause", "Resume"} {
		sees(t, w, label)
		test.Tap(w.toolbar.main)
	}
	press(w, "++++++")
	settle(w)
	if sees(t, w, "Run again", "Solved in 3 moves", "Moves|3|/ 3", "Airspace closed: solved", "100×"); w.ticker != nil {
		t.Error("the window still ticks")
	}
}

func TestKeysWorkWhereverTheFocusIs(t *testing.T) {
	w := open(t, 5, "")
	for i, control := range []fyne.Focusable{w.toolbar.main, w.toolbar.reset, w.toolbar.rings, w.toolbar.speed} {
		w.win.Canvas().Focus(control)
		if press(w, fyne.KeySpace, " "); w.session.State() != playback.Flying {
			t.Errorf("%T keeps Space", control)
		}
		if press(w, fyne.KeyUp); w.prefs.Rings != 6+i {
			t.Errorf("%T keeps Up", control)
		}
	}
}

func TestEveryRingCountIsOnTheSlider(t *testing.T) {
	w := open(t, 5, "")
	w.win.Resize(fyne.NewSize(store.MinWidth, store.MinHeight))
	pixels := map[int]int{}
	for x := range int(w.toolbar.rings.Size().Width) {
		test.TapAt(w.toolbar.rings, fyne.NewPos(float32(x), 10))
		pixels[w.session.Scenario().Puzzle.Start.Rings()]++
	}
	for rings := 1; rings <= solver.MaxRings; rings++ {
		if pixels[rings] == 0 || rings < easyRings && pixels[rings] < 5 {
			t.Errorf("%d rings have %d pixels", rings, pixels[rings])
		}
	}
}

func TestEverythingFitsTheSmallestWindowWhichDoesNotGrow(t *testing.T) {
	w := open(t, 64, "")
	smallest := fyne.NewSize(store.MinWidth, store.MinHeight)
	w.win.Resize(smallest)
	press(w, "j", "18,446,744,073,709,551,610", fyne.KeyReturn)
	for range Tabs {
		press(w, "t")
		sees(t, w, "/ 18,446,744,073,709,551,615|18,446,744,073,709,551,610")
	}
	if w.root.MinSize() != smallest || w.root.Size() != smallest {
		t.Errorf("the window is %v", w.root.Size())
	}
}

func TestTheRecursionAgreesWithThePicture(t *testing.T) {
	w := open(t, 3, "")
	press(w, "tt", "j", "4", fyne.KeyReturn)
	sees(t, w, "Move 5: ring 1 from B to A", "hanoi(3, A, C, B)    at line 5|hanoi(2, B, C, A)    at line 3|hanoi(1, B, A, C)    at line 4")
	press(w, "ba", fyne.KeyPageUp)
	sees(t, w, "no recursion to show")
}

func TestAGameSurvivesQuittingAndResetAsks(t *testing.T) {
	folder := store.Folder(t.TempDir())
	w := open(t, 4, folder)
	press(w, "ab13")
	w.quit()

	w = open(t, 5, folder)
	sees(t, w, "Your move", "Moves|2|least 15")
	if press(w, "r", fyne.KeyEscape, fyne.KeyUp, fyne.KeyEscape); w.session.Position().String() != "BCAA" {
		t.Fatalf("the game is at %v", w.session.Position())
	}
	press(w, "r", fyne.KeyReturn)
	sees(t, w, "4 rings, 15 moves")
	if _, err := os.Stat(folder.Path(store.GameFile)); err == nil {
		t.Error("the discarded game is still saved")
	}
}

func TestADamagedGameIsSetAside(t *testing.T) {
	folder := store.Folder(t.TempDir())
	if err := os.WriteFile(folder.Path(store.GameFile), []byte("# Hanoi ATC game\n# start: ?"), 0o600); err != nil {
		t.Fatal(err)
	}
	sees(t, open(t, 5, folder), "The saved game is damaged")
	if kept, _ := filepath.Glob(folder.Path("game-*")); len(kept) != 1 {
		t.Errorf("kept %v", kept)
	}
}

func TestANewGameDoesNotReplaceOneThatWasNotShown(t *testing.T) {
	folder := store.Folder(t.TempDir())
	first, second := open(t, 4, folder), open(t, 3, folder)
	press(first, "ab")
	press(second, "ac")
	if games, _ := filepath.Glob(folder.Path("game*")); len(games) != 2 {
		t.Errorf("kept %v", games)
	}
}

func TestPastedMovesFlyUpToTheBadOne(t *testing.T) {
	w := open(t, 5, "")
	w.app.Clipboard().SetContent("no moves here")
	if w.paste(); w.dialog == nil || w.session.Scenario().Len() != 31 {
		t.Error("nonsense was taken, or not complained of")
	}
	w.app.Clipboard().SetContent("A->C\nA->B\nA->C\n")
	press(w, fyne.KeyEscape)
	w.paste()
	press(w, "++++++ ")
	settle(w)
	if sees(t, w, "This list is illegal", "Line 3, move 3", "Moves|2|"); w.board.scene.Arrow == nil {
		t.Error("the bad move is not shown")
	}
}

func TestSavingAsksBeforeItReplacesAFile(t *testing.T) {
	w, path := open(t, 3, ""), filepath.Join(t.TempDir(), "game.txt")
	save := func(then fyne.KeyName) int {
		w.askSave()
		w.win.Canvas().Focused().(*entry).SetText(path)
		press(w, fyne.KeyReturn, then)
		text, _ := os.ReadFile(path)
		return strings.Count(string(text), "Move ring")
	}
	press(w, "ac")
	first := save(fyne.KeyEscape)
	press(w, "ab")
	if got := []int{first, save(fyne.KeyEscape), save(fyne.KeyReturn)}; !slices.Equal(got, []int{1, 1, 2}) {
		t.Errorf("the file held %v moves", got)
	}
}

func TestNoKeyHasTwoMeanings(t *testing.T) {
	taken := "abcdefgh12345678"
	for _, c := range open(t, 3, "").commands() {
		if strings.ContainsAny(taken, c.runes) {
			t.Errorf("%q is taken", c.runes)
		}
		taken += c.runes
	}
}
