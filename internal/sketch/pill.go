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
	raster  *canvas.Raster
	color   color.NRGBA
	edge    float32      // the width of its outline, or 0 if it is filled
	round   bool         // it is shaded as a solid thing
	painted *image.NRGBA // the software painter asks for it in every frame
}

// Pill draws a box with round ends. Pills should be drawn in the same order each time.
func (p *Pad) Pill(b Box, fill color.NRGBA) { p.add(p.pills.next().at(b, fill, 0)) }

// Body draws a pill that is lit from above. Its middle has the colour itself.
func (p *Pad) Body(b Box, fill color.NRGBA) {
	s := p.bodies.next()
	s.round = true
	p.add(s.at(b, fill, 0))
}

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
		s.painted = nil
		s.raster.Refresh()
	}
	w, h := round(b.W), round(b.H)
	Box{round(b.X + (b.W-w)/2), round(b.Y + (b.H-h)/2), w, h}.Place(s.raster)
	return s.raster
}

func (s *pill) paint(w, h int) image.Image {
	if s.painted != nil && s.painted.Rect.Size() == image.Pt(w, h) {
		return s.painted
	}
	picture := image.NewNRGBA(image.Rect(0, 0, w, h))
	s.painted = picture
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
			if s.round {
				c = shaded(c, (float64(y)+0.5)/float64(h), dx/radius, depth/radius)
			}
			c.A = uint8(float64(c.A) * share)
			picture.SetNRGBA(x, y, c)
		}
	}
	return picture
}

// shaded returns the colour of a solid pill at some share of its height, from the top. End is
// how far the place is into a round end, and depth how far from the edge, both from 0 to 1.
func shaded(c color.NRGBA, down, end, depth float64) color.NRGBA {
	white, black := RGB(0xffffff), RGB(0x0a1030)
	light := 0.22*ramp(down, 0.36, 0.05) + 0.4*ramp(math.Abs(down-0.17), 0.075, 0.03)*ramp(end, 0.55, 0.1)
	dark := 0.36*ramp(down, 0.62, 1.05) + 0.16*ramp(depth, 0.14, 0)
	return Mix(Mix(c, white, float32(light)), black, float32(dark))
}

// ramp goes smoothly from 0 where x is at one value to 1 where it is at another.
func ramp(x, zero, one float64) float64 {
	t := max(0, min((x-zero)/(one-zero), 1))
	return t * t * (3 - 2*t)
}

// covered returns how much of a pixel lies in a shape, given how deep in it its centre is.
func covered(depth float64) float64 { return max(0, min(depth+0.5, 1)) }

func round(f float32) float32 { return float32(math.Round(float64(f))) }
