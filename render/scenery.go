package render

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"hanoi/internal/sketch"
)

// sceneryColors are those of what stands still.
type sceneryColors struct {
	glow, farHills, nearHills color.NRGBA
	verge                     color.NRGBA
	steel, steelLit, shadow   color.NRGBA
	glass, lamp               color.NRGBA
}

var (
	byNight = sceneryColors{
		glow: sketch.RGB(0x39428c), farHills: sketch.RGB(0x1b234a), nearHills: sketch.RGB(0x121a36),
		verge: sketch.RGB(0x2a3855),
		steel: sketch.RGB(0x41527a), steelLit: sketch.RGB(0x8498c2), shadow: sketch.RGB(0x273350),
		glass: sketch.RGB(0x6fe3f0), lamp: sketch.RGB(0xa9c4f5),
	}
	byDay = sceneryColors{
		glow: sketch.RGB(0xb5d9f7), farHills: sketch.RGB(0xb4d0e0), nearHills: sketch.RGB(0xb9d8c2),
		verge: sketch.RGB(0xb4c1d1),
		steel: sketch.RGB(0x9aabc4), steelLit: sketch.RGB(0xdbe4f0), shadow: sketch.RGB(0x6e809c),
		glass: sketch.RGB(0x35b4cf), lamp: sketch.RGB(0x7b8fae),
	}
)

// A backdrop is all that the pictures of the scenery depend on. They are painted once, and
// kept small: without a graphics card, each pixel of them costs time in every frame.
type backdrop struct {
	view
	sceneryColors
	back, accent color.NRGBA
	framed       bool // the sky has other things beside it, and fades out towards them
}

func (p *painter) backdrop() backdrop {
	b := backdrop{view: p.view, sceneryColors: byDay, back: p.Back, accent: p.Accent, framed: p.Bare}
	if p.Dark {
		b.sceneryColors = byNight
	}
	b.field = nil // each run has a new one, and what counts of it is in the scales
	return b
}

// scenery draws the horizon, the ground and the lane.
func (p *painter) scenery() {
	b := p.backdrop()
	p.overhead(b)
	height := min(36*p.unit, 0.22*(p.base-p.headroom))
	band := sketch.Box{Y: p.base - height, W: p.size.Width, H: height + 2*p.unit}
	p.Picture(band, b, func(brush *sketch.Brush) {
		b.paintHorizon(brush, height)
		if b.framed {
			brush.FadeSides(16 * b.unit)
		}
	})
	p.laneEdge(p.laneTop(), b)
	p.laneEdge(p.y(p.field.LaneY)+5*p.unit, b)
}

// laneEdge draws a row of dashes at some height.
func (p *painter) laneEdge(y float32, b backdrop) {
	row := sketch.Box{X: 18 * b.unit, Y: y - b.unit, W: b.fieldWidth - 21*b.unit, H: 2 * b.unit}
	p.Upright(row, b, func(brush *sketch.Brush) {
		for x := row.X; x < b.fieldWidth-12*b.unit; x += 36 * b.unit {
			brush.Box(sketch.Box{X: x, W: 9 * b.unit, H: b.size.Height})
		}
		brush.Fill(sketch.Mix(b.back, b.lamp, 0.55))
	})
}

func (b backdrop) paintHorizon(brush *sketch.Brush, height float32) {
	top := b.base - height
	brush.Box(sketch.Box{Y: top, W: b.size.Width, H: height})
	brush.Shade(func(at fyne.Position) color.NRGBA {
		down := (at.Y - top) / height
		return sketch.Fade(b.glow, min(1, down*down*(3.6-2.2*down)))
	})
	b.paintHills(brush, 0.58*height, 1.3, b.farHills)
	b.paintHills(brush, 0.3*height, 4.4, b.nearHills)
	brush.Box(sketch.Box{Y: b.base - 1, W: b.size.Width, H: 2 * b.unit})
	brush.Fill(b.verge)
}

// paintHills paints a range of some height. Ranges differ by their phase.
func (b backdrop) paintHills(brush *sketch.Brush, height float32, phase float64, c color.NRGBA) {
	outline := []fyne.Position{{Y: b.base}}
	for x := float32(0); x < b.size.Width+4; x += 4 {
		along := float64(x / (110 * b.unit))
		rise := 0.58 + 0.26*math.Sin(along+phase) + 0.12*math.Sin(2.3*along+2*phase) + 0.04*math.Sin(5.1*along)
		outline = append(outline, fyne.NewPos(x, b.base-height*float32(rise)))
	}
	brush.Shape(append(outline, fyne.NewPos(b.size.Width+4, b.base))...)
	brush.Fill(c)
}

// A post is all that the pictures of one tower depend on.
type post struct {
	backdrop
	x, top          float32
	width, padWidth float32
	lit             bool // it is the goal, or takes the picked ring
}

// paintPole paints a round pole.
func (t post) paintPole(brush *sketch.Brush) {
	brush.Box(sketch.Box{X: t.x - t.width, Y: t.top - 1, W: 2 * t.width, H: t.base - t.top})
	brush.Shade(func(at fyne.Position) color.NRGBA {
		across := (at.X-t.x)/t.width + 0.5
		if across < 0.3 {
			return sketch.Mix(t.steel, t.steelLit, max(across, 0)/0.3)
		}
		return sketch.Mix(t.steelLit, t.shadow, min((across-0.3)/0.6, 1))
	})
}

func (t post) paintLamp(brush *sketch.Brush) {
	lamp := t.lamp
	if t.lit {
		lamp = t.accent
	}
	brush.Glow(fyne.NewPos(t.x, t.top), 1.3*t.width, lamp)
	brush.Dot(fyne.NewPos(t.x, t.top), 0.55*t.width)
	brush.Fill(lamp)
}

// paintPad paints the platform that a tower stands on, with a row of lights.
func (t post) paintPad(brush *sketch.Brush) {
	bevel := min(8*t.unit, t.padWidth/12)
	brush.Taper(t.x, t.base, t.padWidth-2*bevel, t.base+padHeight*t.unit, t.padWidth)
	brush.Shade(func(at fyne.Position) color.NRGBA {
		return sketch.Mix(t.steel, t.shadow, max(0, min((at.Y-t.base)/(padHeight*t.unit), 1)))
	})
	edge := t.steelLit
	if t.lit {
		edge = t.accent
	}
	brush.Box(sketch.Box{X: t.x - t.padWidth/2 + bevel, Y: t.base, W: t.padWidth - 2*bevel, H: 2 * t.unit})
	brush.Fill(edge)
}

// padHeight is in units.
const padHeight = 10
