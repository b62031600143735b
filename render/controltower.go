package render

import (
	"cmp"
	"image/color"

	"fyne.io/fyne/v2"

	"hanoi/internal/sketch"
)

// A ControlTower says how the control tower looks. The zero one is at work under ATC's own rule.
type ControlTower struct {
	Lit  bool   // it is pointed at
	Off  bool   // it keeps no rings apart
	Note string // stands under its name
}

// A building is all that the picture of the control tower depends on.
type building struct {
	backdrop
	box      sketch.Box
	lit, off bool
}

// aerial returns where messages leave and reach the control tower.
func (v view) aerial() fyne.Position {
	b := v.controlTowerBox()
	return fyne.NewPos(b.Centre().X, b.Y+0.06*b.W)
}

// These are measured down from the aerial's tip, in the tower's widths.
const (
	roofHeight = 0.32
	cabHeight  = 1.12 // to the top of the shaft
)

func (p *painter) controlTower() {
	box := p.controlTowerBox()
	t := building{backdrop: p.backdrop(), box: box, lit: p.ControlTower.Lit, off: p.ControlTower.Off}
	x := box.Centre().X
	mast := sketch.Box{X: x - 0.06*box.W, Y: box.Y, W: 0.12 * box.W, H: roofHeight*box.W + 4}
	roof := box.Y + roofHeight*box.W
	cab := sketch.Box{X: x - 0.45*box.W, Y: roof, W: 0.9 * box.W, H: box.Y + min(cabHeight*box.W, box.H) - roof}
	shaft := sketch.Box{X: x - 0.2*box.W, Y: cab.Y + cab.H - 2, W: 0.4 * box.W, H: box.H - cab.H + 2 + 4*p.unit}
	p.Picture(shaft, t, t.paintShaft)
	p.Picture(mast, t, t.paintMast)
	p.Picture(cab, t, t.paintCab)

	note := cmp.Or(p.ControlTower.Note, "control tower")
	p.Text("ATC", x, p.base+21*p.unit, p.font(16, p.Ink).Heavy())
	p.Text(note, x, p.base+38*p.unit, p.font(13, p.Muted).Fit(note, box.W-8*p.unit))
}

func (t building) paintShaft(brush *sketch.Brush) {
	x, w := t.box.Centre().X, t.box.W
	top := t.box.Y + (cabHeight-0.1)*w
	widthAt := func(y float32) float32 { return w * (0.26 + 0.09*(y-top)/(t.base-top)) }
	concrete := func(at fyne.Position) color.NRGBA {
		if across := (at.X - x) / widthAt(at.Y); across < -0.12 {
			return sketch.Mix(t.steel, t.steelLit, 0.3)
		}
		return sketch.Mix(t.steel, t.shadow, 0.45)
	}
	brush.Taper(x, top, widthAt(top), t.base, widthAt(t.base))
	brush.Shade(concrete)
	for y := top + 0.4*w; y < t.base-0.6*w; y += 0.42 * w {
		brush.Box(sketch.Box{X: x + 0.02*w, Y: y, W: 0.045 * w, H: 0.11 * w})
	}
	brush.Fill(sketch.Fade(t.windows(), 0.55))
	brush.Box(sketch.Box{X: x - 0.2*w, Y: t.base - 0.2*w, W: 0.4 * w, H: 0.2*w + 3*t.unit})
	brush.Fill(t.steel)
	brush.Box(sketch.Box{X: x - 0.06*w, Y: t.base - 0.13*w, W: 0.12 * w, H: 0.13*w + 3*t.unit})
	brush.Fill(sketch.Fade(t.windows(), 0.7))
}

func (t building) windows() color.NRGBA {
	switch {
	case t.off:
		return t.shadow
	case t.lit:
		return sketch.Mix(t.glass, sketch.RGB(0xffffff), 0.45)
	default:
		return t.glass
	}
}

func (t building) paintMast(brush *sketch.Brush) {
	x, w := t.box.Centre().X, t.box.W
	tip := t.box.Y + 0.06*w
	brush.Taper(x, tip, 0.02*w, t.box.Y+0.36*w, 0.04*w)
	brush.Fill(sketch.Mix(t.steel, t.steelLit, 0.3))
	brush.Dot(fyne.NewPos(x, tip), 0.045*w)
	brush.Fill(t.windows())
}

func (t building) paintCab(brush *sketch.Brush) {
	x, w := t.box.Centre().X, t.box.W
	at := func(share float32) float32 { return t.box.Y + share*w }
	if !t.off {
		brush.Glow(fyne.NewPos(x, at(0.64)), 0.46*w, t.glass)
	}
	brush.Taper(x, at(0.46), 0.78*w, at(0.84), 0.6*w)
	brush.Shade(func(p fyne.Position) color.NRGBA {
		return sketch.Mix(t.windows(), t.shadow, max(0, (p.Y-at(0.46))/w))
	})
	for _, side := range []float32{-0.13, 0.13} {
		brush.Line(fyne.NewPos(x+side*w, at(0.46)), fyne.NewPos(x+0.77*side*w, at(0.84)), 0.025*w)
	}
	brush.Fill(t.shadow)

	brush.Taper(x, at(0.33), 0.5*w, at(0.4), 0.72*w)
	brush.Box(sketch.Box{X: x - 0.44*w, Y: at(0.4), W: 0.88 * w, H: 0.07 * w})
	brush.Box(sketch.Box{X: x - 0.36*w, Y: at(0.83), W: 0.72 * w, H: 0.06 * w})
	brush.Fill(sketch.Mix(t.steel, t.steelLit, 0.3))
	brush.Taper(x, at(0.89), 0.62*w, at(cabHeight), 0.265*w)
	brush.Fill(sketch.Mix(t.steel, t.shadow, 0.45))
}
