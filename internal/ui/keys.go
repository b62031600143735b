package ui

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/sketch"
	"hanoi/solver"
)

// A command is something that a key does. The list of keys and the menu are
// made from the same table, so they cannot go out of date.
type command struct {
	keys   string // as the list shows them; empty if it is listed with the one before
	help   string
	menu   string // its entry in the menu, if it has one
	runes  string // the letters A to H are the towers'
	key    fyne.KeyName
	action func()
}

func (w *window) commands() []command {
	s := w.session
	rings := func(by int) func() { return func() { w.setRings(s.Scenario().Puzzle.Start.Rings() + by) } }
	threads := func(by int) func() { return func() { w.setThreads(s.Scenario().Threads + by) } }
	return []command{
		{keys: "Space or .", help: "Start or pause", runes: " .", action: w.toggle},
		{keys: "R", help: "Reset", runes: "r", action: w.reset},
		{keys: "+ and −", help: "Faster, slower", runes: "+=", action: func() { w.stepSpeed(1) }},
		{runes: "-_", action: func() { w.stepSpeed(-1) }},
		{keys: "Up, Down", help: "More rings, fewer", key: fyne.KeyUp, action: rings(1)},
		{key: fyne.KeyDown, action: rings(-1)},
		{keys: "PgDn, PgUp", help: "A move forward, back", key: fyne.KeyPageDown, action: s.Forward},
		{key: fyne.KeyPageUp, action: s.Back},
		{keys: "Left, Right", help: "A frame back, forward", key: fyne.KeyLeft, action: func() { s.StepFrame(-1) }},
		{key: fyne.KeyRight, action: func() { s.StepFrame(1) }},
		{keys: "[ and ]", help: "Fewer threads, more", runes: "[", action: threads(-1)},
		{runes: "]", action: threads(1)},
		{keys: "T", help: "Next tab", runes: "t", action: func() { w.panel.open((w.panel.current + 1) % len(Tabs)) }},
		{keys: "L", help: "Next rule", runes: "l", action: w.nextRule},
		{keys: "X", help: "Freeze a ring, release it", runes: "x", action: s.FreezeLeader},
		{keys: "O", help: "Airspace overlay", menu: "Show the airspace", runes: "o", action: w.toggleAirspace},
		{keys: "V", help: "Timeline", menu: "Show the timeline", runes: "v", action: w.toggleTimeline},
		{keys: "J", help: "Go to a move", menu: "Go to move…", runes: "j", action: w.askMove},

		{keys: "A–H or 1–8", help: "Choose a tower", key: fyne.KeyEscape, action: func() { w.board.picked = false }},
		{keys: "U, Y", help: "Undo, redo", runes: "u", action: s.Back},
		{runes: "y", action: s.Forward},
		{keys: "I", help: "Hint", runes: "i", action: s.Hint},
		{keys: "W", help: "Finish for me", runes: "w", action: s.Finish},
		{keys: "S", help: "Shuffle", runes: "s", action: w.shuffle},
		{keys: "P", help: "Position and towers", menu: "Position…", runes: "p", action: w.askPosition},
		{keys: "Ctrl+O", help: "Open a file", menu: "Open…", action: w.askOpen},
		{keys: "Ctrl+V", help: "Paste moves", menu: "Paste moves", action: w.paste},
		{keys: "Ctrl+S", help: "Save the moves", menu: "Save the moves…", action: w.askSave},
		{keys: "Ctrl+E", help: "Export a GIF or PNG", menu: "Export a GIF or PNG…", action: w.askExport},
		{keys: "N", help: "Night or day", menu: "Dark or light theme", runes: "n", action: w.toggleTheme},
		{keys: "F11", help: "Full screen", menu: "Full screen", key: fyne.KeyF11, action: func() { w.win.SetFullScreen(!w.win.FullScreen()) }},
		{keys: "M", help: "Menu", runes: "m", action: w.showMenu},
		{keys: "F1", help: "About", key: fyne.KeyF1, action: w.showAbout},
		{keys: "?", help: "This list", menu: "Keys", runes: "?", action: w.showKeys},
	}
}

