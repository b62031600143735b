// Package native has what the window needs from the desktop and Fyne does not
// offer. It goes to GLFW, on which Fyne is built. All of it must be called on the
// main goroutine. Under Fyne's software driver, which the tag ci chooses, it does nothing.
package native

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/keymap"
)

// A KeyDown is a key going down.
type KeyDown struct {
	keymap.Press
	Name     fyne.KeyName // of a key that works a dialog, such as Escape; otherwise empty
	Shortcut bool         // Ctrl is held, or on a Mac Cmd
}

// A KeyWatcher sees each key that goes down, before Fyne does. If it returns true, Fyne does not get the key.
type KeyWatcher func(KeyDown) (taken bool)
