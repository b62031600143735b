package play

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"hanoi/internal/game"
	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"
	"hanoi/solver"
)

// The whole map is shown for this many rings at most. Of a larger one, a part is
// shown, beside an overview of the largest rings.
const (
	wholeMapRings = 5
	partRings     = 4
	overviewRings = 3
)

// positions shows the map of every position, where the player is, and the way so far.
func (p *panel) positions() view.View {
	title := p.drawing(func(sheet view.Sheet, s *Snapshot) {
		if s.Puzzle.Rings() <= wholeMapRings {
			view.DrawHeading(sheet, "The map of all positions")
		} else {
			view.DrawHeading(sheet, "Your part of the map of all positions")
		}
	})
	note := view.Note(func() string { return mapNote(p.now) })
	return view.Column(title.Fixed(20), note.Fixed(38), p.drawing(drawMap).Rest())
}

func mapNote(s *Snapshot) string {
	switch {
	case s.ShortestWay && !s.Solved:
		return narrate.WayLeft(s.Journey.Way)
	case s.Puzzle.Rings() <= wholeMapRings && s.Puzzle.Variant == solver.Neighbours():
		return "Each dot is one way to place the rings. The allowed moves make one path through them all."
	case s.Puzzle.Rings() <= wholeMapRings && !s.Puzzle.Variant.IsClassic():
		return "Each dot is one way to place the rings. Each line is an allowed move; an arrow is one-way."
	case s.Puzzle.Rings() <= wholeMapRings:
		return "Each dot is one way to place the rings, and each line is one move."
	default:
		return fmt.Sprintf("Here only %s move. A move of a larger ring leads on to the next part.",
			narrate.Rings(1, partRings))
	}
}

// A triangle is where a map is drawn: its top corner, and the distances between its dots.
type triangle struct {
	top    fyne.Position
	across float32
	rows   int
}

// rowHeight is that of an equilateral triangle with sides of 1.
var rowHeight = float32(math.Sqrt(3) / 2)

// fitTriangle returns the largest triangle that fits in a box.
func fitTriangle(b sketch.Box, rows int) triangle {
	side := min(b.W, b.H/rowHeight)
	top := fyne.NewPos(b.Centre().X, b.Centre().Y-side*rowHeight/2)
	return triangle{top: top, across: side / float32(rows), rows: rows}
}

func (t triangle) at(p game.Place) fyne.Position {
	return t.top.AddXY(t.across*(float32(p.Column)-float32(p.Row)/2), t.across*rowHeight*float32(p.Row))
}

// lattice adds the lines between all positions of some rings, and a dot on each if radius is not 0.
func (t triangle) lattice(b *sketch.Brush, p solver.Puzzle, rings int, width, radius float32) {
	places, lines := game.Map(p, rings)
	for _, place := range places {
		b.Dot(t.at(place), radius)
	}
	for _, line := range lines {
		b.Line(t.at(line.From), t.at(line.To), width)
		if line.OneWay && radius > 0 {
			b.Arrowhead(t.at(line.From), t.at(line.To), min(t.across/2.4, 8*width))
		}
	}
}

// A mapPicture is all that the picture of the map depends on.
type mapPicture struct {
	journey     *game.Journey
	puzzle      solver.Puzzle
	detour      solver.Position // where a game that is won left the shortest way, if it did
	shortestWay bool
	atlas       game.Atlas
	part        triangle
	overview    triangle // with no rows if the part is the whole
	colors      sketch.Palette
	u           float32
}

func drawMap(p view.Sheet, s *Snapshot) {
	m := mapPicture{journey: s.Journey, puzzle: s.Puzzle, shortestWay: s.ShortestWay, colors: p.Colors, u: p.U}
	m.atlas = game.AtlasAround(m.journey.Here(), wholeMapRings)
	if s.Puzzle.Rings() > wholeMapRings {
		m.atlas = game.AtlasAround(m.journey.Here(), partRings)
	}
	if d := s.Detour; d != nil {
		m.detour = s.Course.After(d.After)
	}
	edge := 12 * p.U
	label := 24 * p.U
	if p.Size.Height < 4*label {
		return
	}
	room := sketch.Box{X: edge, Y: label, W: p.Size.Width - 2*edge, H: p.Size.Height - 2*label}
	m.part = fitTriangle(room, m.atlas.Rows())
	if s.Puzzle.Rings() > wholeMapRings {
		side := m.part.across * float32(m.part.rows) * 0.26
		corner := sketch.Box{X: edge / 2, Y: m.part.top.Y - 8*p.U, W: side, H: side * rowHeight}
		m.overview = fitTriangle(corner, 1<<overviewRings-1)
	}
	bottom := m.part.at(game.Place{Row: m.part.rows}).Y
	top := m.part.top.Y - 14*p.U // the overview begins a little higher
	p.Picture(sketch.Box{Y: top, W: p.Size.Width, H: bottom + 10*p.U - top}, m, m.paint)
	m.drawLabels(p)
}

