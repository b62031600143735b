package movelist

import (
	"slices"
	"strings"
)

// A template is the wording of a move, with holes for what varies.
type template struct {
	parts []part
	// The parts that hold these fields, or -1. Without a source, the ring says where it is.
	from, to, ring int
	anchored       bool   // it counts only at the start of a line
	format         string // the template as --format takes it, ready for a shell
}

// A part is a token of wording, or a hole.
type part struct {
	hole    hole
	wording string
}

// A hole says what can fill a part.
type hole uint8

const (
	noHole     hole = iota
	numberHole      // a number
	nameHole        // a letter, or a word that may name a tower
	tokenHole       // any one word, letter or number
	textHole        // any tokens, or none
)

// A match is a move as a line has it.
type match struct {
	template       *template
	start, end     int    // its tokens
	from, to, ring *token // noToken for a field that the template lacks
}

var noToken = &token{kind: sign, value: -1}

// matchAt tries the template on the tokens from start on. Names are the words
// that a nameHole takes.
func (t *template) matchAt(tokens []token, start int, names nameSet) (match, bool) {
	m := match{template: t, start: start, from: noToken, ring: noToken}
	ok := t.matchRest(&m, tokens, 0, start, names)
	return m, ok
}

// matchRest matches the parts from p on with the tokens from i on.
func (t *template) matchRest(m *match, tokens []token, p, i int, names nameSet) bool {
	for ; p < len(t.parts); p++ {
		if t.parts[p].hole == textHole {
			return t.matchText(m, tokens, p, i, names)
		}
		if i == len(tokens) || !t.parts[p].takes(&tokens[i], p == 0, names) {
			return false
		}
		switch p {
		case t.from:
			m.from = &tokens[i]
		case t.to:
			m.to = &tokens[i]
		case t.ring:
			m.ring = &tokens[i]
		}
		i++
		if t.parts[p].hole == tokenHole && (p == t.from || p == t.to) {
			i = t.endOfName(tokens, p, i)
		}
	}
	m.end = i
	return true
}

// endOfName returns where the name in part p ends, given the end of its first word.
// One such as "New York" runs up to the wording that follows, and is known by that first word.
func (t *template) endOfName(tokens []token, p, i int) int {
	const mostWords = 4
	if p+1 == len(t.parts) || t.parts[p+1].hole != noHole {
		return i
	}
	for end := i; end < min(len(tokens), i+mostWords) && tokens[end-1].kind == word; end++ {
		if t.parts[p+1].takes(&tokens[end], false, nil) {
			return end
		}
	}
	return i
}

// matchText matches a textHole and what follows it. It takes as much text as lets
// the move end with the line, or else as little as it can.
func (t *template) matchText(m *match, tokens []token, p, i int, names nameSet) bool {
	const longestText = 24 // tokens; it keeps the search from growing with the line
	found := false
	for end := i; end <= min(len(tokens), i+longestText); end++ {
		longer := *m
		if !t.matchRest(&longer, tokens, p+1, end, names) {
			continue
		}
		fillsTheLine := len(trim(tokens[longer.end:])) == 0
		if !found || fillsTheLine {
			*m = longer
			found = true
		}
		if fillsTheLine {
			break
		}
	}
	return found
}

// takes reports whether a token can be this part. A template's first word may
// have a prompt stuck to its front.
func (p *part) takes(t *token, first bool, names nameSet) bool {
	switch p.hole {
	case numberHole:
		return t.kind == number
	case nameHole:
		return names.has(t)
	case tokenHole:
		return t.solid()
	}
	return t.wording() == p.wording || first && len(p.wording) > 3 && strings.HasSuffix(t.text, p.wording)
}

// worded reports whether the template has words, which make a match unlikely to be chance.
func (t *template) worded() bool {
	return slices.ContainsFunc(t.parts, func(p part) bool {
		return p.hole == noHole && p.wording != "" && kindOf(p.wording) == word
	})
}

// search returns every match of some templates among tokens, from left to right.
func search(found []match, templates []*template, tokens []token, names nameSet) []match {
	for i := 0; i < len(tokens); {
		var longest match
		for _, t := range templates {
			m, ok := t.matchAt(tokens, i, names)
			if ok && m.end > longest.end && (!t.anchored || len(trim(tokens[:i])) == 0) {
				longest = m
			}
		}
		if longest.end > i {
			found = append(found, longest)
		}
		i = max(i+1, longest.end)
	}
	return found
}
