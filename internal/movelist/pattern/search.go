package pattern

import (
	"strings"

	"hanoi/internal/movelist/scan"
)

// besideAPrompt reports whether the rest of a line lets a match in it be a move.
func besideAPrompt(tokens []scan.Token, m Match) bool {
	before, after := tokens[:m.Start], tokens[m.End:]
	asks := scan.Says(before, scan.PromptWord)
	if scan.Says(before, scan.ErrorWord) && !asks || scan.Says(after, scan.ErrorWord) {
		return false
	}
	if runsOn(tokens, m.Start, -1) || runsOn(tokens, m.End-1, 1) {
		return false
	}
	if m.Worded || len(scan.Trim(before)) == 0 || asks {
		return true
	}
	last := before[len(before)-1]
	return scan.EndsInAColon(before) || last.Kind == scan.Arrow || strings.ContainsAny(last.Text, ":?=.!)]([>：？")
}

// runsOn reports whether a value at the edge of a match has another like it next
// to it, as in "1 2 3" or "A, B, C". Then the match is part of something longer.
func runsOn(tokens []scan.Token, edge, direction int) bool {
	for i := edge + direction; i >= 0 && i < len(tokens); i += direction {
		if t := tokens[i]; t.Text != "," && t.Text != ";" {
			return t.Kind == tokens[edge].Kind && t.Kind != scan.Word
		}
	}
	return false
}

// AreMoves reports whether the rest of a line lets its matches be moves. One may stand
// beside a prompt, and several must have only punctuation between them.
func AreMoves(tokens []scan.Token, found []Match) bool {
	if len(found) == 1 {
		return besideAPrompt(tokens, found[0])
	}
	for i := 1; i < len(found); i++ {
		if len(scan.Trim(tokens[found[i-1].End:found[i].Start])) > 0 {
			return false
		}
	}
	return true
}

// Search returns every match of some templates among tokens, from left to right.
func Search(found []Match, templates []*Template, tokens []scan.Token, names Names) []Match {
	for i := 0; i < len(tokens); {
		var longest Match
		for _, t := range templates {
			m, ok := t.MatchAt(tokens, i, names)
			if ok && m.End > longest.End && (!t.anchored || len(scan.Trim(tokens[:i])) == 0) {
				longest = m
			}
		}
		if longest.End > i {
			found = append(found, longest)
		}
		i = max(i+1, longest.End)
	}
	return found
}
