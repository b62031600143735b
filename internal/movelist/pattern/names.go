package pattern

import (
	"slices"
	"strings"

	"hanoi/internal/movelist/scan"
)

// Names are the words that may name towers. Any single letter may too.
type Names map[string]bool

// Has reports whether a token may name a tower.
func (n Names) Has(t *scan.Token) bool {
	return t.Kind == scan.Letter || t.Kind == scan.Word && n[t.Text]
}

// IsSlot reports whether a token can be a value.
func (n Names) IsSlot(t *scan.Token) bool { return t.Kind == scan.Number || n.Has(t) }

// element returns a token as a shape has it.
func (n Names) element(t *scan.Token) string {
	switch {
	case t.Kind == scan.Number:
		return "\x01"
	case n.Has(t):
		return "\x02"
	default:
		return t.Wording()
	}
}

// AppendKey appends what all the lines of a shape have in common.
func (n Names) AppendKey(key []byte, tokens []scan.Token) []byte {
	tokens = scan.Trim(tokens)
	for i := range tokens {
		key = append(key, n.element(&tokens[i])...)
		key = append(key, ' ')
	}
	return key
}

// Key is AppendKey for a key that is kept.
func (n Names) Key(tokens []scan.Token) string { return string(n.AppendKey(nil, tokens)) }

// Similar reports whether two wordings have most of their words in common, in order.
func (n Names) Similar(a, b []scan.Token) bool {
	wording := func(tokens []scan.Token) (all []string) {
		for i := range tokens[:min(len(tokens), LongestMove)] {
			if tokens[i].Kind != scan.Sign {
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

// Damaged reports whether a line is a move's wording, but cut short or with
// something else in place of a value.
func (n Names) Damaged(tokens, move []scan.Token) bool {
	if len(tokens) == 0 || len(tokens) > len(move) {
		return false
	}
	replaced := 0
	for i := range tokens {
		if n.element(&tokens[i]) == n.element(&move[i]) {
			continue
		}
		if !n.IsSlot(&move[i]) || len(tokens) < len(move) {
			return false
		}
		replaced++
	}
	hasValue := slices.ContainsFunc(tokens, func(t scan.Token) bool { return n.IsSlot(&t) })
	return hasValue && (replaced > 0 && 2*replaced <= len(move) || len(tokens) < len(move))
}
