package infer

import (
	"slices"
	"strings"

	"hanoi/internal/movelist/pattern"
	"hanoi/internal/movelist/scan"
)

// joinPrompts gives each shape the moves that stand behind a prompt or before a
// remark on the same line, and returns the shapes that are left.
func (m *sample) joinPrompts(shapes []*shape) []*shape {
	inner := slices.DeleteFunc(slices.Clone(shapes[:min(len(shapes), mostShapes)]), func(s *shape) bool {
		return len(s.slots) < 2
	})
	slices.SortStableFunc(inner, func(a, b *shape) int { return len(b.model()) - len(a.model()) })
	joined := map[*shape]bool{}
	for _, s := range inner {
		if joined[s] {
			continue
		}
		t := m.templateOf(&fields{shape: s, from: -1, to: -1, ring: -1}, true)
		for _, outer := range shapes {
			if outer == s || joined[outer] {
				continue
			}
			if rows := m.rowsWithin(outer, s, t); rows != nil {
				s.rows = append(s.rows, rows...)
				slices.SortFunc(s.rows, compareRows)
				joined[outer] = true
			}
		}
	}
	return slices.DeleteFunc(shapes, func(s *shape) bool { return joined[s] })
}

// rowsWithin returns the rows of an inner shape that an outer one holds, if the
// rest of the outer one can be a prompt or a remark.
func (m *sample) rowsWithin(outer, inner *shape, t *pattern.Template) (rows []row) {
	var first pattern.Match
	for _, r := range outer.rows {
		found := pattern.Search(nil, []*pattern.Template{t}, r.tokens, m.names)
		if len(found) != 1 || !pattern.AreMoves(r.tokens, found) {
			return nil
		}
		first = found[0]
		rows = append(rows, row{line: r.line, tokens: r.tokens[first.Start:first.End], joined: true})
	}
	for _, place := range outer.slots {
		outside := place < first.Start || place >= first.End
		if outside && outer.varies(place) && (outer.model()[place].Kind != scan.Number || len(inner.rows) == 1) {
			return nil // it has a field of its own
		}
	}
	if !m.areMoves(rows, outer.model()[:first.Start], inner, t) {
		return nil
	}
	return rows
}

// areMoves reports whether some rows, which have other words before or after them,
// are moves like those of a shape.
func (m *sample) areMoves(rows []row, before []scan.Token, s *shape, t *pattern.Template) bool {
	atTheTop := compareRows(rows[0], s.rows[0]) < 0
	atTheFoot := compareRows(rows[0], s.rows[len(s.rows)-1]) > 0
	recurs := len(rows) >= 2 && 2*len(rows) >= len(s.rows)
	switch {
	case scan.Says(before, scan.WholePuzzle) && !asks(before) && !t.Worded:
		// "Number of disks: A -> C" has a move, and "Solving A -> C" has none.
		return scan.EndsInAColon(before) && (asksForRings(before) || m.isLegalWith(s, rows))
	case len(rows) >= 2 && echoes(rows, s.rows):
		return false
	case len(s.rows) == 1 && len(rows) > 1:
		return !atTheTop // all moves but the first have a prompt
	case asks(before) || recurs:
		return true
	case len(before) > 0:
		return atTheTop
	default:
		return atTheFoot || t.Worded // such as "Move disk 3 from A to C, the largest"
	}
}

// asks reports whether some tokens are plainly a prompt.
func asks(tokens []scan.Token) bool {
	isQuestion := slices.ContainsFunc(tokens, func(t scan.Token) bool { return t.Text == "?" })
	return isQuestion || scan.Says(tokens, scan.PromptWord)
}

// asksForRings reports whether some tokens speak of rings, but do not say how many.
func asksForRings(tokens []scan.Token) bool {
	isN := len(tokens) > 1 && strings.EqualFold(tokens[0].Text, "n") && len(scan.Trim(tokens)) == 1 // "n ="
	return isN || scan.Says(tokens, scan.RingsNoun) && !scan.Says(tokens, scan.TitleWord) && !scan.Has(tokens, scan.Number)
}

// afterPrompt returns what follows a prompt that stands before some place, or else all the tokens.
func afterPrompt(tokens []scan.Token, place int) []scan.Token {
	for end := place; end > 0; end-- {
		prompt := tokens[:end]
		ended := scan.EndsInAColon(prompt) || prompt[end-1].Text == "?"
		if !ended || scan.Has(prompt, scan.Number) {
			continue
		}
		if asksForRings(prompt) || asks(prompt) && scan.Says(prompt, scan.RingsNoun) {
			return tokens[end:]
		}
	}
	return tokens
}

// isLegalWith reports whether a shape's moves are all legal once it has some more rows.
func (m *sample) isLegalWith(s *shape, rows []row) bool {
	joined := *s
	joined.rows = slices.SortedFunc(slices.Values(slices.Concat(s.rows, rows)), compareRows)
	return len(m.soundOnes(m.pairs(&joined))) > 0
}

// echoes reports whether each row only repeats one that stands next to it.
func echoes(rows, others []row) bool {
	same := func(a, b row) bool {
		return slices.EqualFunc(a.tokens, b.tokens, func(x, y scan.Token) bool { return x.Text == y.Text })
	}
	for _, r := range rows {
		i, _ := slices.BinarySearchFunc(others, r, compareRows)
		if (i == 0 || !same(r, others[i-1])) && (i == len(others) || !same(r, others[i])) {
			return false
		}
	}
	return true
}
