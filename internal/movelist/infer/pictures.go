package infer

import (
	"slices"

	"hanoi/internal/movelist/scan"
	"hanoi/solver"
)

// checkPictures refuses moves that are bare values among many other lines of bare values,
// unless they solve a puzzle. They may be rows of a picture.
func (l *learner) checkPictures() error {
	main, first := l.wordings[0], l.trial.steps[0]
	if main.force > unmarked || scan.HasWord(main.shape.model()) || l.trial.solves() && len(l.trial.steps) > 1 {
		return nil
	}
	others := 0
	for _, s := range l.shapes {
		if s == main.shape || scan.HasWord(s.model()) {
			continue
		}
		for _, r := range s.rows { // those above the moves may be counts
			others += points(compareRows(r, first.row) > 0 || l.trial.amongTheMoves(s))
		}
	}
	if others < 2 || 4*others < len(main.shape.rows) {
		return nil
	}
	l.read.facts.Formats = nil // any would take the pictures for moves
	return first.line.Refuse("line %d, “%v”, stands among what seem to be pictures, which are not read")
}

// findDrawings returns the shapes that are rows of pictures, drawn with the rings' numbers
// between moves that are plainly marked. A picture has rows of several lengths, or long ones.
func (l *learner) findDrawings() map[*shape]bool {
	drawings := map[*shape]bool{}
	among := 0
	for _, s := range l.shapes {
		tokens := s.model()
		if scan.Has(tokens, scan.Number) && !slices.ContainsFunc(tokens, isWordOrArrow) {
			drawings[s] = true
			if len(s.rows) > 1 && l.trial.hasRowBelowFirstMove(s) {
				among += 1 + points(len(s.slots) > 2)
			}
		}
	}
	if among < 2 || !slices.ContainsFunc(l.wordings[0].shape.model(), isWordOrArrow) {
		return nil
	}
	return drawings
}

func isWordOrArrow(t scan.Token) bool {
	return t.Kind == scan.Word || t.Kind == scan.Arrow || t.Kind == scan.BackArrow
}

func (t *trial) hasRowBelowFirstMove(s *shape) bool {
	return compareRows(s.rows[len(s.rows)-1], t.steps[0].row) > 0
}

// showsTowers reports whether a shape describes the towers, and so is no move.
func showsTowers(s *shape) bool { return labelsTowers(s) || countsRings(s) }

// labelsTowers reports whether a shape is the same row of letters each time, as "A B C" under a picture.
func labelsTowers(s *shape) bool {
	isOther := func(t scan.Token) bool { return t.Kind != scan.Letter && t.Kind != scan.Sign }
	return len(s.rows) > 2 && len(s.slots) >= solver.MinTowers &&
		!slices.ContainsFunc(s.model(), isOther) && !slices.ContainsFunc(s.slots, s.varies)
}

// countsRings reports whether a shape says how many rings each tower has, as in
// "A=3 B=0 C=0". Such numbers always have the same sum, and at some time all but one are 0.
func countsRings(s *shape) bool {
	sums := map[int]bool{}
	stacked := false
	for _, r := range s.rows {
		sum, zeros := 0, 0
		for _, t := range r.tokens {
			sum += max(t.Value, 0)
			if t.Value == 0 {
				zeros++
			}
		}
		sums[sum] = true
		stacked = stacked || zeros >= solver.MinTowers-1
	}
	return len(s.rows) > 2 && len(sums) == 1 && stacked
}
