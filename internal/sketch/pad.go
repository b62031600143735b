// Package sketch lets a widget draw itself afresh each time, while the canvas
// objects behind it are kept and only moved. Fyne repaints only if one changed.
package sketch

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// A Pad is a widget's renderer, and what the widget draws on.
type Pad struct {
	owner   fyne.CanvasObject
	draw    func(*Pad, fyne.Size)
	size    fyne.Size           // at which it was last drawn
	objects []fyne.CanvasObject // in the order drawn
	count   int
	changed bool

	texts    pool[canvas.Text]
	lines    pool[canvas.Line]
	pictures pool[picture]
	uprights pool[picture]
	stamps   stamps
	blank    canvas.Rectangle
}

// NewPad returns the renderer for a widget that is drawn by a function.
func NewPad(owner fyne.CanvasObject, draw func(*Pad, fyne.Size)) *Pad {
	return &Pad{owner: owner, draw: draw}
}

// Destroy implements fyne.WidgetRenderer.
func (p *Pad) Destroy() {}

// Layout draws again for a new size. Fyne also calls it whenever a drawing has new objects.
func (p *Pad) Layout(size fyne.Size) {
	if size != p.size {
		p.Refresh()
	}
}

// MinSize never changes, so what is drawn cannot make a window grow.
func (p *Pad) MinSize() fyne.Size { return fyne.NewSize(1, 1) }

// Objects implements fyne.WidgetRenderer.
func (p *Pad) Objects() []fyne.CanvasObject { return p.objects }

// Refresh draws again.
func (p *Pad) Refresh() {
	// Fyne does not know a widget that is part of another by that name, but it knows what was drawn.
	known := p.owner
	if len(p.objects) > 0 {
		known = p.objects[0]
	}
	p.count, p.changed = 0, false
	p.texts.used = 0
	p.lines.used = 0
	p.stamps.restart()
	p.pictures.used = 0
	p.uprights.used = 0
	p.size = p.owner.Size()
	if p.size.Width > 1 && p.size.Height > 1 {
		p.draw(p, p.size)
	}
	if p.changed || p.count < len(p.objects) {
		p.objects = p.objects[:p.count]
		// Refreshing the widget itself would have all its pills painted again.
		if c := fyne.CurrentApp().Driver().CanvasForObject(known); c != nil {
			c.Refresh(&p.blank)
		}
	}
}

type pool[T any] struct {
	all  []*T
	used int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.all) {
		p.all = append(p.all, new(T))
	}
	p.used++
	return p.all[p.used-1]
}

func (p *Pad) add(o fyne.CanvasObject) {
	if p.count == len(p.objects) {
		p.objects = append(p.objects, nil)
	}
	set(p, &p.objects[p.count], o)
	p.count++
}

func set[T comparable](p *Pad, field *T, value T) {
	if *field != value {
		*field, p.changed = value, true
	}
}

// paint is set for a colour, without the allocation when it is unchanged.
func (p *Pad) paint(field *color.Color, c color.NRGBA) {
	if old, ok := (*field).(color.NRGBA); !ok || old != c {
		*field, p.changed = c, true
	}
}
