package render

import (
	"math"

	"fyne.io/fyne/v2"

	"hanoi/internal/sketch"
	"hanoi/solver"
)

// overhead draws what is far above the airfield: stars and a moon by night, and clouds by day.
func (p *painter) overhead(b backdrop) {
	room := sketch.Box{Y: p.headroom, W: p.fieldWidth, H: (p.base - p.headroom) * 0.72}
	// What is large stands between the poles, and under the lane if there is no room over it.
	between := func(gap int, down float32) fyne.Position {
		towers := p.field.TowerX
		gap = min(gap, len(towers)-2)
		x := (p.x(towers[gap]) + p.x(towers[gap+1])) / 2
		if over := p.laneTop() - p.headroom; over > 110*p.unit {
			return fyne.NewPos(x, p.headroom+over*(0.25+down))
		}
		return fyne.NewPos(x, p.poleTop()+(p.base-p.poleTop())*(0.1+down))
	}
	size := min(p.unit, p.size.Height/400)
	if p.Dark {
		p.stars(room, b)
		p.moon(between(solver.MaxTowers, 0.05), 13*size, b)
		return
	}
	p.cloud(between(0, 0.2), 84*size, b)
	p.cloud(between(solver.MaxTowers, 0.02), 62*size, b)
}

func (p *painter) stars(room sketch.Box, b backdrop) {
	const count = 26
	for i := range count {
		// Steps of these two sizes spread points evenly, and in no pattern that the eye finds.
		_, across := math.Modf(0.5 + 0.754878*float64(i))
		_, down := math.Modf(0.3 + 0.569840*float64(i*i%37))
		star := sketch.Box{X: room.X + room.W*float32(across), Y: room.Y + room.H*float32(down)}
		star.W, star.H = 2*p.unit, 2*p.unit
		if inLane := star.Y > p.laneTop()-8*p.unit && star.Y < p.poleTop(); !inLane {
			p.Fill(star, sketch.Mix(p.Back, b.lamp, 0.2+0.14*float32(i%3)))
		}
	}
}

func (p *painter) moon(at fyne.Position, radius float32, b backdrop) {
	type subject struct {
		backdrop
		at fyne.Position
	}
	p.Picture(sketch.Box{X: at.X, Y: at.Y}.Grow(radius+1), subject{b, at}, func(brush *sketch.Brush) {
		brush.Dot(at, radius)
		brush.Fill(sketch.Mix(b.back, b.lamp, 0.42))
		brush.Dot(at.AddXY(-0.42*radius, -0.22*radius), 0.88*radius)
		brush.Fill(b.back)
	})
}

func (p *painter) cloud(at fyne.Position, width float32, b backdrop) {
	type subject struct {
		backdrop
		at fyne.Position
	}
	box := sketch.Box{X: at.X - width/2, Y: at.Y - 0.2*width, W: width, H: 0.4 * width}
	p.Picture(box.Grow(1), subject{b, at}, func(brush *sketch.Brush) {
		bottom := box.Y + box.H
		for _, puff := range []struct{ across, radius float32 }{{0.12, 0.12}, {0.4, 0.2}, {0.67, 0.15}, {0.9, 0.1}} {
			brush.Dot(fyne.NewPos(box.X+puff.across*width, bottom-puff.radius*width), puff.radius*width)
		}
		brush.Box(sketch.Box{X: box.X + 0.12*width, Y: bottom - 0.14*width, W: 0.78 * width, H: 0.14 * width})
		brush.Fill(sketch.Mix(b.back, b.glow, 0.42))
	})
}