func (w *window) bindKeys() {
	c := w.win.Canvas()
	c.SetOnTypedRune(w.typedRune)
	c.SetOnTypedKey(w.typedKey)
	control := func(key fyne.KeyName, more fyne.KeyModifier) fyne.Shortcut {
		return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | more}
	}
	for shortcut, action := range map[fyne.Shortcut]func(){
		control(fyne.KeyO, 0): w.askOpen, control(fyne.KeyS, 0): w.askSave, control(fyne.KeyE, 0): w.askExport,
		control(fyne.KeyQ, 0): func() { w.quit() }, control(fyne.KeyZ, fyne.KeyModifierShift): w.session.Forward,
		&fyne.ShortcutPaste{}: w.paste, &fyne.ShortcutUndo{}: w.session.Back, &fyne.ShortcutRedo{}: w.session.Forward,
	} {
		c.AddShortcut(shortcut, func(fyne.Shortcut) {
			if !w.covered() {
				w.do(action)
			}
		})
	}
}

// covered reports whether a dialog or menu lies over the window.
func (w *window) covered() bool { return w.win.Canvas().Overlays().Top() != nil }

func (w *window) typedRune(r rune) {
	switch r = unicode.ToLower(r); {
	case w.covered():
		if r == '?' && w.accept != nil {
			w.dismiss()
		}
	case r >= 'a' && r < 'a'+solver.MaxTowers:
		w.do(func() { w.board.choose(solver.Tower(r - 'a')) })
	case r >= '1' && r < '1'+solver.MaxTowers:
		w.do(func() { w.board.choose(solver.Tower(r - '1')) })
	default:
		w.run(func(c command) bool { return strings.ContainsRune(c.runes, r) })
	}
}

func (w *window) typedKey(e *fyne.KeyEvent) {
	switch {
	case !w.covered() || e.Name == fyne.KeyF11:
		w.run(func(c command) bool { return c.key == e.Name && c.key != "" })
	case e.Name == fyne.KeyEscape:
		w.dismiss()
	case (e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter) && w.accept != nil:
		w.accept()
	case w.turnPage != nil && (e.Name == fyne.KeyRight || e.Name == fyne.KeyPageDown):
		w.turnPage(1)
	case w.turnPage != nil && (e.Name == fyne.KeyLeft || e.Name == fyne.KeyPageUp):
		w.turnPage(-1)
	}
}

func (w *window) run(matches func(command) bool) {
	commands := w.commands()
	if i := slices.IndexFunc(commands, matches); i >= 0 {
		w.do(commands[i].action)
	}
}

func (w *window) showKeys() {
	listed := slices.DeleteFunc(w.commands(), func(c command) bool { return c.keys == "" })
	list := newDrawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		u, rows := unit(), (len(listed)+1)/2
		for i, c := range listed {
			x, y := size.Width/2*float32(i/rows), size.Height*(float32(i%rows)+0.5)/float32(rows)
			pad.Text(c.keys, x+100*u, y, sketch.Font{Size: 14 * u, Color: colors.Accent, Bold: true, Align: fyne.TextAlignTrailing})
			pad.Text(c.help, x+114*u, y, sketch.Font{Size: 14 * u, Color: colors.Ink})
		}
	})
	w.inform("Keys", container.New(layout.NewGridWrapLayout(fyne.NewSize(600*unit(), 350*unit())), list))
}

func (w *window) showMenu() {
	var items []*fyne.MenuItem
	for _, c := range w.commands() {
		if c.menu != "" {
			items = append(items, &fyne.MenuItem{Label: c.menu + "  (" + c.keys + ")", Action: w.doing(c.action)})
		}
	}
	b := w.toolbar.menu
	widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items...), w.win.Canvas(), fyne.NewPos(0, b.Size().Height), b)
}

func (w *window) toggleTheme() {
	w.theme.Variant = "dark"
	if sketch.Colors(w.board).Dark {
		w.theme.Variant = "light"
	}
	w.prefs.Theme = w.theme.Variant
	w.applyTheme()
}
