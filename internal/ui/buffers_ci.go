//go:build ci

package ui

// dropUnusedBuffers has nothing to do under Fyne's software driver.
func dropUnusedBuffers() {}
