package sketch

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2/canvas"
)

// A pill is a shape with round ends. It is painted once and then only copied, which
// costs a fraction of Fyne's rounded rectangle where there is no graphics card.
type pill struct {
	raster *canvas.Raster
	color  color.NRGBA
	edge   float32 // the width of its outline, or 0 if it is filled
}

// Pill draws a box with round ends. Pills should be drawn in the same order each time.
func (p *Pad) Pill(b Box, fill color.NRGBA) { p.add(p.pills.next().at(b, fill, 0)) }

// Outline draws the edge of a pill, on the inside of its box.
func (p *Pad) Outline(b Box, c color.NRGBA, width float32) { p.add(p.outlines.next().at(b, c, width)) }

// at returns the pill's picture, placed on whole pixels.
func (s *pill) at(b Box, c color.NRGBA, edge float32) *canvas.Raster {
	if s.raster == nil {
		s.raster = &canvas.Raster{Generator: s.paint, ScaleMode: canvas.ImageScalePixels}
	}
	if s.color != c || s.edge != edge {
		s.color = c
		s.edge = edge
		s.raster.Refresh()
	}
	w, h := round(b.W), round(b.H)
	Box{round(b.X + (b.W-w)/2), round(b.Y + (b.H-h)/2), w, h}.Place(s.raster)
	return s.raster
}

func (s *pill) paint(w, h int) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, w, h))
	radius := float64(min(w, h)) / 2
	edge := float64(s.edge * float32(w) / s.raster.Size().Width)
	for y := range h {
		for x := range w {
			dx := max(0, math.Abs(float64(2*x+1-w))/2-float64(w)/2+radius)
			dy := max(0, math.Abs(float64(2*y+1-h))/2-float64(h)/2+radius)
			depth := radius - math.Sqrt(dx*dx+dy*dy)
			share := covered(depth)
			if s.edge > 0 {
				share -= covered(depth - edge)
			}
			c := s.color
			c.A = uint8(float64(c.A) * share)
			picture.SetNRGBA(x, y, c)
		}
	}
	return picture
}

// covered returns how much of a pixel lies in a shape, given how deep in it its centre is.
func covered(depth float64) float64 { return max(0, min(depth+0.5, 1)) }

func round(f float32) float32 { return float32(math.Round(float64(f))) }
