package movelist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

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
	tokens []token // with no punctuation at either end
	joined bool    // its line has other words, such as a prompt
}

func compareRows(a, b row) int {
	return cmp.Or(a.line.index-b.line.index, a.tokens[0].at-b.tokens[0].at)
}

// A nameSet has the words that may name towers. Any single letter may too.
type nameSet map[string]bool

func (n nameSet) has(t *token) bool { return t.kind == letter || t.kind == word && n[t.text] }

// isSlot reports whether a token can be a value.
func (n nameSet) isSlot(t *token) bool { return t.kind == number || n.has(t) }

// element returns a token as a shape has it.
func (n nameSet) element(t *token) string {
	switch {
	case t.kind == number:
		return "\x01"
	case n.has(t):
		return "\x02"
	default:
		return t.wording()
	}
}

// appendKey appends what all the lines of a shape have in common.
func (n nameSet) appendKey(key []byte, tokens []token) []byte {
	tokens = trim(tokens)
	for i := range tokens {
		key = append(key, n.element(&tokens[i])...)
		key = append(key, ' ')
	}
	return key
}

func (n nameSet) key(tokens []token) string { return string(n.appendKey(nil, tokens)) }

// name returns a token as the name of a tower, for which 1.0 is 1.
func (t *token) name() string {
	if t.kind == number && t.value >= 0 && len(t.text) > 1 {
		return strconv.Itoa(t.value)
	}
	return t.text
}

// values returns the different names in one of the shape's places, in order of first use.
func (s *shape) values(place int) []string {
	const most = 65 // more than there can be towers or rings
	var values []string
	for _, r := range s.rows {
		if name := r.tokens[place].name(); !slices.Contains(values, name) {
			values = append(values, name)
		}
		if len(values) == most {
			break
		}
	}
	return values
}

func (s *shape) varies(place int) bool { return len(s.values(place)) > 1 }

// model returns the tokens of one of the shape's rows.
func (s *shape) model() []token { return s.rows[len(s.rows)/2].tokens }

// groupShapes sorts lines by their wording, the commonest first.
func groupShapes(lines []*sampleLine, names nameSet) []*shape {
	var shapes []*shape
	byKey := map[string]*shape{}
	for _, l := range lines {
		seen := func(key string) bool { return byKey[key] != nil }
		for _, tokens := range repeats(trim(l.tokens), names, seen) {
			key := names.key(tokens)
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

func newShape(key string, tokens []token, names nameSet) *shape {
	s := &shape{key: key}
	for i := range tokens {
		if names.isSlot(&tokens[i]) {
			s.slots = append(s.slots, i)
		}
	}
	return s
}

// similar reports whether two wordings have most of their words in common, in order.
func (n nameSet) similar(a, b []token) bool {
	wording := func(tokens []token) (all []string) {
		for i := range tokens[:min(len(tokens), longestMove)] {
			if tokens[i].kind != sign {
				all = append(all, strings.ToLower(n.element(&tokens[i])))
			}
		}
		return all
	}
	x, y := wording(a), wording(b)
	return 5*commonLength(x, y) >= 3*max(len(x), len(y))
}

// commonLength returns the length of the longest common subsequence.
func commonLength(a, b []string) int {
	above := make([]int, len(b)+1)
	for i := range a {
		current := make([]int, len(b)+1)
		for j := range b {
			current[j+1] = max(current[j], above[j+1])
			if a[i] == b[j] {
				current[j+1] = above[j] + 1
			}
		}
		above = current
	}
	return above[len(b)]
}

// damaged reports whether a line is a move's wording, but cut short or with
// something else in place of a value.
func (n nameSet) damaged(tokens, move []token) bool {
	if len(tokens) == 0 || len(tokens) > len(move) {
		return false
	}
	replaced := false
	for i := range tokens {
		if n.element(&tokens[i]) == n.element(&move[i]) {
			continue
		}
		if !n.isSlot(&move[i]) || len(tokens) < len(move) {
			return false
		}
		replaced = true
	}
	hasValue := slices.ContainsFunc(tokens, func(t token) bool { return n.isSlot(&t) })
	return hasValue && (replaced || len(tokens) < len(move))
}
