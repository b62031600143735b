// Package pattern compares wordings, and finds the moves that a template describes among a
// line's tokens.
package pattern

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/internal/movelist/scan"
)

// A Template is the wording of a move, with holes for what varies.
type Template struct {
	parts []part
	// The parts that hold these fields, or -1. Without a source, the ring says where it is.
	from, to, ring int
	Worded         bool   // it has words, which make a match unlikely to be chance
	anchored       bool   // it counts only at the start of a line
	format         string // the template as --format takes it
}

// A part is a token of wording, or a hole.
type part struct {
	hole    Hole
	wording string
}

// A Hole says what can fill a part.
type Hole uint8

// The holes.
const (
	noHole     Hole = iota
	NumberHole      // a number
	NameHole        // a letter, or a word that may name a tower
	tokenHole       // any one word, letter or number
	textHole        // any tokens, or none
)

// New makes the template of one move, given the hole that each of its tokens leaves.
// The fields are places among the tokens, or -1.
func New(move []scan.Token, holes []Hole, from, to, ring int) *Template {
	t := &Template{from: from, to: to, ring: ring}
	fields := map[int]string{from: "{from}", to: "{to}", ring: "{ring}"}
	for i, token := range move {
		if i > 0 && token.At > move[i-1].End() {
			t.format += " "
		}
		if holes[i] == noHole {
			t.addToken(token)
			t.format += token.Text
		} else {
			t.parts = append(t.parts, part{hole: holes[i]})
			t.format += cmp.Or(fields[i], "{step}")
		}
	}
	return t
}

func (t *Template) addToken(wording scan.Token) {
	t.parts = append(t.parts, part{wording: wording.Wording()})
	t.Worded = t.Worded || wording.Kind == scan.Word
}

// String returns the template as --format takes it.
func (t *Template) String() string { return t.format }

// A Match is a move as a line has it.
type Match struct {
	Worded         bool        // its template is
	Start, End     int         // its tokens
	From, To, Ring *scan.Token // nil for a field that the template lacks
}

// MatchAt tries the template on the tokens from start on. Names are the words
// that a NameHole takes.
func (t *Template) MatchAt(tokens []scan.Token, start int, names Names) (Match, bool) {
	m := Match{Worded: t.Worded, Start: start}
	ok := t.matchRest(&m, tokens, 0, start, names)
	return m, ok
}

// matchRest matches the parts from p on with the tokens from i on.
func (t *Template) matchRest(m *Match, tokens []scan.Token, p, i int, names Names) bool {
	for ; p < len(t.parts); p++ {
		if t.parts[p].hole == textHole {
			return t.matchText(m, tokens, p, i, names)
		}
		if i == len(tokens) || !t.parts[p].takes(&tokens[i], p == 0, names) {
			return false
		}
		switch p {
		case t.from:
			m.From = &tokens[i]
		case t.to:
			m.To = &tokens[i]
		case t.ring:
			m.Ring = &tokens[i]
		}
		i++
		if t.parts[p].hole == tokenHole && (p == t.from || p == t.to) {
			i = t.endOfName(tokens, p, i)
		}
	}
	m.End = i
	return true
}

// endOfName returns where the name in part p ends, given the end of its first word.
// One such as "New York" runs up to the wording that follows, and is known by that first word.
func (t *Template) endOfName(tokens []scan.Token, p, i int) int {
	const mostWords = 4
	if p+1 == len(t.parts) || t.parts[p+1].hole != noHole {
		return i
	}
	for end := i; end < min(len(tokens), i+mostWords) && tokens[end-1].Kind == scan.Word; end++ {
		if t.parts[p+1].takes(&tokens[end], false, nil) {
			return end
		}
	}
	return i
}

// matchText matches a textHole and what follows it. It takes as much text as lets
// the move end with the line, or else as little as it can.
func (t *Template) matchText(m *Match, tokens []scan.Token, p, i int, names Names) bool {
	const longestText = 24 // tokens; it keeps the search from growing with the line
	found := false
	for end := i; end <= min(len(tokens), i+longestText); end++ {
		longer := *m
		if !t.matchRest(&longer, tokens, p+1, end, names) {
			continue
		}
		fillsTheLine := len(scan.Trim(tokens[longer.End:])) == 0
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
func (p *part) takes(t *scan.Token, first bool, names Names) bool {
	switch p.hole {
	case NumberHole:
		return t.Kind == scan.Number
	case NameHole:
		return names.Has(t)
	case tokenHole:
		return t.Solid()
	}
	return t.Wording() == p.wording || first && len(p.wording) > 3 && strings.HasSuffix(t.Text, p.wording)
}

// Has reports whether a word is part of the template's wording.
func (t *Template) Has(word string) bool { return slices.Contains(t.parts, part{wording: word}) }
