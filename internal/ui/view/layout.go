package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/atc"
	"hanoi/internal/model"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
)

// A cell is a part of a row or column, and its length in units.
type cell struct {
	view   View
	length float32
}

// rest is the length of the cells that share what the others leave. One of
// 2*rest gets twice as much.
const rest = -1

// gap is the room between two cells, in units.
const gap = 6

// row puts cells side by side.
func row(cells ...cell) View {
	return group(cells, func(size fyne.Size) {
		divide(cells, size.Width, func(o fyne.CanvasObject, at, length float32) {
			sketch.Box{X: at, W: length, H: size.Height}.Place(o)
		})
	})
}

// column puts cells one under another.
func column(cells ...cell) View {
	return group(cells, func(size fyne.Size) {
		divide(cells, size.Height, func(o fyne.CanvasObject, at, length float32) {
			sketch.Box{Y: at, W: size.Width, H: length}.Place(o)
		})
	})
}

// group makes one view of several.
func group(cells []cell, layout control.LayoutFunc) View {
	var objects []fyne.CanvasObject
	for _, c := range cells {
		objects = append(objects, c.view.Content)
	}
	update := func(s *model.Snapshot) {
		for _, c := range cells {
			c.view.Update(s)
		}
	}
	animate := func(f *atc.Frame) {
		for _, c := range cells {
			c.view.animate(f)
		}
	}
	return View{Content: container.New(layout, objects...), Update: update, Animate: animate}
}

// divide shares out some room, and has each cell placed.
func divide(cells []cell, room float32, place func(o fyne.CanvasObject, at, length float32)) {
	u := control.Unit()
	left := room - gap*u*float32(len(cells)-1)
	var shares float32
	for _, c := range cells {
		if c.length < 0 {
			shares += c.length
		} else {
			left -= c.length * u
		}
	}
	var at float32
	for _, c := range cells {
		length := c.length * u
		if c.length < 0 {
			length = max(left, 0) * c.length / shares
		}
		place(c.view.Content, at, length)
		at += length + gap*u
	}
}
