package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
)

// Mark says that a box of a drawing can be clicked, and what that does.
type Mark func(b sketch.Box, clicked func())

// A Clickable is a drawing with boxes that can be clicked. It is for embedding.
type Clickable struct {
	control.Drawing
	kit     Kit
	targets []target
}

type target struct {
	box     sketch.Box
	clicked func()
}

// Clickable is like Drawing, with parts that can be clicked.
func (k Kit) Clickable(draw func(Sheet, Mark)) View {
	c := &Clickable{}
	return c.SetUp(c, k, draw)
}

// SetUp returns the view of a widget that is, or embeds, the Clickable.
func (c *Clickable) SetUp(self fyne.Widget, k Kit, draw func(Sheet, Mark)) View {
	c.kit = k
	c.Draw = OnSheet(func(p Sheet) {
		c.targets = c.targets[:0]
		draw(p, func(b sketch.Box, clicked func()) { c.targets = append(c.targets, target{b, clicked}) })
	})
	c.ExtendBaseWidget(self)
	return View{Content: self, Update: self.Refresh}
}

// Tapped implements fyne.Tappable.
func (c *Clickable) Tapped(e *fyne.PointEvent) {
	for _, t := range c.targets {
		if t.box.Contains(e.Position) {
			c.kit.Do(t.clicked)
			return
		}
	}
}

// Cursor implements desktop.Cursorable.
func (*Clickable) Cursor() desktop.Cursor { return desktop.PointerCursor }
