// Package native has what the window needs from the desktop and Fyne does not
// offer. It goes to GLFW, on which Fyne is built. All of it must be called on the
// main goroutine. Under Fyne's software driver, which the tag ci chooses, it does nothing.
package native

import "hanoi/internal/keymap"

// A KeyWatcher sees each key that goes down, before Fyne does. Shortcut says whether
// Ctrl is held, or on a Mac Cmd. If it returns true, Fyne does not get the key.
type KeyWatcher func(press keymap.Press, shortcut bool) (taken bool)
