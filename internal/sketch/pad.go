// Package sketch lets a widget draw itself afresh each time, while the canvas
// objects behind it are kept and only moved. Fyne repaints only if one changed.
package sketch

import (
	"image/color"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// A Pad is a widget's renderer, and what the widget draws on.
type Pad struct {
	owner   fyne.CanvasObject
	draw    func(*Pad, fyne.Size)
	objects []fyne.CanvasObject // in the order drawn
	count   int
	changed bool

	rects pool[canvas.Rectangle]
	texts pool[canvas.Text]
	lines pool[canvas.Line]
}

// NewPad returns the renderer for a widget that is drawn by a function.
func NewPad(owner fyne.CanvasObject, draw func(*Pad, fyne.Size)) *Pad {
	return &Pad{owner: owner, draw: draw}
}

// Destroy implements fyne.WidgetRenderer.
func (p *Pad) Destroy() {}

// Layout implements fyne.WidgetRenderer.
func (p *Pad) Layout(fyne.Size) { p.Refresh() }

// MinSize never changes, so what is drawn cannot make a window grow.
func (p *Pad) MinSize() fyne.Size { return fyne.NewSize(1, 1) }

// Objects implements fyne.WidgetRenderer.
func (p *Pad) Objects() []fyne.CanvasObject { return p.objects }

// Refresh draws again.
func (p *Pad) Refresh() {
	p.count, p.changed, p.rects.used, p.texts.used, p.lines.used = 0, false, 0, 0, 0
	if size := p.owner.Size(); size.Width > 1 && size.Height > 1 {
		p.draw(p, size)
	}
	if p.changed || p.count < len(p.objects) {
		p.objects = p.objects[:p.count]
		canvas.Refresh(p.owner)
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

// A Box is a place on a pad.
type Box struct{ X, Y, W, H float32 }

// Grow returns the box with a border on every side.
func (b Box) Grow(by float32) Box { return Box{b.X - by, b.Y - by, b.W + 2*by, b.H + 2*by} }

// Centre returns the middle of the box.
func (b Box) Centre() fyne.Position { return fyne.NewPos(b.X+b.W/2, b.Y+b.H/2) }

// Contains reports whether a point is in the box.
func (b Box) Contains(p fyne.Position) bool {
	return p.X >= b.X && p.X <= b.X+b.W && p.Y >= b.Y && p.Y <= b.Y+b.H
}

// Place gives a canvas object the box.
func (b Box) Place(o fyne.CanvasObject) {
	o.Move(fyne.NewPos(b.X, b.Y))
	o.Resize(fyne.NewSize(b.W, b.H))
}

// A Style is how a box is painted.
type Style struct {
	Fill, Stroke  color.NRGBA
	Width, Radius float32
}

// Rect draws a box.
func (p *Pad) Rect(b Box, s Style) {
	r := p.rects.next()
	p.paint(&r.FillColor, s.Fill)
	p.paint(&r.StrokeColor, s.Stroke)
	set(p, &r.StrokeWidth, s.Width)
	set(p, &r.CornerRadius, s.Radius)
	b.Place(r)
	p.add(r)
}

// Fill draws a plain box.
func (p *Pad) Fill(b Box, c color.NRGBA) { p.Rect(b, Style{Fill: c}) }

// Line draws a line.
func (p *Pad) Line(from, to fyne.Position, c color.NRGBA, width float32) {
	l := p.lines.next()
	p.paint(&l.StrokeColor, c)
	set(p, &l.StrokeWidth, width)
	set(p, &l.Position1, from)
	set(p, &l.Position2, to)
	p.add(l)
}

// Arrow draws a line with a head.
func (p *Pad) Arrow(from, to fyne.Position, c color.NRGBA, width float32) {
	p.Line(from, to, c, width)
	back := math.Atan2(float64(from.Y-to.Y), float64(from.X-to.X))
	for _, side := range []float64{-0.5, 0.5} {
		sin, cos := math.Sincos(back + side)
		p.Line(to, to.AddXY(4.5*width*float32(cos), 4.5*width*float32(sin)), c, width)
	}
}

// A Font is how text is set.
type Font struct {
	Size       float32
	Color      color.NRGBA
	Bold, Mono bool
	Align      fyne.TextAlign
}

func (f Font) style() fyne.TextStyle { return fyne.TextStyle{Bold: f.Bold, Monospace: f.Mono} }

// Measure returns the size of a text. Sizes are whole, since Fyne keeps a
// texture for each.
func (f Font) Measure(s string) fyne.Size { return fyne.MeasureText(s, f.whole(), f.style()) }

func (f Font) whole() float32 { return max(1, float32(int(f.Size))) }

// Fit returns the font, made smaller if the text would be wider than a width.
func (f Font) Fit(s string, width float32) Font {
	if w := f.Measure(s).Width; w > width {
		f.Size = f.whole() * width / w
	}
	return f
}

// Text draws one line, aligned on x and centred on y, and returns its width.
func (p *Pad) Text(s string, x, y float32, f Font) float32 {
	t, size := p.texts.next(), f.Measure(s)
	set(p, &t.Text, s)
	set(p, &t.TextSize, f.whole())
	set(p, &t.TextStyle, f.style())
	p.paint(&t.Color, f.Color)
	switch f.Align {
	case fyne.TextAlignCenter:
		x -= size.Width / 2
	case fyne.TextAlignTrailing:
		x -= size.Width
	default:
	}
	Box{x, y - size.Height/2, size.Width, size.Height}.Place(t)
	p.add(t)
	return size.Width
}

// Wrap breaks a text into lines that fit a width.
func (f Font) Wrap(s string, width float32) (lines []string) {
	if f.Measure(s).Width <= width {
		return []string{s}
	}
	line := ""
	for word := range strings.FieldsSeq(s) {
		if line != "" && f.Measure(line+word).Width > width {
			lines, line = append(lines, strings.TrimSpace(line)), ""
		}
		line += word + " "
	}
	return append(lines, strings.TrimSpace(line))
}

// Leading returns the distance from one line to the next.
func (f Font) Leading() float32 { return 1.35 * f.whole() }

// Paragraph draws wrapped text below a height, and returns the height below it.
func (p *Pad) Paragraph(s string, x, top, width float32, f Font) float32 {
	for _, line := range f.Wrap(s, width) {
		p.Text(line, x, top+f.Leading()/2, f)
		top += f.Leading()
	}
	return top
}
