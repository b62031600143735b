package ui

import (
	"cmp"
	"fmt"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/keymap"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/keys"
	"hanoi/internal/ui/native"
	"hanoi/internal/ui/prompt"
	"hanoi/internal/ui/view"
)

// A keyboard carries out a table of commands, and shows it as a list and a menu.
type keyboard struct {
	canvas   fyne.Canvas
	commands func() []keys.Command
	prompt   *prompt.Prompter
	do       func(func())
	listOpen bool

	// As they were when the last key went down:
	layout     keymap.Layout
	pressed    keymap.Press // that key, until its character has come
	wasCovered bool         // by a dialog or a menu, which that key may have closed since
}

func newKeyboard(c fyne.Canvas, commands func() []keys.Command, p *prompt.Prompter, do func(func())) *keyboard {
	kb := &keyboard{canvas: c, commands: commands, prompt: p, do: do}
	c.SetOnTypedRune(kb.typedRune)
	c.SetOnTypedKey(kb.typedKey)
	return kb
}

// find returns the first key that passes a test, or false.
func (kb *keyboard) find(passes func(keys.Key) bool) (keys.Key, bool) {
	for _, c := range kb.commands() {
		if i := slices.IndexFunc(c.Keys, passes); i >= 0 {
			return c.Keys[i], true
		}
	}
	return keys.Key{}, false
}

// keyDown is a native.KeyWatcher. It takes the keys that Fyne would get wrong: those that work a
// dialog, and the table's own with Ctrl, for which a key's place can count as well as its character.
func (kb *keyboard) keyDown(down native.KeyDown) (taken bool) {
	kb.layout = native.Layout()
	kb.pressed = down.Press
	kb.wasCovered = control.Covered(kb.canvas)
	if down.Name != "" && !down.Shortcut && kb.prompt.KeyDown(down.Name) {
		return true
	}
	kb.registerShortcuts()
	if !down.Shortcut {
		return false
	}
	held := fyne.KeyModifierShortcutDefault
	if down.Shift {
		held |= fyne.KeyModifierShift
	}
	for _, char := range kb.layout.Meanings(down.Press, kb.layout[down.Place]) {
		if kb.press(keys.With(held, fyne.KeyName(unicode.ToUpper(char)), nil).Same) {
			return true
		}
	}
	return false
}

// registerShortcuts has Fyne report those of the activity that is open now.
func (kb *keyboard) registerShortcuts() {
	for _, c := range kb.commands() {
		for _, k := range c.Keys {
			if k.Shortcut != nil {
				kb.canvas.AddShortcut(k.Shortcut, kb.typedShortcut)
			}
		}
	}
}

func (kb *keyboard) typedRune(typed rune) {
	meanings := kb.layout.Meanings(kb.pressed, typed)
	kb.pressed = keymap.Press{}
	for _, char := range meanings {
		if kb.press(keys.Char(string(char), nil).Same) {
			return
		}
	}
}

func (kb *keyboard) typedKey(e *fyne.KeyEvent) {
	covered := control.Covered(kb.canvas)
	kb.press(keys.Named(e.Name, nil).Same)
	if covered {
		kb.prompt.TypedKey(e)
	}
}

func (kb *keyboard) typedShortcut(s fyne.Shortcut) {
	kb.press(func(k keys.Key) bool { return k.Shortcut != nil && k.Shortcut.ShortcutName() == s.ShortcutName() })
}

// press does what a key does, unless it is meant for a dialog. It reports whether there is such a key.
func (kb *keyboard) press(isIt func(keys.Key) bool) bool {
	k, found := kb.find(isIt)
	if found && (k.UnderDialog || !kb.wasCovered && !control.Covered(kb.canvas)) {
		kb.do(k.Action)
	}
	return found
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
	fixedSize := layout.NewGridWrapLayout(fyne.NewSize(720*u, 400*u))
	d := kb.prompt.Inform("Keys", container.New(fixedSize, view.Drawing(kb.drawList).Content))
	kb.listOpen = true
	d.SetOnClosed(func() { kb.listOpen = false })
}

// drawList draws the commands in two columns.
func (kb *keyboard) drawList(p view.Sheet) {
	listed := slices.DeleteFunc(kb.commands(), func(c keys.Command) bool { return c.Help == "" })
	rows := (len(listed) + 1) / 2
	for i, c := range listed {
		x := p.Size.Width / 2 * float32(i/rows)
		y := p.Size.Height * (float32(i%rows) + 0.5) / float32(rows)
		p.Text(c.Label(kb.layout), x+110*p.U, y, p.Font(14, p.Colors.Accent).Heavy().Right())
		p.Text(c.Help, x+124*p.U, y, p.Font(14, p.Colors.Ink))
	}
}

// showMenu shows the commands that have an entry, group by group.
func (kb *keyboard) showMenu(at fyne.Position) {
	kb.layout = native.Layout()
	entries := slices.DeleteFunc(kb.commands(), func(c keys.Command) bool { return c.Menu == "" })
	slices.SortStableFunc(entries, func(a, b keys.Command) int { return cmp.Compare(a.Group, b.Group) })
	menu := fyne.NewMenu("")
	for i, c := range entries {
		if i > 0 && c.Group != entries[i-1].Group {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		text := c.Menu
		if label := c.Label(kb.layout); label != "" {
			text = fmt.Sprintf("%s  (%s)", c.Menu, label)
		}
		menu.Items = append(menu.Items, fyne.NewMenuItem(text, func() { kb.do(c.Keys[0].Action) }))
	}
	widget.ShowPopUpMenuAtPosition(menu, kb.canvas, at)
}
