//go:build !ci

package ui

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// dropUnusedBuffers asks for a window without depth and stencil buffers. Fyne
// never reads them but clears them in every frame, which without a graphics card
// costs more than drawing the rings. It must come between NewWindow and Show.
func dropUnusedBuffers() {
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
}

// readyToDraw has nothing to do for the real driver.
func readyToDraw(fyne.App) {}
