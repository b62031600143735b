package infer

import (
	"cmp"
	"slices"

	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/pattern"
	"hanoi/internal/movelist/scan"
)

// A sample is the first lines of a text, sorted by their wording.
type sample struct {
	opt    board.Given
	lines  []*sampleLine
	names  pattern.Names
	shapes []*shape // the commonest first
}

// A sampleLine is a line of the sample, with its tokens but for those of a state.
type sampleLine struct {
	scan.Line
	index   int
	tokens  []scan.Token
	isState bool
}

func newSample(lines []scan.Line, spaces scan.Spacing, opt board.Given) *sample {
	m := &sample{opt: opt}
	for i, l := range lines {
		m.lines = append(m.lines, &sampleLine{Line: l, index: i, tokens: spaces.Tokens(nil, l.Text)})
	}
	return m
}

// filledLines returns how many lines are not blank.
func (m *sample) filledLines() (n int) {
	for _, l := range m.lines {
		n += points(!l.Blank())
	}
	return n
}

// isOneLineRepeated reports whether there are many lines, and the last hundred are all the same.
func (m *sample) isOneLineRepeated() bool {
	const many = 100
	last := m.lines[max(len(m.lines)-many, 0):]
	return len(last) == many && !slices.ContainsFunc(last, func(l *sampleLine) bool { return l.Text != last[0].Text })
}

// commonShapes returns the wordings that are worth trying as moves.
func (m *sample) commonShapes() []*shape {
	return m.shapes[:min(len(m.shapes), mostShapes)]
}

// A shape is a wording, and the places where the sample has it. Its rows differ
// only in their slots, which are their numbers, letters and names.
type shape struct {
	key   string
	slots []int // their places among a row's tokens
	rows  []row
}

// A row is a line of the sample, or the part of one that is a single move.
type row struct {
	line   *sampleLine
	tokens []scan.Token // with no punctuation at either end
	joined bool         // its line has other words, such as a prompt
}

func compareRows(a, b row) int {
	return cmp.Or(a.line.index-b.line.index, a.tokens[0].At-b.tokens[0].At)
}

// values returns the different names in one of the shape's places, in order of first use.
func (s *shape) values(place int) []string {
	const most = 65 // more than there can be towers or rings
	var values []string
	for _, r := range s.rows {
		if name := r.tokens[place].Name(); !slices.Contains(values, name) {
			values = append(values, name)
		}
		if len(values) == most {
			break
		}
	}
	return values
}

func (s *shape) varies(place int) bool { return len(s.values(place)) > 1 }

// isShort reports whether the rows are so few that even a tower may be the same in all of them.
func (s *shape) isShort() bool { return len(s.rows) < 5 }

// model returns the tokens of one of the shape's rows.
func (s *shape) model() []scan.Token { return s.rows[len(s.rows)/2].tokens }

// groupShapes sorts lines by their wording, the commonest first.
func groupShapes(lines []*sampleLine, names pattern.Names) []*shape {
	var shapes []*shape
	byKey := map[string]*shape{}
	for _, l := range lines {
		seen := func(key string) bool { return byKey[key] != nil }
		for _, tokens := range pattern.Repeats(scan.Trim(l.tokens), names, seen) {
			key := names.Key(tokens)
			s := byKey[key]
			if s == nil {
				s = newShape(key, tokens, names)
				byKey[key] = s
				shapes = append(shapes, s)
			}
			s.rows = append(s.rows, row{line: l, tokens: tokens})
		}
	}
	slices.SortStableFunc(shapes, func(a, b *shape) int { return len(b.rows) - len(a.rows) })
	return shapes
}

func newShape(key string, tokens []scan.Token, names pattern.Names) *shape {
	s := &shape{key: key}
	for i := range tokens {
		if names.IsSlot(&tokens[i]) {
			s.slots = append(s.slots, i)
		}
	}
	return s
}

// templateOf makes the template of a wording. A name that never varies is wording,
// unless the template is to be loose.
func (m *sample) templateOf(f *fields, loose bool) *pattern.Template {
	s := f.shape
	move := slices.Clone(s.model())
	holes := make([]pattern.Hole, len(move))
	for i, t := range move {
		isField := i == f.from || i == f.to || i == f.ring
		switch {
		case t.Kind == scan.Number:
			holes[i] = pattern.NumberHole
		case m.names.Has(&t) && (isField || s.varies(i) || loose && (t.Kind == scan.Letter || s.isShort())):
			holes[i] = pattern.NameHole
		case t.Kind == scan.Word && i == 0: // without any prompt that is stuck to it
			move[0].Text = s.rows[slices.IndexFunc(s.rows, func(r row) bool { return !r.joined })].tokens[0].Text
			move[0].At = t.End() - len(move[0].Text)
		}
	}
	return pattern.New(move, holes, f.from, f.to, f.ring)
}
