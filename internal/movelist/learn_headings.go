package movelist

import (
	"slices"
	"strings"
)

// dropHeadings takes the first row from a shape, if it only looks like the others:
// "Source -> Target" above moves between A, B and C, or "3 7" above seven pairs.
func (l *learner) dropHeadings(shapes []*shape) []*shape {
	for _, s := range shapes {
		if len(s.rows) > 3 && (countsTheRest(s) || namesNoOtherRowHas(s)) {
			l.firstLine = max(l.firstLine, s.rows[0].line.number+1)
			s.rows = s.rows[1:]
			break
		}
	}
	return shapes
}

func countsTheRest(s *shape) bool {
	first := s.rows[0].tokens
	if len(first) != 2 || first[0].value < 2 || first[0].value > 30 {
		return false
	}
	moves := 1<<first[0].value - 1
	return first[1].value == moves && (len(s.rows)-1 == moves || moves > 8)
}

func namesNoOtherRowHas(s *shape) bool {
	unique := 0
	for _, place := range s.slots {
		t := s.rows[0].tokens[place]
		has := func(r row) bool {
			return slices.ContainsFunc(r.tokens, func(other token) bool { return other.text == t.text })
		}
		if t.kind == word && !slices.ContainsFunc(s.rows[1:], has) {
			unique++
		}
	}
	return unique >= 2
}

// heading returns what the heading of a table says of one of its columns, or 0.
func (l *learner) heading(s *shape, place int) meaning {
	const reach = 3 // lines above the first row, for a rule under the heading
	first := s.rows[0].line.index
	for _, above := range slices.Backward(l.lines[max(0, first-reach):first]) {
		cells := headingCells(above)
		if len(cells) == 0 {
			continue
		}
		column, count := columnOf(s.rows[0], place)
		isHeading := count == len(cells) && says(above.tokens, toMark) && !l.recurs(above)
		if !isHeading || says(s.model(), fromMark|toMark) && !s.varies(place) {
			return 0
		}
		var all meaning
		for _, t := range tokenize(nil, cells[column]) {
			all |= meaningOf(t.text)
		}
		return all & (fromMark | toMark | ringNoun | stepNoun)
	}
	return 0
}

// recurs reports whether a line is worded like others.
func (l *learner) recurs(line *sampleLine) bool {
	key := l.names.key(line.tokens)
	return slices.ContainsFunc(l.shapes, func(s *shape) bool { return s.key == key && s.rows[len(s.rows)-1].line != line })
}

func isSeparator(r rune) bool { return strings.ContainsRune(",;|\t", r) }

// cells cuts a line of a table into its cells, at separators or else at spaces.
func cells(text string) []string {
	if !strings.ContainsFunc(text, isSeparator) {
		return strings.Fields(text)
	}
	return slices.DeleteFunc(strings.FieldsFunc(text, isSeparator), func(cell string) bool {
		return strings.TrimSpace(cell) == ""
	})
}

// headingCells returns the cells of a line that has only words.
func headingCells(l *sampleLine) []string {
	if !hasWord(l.tokens) {
		return nil
	}
	return cells(l.text)
}

// columnOf returns the cell in which a token of a row stands, and how many the row has.
func columnOf(r row, place int) (column, count int) {
	t := r.tokens[place]
	upToIt := cells(r.line.text[:t.at+len(t.text)])
	count = len(cells(r.line.text))
	if !strings.ContainsFunc(r.line.text[:t.at], isSeparator) && strings.ContainsFunc(r.line.text, isSeparator) {
		return 0, count
	}
	return min(len(upToIt), count) - 1, count
}
