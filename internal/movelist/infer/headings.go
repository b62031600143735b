package infer

import (
	"slices"
	"strings"

	"hanoi/internal/movelist/scan"
)

// dropHeading takes the first row from a shape, if it only looks like the others:
// "Source -> Target" above moves between A, B and C, or "3 7" above seven pairs.
// It returns the number of the line below that row, or 0.
func dropHeading(shapes []*shape) (firstLine int) {
	for _, s := range shapes {
		if len(s.rows) > 3 && (countsTheRest(s) || namesNoOtherRowHas(s)) {
			firstLine = s.rows[0].line.Number + 1
			s.rows = s.rows[1:]
			break
		}
	}
	return firstLine
}

func countsTheRest(s *shape) bool {
	first := s.rows[0].tokens
	if len(first) != 2 || first[0].Value < 2 || first[0].Value > 30 {
		return false
	}
	moves := 1<<first[0].Value - 1
	return first[1].Value == moves && (len(s.rows)-1 == moves || moves > 8)
}

func namesNoOtherRowHas(s *shape) bool {
	unique := 0
	for _, place := range s.slots {
		t := s.rows[0].tokens[place]
		has := func(r row) bool {
			return slices.ContainsFunc(r.tokens, func(other scan.Token) bool { return other.Text == t.Text })
		}
		if t.Kind == scan.Word && !slices.ContainsFunc(s.rows[1:], has) {
			unique++
		}
	}
	return unique >= 2
}

// heading returns what the heading of a table says of one of its columns, or 0.
func (m *sample) heading(s *shape, place int) scan.Meaning {
	const reach = 3 // lines above the first row, for a rule under the heading
	first := s.rows[0].line.index
	for _, above := range slices.Backward(m.lines[max(0, first-reach):first]) {
		cells := headingCells(above)
		if len(cells) == 0 {
			continue
		}
		column, count := columnOf(s.rows[0], place)
		isHeading := count == len(cells) && scan.Says(above.tokens, scan.ToMark) && !m.recurs(above)
		if !isHeading || scan.Says(s.model(), scan.FromMark|scan.ToMark) && !s.varies(place) {
			return 0
		}
		var all scan.Meaning
		for _, t := range scan.Tokenize(nil, cells[column]) {
			all |= scan.MeaningOf(t.Text)
		}
		return all & (scan.FromMark | scan.ToMark | scan.RingNoun | scan.StepNoun)
	}
	return 0
}

// recurs reports whether a line is worded like others.
func (m *sample) recurs(line *sampleLine) bool {
	key := m.names.Key(line.tokens)
	return slices.ContainsFunc(m.shapes, func(s *shape) bool { return s.key == key && s.rows[len(s.rows)-1].line != line })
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
	if !scan.HasWord(l.tokens) {
		return nil
	}
	return cells(l.Text)
}

// columnOf returns the cell in which a token of a row stands, and how many the row has.
func columnOf(r row, place int) (column, count int) {
	t := r.tokens[place]
	upToIt := cells(r.line.Text[:t.At+len(t.Text)])
	count = len(cells(r.line.Text))
	if !strings.ContainsFunc(r.line.Text[:t.At], isSeparator) && strings.ContainsFunc(r.line.Text, isSeparator) {
		return 0, count
	}
	return min(len(upToIt), count) - 1, count
}
