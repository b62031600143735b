package sketch

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/vector"
)

// A picture is many shapes that seldom change. They are painted once, and then
// cost a frame no more than a single shape does.
type picture struct {
	raster  *canvas.Raster
	subject any
	paint   func(*Brush)
}

// Picture draws a picture that lies within a box. It is painted again only when the
// subject changes, so that must be all that paint and the box depend on.
func (p *Pad) Picture(b Box, subject any, paint func(*Brush)) {
	s := p.pictures.next()
	s.paint = paint
	if s.raster == nil {
		s.raster = &canvas.Raster{Generator: s.generate, ScaleMode: canvas.ImageScalePixels}
	}
	Box{round(b.X), round(b.Y), round(b.W), round(b.H)}.Place(s.raster)
	if s.subject != subject {
		s.subject = subject
		s.raster.Refresh()
	}
	p.add(s.raster)
}

func (s *picture) generate(w, h int) image.Image {
	b := &Brush{
		pixels: image.NewRGBA(image.Rect(0, 0, w, h)),
		corner: s.raster.Position(),
		scale:  float32(w) / s.raster.Size().Width,
	}
	s.paint(b)
	return b.pixels
}

// A Brush collects shapes, which Fill then paints in one colour. Its places are
// those of the pad.
type Brush struct {
	pixels *image.RGBA
	corner fyne.Position // of the picture, on the pad
	scale  float32       // pixels to a unit of the canvas

	shapes     [][]fyne.Position // the corners of each, in the picture's pixels
	touched    image.Rectangle   // the pixels around those corners
	rasterizer vector.Rasterizer
}

// Line adds a line.
func (b *Brush) Line(from, to fyne.Position, width float32) {
	dx, dy := to.X-from.X, to.Y-from.Y
	length := float32(math.Hypot(float64(dx), float64(dy)))
	if length == 0 {
		return
	}
	side := fyne.NewDelta(dy/length*width/2, -dx/length*width/2)
	b.polygon(from.Add(side), to.Add(side), to.Subtract(side), from.Subtract(side))
}

// Dot adds a round dot.
func (b *Brush) Dot(at fyne.Position, radius float32) {
	const corners = 16
	var points [corners]fyne.Position
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		points[i] = at.AddXY(radius*float32(cos), radius*float32(sin))
	}
	b.polygon(points[:]...)
}

// polygon adds a shape. All must be clockwise, or they would cancel where they overlap.
func (b *Brush) polygon(corners ...fyne.Position) {
	shape := make([]fyne.Position, len(corners))
	for i, corner := range corners {
		x := b.scale * (corner.X - b.corner.X)
		y := b.scale * (corner.Y - b.corner.Y)
		shape[i] = fyne.NewPos(x, y)
		b.touched = b.touched.Union(image.Rect(int(x), int(y), int(x)+1, int(y)+1))
	}
	b.shapes = append(b.shapes, shape)
}

// Fill paints the shapes that were added since the last Fill. It goes over only
// the pixels around them, which for a dot are a small part of the picture.
func (b *Brush) Fill(c color.NRGBA) {
	if area := b.touched.Intersect(b.pixels.Bounds()); !area.Empty() {
		b.rasterizer.Reset(area.Dx(), area.Dy())
		left, top := float32(area.Min.X), float32(area.Min.Y)
		for _, shape := range b.shapes {
			b.rasterizer.MoveTo(shape[0].X-left, shape[0].Y-top)
			for _, corner := range shape[1:] {
				b.rasterizer.LineTo(corner.X-left, corner.Y-top)
			}
			b.rasterizer.ClosePath()
		}
		b.rasterizer.Draw(b.pixels, area, image.NewUniform(c), image.Point{})
	}
	b.shapes = nil
	b.touched = image.Rectangle{}
}
