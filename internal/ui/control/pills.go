package control

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hanoi/internal/sketch"
)

// pilled is the renderer of one of Fyne's widgets, with pills in place of its round
// shapes. Without a graphics card, Fyne's circles and rounded rectangles are
// the costliest things in a frame, even while they are transparent.
type pilled struct {
	fyne.WidgetRenderer
	round map[fyne.CanvasObject]bool
	pills *Drawing
}

// withPills wraps a renderer. Under, if set, draws beneath the pills.
func withPills(inner fyne.WidgetRenderer, under func(*sketch.Pad, fyne.Size, sketch.Palette)) pilled {
	r := pilled{WidgetRenderer: inner, round: map[fyne.CanvasObject]bool{}}
	for _, o := range inner.Objects() {
		_, r.round[o] = roundFill(o)
	}
	r.pills = NewDrawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		if under != nil {
			under(pad, size, colors)
		}
		for _, o := range inner.Objects() {
			if fill, _ := roundFill(o); r.round[o] && fill.A > 0 {
				pad.Pill(sketch.Box{X: o.Position().X, Y: o.Position().Y, W: o.Size().Width, H: o.Size().Height}, fill)
			}
		}
	})
	return r
}

// roundFill returns the colour of a round shape, or false for any other object.
func roundFill(o fyne.CanvasObject) (color.NRGBA, bool) {
	switch shape := o.(type) {
	case *canvas.Circle:
		return color.NRGBAModel.Convert(shape.FillColor).(color.NRGBA), true
	case *canvas.Rectangle:
		return color.NRGBAModel.Convert(shape.FillColor).(color.NRGBA), shape.CornerRadius > 0
	default:
		return color.NRGBA{}, false
	}
}

func (r pilled) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.pills.Resize(size)
}

func (r pilled) Refresh() {
	r.WidgetRenderer.Refresh()
	r.pills.Refresh()
}

// Objects has the pills where the first round shape was, and none of the round shapes.
func (r pilled) Objects() (objects []fyne.CanvasObject) {
	placed := false
	for _, o := range r.WidgetRenderer.Objects() {
		switch {
		case !r.round[o]:
			objects = append(objects, o)
		case !placed:
			objects = append(objects, r.pills)
			placed = true
		}
	}
	return objects
}
