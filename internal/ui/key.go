package ui

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/internal/keymap"
)

// A key is something to press, and what it does. Fyne reports three kinds, and
// one of the first three fields says which this is.
type key struct {
	chars    string // any of these characters; the list shows the first
	name     fyne.KeyName
	shortcut fyne.KeyboardShortcut

	action      func()
	cap         string // what the list calls it, if not by its own name
	hidden      bool   // it is another way to type the key before it, and is not listed
	underDialog bool   // it works even while a dialog is open
}

func char(chars string, action func()) key { return key{chars: chars, action: action} }

func named(name fyne.KeyName, action func()) key { return key{name: name, action: action} }

// shortcut is for the keys with Ctrl that Fyne has names for, such as paste.
func shortcut(s fyne.KeyboardShortcut, action func()) key { return key{shortcut: s, action: action} }

// ctrl is a key with Ctrl, or on a Mac with Cmd.
func ctrl(name fyne.KeyName, action func()) key {
	return shortcut(&desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault}, action)
}

func ctrlShift(name fyne.KeyName, action func()) key {
	both := fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift
	return shortcut(&desktop.CustomShortcut{KeyName: name, Modifier: both}, action)
}

func (k key) always() key {
	k.underDialog = true
	return k
}

func (k key) shownAs(name string) key {
	k.cap = name
	return k
}

func (k key) unlisted() key {
	k.hidden = true
	return k
}

// keyCaps are the keys whose own name is not what is printed on them.
var keyCaps = map[string]string{
	" ":                      "Space",
	"-":                      "–",
	",":                      "Comma",
	".":                      "Full stop",
	string(fyne.KeyPageDown): "PgDn",
	string(fyne.KeyPageUp):   "PgUp",
	string(fyne.KeyEscape):   "Esc",
}

// label names a key as a layout has it.
func (k key) label(layout keymap.Layout) string {
	name := string(k.name)
	held := ""
	printed := layout.Cap
	switch {
	case k.shortcut != nil:
		name = cmp.Or(k.cap, string(k.shortcut.Key()))
		held = modifierLabel(k.shortcut.Mod())
		printed = layout.ShortcutCap
	case k.chars != "":
		name = k.chars[:1]
	}
	if len(name) == 1 {
		name = strings.ToUpper(string(printed(rune(name[0]))))
	}
	return held + cmp.Or(keyCaps[name], name)
}

func modifierLabel(m fyne.KeyModifier) string {
	label := "Ctrl+"
	if m&fyne.KeyModifierSuper != 0 {
		label = "Cmd+"
	}
	if m&fyne.KeyModifierShift != 0 {
		label += "Shift+"
	}
	return label
}

// label names a command's keys: "R", "Up, Down" or "A–H".
func (c command) label(layout keymap.Layout) string {
	keys := slices.DeleteFunc(slices.Clone(c.keys), func(k key) bool { return k.hidden })
	first := keys[0].label(layout)
	last := keys[len(keys)-1].label(layout)
	switch {
	case len(keys) == 1:
		return first
	case len(keys) > 2:
		return first + "–" + last
	case keys[0].chars != "" && !unicode.IsLetter(rune(keys[0].chars[0])): // a comma would be taken for one more such key
		return first + " or " + last
	default:
		return first + ", " + last
	}
}
