//go:build !ci

package native

import (
	"image"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// BeforeFirstWindow must be called before Fyne's NewWindow, which starts GLFW.
func BeforeFirstWindow() {
	// On a Mac, GLFW would change into the app's own folder, and relative paths with it.
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	if runtime.GOOS == "linux" && os.Getenv("WAYLAND_DISPLAY") == "" {
		_ = os.Setenv("FYNE_PLATFORM", "x11") // or it tries Wayland first, which complains
	}
}

// BeforeShowing asks for a window without depth and stencil buffers. Fyne never
// reads them but clears them in every frame, which without a graphics card costs
// more than drawing the rings. It must come between NewWindow and Show.
func BeforeShowing() {
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
}

// BeforeDrawing readies an app for drawing pictures with no window. The real driver needs nothing.
func BeforeDrawing(fyne.App) {}

// behind returns the GLFW window of a Fyne window that has been shown.
func behind(win fyne.Window) (w *glfw.Window) {
	win.(interface{ RunWithContext(func()) }).RunWithContext(func() { w = glfw.GetCurrentContext() })
	return w
}

// Room returns the largest size at which a window that has been shown fits on its
// screen, between the desktop's bars. It is zero if that is not known.
func Room(win fyne.Window) fyne.Size {
	room := roomFor(behind(win))
	scale := win.Canvas().Scale()
	return fyne.NewSize(float32(room.Dx())/scale, float32(room.Dy())/scale)
}

// MoveIntoView moves a window that has been shown as little as brings all of it onto its screen.
func MoveIntoView(win fyne.Window) {
	if onWayland() {
		return // there a window cannot place itself
	}
	w := behind(win)
	room := roomFor(w)
	corner := image.Pt(w.GetPos())
	size := win.Canvas().Size()
	scale := win.Canvas().Scale()
	x := max(room.Min.X, min(corner.X, room.Max.X-int(size.Width*scale)))
	y := max(room.Min.Y, min(corner.Y, room.Max.Y-int(size.Height*scale)))
	if image.Pt(x, y) != corner {
		w.SetPos(x, y)
	}
}

// Screens returns the size that a window which has been shown would have, if it filled each screen.
func Screens(win fyne.Window) (sizes []fyne.Size) {
	for _, monitor := range glfw.GetMonitors() {
		mode := monitor.GetVideoMode()
		scale := win.Canvas().Scale()
		if onWayland() {
			scale *= waylandScale(behind(win), monitor)
		}
		if mode != nil {
			sizes = append(sizes, fyne.NewSize(float32(mode.Width)/scale, float32(mode.Height)/scale))
		}
	}
	return sizes
}

// SetFullScreen has a window fill its screen, or stop doing so.
func SetFullScreen(win fyne.Window, full bool) {
	// If the desktop has made the last change, neither Fyne nor GLFW knows of it. They are told of
	// that one first, or they would see nothing to do. A Mac's window is asked, and needs no telling.
	if win.FullScreen() == full && runtime.GOOS != "darwin" {
		win.SetFullScreen(!full)
	}
	switch {
	case !onWayland():
		win.SetFullScreen(full)
	case full:
		enterWaylandFullScreen(win)
	default:
		leaveWaylandFullScreen(win)
	}
}

// roomFor returns the part of the screen that a window's content may take.
func roomFor(w *glfw.Window) image.Rectangle {
	monitor := monitorOf(w)
	if monitor == nil {
		return image.Rectangle{}
	}
	room := workArea(monitor)
	if onWayland() {
		room = waylandRoom(w, monitor)
	}
	left, top, right, bottom := w.GetFrameSize()
	room.Min = room.Min.Add(image.Pt(left, top))
	room.Max = room.Max.Sub(image.Pt(right, bottom))
	return room
}

// monitorOf returns the monitor that has a window's corner, or else the main one, or nil.
func monitorOf(w *glfw.Window) *glfw.Monitor {
	if !onWayland() {
		corner := image.Pt(w.GetPos())
		for _, monitor := range glfw.GetMonitors() {
			if corner.In(workArea(monitor)) {
				return monitor
			}
		}
	}
	return glfw.GetPrimaryMonitor()
}

func workArea(monitor *glfw.Monitor) image.Rectangle {
	x, y, width, height := monitor.GetWorkarea()
	return image.Rect(x, y, x+width, y+height)
}
