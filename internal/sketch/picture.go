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
	upright bool // all its rows are alike
	paint   func(*Brush)
	painted *image.RGBA // the software painter asks for it in every frame
}

// Picture draws a picture that lies within a box. It is painted again only when the
// subject changes, so that must be all that paint and the box depend on.
func (p *Pad) Picture(b Box, subject any, paint func(*Brush)) {
	p.add(p.pictures.next().at(b, subject, paint))
}

// Upright is Picture for one whose rows are all alike. Only the first is kept, which is quicker to copy.
func (p *Pad) Upright(b Box, subject any, paint func(*Brush)) {
	s := p.uprights.next()
	s.upright = true
	p.add(s.at(b, subject, paint))
}

func (s *picture) at(b Box, subject any, paint func(*Brush)) *canvas.Raster {
	s.paint = paint
	if s.raster == nil {
		s.raster = &canvas.Raster{Generator: s.generate, ScaleMode: canvas.ImageScalePixels}
	}
	Box{round(b.X), round(b.Y), round(b.W), round(b.H)}.Place(s.raster)
	if s.subject != subject {
		s.subject = subject
		s.painted = nil
		s.raster.Refresh()
	}
	return s.raster
}

func (s *picture) generate(w, h int) image.Image {
	if s.upright {
		h = 1
	}
	if s.painted != nil && s.painted.Rect.Size() == image.Pt(w, h) {
		return s.painted
	}
	b := &Brush{
		pixels: image.NewRGBA(image.Rect(0, 0, w, h)),
		corner: s.raster.Position(),
		scale:  float32(w) / s.raster.Size().Width,
	}
	s.paint(b)
	s.painted = b.pixels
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
	b.Shape(from.Add(side), to.Add(side), to.Subtract(side), from.Subtract(side))
}

// Arrowhead adds one of some length, in the middle of a line.
func (b *Brush) Arrowhead(from, to fyne.Position, length float32) {
	dx, dy := to.X-from.X, to.Y-from.Y
	half := length / 2 / float32(math.Hypot(float64(dx), float64(dy)))
	middle := from.AddXY(dx/2, dy/2)
	tail := middle.SubtractXY(dx*half, dy*half)
	side := fyne.NewDelta(0.8*dy*half, -0.8*dx*half)
	b.Shape(tail.Add(side), middle.AddXY(dx*half, dy*half), tail.Subtract(side))
}

// Dot adds a round dot.
func (b *Brush) Dot(at fyne.Position, radius float32) {
	const corners = 24
	var points [corners]fyne.Position
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		points[i] = at.AddXY(radius*float32(cos), radius*float32(sin))
	}
	b.Shape(points[:]...)
}

// Box adds a box.
func (b *Brush) Box(box Box) { b.Taper(box.X+box.W/2, box.Y, box.W, box.Y+box.H, box.W) }

// Taper adds a shape that is centred on x, and has one width at its top and another at its bottom.
func (b *Brush) Taper(x, top, topWidth, bottom, bottomWidth float32) {
	b.Shape(fyne.NewPos(x-topWidth/2, top), fyne.NewPos(x+topWidth/2, top),
		fyne.NewPos(x+bottomWidth/2, bottom), fyne.NewPos(x-bottomWidth/2, bottom))
}

// Star adds a star with some points, between two circles.
func (b *Brush) Star(at fyne.Position, points int, inner, outer float32) {
	corners := make([]fyne.Position, 2*points)
	for i := range corners {
		radius := []float32{outer, inner}[i%2]
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(points))
		corners[i] = at.AddXY(radius*float32(sin), -radius*float32(cos))
	}
	b.Shape(corners...)
}

// Shape adds a shape by its corners. All must be clockwise, or they would cancel where they overlap.
func (b *Brush) Shape(corners ...fyne.Position) {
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
func (b *Brush) Fill(c color.NRGBA) { b.fill(image.NewUniform(c)) }

// Shade is Fill with a colour for each place.
func (b *Brush) Shade(colorAt func(fyne.Position) color.NRGBA) {
	shades := image.NewNRGBA(b.touched.Intersect(b.pixels.Bounds()))
	for y := shades.Rect.Min.Y; y < shades.Rect.Max.Y; y++ {
		for x := shades.Rect.Min.X; x < shades.Rect.Max.X; x++ {
			shades.SetNRGBA(x, y, colorAt(b.corner.AddXY((float32(x)+0.5)/b.scale, (float32(y)+0.5)/b.scale)))
		}
	}
	b.fill(shades)
}

// Glow paints a light that fades to nothing at some radius.
func (b *Brush) Glow(at fyne.Position, radius float32, c color.NRGBA) {
	b.Dot(at, radius)
	b.Shade(func(p fyne.Position) color.NRGBA {
		near := 1 - min(float32(math.Hypot(float64(p.X-at.X), float64(p.Y-at.Y)))/radius, 1)
		return Fade(c, near*near)
	})
}

// FadeSides has all that is painted so far fade out towards the picture's left and right.
func (b *Brush) FadeSides(width float32) {
	bounds := b.pixels.Bounds()
	for x := range bounds.Dx() {
		share := ramp(float64(min(x, bounds.Dx()-1-x)), 0, float64(width*b.scale))
		for y := 0; share < 1 && y < bounds.Dy(); y++ {
			pixel := b.pixels.Pix[b.pixels.PixOffset(x, y):][:4]
			for channel := range pixel {
				pixel[channel] = uint8(float64(pixel[channel]) * share)
			}
		}
	}
}

func (b *Brush) fill(source image.Image) {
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
		b.rasterizer.Draw(b.pixels, area, source, area.Min)
	}
	b.shapes = nil
	b.touched = image.Rectangle{}
}
