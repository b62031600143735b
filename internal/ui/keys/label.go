package keys

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"hanoi/internal/keymap"
)

// caps are the keys whose own name is not what is printed on them.
var caps = map[string]string{
	" ":                      "Space",
	"-":                      "–",
	",":                      "Comma",
	".":                      "Full stop",
	string(fyne.KeyPageDown): "PgDn",
	string(fyne.KeyPageUp):   "PgUp",
	string(fyne.KeyEscape):   "Esc",
}

// label names a key as a layout has it.
func (k Key) label(layout keymap.Layout) string {
	name := string(k.Name)
	held := ""
	printed := layout.Cap
	switch {
	case k.Shortcut != nil:
		name = cmp.Or(k.cap, string(k.Shortcut.Key()))
		held = modifierLabel(k.Shortcut.Mod())
		printed = layout.ShortcutCap
	case k.Chars != "":
		name = k.Chars[:1]
	}
	if len(name) == 1 {
		name = strings.ToUpper(string(printed(rune(name[0]))))
	}
	return held + cmp.Or(caps[name], name)
}

func modifierLabel(m fyne.KeyModifier) (label string) {
	if m&fyne.KeyModifierControl != 0 {
		label += "Ctrl+"
	}
	if m&fyne.KeyModifierSuper != 0 {
		label += "Cmd+"
	}
	if m&fyne.KeyModifierShift != 0 {
		label += "Shift+"
	}
	return label
}

// Label names a command's keys: "R", "Up, Down" or "A–H". It is empty if the command is only in the menu.
func (c Command) Label(layout keymap.Layout) string {
	listed := slices.DeleteFunc(slices.Clone(c.Keys), func(k Key) bool { return k.hidden })
	if len(listed) == 0 {
		return ""
	}
	first := listed[0].label(layout)
	last := listed[len(listed)-1].label(layout)
	switch {
	case len(listed) == 1:
		return first
	case len(listed) > 2:
		return fmt.Sprintf("%s–%s", first, last)
	case listed[0].Chars != "" && !unicode.IsLetter(rune(listed[0].Chars[0])):
		// A comma would be taken for one more such key.
		return fmt.Sprintf("%s or %s", first, last)
	default:
		return fmt.Sprintf("%s, %s", first, last)
	}
}
