//go:build ci

package ui

import "fyne.io/fyne/v2"

// dropUnusedBuffers has nothing to do under Fyne's software driver.
func dropUnusedBuffers() {}

// readyToDraw gives the software driver a window, without which it cannot move a shape.
func readyToDraw(a fyne.App) { a.NewWindow("") }
