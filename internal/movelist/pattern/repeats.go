package pattern

import (
	"slices"
	"strings"

	"hanoi/internal/movelist/scan"
)

// LongestMove is how many tokens a move can have.
const LongestMove = 60

// Repeats cuts a line that has one move after another into those moves. Any other
// line is one piece, or none if it has only punctuation. A long line may have been
// cut in mid-move, so a wording that was seen before is preferred.
func Repeats(tokens []scan.Token, names Names, seen func(key string) bool) [][]scan.Token {
	if len(tokens) == 0 {
		return nil
	}
	if pieces := letterPairs(tokens); pieces != nil {
		return pieces
	}
	elements := make([]string, len(tokens))
	for i := range tokens {
		elements[i] = names.element(&tokens[i])
	}
	for period := 3; period <= min(LongestMove, len(tokens)/2+2); period++ {
		start, end := longestRepetition(elements, period)
		for at := start; at < start+period && at+period <= end; at++ {
			if seen(names.Key(tokens[at : at+period])) {
				start = at
				break
			}
		}
		if pieces := cutRepeats(tokens, start, end, period, names); pieces != nil {
			return pieces
		}
	}
	return [][]scan.Token{tokens}
}

// letterPairs cuts a line such as "AC AB CB" into its pairs. For any other it returns nil.
func letterPairs(tokens []scan.Token) (pieces [][]scan.Token) {
	if len(tokens) < 6 {
		return nil
	}
	for pair := range slices.Chunk(tokens, 2) {
		if len(pair) < 2 || pair[0].Kind != scan.Letter || pair[1].Kind != scan.Letter || pair[1].At != pair[0].At+1 {
			return nil
		}
		pieces = append(pieces, pair)
	}
	return pieces
}

// longestRepetition returns the longest stretch that repeats with a period.
func longestRepetition(elements []string, period int) (start, end int) {
	begun := 0
	for i := period; i < len(elements); i++ {
		if elements[i] != elements[i-period] {
			begun = i - period + 1
		} else if i+1-begun > end-start {
			start, end = begun, i+1
		}
	}
	return start, end
}

// cutRepeats cuts a repeating stretch into its pieces, if those can be moves.
func cutRepeats(tokens []scan.Token, start, end, period int, names Names) (pieces [][]scan.Token) {
	if end-start <= period {
		return nil
	}
	first := scan.Trim(tokens[start : start+period])
	key := names.Key(first)
	for at := start; at < end; at += period {
		piece := scan.Trim(tokens[at:min(at+period, end)])
		if names.Key(piece) == key {
			pieces = append(pieces, piece)
		}
	}
	directed := scan.Says(first, scan.ToMark) || scan.Has(first, scan.Arrow)
	enough := len(pieces) >= 3 || len(pieces) == 2 && directed
	twoOfAKind := strings.Count(key, "\x01") >= 2 || strings.Count(key, "\x02") >= 2
	if !enough || !twoOfAKind || isPlainList(tokens[start:end], names) {
		return nil
	}
	return pieces
}

// isPlainList reports whether a stretch is single values, with the same thing between each two.
func isPlainList(stretch []scan.Token, names Names) bool {
	for period := 1; period <= 2; period++ {
		same := true
		for i := period; i < len(stretch) && same; i++ {
			same = names.element(&stretch[i]) == names.element(&stretch[i-period])
		}
		if same {
			return true
		}
	}
	return false
}
