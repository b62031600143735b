//go:build ci

package native

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/keymap"
)

// BeforeFirstWindow has nothing to do.
func BeforeFirstWindow() {}

// BeforeShowing has nothing to do.
func BeforeShowing() {}

// BeforeDrawing gives the software driver a window, without which it cannot move a shape.
func BeforeDrawing(a fyne.App) { a.NewWindow("") }

// WatchKeys has no keyboard to watch.
func WatchKeys(fyne.Window, KeyWatcher) {}

// Layout returns the US layout.
func Layout() keymap.Layout { return nil }

// Room returns no size, as there is no screen.
func Room(fyne.Window) fyne.Size { return fyne.Size{} }

// Screens returns none.
func Screens(fyne.Window) []fyne.Size { return nil }

// MoveIntoView has nothing to do.
func MoveIntoView(fyne.Window) {}

// SetFullScreen leaves it to Fyne.
func SetFullScreen(win fyne.Window, full bool) { win.SetFullScreen(full) }

// ResizesLate is false, as each frame is made at its size.
func ResizesLate() bool { return false }
