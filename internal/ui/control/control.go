// Package control has the parts that views are made of: buttons, sliders, text
// entries, prose, drawings, layouts and the theme. It knows nothing of the puzzle.
//
// Fyne gives keys only to the widget with the focus. These controls keep the few
// that they need and pass the rest on to their canvas, so that the window's keys
// work wherever the focus is.
package control

import "fyne.io/fyne/v2"

// canvasOf returns the canvas that shows a control which has the focus or the pointer.
func canvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

func passRune(o fyne.CanvasObject, r rune) {
	if c := canvasOf(o); c != nil {
		c.OnTypedRune()(r)
	}
}

func passKey(o fyne.CanvasObject, e *fyne.KeyEvent) {
	if c := canvasOf(o); c != nil {
		c.OnTypedKey()(e)
	}
}

// PassKey hands a key that a control has no use for to the window.
func PassKey(o fyne.CanvasObject, e *fyne.KeyEvent) { passKey(o, e) }

// Covered reports whether a dialog or menu lies over a canvas.
func Covered(c fyne.Canvas) bool { return c.Overlays().Top() != nil }

// Unfocus takes the focus from any control in a part of the screen that is going away.
func Unfocus(part fyne.CanvasObject) {
	switch o := part.(type) {
	case *fyne.Container:
		for _, child := range o.Objects {
			Unfocus(child)
		}
	case fyne.Focusable:
		if c := canvasOf(part); c != nil && c.Focused() == o {
			c.Unfocus()
		}
	}
}

// IsEnter reports whether a key is Enter, on the main keys or the number pad.
func IsEnter(e *fyne.KeyEvent) bool { return e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter }

// A LayoutFunc is a fyne.Layout that places its objects by a function. It asks
// for no room, so nothing in it can make the window grow.
type LayoutFunc func(size fyne.Size)

// MinSize implements fyne.Layout.
func (LayoutFunc) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout implements fyne.Layout.
func (f LayoutFunc) Layout(_ []fyne.CanvasObject, size fyne.Size) { f(size) }