func (m mapPicture) paint(b *sketch.Brush) {
	dot := min(m.part.across/4, 4.5*m.u)
	if !m.puzzle.Variant.IsClassic() { // so that the lines which are missing show
		dot = min(m.part.across/6, dot)
	}
	m.part.lattice(b, m.puzzle, m.atlas.Rings, 1.3*m.u, dot)
	if m.overview.rows > 0 {
		m.overview.lattice(b, m.puzzle, overviewRings, m.u, 0)
	}
	b.Fill(sketch.Mix(m.colors.Back, m.colors.Ink, 0.38))

	thick := min(m.part.across/2.5, 4*m.u)
	m.trace(b, m.journey.Trail, thick)
	b.Fill(m.colors.Ink)

	if m.detour.Rings() > 0 {
		m.mark(b, m.detour, 6*m.u)
		b.Fill(m.colors.Alarm)
	}
	if m.shortestWay {
		m.trace(b, m.ahead(), 0.8*thick)
	}
	m.mark(b, m.puzzle.Goal, 7*m.u)
	b.Fill(m.colors.Accent)

	m.mark(b, m.puzzle.Goal, 4*m.u)
	m.mark(b, m.journey.Here(), 9*m.u)
	b.Fill(m.colors.Back)
	m.mark(b, m.journey.Here(), 7*m.u)
	b.Fill(m.colors.Ink)
}

// ahead returns the positions along the solver's way.
func (m mapPicture) ahead() []solver.Position {
	way := []solver.Position{m.journey.Here()}
	for _, move := range m.journey.Ahead {
		way = append(way, way[len(way)-1].Place(move.Ring, move.To))
	}
	return way
}

// trace adds the moves of a way that lie in the part that is shown.
func (m mapPicture) trace(b *sketch.Brush, way []solver.Position, width float32) {
	traced := map[[2]game.Place]bool{}
	for i := 1; i < len(way); i++ {
		from, fromHere := m.atlas.Find(way[i-1])
		to, toHere := m.atlas.Find(way[i])
		if move := [2]game.Place{from, to}; fromHere && toHere && !traced[move] {
			traced[move] = true
			b.Line(m.part.at(from), m.part.at(to), width)
			b.Dot(m.part.at(to), width/2)
		}
	}
}

// mark adds a dot for a position, on the part and on the overview.
func (m mapPicture) mark(b *sketch.Brush, p solver.Position, radius float32) {
	if place, found := m.atlas.Find(p); found {
		b.Dot(m.part.at(place), radius)
	}
	if m.overview.rows > 0 {
		b.Dot(m.overview.at(game.Overview(p, overviewRings)), radius*0.6)
	}
}

// drawLabels names the corners and the dots.
func (m mapPicture) drawLabels(p view.Sheet) {
	font := sketch.Font{Size: 13 * p.U, Color: p.Colors.Muted, Align: fyne.TextAlignCenter}
	write := func(text string, at fyne.Position) {
		half := font.Measure(text).Width / 2
		p.Text(text, max(half, min(at.X, p.Size.Width-half)), at.Y, font)
	}
	cornerName := func(t solver.Tower) string { return fmt.Sprintf("All on %v", t) }
	if m.overview.rows > 0 {
		cornerName = func(t solver.Tower) string { return fmt.Sprintf("1 to %d on %v", m.atlas.Rings, t) }
		write("whole map", m.overview.at(game.Place{Row: m.overview.rows}).AddXY(m.overview.top.X-6*p.U, 13*p.U))
	}
	for t := range solver.Tower(solver.MinTowers) {
		corner := m.atlas.Corner(t)
		offset := 17 * p.U
		if corner.Row == 0 {
			offset = -offset
		}
		write(cornerName(t), m.part.at(corner).AddXY(0, offset))
	}
	x, y := p.Size.Width-56*p.U, m.part.top.Y
	font.Align = fyne.TextAlignLeading
	p.Dot(fyne.NewPos(x, y), 6*p.U, p.Colors.Ink)
	p.Text("you", x+12*p.U, y, font)
	p.Dot(fyne.NewPos(x, y+20*p.U), 6*p.U, p.Colors.Accent)
	p.Dot(fyne.NewPos(x, y+20*p.U), 3*p.U, p.Colors.Back)
	p.Text("goal", x+12*p.U, y+20*p.U, font)
	if m.detour.Rings() > 0 {
		p.Dot(fyne.NewPos(x, y+40*p.U), 5*p.U, p.Colors.Alarm)
		p.Text("detour", x+12*p.U, y+40*p.U, font)
	}
}
