package infer

import (
	"hanoi/internal/movelist/pattern"
	"hanoi/internal/movelist/scan"
)

// findNames returns the words that may name towers. To take too many does no harm:
// one that never varies turns out to be wording.
func findNames(lines []*sampleLine) pattern.Names {
	names := pattern.Names{}
	alike := map[string][][]scan.Token{} // lines that differ only in their words
	for _, l := range lines {
		tokens := scan.Trim(afterPrompt(l.tokens, len(l.tokens)))
		skeleton := make([]byte, len(tokens))
		for i, t := range tokens {
			if t.Kind == scan.Word && standsLikeATower(tokens, i) {
				names[t.Text] = true
			}
			skeleton[i] = byte(max(t.Kind, scan.Letter))
		}
		if len(tokens) <= pattern.LongestMove {
			alike[string(skeleton)] = append(alike[string(skeleton)], tokens)
		}
	}
	for _, rows := range alike {
		addTwiceStanding(names, rows)
	}
	return names
}

// standsLikeATower reports whether a word is known as a tower, or stands where one would.
func standsLikeATower(tokens []scan.Token, i int) bool {
	t := tokens[i]
	isArrow := func(at int) bool {
		return at >= 0 && at < len(tokens) && (tokens[at].Kind == scan.Arrow || tokens[at].Kind == scan.BackArrow)
	}
	switch {
	case t.Quoted:
		return !scan.IsLabel(tokens, i) // a key in JSON is wording
	case isArrow(i-1) || isArrow(i+1):
		return true
	case i > 0 && scan.Means(tokens[i-1].Text, scan.FromMark|scan.ToMark):
		return scan.Means(t.Text, scan.TowerName) || !scan.Means(t.Text, scan.FromMark|scan.ToMark)
	default:
		return scan.Means(t.Text, scan.TowerName) && !scan.Means(t.Text, scan.FromMark|scan.ToMark)
	}
}

// addTwiceStanding adds the words that stand in two places of lines that are
// alike, and their partners there. That is what towers do, in any language.
func addTwiceStanding(names pattern.Names, rows [][]scan.Token) {
	if len(rows) < 2 {
		return
	}
	columns := make([]map[string]bool, len(rows[0]))
	var varying []int
	for i := range columns {
		columns[i] = map[string]bool{}
		for _, r := range rows {
			columns[i][r[i].Text] = true
		}
		if len(columns[i]) > 1 && rows[0][i].Kind <= scan.Letter {
			varying = append(varying, i)
		}
	}
	for n, i := range varying {
		for _, j := range varying[n+1:] {
			for _, r := range rows {
				if r[i].Kind == r[j].Kind && (columns[j][r[i].Text] || columns[i][r[j].Text]) {
					names[r[i].Text] = true
					names[r[j].Text] = true
				}
			}
		}
	}
}
