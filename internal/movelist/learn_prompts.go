package movelist

import (
	"slices"
	"strings"
)

// joinPrompts gives each shape the moves that stand behind a prompt or before a
// remark on the same line, and returns the shapes that are left.
func (l *learner) joinPrompts(shapes []*shape) []*shape {
	inner := slices.DeleteFunc(slices.Clone(shapes[:min(len(shapes), mostShapes)]), func(s *shape) bool {
		return len(s.slots) < 2
	})
	slices.SortStableFunc(inner, func(a, b *shape) int { return len(b.model()) - len(a.model()) })
	joined := map[*shape]bool{}
	for _, s := range inner {
		if joined[s] {
			continue
		}
		t := l.templateOf(&fields{shape: s, from: -1, to: -1, ring: -1}, true)
		for _, outer := range shapes {
			if outer == s || joined[outer] {
				continue
			}
			if rows := l.rowsWithin(outer, s, t); rows != nil {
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
func (l *learner) rowsWithin(outer, inner *shape, t *template) (rows []row) {
	var m match
	for _, r := range outer.rows {
		found := search(nil, []*template{t}, r.tokens, l.names)
		if len(found) != 1 || !besideAPrompt(r.tokens, found[0]) {
			return nil
		}
		m = found[0]
		rows = append(rows, row{line: r.line, tokens: r.tokens[m.start:m.end], joined: true})
	}
	for _, place := range outer.slots {
		outside := place < m.start || place >= m.end
		if outside && outer.varies(place) && (outer.model()[place].kind != number || len(inner.rows) == 1) {
			return nil // it has a field of its own
		}
	}
	if !l.areMoves(rows, outer.model()[:m.start], inner, t) {
		return nil
	}
	return rows
}

// areMoves reports whether some rows, which have other words before or after them,
// are moves like those of a shape.
func (l *learner) areMoves(rows []row, before []token, s *shape, t *template) bool {
	atTheTop := compareRows(rows[0], s.rows[0]) < 0
	atTheFoot := compareRows(rows[0], s.rows[len(s.rows)-1]) > 0
	recurs := len(rows) >= 2 && 2*len(rows) >= len(s.rows)
	switch {
	case says(before, titleWord|ringsNoun) && !asks(before) && !t.worded():
		// "Number of disks: A -> C" has a move, and "Solving A -> C" has none.
		return endsInAColon(before) && (asksForRings(before) || l.isLegalWith(s, rows))
	case len(rows) >= 2 && echoes(rows, s.rows):
		return false
	case len(s.rows) == 1 && len(rows) > 1:
		return !atTheTop // all moves but the first have a prompt
	case asks(before) || recurs:
		return true
	case len(before) > 0:
		return atTheTop
	default:
		return atTheFoot || t.worded() // such as "Move disk 3 from A to C, the largest"
	}
}

// asks reports whether some tokens are plainly a prompt.
func asks(tokens []token) bool {
	return says(tokens, promptWord) || slices.ContainsFunc(tokens, func(t token) bool { return t.text == "?" })
}

func endsInAColon(tokens []token) bool {
	return len(tokens) > 0 && strings.Contains(":=：", tokens[len(tokens)-1].wording())
}

// asksForRings reports whether some tokens speak of rings, but do not say how many.
func asksForRings(tokens []token) bool {
	return says(tokens, ringsNoun) && !says(tokens, titleWord) && !hasNumber(tokens)
}

// afterPrompt returns what follows a prompt that stands before some place, or else all the tokens.
func afterPrompt(tokens []token, place int) []token {
	for end := place; end > 0; end-- {
		prompt := tokens[:end]
		ended := endsInAColon(prompt) || prompt[end-1].text == "?"
		if ended && !hasNumber(prompt) && (asksForRings(prompt) || asks(prompt) && says(prompt, ringsNoun)) {
			return tokens[end:]
		}
	}
	return tokens
}

// isLegalWith reports whether a shape's moves are all legal once it has some more rows.
func (l *learner) isLegalWith(s *shape, rows []row) bool {
	joined := *s
	joined.rows = slices.SortedFunc(slices.Values(slices.Concat(s.rows, rows)), compareRows)
	return len(l.soundOnes(l.pairs(&joined))) > 0
}

// echoes reports whether each row only repeats one that stands next to it.
func echoes(rows, others []row) bool {
	same := func(a, b row) bool {
		return slices.EqualFunc(a.tokens, b.tokens, func(x, y token) bool { return x.text == y.text })
	}
	for _, r := range rows {
		i, _ := slices.BinarySearchFunc(others, r, compareRows)
		if (i == 0 || !same(r, others[i-1])) && (i == len(others) || !same(r, others[i])) {
			return false
		}
	}
	return true
}

// besideAPrompt reports whether the rest of a line lets a match in it be a move.
func besideAPrompt(tokens []token, m match) bool {
	before, after := tokens[:m.start], tokens[m.end:]
	asks := says(before, promptWord)
	if says(before, errorWord) && !asks || says(after, errorWord) {
		return false
	}
	if runsOn(tokens, m.start, -1) || runsOn(tokens, m.end-1, 1) {
		return false
	}
	if m.template.worded() || len(trim(before)) == 0 || asks {
		return true
	}
	last := before[len(before)-1]
	return last.kind == arrow || strings.ContainsAny(last.text, ":?=.!)]([：？")
}

// runsOn reports whether a value at the edge of a match has another like it next
// to it, as in "1 2 3" or "A, B, C". Then the match is part of something longer.
func runsOn(tokens []token, edge, direction int) bool {
	for i := edge + direction; i >= 0 && i < len(tokens); i += direction {
		if t := tokens[i]; t.text != "," && t.text != ";" {
			return t.kind == tokens[edge].kind && t.kind != word
		}
	}
	return false
}
