package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/internal/model"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
)

// A target is a box in a drawing that stands for a move.
type target struct {
	box  sketch.Box
	move uint64
}

// A clickableDrawing reports clicks on the boxes that were marked as it was drawn.
type clickableDrawing struct {
	control.Drawing
	targets []target
	clicked func(move uint64)
}

// A markingFunc draws, and marks the boxes that can be clicked.
type markingFunc func(p sheet, s *model.Snapshot, mark func(sketch.Box, uint64))

// clickable is like drawing, with parts that can be clicked.
func clickable(clicked func(move uint64), draw markingFunc) View {
	d := &clickableDrawing{}
	d.ExtendBaseWidget(d)
	return View{Content: d, Update: d.setUp(clicked, draw)}
}

// setUp returns how to update the drawing.
func (d *clickableDrawing) setUp(clicked func(uint64), draw markingFunc) func(*model.Snapshot) {
	var latest *model.Snapshot
	d.clicked = clicked
	d.Draw = func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		d.targets = d.targets[:0]
		mark := func(b sketch.Box, move uint64) { d.targets = append(d.targets, target{b, move}) }
		if latest != nil {
			draw(sheet{Pad: pad, size: size, colors: colors, u: control.Unit()}, latest, mark)
		}
	}
	return func(s *model.Snapshot) {
		latest = s
		d.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (d *clickableDrawing) Tapped(e *fyne.PointEvent) {
	for _, t := range d.targets {
		if t.box.Contains(e.Position) {
			d.clicked(t.move)
			return
		}
	}
}

// Cursor implements desktop.Cursorable.
func (*clickableDrawing) Cursor() desktop.Cursor { return desktop.PointerCursor }
