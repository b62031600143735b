package code

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/internal/sketch"
	"hanoi/internal/typing"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/view"
)

// An editor is the widget in which the program is typed. Fyne's own has no colours, and blinks.
type editor struct {
	control.Drawing
	panel *panel

	focused, shifted bool
	pointer          *fyne.Position // nil while it is elsewhere
	selecting        bool           // a drag is

	top, left float32 // how many rows and letters are out of view
	followed  mark    // what was last brought into view

	// Where things were last drawn.
	font    sketch.Font
	pitch   float32
	textX   float32
	buttons []button
}

// A mark is what the editor keeps in view.
type mark struct {
	buffer       *typing.Buffer
	cursor, line int
	hasRun       bool
}

type button struct {
	box     sketch.Box
	clicked func()
}

func (p *panel) editor() view.View {
	e := &editor{panel: p}
	if !e.isLive() {
		return view.Drawing(e.draw)
	}
	e.Draw = view.OnSheet(e.draw)
	e.ExtendBaseWidget(e)
	return view.View{Content: e, Update: e.Refresh}
}

func (e *editor) isLive() bool { return e.panel.use == view.InWindow }

func (e *editor) edit(change func(*typing.Buffer)) { e.panel.Do(func() { e.panel.do.Edit(change) }) }

func (e *editor) canvas() fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(e) }

// FocusGained implements fyne.Focusable.
func (e *editor) FocusGained() {
	e.focused = true
	e.Refresh()
}

// FocusLost implements fyne.Focusable.
func (e *editor) FocusLost() {
	e.focused, e.shifted = false, false
	e.Refresh()
}

// AcceptsTab implements fyne.Tabbable. Escape leaves the editor.
func (e *editor) AcceptsTab() bool { return true }

// KeyDown implements desktop.Keyable.
func (e *editor) KeyDown(key *fyne.KeyEvent) { e.shifted = e.shifted || isShift(key) }

// KeyUp implements desktop.Keyable.
func (e *editor) KeyUp(key *fyne.KeyEvent) { e.shifted = e.shifted && !isShift(key) }

func isShift(key *fyne.KeyEvent) bool {
	return key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight
}

// TypedRune implements fyne.Focusable.
func (e *editor) TypedRune(r rune) { e.edit(func(b *typing.Buffer) { b.Type(r) }) }

var (
	motions = map[fyne.KeyName]typing.Motion{
		fyne.KeyLeft: typing.Left, fyne.KeyRight: typing.Right, fyne.KeyUp: typing.Up, fyne.KeyDown: typing.Down,
		fyne.KeyHome: typing.Home, fyne.KeyEnd: typing.End,
	}
	longMotions = map[fyne.KeyName]typing.Motion{
		fyne.KeyLeft: typing.WordLeft, fyne.KeyRight: typing.WordRight, fyne.KeyUp: typing.Top, fyne.KeyDown: typing.Bottom,
		fyne.KeyHome: typing.Top, fyne.KeyEnd: typing.Bottom,
	}
)

