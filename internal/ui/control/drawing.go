package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/sketch"
)

// A Drawing is a widget that is drawn by a function, whenever it is refreshed.
type Drawing struct {
	widget.BaseWidget
	Draw func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette)
}

// NewDrawing returns a drawing.
func NewDrawing(draw func(*sketch.Pad, fyne.Size, sketch.Palette)) *Drawing {
	d := &Drawing{Draw: draw}
	d.ExtendBaseWidget(d)
	return d
}

// CreateRenderer implements fyne.Widget.
func (d *Drawing) CreateRenderer() fyne.WidgetRenderer {
	return sketch.NewPad(d, func(pad *sketch.Pad, size fyne.Size) { d.Draw(pad, size, sketch.Colors(d)) })
}
