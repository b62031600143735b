package sketch

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2/canvas"
)

// A pill is a shape with round ends. It is painted once and then only copied,
// which costs a third of Fyne's rounded rectangle where there is no graphics card.
type pill struct {
	raster *canvas.Raster
	fill   color.NRGBA
}

// Pill draws a box with round ends. Pills should be drawn in the same order each time.
func (p *Pad) Pill(b Box, fill color.NRGBA) {
	s := p.pills.next()
	if s.raster == nil {
		s.raster = &canvas.Raster{Generator: s.paint, ScaleMode: canvas.ImageScalePixels}
	}
	if s.fill != fill {
		s.fill = fill
		s.raster.Refresh()
	}
	w, h := round(b.W), round(b.H)
	Box{round(b.X + (b.W-w)/2), round(b.Y + (b.H-h)/2), w, h}.Place(s.raster)
	p.add(s.raster)
}

func (s *pill) paint(w, h int) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, w, h))
	radius := float64(min(w, h)) / 2
	for y := range h {
		for x := range w {
			dx := max(0, math.Abs(float64(2*x+1-w))/2-float64(w)/2+radius)
			dy := max(0, math.Abs(float64(2*y+1-h))/2-float64(h)/2+radius)
			c := s.fill
			c.A = uint8(float64(c.A) * max(0, min(radius+0.5-math.Sqrt(dx*dx+dy*dy), 1)))
			picture.SetNRGBA(x, y, c)
		}
	}
	return picture
}

func round(f float32) float32 { return float32(math.Round(float64(f))) }
