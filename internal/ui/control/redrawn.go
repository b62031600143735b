package control

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/sketch"
)

// redrawn is the renderer of one of Fyne's widgets, which lays it out and colours it as ever. But a
// drawing stands in for its round shapes and its words: without a graphics card, those are the
// costliest things in a frame, even while they are transparent.
type redrawn struct {
	fyne.WidgetRenderer
	replaced map[fyne.CanvasObject]bool
	drawing  *Drawing
}

// parts are what the drawing stands in for.
type parts struct {
	shapes []fyne.CanvasObject
	words  *widget.RichText // nil if the widget has none
}

func redraw(inner fyne.WidgetRenderer, draw func(*sketch.Pad, parts, sketch.Palette)) redrawn {
	r := redrawn{WidgetRenderer: inner, replaced: map[fyne.CanvasObject]bool{}}
	var all parts
	for _, o := range inner.Objects() {
		if _, isRound := roundFill(o); isRound {
			all.shapes = append(all.shapes, o)
			r.replaced[o] = true
		}
		if words, isText := o.(*widget.RichText); isText {
			all.words = words
			r.replaced[o] = true
		}
	}
	r.drawing = NewDrawing(func(pad *sketch.Pad, _ fyne.Size, colors sketch.Palette) { draw(pad, all, colors) })
	return r
}

// roundFill returns the colour of a round shape, or false for any other object.
func roundFill(o fyne.CanvasObject) (color.NRGBA, bool) {
	switch shape := o.(type) {
	case *canvas.Circle:
		return plainColor(shape.FillColor), true
	case *canvas.Rectangle:
		return plainColor(shape.FillColor), shape.CornerRadius > 0
	default:
		return color.NRGBA{}, false
	}
}

func plainColor(c color.Color) color.NRGBA { return color.NRGBAModel.Convert(c).(color.NRGBA) }

func boxOf(o fyne.CanvasObject) sketch.Box {
	return sketch.Box{X: o.Position().X, Y: o.Position().Y, W: o.Size().Width, H: o.Size().Height}
}

func (r redrawn) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.drawing.Resize(size)
}

func (r redrawn) Refresh() {
	r.WidgetRenderer.Refresh()
	r.drawing.Refresh()
}

// Objects has the drawing where the first of its parts was, and none of those.
func (r redrawn) Objects() (objects []fyne.CanvasObject) {
	placed := false
	for _, o := range r.WidgetRenderer.Objects() {
		switch {
		case !r.replaced[o]:
			objects = append(objects, o)
		case !placed:
			objects = append(objects, r.drawing)
			placed = true
		}
	}
	return objects
}
