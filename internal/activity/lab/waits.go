package lab

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"
)

// waits is the graph of who waits for whom, while anyone does. A deadlock is a circle in it.
func (p *panel) waits() view.View {
	return view.Drawing(func(sheet view.Sheet) {
		g := graph{Sheet: sheet, frame: &p.now.Frame, byNumber: p.now.ByNumber}
		if !p.now.Hurried && slices.ContainsFunc(g.frame.Line(), g.isWaiting) && sheet.Size.Height > 80*sheet.U {
			g.draw()
		}
	})
}

type graph struct {
	view.Sheet
	frame    *atc.Frame
	byNumber bool
}

func (g graph) isWaiting(f *atc.Flight) bool {
	other := g.frame.Slot(f.Behind)
	return f.Blocked() && other >= 0 && g.frame.Flights[other].Active()
}

func (g graph) draw() {
	g.Text("Who waits for whom", 0, 9*g.U, g.Font(14, g.Colors.Muted).Heavy())
	for _, f := range g.frame.Line() {
		if g.isWaiting(f) {
			c, width := g.style(f)
			g.arrow(g.node(f.Number), g.node(f.Behind), c, width)
		}
	}
	for _, f := range g.frame.Line() {
		b := g.node(f.Number)
		view.DrawChip(g.Sheet, b, f.Move.Ring, g.Colors.Ring(int(f.Move.Ring)))
		name := narrate.Place(g.frame, f)
		if g.byNumber {
			name = narrate.MoveNumber(f.Number)
		}
		font := g.Font(13, g.Colors.Muted)
		if b.Centre().X < g.Size.Width/2 {
			g.Text(name, b.X-4*g.U, b.Centre().Y, font.Right().Fit(name, b.X-4*g.U))
		} else {
			g.Text(name, b.X+b.W+4*g.U, b.Centre().Y, font.Fit(name, g.Size.Width-b.X-b.W-4*g.U))
		}
	}
}

// node returns a flight's place on an oval, which it keeps for as long as it lives.
func (g graph) node(n flight.Number) sketch.Box {
	w, h := 32*g.U, 20*g.U
	top := 24 * g.U
	height := min(g.Size.Height-top, 180*g.U)
	sin, cos := math.Sincos(2 * math.Pi * (float64(g.frame.Slot(n)) - 2) / atc.MaxThreads)
	x := g.Size.Width/2 + float32(cos)*(g.Size.Width/2-70*g.U)
	y := top + height/2 + float32(sin/math.Sin(math.Pi/3))*(height-h)/2
	return sketch.Box{X: x - w/2, Y: y - h/2, W: w, H: h}
}

func (g graph) style(f *atc.Flight) (c color.NRGBA, width float32) {
	switch {
	case g.leadsRound(f):
		return g.Colors.Alarm, 3 * g.U
	case f.Airborne():
		return g.Colors.Hold, 2.2 * g.U
	default:
		return g.Colors.Muted, 1.5 * g.U
	}
}

// leadsRound reports whether the waits from a flight lead back to it.
func (g graph) leadsRound(start *atc.Flight) bool {
	f := start
	for range atc.MaxThreads {
		if !g.isWaiting(f) {
			return false
		}
		f = &g.frame.Flights[g.frame.Slot(f.Behind)]
		if f == start {
			return true
		}
	}
	return false
}

// arrow draws an arrow between two nodes. It keeps to the right, clear of one that comes the other way.
func (g graph) arrow(from, to sketch.Box, c color.NRGBA, width float32) {
	a, b := from.Centre(), to.Centre()
	length := float32(math.Hypot(float64(b.X-a.X), float64(b.Y-a.Y)))
	if length == 0 {
		return
	}
	dx, dy := (b.X-a.X)/length, (b.Y-a.Y)/length
	edge := func(node sketch.Box) float32 { return min(node.W/2/max(dx, -dx), node.H/2/max(dy, -dy)) + 2*g.U }
	side := fyne.NewDelta(-dy*5*g.U, dx*5*g.U)
	g.Arrow(a.AddXY(dx*edge(from), dy*edge(from)).Add(side), b.SubtractXY(dx*edge(to), dy*edge(to)).Add(side), c, width)
}
