package sketch

import (
	"image"
	"image/color"
	"math"
)

// A pill is a shape with round ends. It is painted once and then only copied, which
// costs a fraction of Fyne's rounded rectangle where there is no graphics card.
type pill struct {
	color color.NRGBA
	edge  float32 // the width of its outline, or 0 if it is filled
	round bool    // it is shaded as a solid thing
}

// Pill draws a box with round ends.
func (p *Pad) Pill(b Box, fill color.NRGBA) { p.stamp(b.onPixels(), pill{color: fill}) }

// Body draws a pill that is lit from above. Its middle has the colour itself.
func (p *Pad) Body(b Box, fill color.NRGBA) { p.stamp(b.onPixels(), pill{color: fill, round: true}) }

// Outline draws the edge of a pill, on the inside of its box.
func (p *Pad) Outline(b Box, c color.NRGBA, width float32) {
	p.stamp(b.onPixels(), pill{color: c, edge: width})
}

// onPixels returns the nearest box of whole pixels.
func (b Box) onPixels() Box {
	w, h := round(b.W), round(b.H)
	return Box{round(b.X + (b.W-w)/2), round(b.Y + (b.H-h)/2), w, h}
}

func (s pill) paint(picture *image.RGBA, scale float32) {
	w, h := picture.Rect.Dx(), picture.Rect.Dy()
	radius := float64(min(w, h)) / 2
	edge := float64(s.edge * scale)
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
			r, g, b, a := c.RGBA()
			picture.SetRGBA(x, y, color.RGBA{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: uint8(a >> 8)})
		}
	}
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
