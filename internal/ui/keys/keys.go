// Package keys says what keys do, as tables. The keyboard, the list of keys and the menu
// are all made from those. Each activity has its own, and the window has one more.
package keys

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/solver"
)

// A Command is a row in the list of keys: what some keys do.
type Command struct {
	Help string
	Keys []Key
	// Menu is its entry in the menu, which does what its first key does, and Group the part of the menu.
	Menu  string
	Group Group
}

// A Group is a part of the menu.
type Group int

// The groups, in the menu's order.
const (
	Files Group = iota
	Puzzle
	Showing
	Looks
	Help
)

// Row returns a command.
func Row(help string, keys ...Key) Command { return Command{Help: help, Keys: keys} }

// InMenu returns the command with an entry in the menu.
func (c Command) InMenu(group Group, entry string) Command {
	c.Group = group
	c.Menu = entry
	return c
}

// A Key is something to press, and what it does. Fyne reports three kinds, and
// one of the first three fields says which this is.
type Key struct {
	Chars    string // any of these characters; the list shows the first
	Name     fyne.KeyName
	Shortcut fyne.KeyboardShortcut

	Action      func()
	UnderDialog bool // it works even while a dialog is open

	cap    string // what the list calls it, if not by its own name
	hidden bool   // it is another way to type the key before it, and is not listed
}

// Char is any of some characters.
func Char(chars string, action func()) Key { return Key{Chars: chars, Action: action} }

// Named is a key that types nothing.
func Named(name fyne.KeyName, action func()) Key { return Key{Name: name, Action: action} }

// Shortcut is for the keys with Ctrl that Fyne has names for, such as paste.
func Shortcut(s fyne.KeyboardShortcut, action func()) Key { return Key{Shortcut: s, Action: action} }

// Ctrl is a key with Ctrl, or on a Mac with Cmd.
func Ctrl(name fyne.KeyName, action func()) Key {
	return With(fyne.KeyModifierShortcutDefault, name, action)
}

// CtrlShift is Ctrl with Shift too.
func CtrlShift(name fyne.KeyName, action func()) Key {
	return With(fyne.KeyModifierShortcutDefault|fyne.KeyModifierShift, name, action)
}

// With is a key with some others held down.
func With(held fyne.KeyModifier, name fyne.KeyName, action func()) Key {
	return Shortcut(&desktop.CustomShortcut{KeyName: name, Modifier: held}, action)
}

// Towers returns a letter for each tower.
func Towers(choose func(solver.Tower)) []Key {
	var all []Key
	for t := range solver.Tower(solver.MaxTowers) {
		all = append(all, Char(strings.ToLower(t.String()), func() { choose(t) }))
	}
	return all
}

// Digits returns the ten digits.
func Digits(typed func(int)) []Key {
	var all []Key
	for digit := range 10 {
		all = append(all, Char(strconv.Itoa(digit), func() { typed(digit) }))
	}
	return all
}

// By returns an action that makes a change of some size.
func By(change func(int), n int) func() { return func() { change(n) } }

// Always returns the key as one that works under a dialog too.
func (k Key) Always() Key {
	k.UnderDialog = true
	return k
}

// ShownAs returns the key under another name.
func (k Key) ShownAs(name string) Key {
	k.cap = name
	return k
}

// Unlisted returns the key as one that the list leaves out.
func (k Key) Unlisted() Key {
	k.hidden = true
	return k
}

// Same reports whether two keys are pressed in the same way.
func (k Key) Same(other Key) bool {
	if k.Shortcut != nil && other.Shortcut != nil {
		return k.Shortcut.ShortcutName() == other.Shortcut.ShortcutName()
	}
	return k.Name != "" && k.Name == other.Name || strings.ContainsAny(k.Chars, other.Chars)
}

// Merge joins some tables. A command is left out if an earlier one has its first key.
func Merge(tables ...[]Command) []Command {
	var merged []Command
	for _, c := range slices.Concat(tables...) {
		taken := func(earlier Command) bool {
			return len(c.Keys) > 0 && slices.ContainsFunc(earlier.Keys, c.Keys[0].Same)
		}
		if !slices.ContainsFunc(merged, taken) {
			merged = append(merged, c)
		}
	}
	return merged
}
