package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/sketch"
)

// A button keeps Enter for itself, and hands other keys to the window: Fyne gives
// them only to the widget with the focus.
type button struct {
	widget.Button
	w *window
}

func (w *window) button(text string, icon fyne.Resource, action func()) *button {
	b := &button{w: w}
	b.Text, b.Icon, b.OnTapped, b.Importance = text, icon, w.doing(action), widget.LowImportance
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer backs a plain button with a pill, which is cheaper to paint in
// every frame than the background that it would have at medium importance.
func (b *button) CreateRenderer() fyne.WidgetRenderer {
	back := newDrawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		if b.Importance == widget.LowImportance {
			pad.Pill(sketch.Box{W: size.Width, H: size.Height}, sketch.Mix(colors.Back, colors.Ink, 0.11))
		}
	})
	return backed{b.Button.CreateRenderer(), back}
}

type backed struct {
	fyne.WidgetRenderer
	back *drawing
}

func (r backed) Layout(size fyne.Size) { r.back.Resize(size); r.WidgetRenderer.Layout(size) }
func (r backed) Refresh()              { r.back.Refresh(); r.WidgetRenderer.Refresh() }

func (r backed) Objects() []fyne.CanvasObject {
	return append([]fyne.CanvasObject{r.back}, r.WidgetRenderer.Objects()...)
}

func (b *button) TypedRune(r rune) { b.w.typedRune(r) }

func (b *button) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter {
		b.Tapped(nil)
	} else {
		b.w.typedKey(e)
	}
}

// highlight makes the button stand out whenever a condition holds.
func (b *button) highlight(when func() bool) *button {
	b.w.followers = append(b.w.followers, func() {
		importance := widget.LowImportance
		if when() {
			importance = widget.HighImportance
		}
		if b.Importance != importance {
			b.Importance = importance
			b.Refresh()
		}
	})
	return b
}