// TypedKey implements fyne.Focusable.
func (e *editor) TypedKey(key *fyne.KeyEvent) {
	motion, moves := motions[key.Name]
	switch {
	case moves:
		e.edit(func(b *typing.Buffer) { b.Move(motion, e.shifted) })
	case control.IsEnter(key):
		e.edit((*typing.Buffer).NewLine)
	case key.Name == fyne.KeyBackspace:
		e.edit(func(b *typing.Buffer) { b.Erase(typing.Left) })
	case key.Name == fyne.KeyDelete:
		e.edit(func(b *typing.Buffer) { b.Erase(typing.Right) })
	case key.Name == fyne.KeyTab && e.shifted:
		e.edit((*typing.Buffer).Untab)
	case key.Name == fyne.KeyTab:
		e.edit((*typing.Buffer).Tab)
	case key.Name == fyne.KeyEscape:
		e.canvas().Unfocus()
		control.PassKey(e, key)
	default:
		control.PassKey(e, key)
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (e *editor) TypedShortcut(shortcut fyne.Shortcut) {
	clipboard := fyne.CurrentApp().Clipboard()
	selected := e.panel.now.Buffer.Selected()
	switch s := shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		e.edit((*typing.Buffer).SelectAll)
	case *fyne.ShortcutPaste:
		e.edit(func(b *typing.Buffer) { b.Insert(clipboard.Content()) })
	case *fyne.ShortcutCopy:
		if selected != "" {
			clipboard.SetContent(selected)
		}
	case *fyne.ShortcutCut:
		if selected != "" {
			clipboard.SetContent(selected)
			e.edit(func(b *typing.Buffer) { b.Insert("") })
		}
	case *desktop.CustomShortcut:
		if !e.typedWithControl(s) {
			e.passOn(shortcut)
		}
	default:
		e.passOn(shortcut)
	}
}

func (e *editor) passOn(shortcut fyne.Shortcut) {
	if window, takes := e.canvas().(fyne.Shortcutable); takes {
		window.TypedShortcut(shortcut)
	}
}

// typedWithControl moves or erases by words, and reports whether the key was for that.
func (e *editor) typedWithControl(s *desktop.CustomShortcut) bool {
	motion, moves := longMotions[s.KeyName]
	switch {
	case moves:
		e.edit(func(b *typing.Buffer) { b.Move(motion, s.Modifier&fyne.KeyModifierShift != 0) })
	case s.KeyName == fyne.KeyBackspace:
		e.edit(func(b *typing.Buffer) { b.Erase(typing.WordLeft) })
	case s.KeyName == fyne.KeyDelete:
		e.edit(func(b *typing.Buffer) { b.Erase(typing.WordRight) })
	default:
		return false
	}
	return true
}

// MouseDown implements desktop.Mouseable.
func (e *editor) MouseDown(event *desktop.MouseEvent) {
	if event.Button != desktop.MouseButtonPrimary {
		return
	}
	for _, b := range e.buttons {
		if b.box.Contains(event.Position) {
			e.panel.Do(b.clicked)
			return
		}
	}
	if e.panel.now.Placing != "" {
		e.panel.Do(func() { e.panel.do.PlaceUnder(e.gapAt(event.Position)) })
		return
	}
	e.canvas().Focus(e)
	e.selecting = true
	e.edit(func(b *typing.Buffer) { b.MoveTo(e.placeAt(event.Position), event.Modifier&fyne.KeyModifierShift != 0) })
}

// MouseUp implements desktop.Mouseable.
func (e *editor) MouseUp(*desktop.MouseEvent) {}

// Dragged implements fyne.Draggable. An offered line can be dragged to its place, too.
func (e *editor) Dragged(event *fyne.DragEvent) {
	e.pointer = new(event.Position)
	if e.selecting {
		e.edit(func(b *typing.Buffer) { b.MoveTo(e.placeAt(event.Position), true) })
	}
	e.Refresh()
}

// DragEnd implements fyne.Draggable.
func (e *editor) DragEnd() {
	isOnText := e.pointer != nil &&
		!slices.ContainsFunc(e.buttons, func(b button) bool { return b.box.Contains(*e.pointer) })
	if e.panel.now.Placing != "" && isOnText {
		e.panel.Do(func() { e.panel.do.PlaceUnder(e.gapAt(*e.pointer)) })
	}
	e.selecting = false
}

// Tapped implements fyne.Tappable. It comes after a click that was no drag.
func (e *editor) Tapped(*fyne.PointEvent) { e.selecting = false }

// DoubleTapped implements fyne.DoubleTappable.
func (e *editor) DoubleTapped(*fyne.PointEvent) {
	if e.selecting {
		e.edit((*typing.Buffer).SelectWord)
	}
	e.selecting = false
}

// Scrolled implements fyne.Scrollable.
func (e *editor) Scrolled(event *fyne.ScrollEvent) {
	const wheelPerRow = 8
	e.top -= event.Scrolled.DY / wheelPerRow
	e.left -= event.Scrolled.DX / wheelPerRow
	e.Refresh()
}

// MouseIn implements desktop.Hoverable.
func (e *editor) MouseIn(event *desktop.MouseEvent) { e.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (e *editor) MouseMoved(event *desktop.MouseEvent) {
	e.pointer = new(event.Position)
	if e.panel.now.Placing != "" {
		e.Refresh()
	}
}

// MouseOut implements desktop.Hoverable.
func (e *editor) MouseOut() { e.pointer = nil }

// Cursor implements desktop.Cursorable.
func (e *editor) Cursor() desktop.Cursor {
	if e.panel.now.Placing != "" {
		return desktop.DefaultCursor
	}
	return desktop.TextCursor
}

// gapAt returns the line under which something goes that is put at a point.
func (e *editor) gapAt(at fyne.Position) int {
	_, editable := e.panel.now.lines()
	return max(1, min(int(e.top)+int(at.Y/e.pitch), editable))
}

// placeAt returns the place in the text that is nearest to a point.
func (e *editor) placeAt(at fyne.Position) int {
	lines, editable := e.panel.now.lines()
	line := max(1, min(int(e.top)+int(math.Floor(float64(at.Y/e.pitch)))+1, editable))
	text := lines[line-1]
	start := e.panel.now.Buffer.StartOf(line)
	half := e.font.Measure("n").Width / 2
	for i := range text {
		if e.xOf(text[:i])+half > at.X {
			return start + i
		}
	}
	return start + len(text)
}

// xOf returns where the start of a line ends on the screen.
func (e *editor) xOf(start string) float32 {
	letter := e.font.Measure("n").Width
	shown := []rune(typing.Spaced(start))
	hidden := int(e.left)
	if len(shown) <= hidden {
		return e.textX + letter*float32(len(shown)-hidden)
	}
	const widest = 400 // letters that can be in view
	return e.textX + e.font.Measure(string(shown[hidden:min(len(shown), hidden+widest)])).Width
}
