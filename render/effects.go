package render

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/sketch"
)

// An Effect marks the end of a run.
type Effect struct {
	Kind    EffectKind
	Done    float64 // how much of it, from 0 to 1
	Perfect bool    // the goal has a star
}

// An EffectKind says what an Effect is. The zero one is none.
type EffectKind int

// The kinds.
const (
	Impact     EffectKind = iota + 1 // sparks fly from a crash
	SlowMotion                       // the frame is from just before it
	Cheer
)

// trails draws streaks behind each ring that flies, along the leg that it is on.
func (p *painter) trails() {
	for i := range p.Frame.Flights {
		f := &p.Frame.Flights[i]
		if f.State != atc.Flying || f.Blocked() || f.Frozen {
			continue
		}
		r := f.Move.Ring
		b := p.place(r)
		leg := f.Route.Leg(f.At)
		var corner flight.Distance
		if leg > flight.Climb {
			corner = f.Route.End(leg - 1)
		}
		way := p.ring(r, f.Route.Point(corner)).Centre().Subtract(b.Centre())
		flown := max(way.X, -way.X, way.Y, -way.Y)
		if flown < 1 {
			continue
		}
		back := fyne.NewPos(way.X/flown, way.Y/flown)
		edge, apart, length := b.H/2, b.W*0.24, min(flown, 34*p.unit)
		if leg == flight.Cruise {
			edge, apart, length = b.W/2, b.H*0.26, min(flown, 64*p.unit)
		}
		at := func(along, aside float32) fyne.Position {
			return b.Centre().AddXY(back.X*(edge+along)+back.Y*aside, back.Y*(edge+along)+back.X*aside)
		}
		for _, side := range []float32{-1, 1} {
			p.Line(at(0, side*apart), at(length/2, side*apart), sketch.Fade(p.color(r), 0.55), 2.5*p.unit)
			p.Line(at(length/2, side*apart), at(length, side*apart), sketch.Fade(p.color(r), 0.22), 2.5*p.unit)
		}
	}
}

// dust has a ring that has just landed settle, with a puff on either side.
func (p *painter) dust() {
	for _, m := range p.Messages {
		if !m.Inbound || m.Way >= 1 || m.Lost || m.Ring < 1 || int(m.Ring) > len(p.field.RingWidths) || p.flies(m.Ring) {
			continue
		}
		b, done := p.place(m.Ring), float32(m.Way)
		for _, side := range []float32{-1, 1} {
			from := fyne.NewPos(b.Centre().X+side*(b.W/2+14*p.unit*done), b.Y+b.H-2*p.unit-6*p.unit*done)
			p.Line(from, from.AddXY(side*10*p.unit, -3*p.unit), sketch.Fade(p.color(m.Ring), 1-done), 2.5*p.unit)
		}
	}
}

// crashSite returns where two rings have hit each other, or false if none have.
func (p *painter) crashSite() (fyne.Position, bool) {
	end := p.Frame.Ending
	if end.Outcome != atc.Collision && end.Outcome != atc.Misordered || len(end.Rings) < 2 {
		return fyne.Position{}, false
	}
	a, b := p.place(end.Rings[0]), p.place(end.Rings[1])
	x := (max(a.X, b.X) + min(a.X+a.W, b.X+b.W)) / 2
	y := (max(a.Y, b.Y) + min(a.Y+a.H, b.Y+b.H)) / 2
	return fyne.NewPos(x, y), a.Grow(6 * p.unit).Overlaps(b)
}

// A star is all that its picture depends on.
type star struct {
	at         fyne.Position
	points     int
	radius     float32
	edge, core color.NRGBA
}

func (p *painter) star(s star) {
	p.Picture(sketch.Box{X: s.at.X, Y: s.at.Y}.Grow(1.5*s.radius), s, func(brush *sketch.Brush) {
		brush.Glow(s.at, 1.5*s.radius, s.edge)
		brush.Star(s.at, s.points, 0.46*s.radius, s.radius)
		brush.Fill(s.edge)
		brush.Star(s.at, s.points, 0.23*s.radius, 0.5*s.radius)
		brush.Fill(s.core)
	})
}

// effects marks a crash or a win. The marks stay, and what flies from them passes.
func (p *painter) effects() {
	site, crashed := p.crashSite()
	white := sketch.RGB(0xffffff)
	switch {
	case p.Effect.Kind == SlowMotion:
		p.Text("Again, in slow motion", p.fieldWidth/2, p.laneTop()-16*p.unit, p.font(16, p.Ink).Heavy())
	case crashed:
		radius := max(14*p.unit, min(0.62*p.place(p.Frame.Ending.Rings[0]).H, 30*p.unit))
		p.star(star{at: site, points: 9, radius: radius, edge: p.Palette.Alarm, core: white})
	default:
		site = fyne.NewPos(p.x(p.field.TowerX[p.Goal.Tower(1)]), p.y(p.field.LaneY+p.field.RingHeight/2))
	}
	if p.Effect.Perfect {
		p.star(star{at: site, points: 5, radius: 30 * p.unit, edge: p.Accent, core: white})
	}
	switch {
	case p.Effect.Kind == Impact && crashed:
		p.sparks(site)
	case p.Effect.Kind == Cheer:
		p.confetti(site)
	}
}

// scatter returns a number from 0 to 1 that looks random, and is always the same for a piece.
func scatter(piece, property int) float32 {
	_, part := math.Modf(float64(piece+1) * math.Sqrt(float64(2+property)))
	return float32(part)
}

func (p *painter) sparks(site fyne.Position) {
	const sparks = 16
	done := float32(p.Effect.Done)
	for i := range sparks {
		sin, cos := math.Sincos(2 * math.Pi * float64(float32(i)+scatter(i, 0)) / sparks)
		reach := (50 + 110*scatter(i, 1)) * p.unit
		along := func(share float32) fyne.Position {
			return site.AddXY(reach*share*float32(cos), reach*share*float32(sin))
		}
		c := []color.NRGBA{p.Palette.Alarm, p.Ink}[i%2]
		p.Line(along(done*done), along(done*(2-done)), sketch.Fade(c, 2-2*done), 3*p.unit)
	}
}

func (p *painter) confetti(site fyne.Position) {
	pieces := 48
	if p.Effect.Perfect {
		pieces = 96
	}
	done := float32(p.Effect.Done)
	spread := 1 - (1-done)*(1-done)*(1-done)
	for i := range pieces {
		x := site.X + (scatter(i, 0)*p.size.Width-site.X)*spread
		rise := (site.Y - p.headroom) * scatter(i, 1) * spread
		y := site.Y - rise + (p.base-site.Y+rise)*(0.35+0.65*scatter(i, 3))*done*done
		sin, cos := math.Sincos(float64(6*scatter(i, 4) + 14*done*(scatter(i, 5)-0.5)))
		half := fyne.NewDelta(6*p.unit*float32(cos), 6*p.unit*float32(sin))
		at := fyne.NewPos(x, y)
		p.Line(at.Subtract(half), at.Add(half), sketch.Fade(p.Ring(1+i%6), 5-5*done), 5*p.unit)
	}
}
