package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/sketch"
)

// A drawing is a widget that is drawn by a function, from the session's state.
type drawing struct {
	widget.BaseWidget
	draw func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette)
}

func newDrawing(draw func(*sketch.Pad, fyne.Size, sketch.Palette)) *drawing {
	d := &drawing{draw: draw}
	d.ExtendBaseWidget(d)
	return d
}

// drawing returns one that follows the session.
func (w *window) drawing(draw func(*sketch.Pad, fyne.Size, sketch.Palette)) *drawing {
	d := newDrawing(draw)
	w.followers = append(w.followers, d.Refresh)
	return d
}

func (d *drawing) CreateRenderer() fyne.WidgetRenderer {
	return sketch.NewPad(d, func(pad *sketch.Pad, size fyne.Size) { d.draw(pad, size, sketch.Colors(d)) })
}

// reading shows a setting's name and its value, in one size so that they share a baseline.
func (w *window) reading(name string, value func() string) *drawing {
	return w.drawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		u := unit()
		font := sketch.Font{Size: 14 * u, Color: colors.Muted}
		width := pad.Text(name, 4*u, size.Height/2, font)
		font.Color, font.Bold = colors.Ink, true
		pad.Text(value(), width+10*u, size.Height/2, font.Fit(value(), size.Width-width-4*u))
	})
}

// note shows a few lines of explanation.
func (w *window) note(text func() string) *drawing {
	return w.drawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		pad.Paragraph(text(), 4*unit(), 0, size.Width-8*unit(), sketch.Font{Size: 13 * unit(), Color: colors.Muted})
	})
}
