//go:build !ci

package native

import (
	"io"
	"log"
	"runtime"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"

	"hanoi/internal/keymap"
)

// keySeen is set once a key has gone down, and so there is a keyboard.
var keySeen bool

var dialogKeys = map[glfw.Key]fyne.KeyName{
	glfw.KeyEscape:   fyne.KeyEscape,
	glfw.KeyEnter:    fyne.KeyReturn,
	glfw.KeyKPEnter:  fyne.KeyEnter,
	glfw.KeyLeft:     fyne.KeyLeft,
	glfw.KeyRight:    fyne.KeyRight,
	glfw.KeyPageUp:   fyne.KeyPageUp,
	glfw.KeyPageDown: fyne.KeyPageDown,
}

// WatchKeys has a watcher see the keys of a window that has been shown.
func WatchKeys(win fyne.Window, watch KeyWatcher) {
	shortcutKey := glfw.ModControl
	if runtime.GOOS == "darwin" {
		shortcutKey = glfw.ModSuper
	}
	var toFyne glfw.KeyCallback
	first := func(w *glfw.Window, key glfw.Key, code int, action glfw.Action, held glfw.ModifierKey) {
		keySeen = true
		press := keymap.Press{Place: placeOf(key), Shift: held&glfw.ModShift != 0}
		shortcut := held&^glfw.ModShift == shortcutKey
		if action == glfw.Release || !watch(KeyDown{Press: press, Name: dialogKeys[key], Shortcut: shortcut}) {
			toFyne(w, key, code, action, held)
		}
	}
	toFyne = behind(win).SetKeyCallback(first)
}

// placeOf relies on GLFW numbering a key by its character on the US layout, in upper case.
func placeOf(key glfw.Key) keymap.Place {
	char := unicode.ToLower(rune(key))
	if key > glfw.KeyGraveAccent || !strings.ContainsRune(keymap.Places, char) {
		return 0
	}
	return keymap.Place(char)
}

// Layout returns the keyboard's layout as it is now: the user can switch it at any time.
func Layout() keymap.Layout {
	if onWayland() && !keySeen {
		return nil // with no keyboard, GLFW would crash
	}
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard) // under Wayland, GLFW complains of each key that it has no name for

	layout := keymap.Layout{}
	for _, place := range keymap.Places {
		key := glfw.Key(unicode.ToUpper(place))
		if glfw.GetKeyScancode(key) < 0 {
			continue // this keyboard does not have it
		}
		name := []rune(glfw.GetKeyName(key, 0))
		if len(name) == 1 {
			layout[keymap.Place(place)] = unicode.ToLower(name[0])
		}
	}
	return layout
}
