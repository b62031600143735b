package solver

import "strings"

// roads are a set of moves from one tower to another, with a bit for each.
type roads uint64

func road(from, to Tower) roads { return 1 << (from*MaxTowers + to) }

// allRoads returns every move among some towers.
func allRoads(towers int) roads { return Puzzle{Towers: towers}.roads() }

func (r roads) has(from, to Tower) bool { return r&road(from, to) != 0 }

// connect reports whether the roads lead from each of some towers to every other, by way of any others.
func (r roads) connect(towers int) bool {
	for via := range Tower(towers) {
		for from := range Tower(towers) {
			for to := range Tower(towers) {
				if from != to && r.has(from, via) && r.has(via, to) {
					r |= road(from, to)
				}
			}
		}
	}
	return r == allRoads(towers)
}

func (r roads) String() string {
	var moves []string
	for from := range Tower(MaxTowers) {
		for to := range Tower(MaxTowers) {
			if r.has(from, to) {
				moves = append(moves, from.String()+to.String())
			}
		}
	}
	return strings.Join(moves, ",")
}
