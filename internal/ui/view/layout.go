package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/internal/activity/deck"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
)

// A Cell is a part of a row or column.
type Cell struct {
	view   View
	length float32 // in units
	share  float32 // of what the others leave
}

// Fixed returns the view as a cell of some length, in units.
func (v View) Fixed(length float32) Cell { return Cell{view: v, length: length} }

// Rest returns the view as a cell that shares what the others leave.
func (v View) Rest() Cell { return v.Share(1) }

// Share is Rest for a cell that gets several shares.
func (v View) Share(shares float32) Cell { return Cell{view: v, share: shares} }

// gap is the room between two cells, in units.
const gap = 6

// Row puts cells side by side.
func Row(cells ...Cell) View {
	return group(cells, func(size fyne.Size) {
		divide(cells, size.Width, func(o fyne.CanvasObject, at, length float32) {
			sketch.Box{X: at, W: length, H: size.Height}.Place(o)
		})
	})
}

// Column puts cells one under another.
func Column(cells ...Cell) View {
	return group(cells, func(size fyne.Size) {
		divide(cells, size.Height, func(o fyne.CanvasObject, at, length float32) {
			sketch.Box{Y: at, W: size.Width, H: length}.Place(o)
		})
	})
}

// Stack puts views over each other, the first at the back.
func Stack(views ...View) View {
	var cells []Cell
	for _, v := range views {
		cells = append(cells, v.Rest())
	}
	return group(cells, func(size fyne.Size) {
		for _, v := range views {
			v.Content.Resize(size)
		}
	})
}

// group makes one view of several.
func group(cells []Cell, layout control.LayoutFunc) View {
	var objects []fyne.CanvasObject
	for _, c := range cells {
		objects = append(objects, c.view.Content)
	}
	update := func() {
		for _, c := range cells {
			c.view.Update()
		}
	}
	animate := func(m *deck.Motion) {
		for _, c := range cells {
			c.view.ShowMotion(m)
		}
	}
	return View{Content: container.New(layout, objects...), Update: update, Animate: animate}
}

// divide shares out some room, and has each cell placed.
func divide(cells []Cell, room float32, place func(o fyne.CanvasObject, at, length float32)) {
	u := control.Unit()
	left := room - gap*u*float32(len(cells)-1)
	var shares float32
	for _, c := range cells {
		shares += c.share
		left -= c.length * u
	}
	var at float32
	for _, c := range cells {
		length := c.length * u
		if c.share > 0 {
			length = max(left, 0) * c.share / shares
		}
		place(c.view.Content, at, length)
		at += length + gap*u
	}
}

// Under puts one view directly under another, which is some units high.
func Under(top View, height float32, rest View) View {
	return group([]Cell{top.Rest(), rest.Rest()}, func(size fyne.Size) {
		edge := height * control.Unit()
		sketch.Box{W: size.Width, H: edge}.Place(top.Content)
		sketch.Box{Y: edge, W: size.Width, H: size.Height - edge}.Place(rest.Content)
	})
}
