package solver

import "sync"

// mostPositions is how many a search goes through, in about a tenth of a second: 10 rings on 4 towers.
const mostPositions = 1 << 20

// searchable returns the most rings whose positions are all searched, on some towers.
func searchable(towers int) (rings int) {
	for positions := towers; positions <= mostPositions; positions *= towers {
		rings++
	}
	return rings
}

// A search knows how far every position is from a puzzle's goal. It works that out when it
// is first asked, and any goroutine may ask.
//
// Rings that are larger than the largest misplaced one never have to move. So there is
// a table for each count of rings that do, and most are small.
type search struct {
	puzzle Puzzle

	mutex  sync.Mutex
	tables map[Ring]table
}

// A table has an entry for each position of the smallest rings: 0 if the goal cannot be
// reached from it, and otherwise one more than the least moves.
type table []int32

// index numbers the positions of rings 1 to n. Each ring is a digit, and ring 1 the last.
func (s *search) index(p Position, n Ring) (index int) {
	for r := n; r > 0; r-- {
		index = index*s.puzzle.Towers + int(p.Tower(r))
	}
	return index
}

// shortest returns a shortest solution from a position in which only rings 1 to n are misplaced.
func (s *search) shortest(here Position, n Ring) Solution {
	distances := s.table(n)
	left := distances[s.index(here, n)]
	solution := Solution{shortest: left > 0, unreachable: left == 0, searched: true}
	for ; left > 1; left-- {
		m := s.nearer(here, func(next Position) bool { return distances[s.index(next, n)] == left-1 })
		here = here.Place(m.Ring, m.To)
		solution.transfers = append(solution.transfers, single(m))
		solution.moves++
	}
	return solution
}

// nearer returns the first legal move that leads to a position which is nearer to the goal.
func (s *search) nearer(here Position, isNearer func(Position) bool) Move {
	for from := range Tower(s.puzzle.Towers) {
		for _, to := range s.puzzle.Targets(here, from) {
			if ring := here.Top(from); isNearer(here.Place(ring, to)) {
				return Move{ring, from, to}
			}
		}
	}
	panic("solver: a position on the way has no next one") // the table was filled by such moves
}

func (s *search) table(n Ring) table {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.tables == nil {
		s.tables = map[Ring]table{}
	}
	if s.tables[n] == nil {
		s.tables[n] = s.fill(n)
	}
	return s.tables[n]
}

// fill searches breadth first, backwards from the goal.
func (s *search) fill(n Ring) table {
	towers, allowed := s.puzzle.Towers, s.puzzle.roads()
	worth := make([]int, n+2) // of each ring's digit
	worth[1] = 1
	for r := Ring(1); r <= n; r++ {
		worth[r+1] = worth[r] * towers
	}
	distances := make(table, worth[n+1])
	queue := []int32{int32(s.index(s.puzzle.Goal, n))}
	distances[queue[0]] = 1
	for ; len(queue) > 0; queue = queue[1:] {
		here := int(queue[0])
		tops := topsOf(uint32(here), uint32(towers), n)
		for to, ring := range tops[:towers] {
			for from, under := range tops[:towers] {
				couldHaveCome := ring < under && allowed.has(Tower(from), Tower(to))
				if !couldHaveCome {
					continue
				}
				if earlier := here + (from-to)*worth[ring]; distances[earlier] == 0 {
					distances[earlier] = distances[here] + 1
					queue = append(queue, int32(earlier))
				}
			}
		}
	}
	return distances
}

// topsOf returns each tower's top ring in a numbered position of n rings. An empty tower has n+1.
func topsOf(index, towers uint32, n Ring) (tops [MaxTowers]Ring) {
	for t := range tops {
		tops[t] = n + 1
	}
	for r := Ring(1); r <= n; r++ {
		t := index % towers
		tops[t] = min(tops[t], r)
		index /= towers
	}
	return tops
}
