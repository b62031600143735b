package game

import "hanoi/solver"

// A Place is a point on the map of positions, which is a triangle. Row 0 is the
// corner where all rings are on A. Along a row, B is at the start and C at the end.
type Place struct{ Row, Column int }

// An Atlas is a part of the map of three towers: the positions in which the larger
// rings lie as in one position, and only the smallest few move.
//
// The map of n rings is three maps of n−1, one for each tower that the largest can
// be on. That ring can move only when the others are on the third tower, so each
// part touches its neighbours at a corner, and is a mirror image of the whole.
// A part on its own is drawn like the whole.
type Atlas struct {
	Rings  int // that move in it
	around solver.Position
}

// corners says at which corner of a triangle each tower's stack lies: top, left or right.
type corners [solver.MinTowers]Place

// mirrored returns the corners of the part in which the largest ring is on a tower.
func (c corners) mirrored(t solver.Tower) corners {
	a, b := (t+1)%solver.MinTowers, (t+2)%solver.MinTowers
	c[a], c[b] = c[b], c[a]
	return c
}

var wholeMap = corners{{0, 0}, {1, 0}, {1, 1}}

// AtlasAround returns the part of the map that has a position, in which some rings move.
func AtlasAround(p solver.Position, rings int) Atlas {
	return Atlas{Rings: min(rings, p.Rings()), around: p}
}

// Rows returns the number of the last row.
func (a Atlas) Rows() int { return 1<<a.Rings - 1 }

// Corner returns where all the rings that move are on one tower.
func (a Atlas) Corner(t solver.Tower) Place {
	return Place{Row: wholeMap[t].Row * a.Rows(), Column: wholeMap[t].Column * a.Rows()}
}

// Find returns the place of a position, or false if it lies in another part.
func (a Atlas) Find(p solver.Position) (Place, bool) {
	if int(largestDifference(p, a.around)) > a.Rings {
		return Place{}, false
	}
	return locate(p, solver.Ring(a.Rings), a.Rings), true
}

// Overview returns the place of a position on a map of only its largest few rings.
func Overview(p solver.Position, rings int) Place {
	return locate(p, solver.Ring(p.Rings()), rings)
}

// locate goes down through some rings, from the largest on. Each chooses a third of what is left.
func locate(p solver.Position, largest solver.Ring, rings int) (place Place) {
	c := wholeMap
	for i := range solver.Ring(rings) {
		t := p.Tower(largest - i)
		place.Row = 2*place.Row + c[t].Row
		place.Column = 2*place.Column + c[t].Column
		c = c.mirrored(t)
	}
	return place
}

// A Line is a move on the map. One that can be made both ways is there once.
type Line struct {
	From, To Place
	OneWay   bool
}

// Map returns the places of all positions of a few rings, and the lines that a puzzle's variant allows between them.
func Map(p solver.Puzzle, rings int) (places []Place, lines []Line) {
	positions := []solver.Position{solver.Stack(rings, 0)}
	for r := range solver.Ring(rings) {
		for _, known := range positions {
			positions = append(positions, known.Place(r+1, 1), known.Place(r+1, 2))
		}
	}
	for _, here := range positions {
		place := Overview(here, rings)
		places = append(places, place)
		for from := range solver.Tower(solver.MinTowers) {
			for _, to := range p.Targets(here, from) {
				if oneWay := !p.Allows(to, from); oneWay || from < to {
					lines = append(lines, Line{From: place, To: Overview(here.Place(here.Top(from), to), rings), OneWay: oneWay})
				}
			}
		}
	}
	return places, lines
}
