package infer

import (
	"slices"

	"hanoi/internal/movelist/scan"
)

// mostShapes is how many of the commonest wordings are tried as moves.
const mostShapes = 24

// chooseMain returns the likeliest wording of the moves, or nil.
func (m *sample) chooseMain() (main *fields, sure bool) {
	var best []int
	for _, s := range m.commonShapes() {
		f, fieldsSure := m.chooseFields(s)
		if f == nil {
			continue
		}
		if merit := m.merit(f); slices.Compare(merit, best) > 0 {
			main, sure, best = f, fieldsSure, merit
		}
	}
	return main, sure
}

// merit ranks a wording by some questions, of which the earlier outweigh the later.
func (m *sample) merit(f *fields) (merit []int) {
	s := f.shape
	recurs := len(s.rows) > 1
	legal := f.trial.sound() && len(s.rows) > 2
	hasSource := f.from >= 0
	marked := f.force > unmarked && hasSource
	hasRing := slices.ContainsFunc(s.slots, func(place int) bool { return m.labelled(s, place, scan.RingNoun) })
	plainlyAMove := recurs && (legal || marked) || hasRing && marked
	movesOneRing := legal || !scan.Says(s.model(), scan.RingsNoun)
	isNoCall := !f.namesThirdTower()
	saysMoreThanAnEcho := slices.ContainsFunc(f.spareNumbers(), s.varies)

	answers := []bool{plainlyAMove, movesOneRing, isNoCall, legal, recurs, hasSource, saysMoreThanAnEcho, marked}
	for _, yes := range answers {
		merit = append(merit, points(yes))
	}
	return append(merit, len(s.rows))
}

func points(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// isPlainlyMoves reports whether the fields name towers, and their wording is no title and no call.
func (f *fields) isPlainlyMoves() bool {
	return f.trial.named && !f.namesThirdTower() && !scan.Says(f.shape.model(), scan.WholePuzzle)
}

// namesThirdTower reports whether each row also has a tower that the move does not use.
func (f *fields) namesThirdTower() bool {
	return f.from >= 0 && slices.ContainsFunc(f.shape.slots, func(place int) bool {
		return !slices.ContainsFunc(f.shape.rows, func(r row) bool {
			name := r.tokens[place].Name()
			_, isTower := f.trial.naming.Tower(name)
			return !isTower || name == r.tokens[f.from].Name() || name == r.tokens[f.to].Name()
		})
	})
}
