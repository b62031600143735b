package ui

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/keymap"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/native"
	"hanoi/internal/ui/prompt"
)

// A keyboard carries out a table of commands, and shows it as a list and a menu.
type keyboard struct {
	canvas   fyne.Canvas
	commands []command
	prompt   *prompt.Prompter
	do       func(func())
	listOpen bool
	// instead returns the keys that take the place of most commands for now, or nil.
	instead func() []key

	layout  keymap.Layout // as it was when the last key went down
	pressed keymap.Press  // that key, until its character has come
}

func newKeyboard(c fyne.Canvas, commands []command, p *prompt.Prompter, do func(func())) *keyboard {
	kb := &keyboard{canvas: c, commands: commands, prompt: p, do: do, instead: func() []key { return nil }}
	c.SetOnTypedRune(kb.typedRune)
	c.SetOnTypedKey(kb.typedKey)
	for _, k := range kb.keys() {
		if k.shortcut != nil {
			c.AddShortcut(k.shortcut, kb.typedShortcut)
		}
	}
	return kb
}

func (kb *keyboard) keys() []key {
	all := kb.instead()
	replaced := all != nil
	for _, c := range kb.commands {
		if !replaced || c.lasting {
			all = append(all, c.keys...)
		}
	}
	return all
}

// keyDown is a native.KeyWatcher. It takes the table's own keys with Ctrl, because
// Fyne knows a key only by its character, and here its place can count too.
func (kb *keyboard) keyDown(press keymap.Press, shortcut bool) (taken bool) {
	kb.layout = native.Layout()
	kb.pressed = press
	if !shortcut {
		return false
	}
	for _, char := range kb.layout.Meanings(press, kb.layout[press.Place]) {
		name := fyne.KeyName(unicode.ToUpper(char))
		for _, k := range kb.keys() {
			custom, isCustom := k.shortcut.(*desktop.CustomShortcut)
			if isCustom && custom.KeyName == name && press.Shift == (custom.Modifier&fyne.KeyModifierShift != 0) {
				kb.press(k)
				return true
			}
		}
	}
	return false
}

func (kb *keyboard) typedRune(typed rune) {
	meanings := kb.layout.Meanings(kb.pressed, typed)
	kb.pressed = keymap.Press{}
	for _, char := range meanings {
		for _, k := range kb.keys() {
			if strings.ContainsRune(k.chars, char) {
				kb.press(k)
				return
			}
		}
	}
}

func (kb *keyboard) typedKey(e *fyne.KeyEvent) {
	covered := control.Covered(kb.canvas)
	for _, k := range kb.keys() {
		if k.name != "" && k.name == e.Name {
			kb.press(k)
		}
	}
	if covered {
		kb.prompt.TypedKey(e)
	}
}

func (kb *keyboard) typedShortcut(s fyne.Shortcut) {
	for _, k := range kb.keys() {
		if k.shortcut != nil && k.shortcut.ShortcutName() == s.ShortcutName() {
			kb.press(k)
		}
	}
}

func (kb *keyboard) press(k key) {
	if k.underDialog || !control.Covered(kb.canvas) {
		kb.do(k.action)
	}
}

// showList shows the list of keys, or closes it if it is open.
func (kb *keyboard) showList() {
	if kb.listOpen {
		kb.prompt.Dismiss()
		return
	}
	if control.Covered(kb.canvas) {
		return
	}
	kb.layout = native.Layout()
	u := control.Unit()
	fixedSize := layout.NewGridWrapLayout(fyne.NewSize(700*u, 390*u))
	d := kb.prompt.Inform("Keys", container.New(fixedSize, control.NewDrawing(kb.drawList)))
	kb.listOpen = true
	d.SetOnClosed(func() { kb.listOpen = false })
}

// drawList draws the commands in two columns.
func (kb *keyboard) drawList(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
	u := control.Unit()
	keys := sketch.Font{Size: 14 * u, Color: colors.Accent, Bold: true, Align: fyne.TextAlignTrailing}
	help := sketch.Font{Size: 14 * u, Color: colors.Ink}
	rows := (len(kb.commands) + 1) / 2
	for i, c := range kb.commands {
		x := size.Width / 2 * float32(i/rows)
		y := size.Height * (float32(i%rows) + 0.5) / float32(rows)
		pad.Text(c.label(kb.layout), x+110*u, y, keys)
		pad.Text(c.help, x+124*u, y, help)
	}
}

func (kb *keyboard) showMenu(at fyne.Position) {
	kb.layout = native.Layout()
	menu := fyne.NewMenu("")
	for _, c := range kb.commands {
		if c.menu != "" {
			chosen := func() { kb.do(c.keys[0].action) }
			menu.Items = append(menu.Items, fyne.NewMenuItem(c.menu+"  ("+c.label(kb.layout)+")", chosen))
		}
	}
	widget.ShowPopUpMenuAtPosition(menu, kb.canvas, at)
}
