package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"hanoi/internal/sketch"
	"hanoi/internal/store"
)

// unit is the theme's zoom. Lengths in this package are multiples of it.
func unit() float32 { return theme.TextSize() / 14 }

// An arrangement lays out the window. Its least size is fixed, so nothing that
// is shown can make the window grow.
type arrangement struct{ w *window }

func (arrangement) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(store.MinWidth, store.MinHeight)
}

func (a arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	w, u := a.w, unit()
	top, bottom, side := 52*u, size.Height-66*u, size.Width-300*u
	sketch.Box{X: 10 * u, Y: 8 * u, W: size.Width - 20*u, H: 36 * u}.Place(w.toolbar.box)
	sketch.Box{X: side, Y: top, W: 300 * u, H: bottom - top}.Place(w.panel.box)
	sketch.Box{Y: bottom, W: size.Width, H: 66 * u}.Place(w.counters)
	if w.timeline.box.Visible() {
		bottom -= 62 * u
		sketch.Box{X: 10 * u, Y: bottom, W: side - 20*u, H: 58 * u}.Place(w.timeline.box)
	}
	sketch.Box{Y: top, W: side, H: bottom - top}.Place(w.board)
	w.resized(size)
}

// resized remembers the size, and enlarges text and controls in a large window,
// so that they can be read from the back of a room.
func (w *window) resized(size fyne.Size) {
	if !w.win.FullScreen() {
		w.prefs.Width, w.prefs.Height = size.Width, size.Height
	}
	if zoom := max(1, float32(int(4*min(size.Width/1100, size.Height/700)))/4); zoom != w.theme.Zoom {
		w.theme.Zoom = zoom
		go fyne.Do(w.applyTheme) // not in the middle of a layout
	}
}

// A freehand layout is a function. It asks for no room, which also spares Fyne
// from measuring its parts twice in every frame.
type freehand func(size fyne.Size)

func (freehand) MinSize([]fyne.CanvasObject) fyne.Size          { return fyne.Size{} }
func (f freehand) Layout(_ []fyne.CanvasObject, size fyne.Size) { f(size) }

// A cell is a part of a row or column. One of size 0 shares what is left.
type cell struct {
	object fyne.CanvasObject
	size   float32
}

// row and column put cells side by side and one under another.
func row(cells ...cell) *fyne.Container    { return strip(cells, true) }
func column(cells ...cell) *fyne.Container { return strip(cells, false) }

func strip(cells []cell, across bool) *fyne.Container {
	var objects []fyne.CanvasObject
	var fixed, sharing float32
	for _, c := range cells {
		if objects, fixed = append(objects, c.object), fixed+c.size; c.size == 0 {
			sharing++
		}
	}
	return container.New(freehand(func(size fyne.Size) {
		u, room := unit(), size.Height
		if across {
			room = size.Width
		}
		gap, at := 6*u, float32(0)
		share := max(0, room-fixed*u-gap*float32(len(cells)-1)) / max(sharing, 1)
		for _, c := range cells {
			length := c.size * u
			if c.size == 0 {
				length = share
			}
			if across {
				sketch.Box{X: at, W: length, H: size.Height}.Place(c.object)
			} else {
				sketch.Box{Y: at, W: size.Width, H: length}.Place(c.object)
			}
			at += length + gap
		}
	}), objects...)
}
