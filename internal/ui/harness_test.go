package ui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/store"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/keys"
	"hanoi/internal/ui/native"
	"hanoi/solver"
)

// A user works a window under Fyne's test driver, and stands in for its main loop.
type user struct {
	*testing.T
	*window
	posted  chan func()
	results []Result
}

func options(rings int, folder store.Folder) Options {
	d := document.Solve(solver.Classic(rings, 3))
	return Options{
		Document:    d,
		Plan:        deck.PlanOf(d, course.Normal()),
		PuzzleGiven: true,
		Folder:      folder,
		Preferences: store.Defaults(),
		Resume:      true,
	}
}

func launch(t *testing.T, opt Options) *user {
	u := &user{T: t, posted: make(chan func(), 1000)}
	opt.Exit = func(r Result) { u.results = append(u.results, r) }
	a := test.NewTempApp(t)
	a.Settings().SetTheme(&control.Theme{})
	u.window = newWindow(a, a.NewWindow(title), opt, func(f func()) { u.posted <- f })
	t.Cleanup(u.quit)
	u.begin()
	return u
}

func open(t *testing.T, rings int) *user { return launch(t, options(rings, "")) }

// receive waits for something to be posted from the background, and runs it.
func (u *user) receive() { (<-u.posted)() }

// awaits runs what is posted from the background until a text is in view.
func (u *user) awaits(text string) {
	u.Helper()
	for !strings.Contains(u.texts(), text) {
		select {
		case posted := <-u.posted:
			posted()
		case <-time.After(time.Minute):
			u.Fatalf("%q never comes in %q", text, u.texts())
		}
	}
}

// press types as Fyne does: to the widget with the focus, or else to the canvas.
func (u *user) press(keys ...any) {
	for _, key := range keys {
		switch key := key.(type) {
		case fyne.KeyName:
			if !u.keyboard.keyDown(native.KeyDown{Name: dialogKey(key)}) {
				u.typeKey(key)
			}
		case fyne.Shortcut:
			u.keyboard.keyDown(native.KeyDown{Shortcut: true})
			u.keyboard.typedShortcut(key)
		case string:
			for _, r := range key {
				u.keyboard.keyDown(native.KeyDown{})
				if r == ' ' { // it is a key with a name, and then a character
					u.typeKey(fyne.KeySpace)
				}
				u.typeRune(r)
			}
		}
	}
}

func dialogKey(name fyne.KeyName) fyne.KeyName {
	if name == fyne.KeyEscape || name == fyne.KeyReturn {
		return name
	}
	return ""
}

func (u *user) typeKey(name fyne.KeyName) {
	c := u.win.Canvas()
	switch {
	case name == fyne.KeyTab:
		c.FocusNext()
	case c.Focused() != nil:
		c.Focused().TypedKey(&fyne.KeyEvent{Name: name})
	default:
		c.OnTypedKey()(&fyne.KeyEvent{Name: name})
	}
}

func (u *user) typeRune(r rune) {
	if focused := u.win.Canvas().Focused(); focused != nil {
		focused.TypedRune(r)
	} else {
		u.win.Canvas().OnTypedRune()(r)
	}
}

func withCtrl(name fyne.KeyName) fyne.Shortcut { return keys.Ctrl(name, nil).Shortcut }

func (u *user) flyer() activity.Flyer { return u.tabs.current.flyer }

func (u *user) hasAGame() bool { return !u.play().AtStake(document.Document{}).Empty() }

// goTo opens a tab.
func (u *user) goTo(name string) { u.do(func() { u.show(u.tabs.named(name)) }) }

// fill types into the first field of a form, and presses Enter.
func (u *user) fill(text string) {
	u.win.Canvas().Focused().(*control.Entry).SetText(text)
	u.press(fyne.KeyReturn)
}

func (u *user) paste(text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	u.press(&fyne.ShortcutPaste{})
	u.finishReading()
}

func (u *user) finishReading() {
	for u.files.reading.Running() {
		u.receive()
	}
}

func (u *user) rest() {
	for u.stage != ended && u.front.Moving() {
		time.Sleep(5 * time.Millisecond)
		u.tick()
	}
}

func (u *user) covered() bool { return control.Covered(u.win.Canvas()) }

// walk visits all that is in view under an object, with its place in the window.
func walk(o fyne.CanvasObject, at fyne.Position, visit func(fyne.CanvasObject, fyne.Position)) {
	if !o.Visible() {
		return
	}
	at = at.Add(o.Position())
	visit(o, at)
	var children []fyne.CanvasObject
	switch o := o.(type) {
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		walk(child, at, visit)
	}
}

// find returns the objects of a type that are in view, in the order drawn.
func find[T any](u *user) (found []T) {
	walk(u.win.Content(), fyne.Position{}, func(o fyne.CanvasObject, _ fyne.Position) {
		if match, ok := o.(T); ok {
			found = append(found, match)
		}
	})
	return found
}

// texts returns all the text in view, and fails if any of it is outside the window.
// Prose comes whole, and not in the pieces that it is wrapped and coloured in.
func (u *user) texts() string {
	u.Helper()
	var all []string
	size := u.win.Canvas().Size()
	inProse := map[fyne.CanvasObject]bool{}
	visit := func(o fyne.CanvasObject, at fyne.Position) {
		switch o := o.(type) {
		case *control.Prose:
			all = append(all, strings.Split(o.AccessibilityLabel(), "\n")...)
			walk(o, at, func(part fyne.CanvasObject, _ fyne.Position) { inProse[part] = true })
		case *canvas.Text:
			if end := at.Add(o.MinSize()); at.X < 0 || end.X > size.Width || end.Y > size.Height {
				u.Errorf("%q is cut off", o.Text)
			}
			if !inProse[o] {
				all = append(all, o.Text)
			}
		}
	}
	for _, root := range append([]fyne.CanvasObject{u.win.Content()}, u.win.Canvas().Overlays().List()...) {
		walk(root, fyne.Position{}, visit)
	}
	return strings.Join(all, "|")
}

// button returns the first button in view with some words, or some name.
func (u *user) button(label string) *control.Button {
	u.Helper()
	for _, b := range find[*control.Button](u) {
		if b.AccessibilityLabel() == label {
			return b
		}
	}
	u.Fatalf("there is no button %q in %q", label, u.texts())
	return nil
}

func (u *user) tap(labels ...string) {
	u.Helper()
	for _, label := range labels {
		test.Tap(u.button(label))
	}
}

// flyUntil lets time pass until something holds. A test that depends on where the
// rings then are runs under synctest, so that a busy machine changes nothing.
func (u *user) flyUntil(holds func(*deck.Board) bool) {
	for !holds(u.flyer().Look()) {
		time.Sleep(5 * time.Millisecond)
		u.tick()
	}
}

func (u *user) sees(wants ...string) {
	u.Helper()
	got := u.texts()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			u.Errorf("%q is not in %q", want, got)
		}
	}
}

func (u *user) rings() int { return u.flyer().Puzzle().Rings() }
