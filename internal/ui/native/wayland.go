//go:build !ci

package native

import (
	"image"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

func onWayland() bool { return glfw.GetPlatform() == glfw.PlatformWayland }

// waylandBars is the height left for a desktop's bars and the title bar. Wayland tells of neither.
const waylandBars = 96

// waylandRoom returns the room on a monitor. Wayland measures that in pixels, but windows in larger units.
func waylandRoom(w *glfw.Window, monitor *glfw.Monitor) image.Rectangle {
	pixels := workArea(monitor)
	scale := waylandScale(w, monitor)
	width := int(float32(pixels.Dx()) / scale)
	height := int(float32(pixels.Dy()) / scale)
	return image.Rect(0, 0, width, height-waylandBars)
}

// waylandScale returns the pixels in a unit of the window. A monitor rounds that up,
// so that 150% is 2. The window is exact, but says 1 until the desktop has told it.
func waylandScale(w *glfw.Window, monitor *glfw.Monitor) float32 {
	if exact, _ := w.GetContentScale(); exact > 1 {
		return exact
	}
	rounded, _ := monitor.GetContentScale()
	return rounded
}

// enterWaylandFullScreen first takes the window out of the maximised state. On the way
// back GLFW sets its size, and a desktop disconnects a maximised window that does so.
func enterWaylandFullScreen(win fyne.Window) {
	behind(win).Restore()
	win.SetFullScreen(true)
}

// leaveWaylandFullScreen also lays the window out again, as GLFW shrinks it without telling Fyne.
func leaveWaylandFullScreen(win fyne.Window) {
	win.SetFullScreen(false)
	width, height := behind(win).GetSize()
	scale := win.Canvas().Scale()
	win.Resize(fyne.NewSize(float32(width)/scale, float32(height)/scale))
}

// ResizesLate reports whether the first frame after a resize can still have the old
// size, as it has under Wayland. A window in which nothing moves must then paint once more.
func ResizesLate() bool { return onWayland() }
