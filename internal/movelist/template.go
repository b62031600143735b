package movelist

import (
	"errors"
	"fmt"
	"regexp"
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
	}
	m.end = i
	return true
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

// A Format says how a program prints its moves.
type Format struct {
	template *template // nil for StatesFormat
}

// StatesFormat is the format that takes the moves from the printed states alone.
const StatesFormat = "states"

var fieldPattern = regexp.MustCompile(`\{(\w*)\}`)

// ParseFormat reads a format such as "{ring}: {from} to {to}". In it, {step} is
// any one number or word, {} is any text, and a leading ^ is the start of the line.
func ParseFormat(format string) (Format, error) {
	if format == StatesFormat {
		return Format{}, nil
	}
	t := &template{from: -1, to: -1, ring: -1, format: shellQuote(format)}
	format, t.anchored = strings.CutPrefix(format, "^")
	fields := fieldPattern.FindAllStringSubmatch(format, -1)
	for i, wording := range fieldPattern.Split(format, -1) {
		t.addWording(wording, i == 0, i == len(fields))
		if i == len(fields) {
			break
		}
		if err := t.addField(fields[i][1]); err != nil {
			return Format{}, err
		}
	}
	if t.to < 0 || t.from < 0 && t.ring < 0 {
		return Format{}, errors.New(`want {to} and either {from} or {ring}, as in "disk {ring} from {from} to {to}"`)
	}
	return Format{template: t}, nil
}

// addWording adds the text between two fields. Punctuation at either end of a format is dropped.
func (t *template) addWording(text string, first, last bool) {
	tokens := tokenize(nil, text)
	for first && len(tokens) > 0 && !tokens[0].solid() {
		tokens = tokens[1:]
	}
	for last && len(tokens) > 0 && !tokens[len(tokens)-1].solid() {
		tokens = tokens[:len(tokens)-1]
	}
	for _, token := range tokens {
		t.parts = append(t.parts, part{wording: token.wording()})
	}
}

func (t *template) addField(name string) error {
	const mostTextHoles = 3
	if name == "" {
		t.parts = append(t.parts, part{hole: textHole})
		if len(t.parts)-len(slices.DeleteFunc(slices.Clone(t.parts), part.isText)) > mostTextHoles {
			return fmt.Errorf("{} may stand at most %d times", mostTextHoles)
		}
		return nil
	}
	unused := -1
	index := map[string]*int{"from": &t.from, "to": &t.to, "ring": &t.ring, "step": &unused}[name]
	if index == nil {
		return fmt.Errorf("there is no field {%s}: there are {from}, {to}, {ring}, {step} and {}", name)
	}
	if *index >= 0 {
		return fmt.Errorf("{%s} stands twice", name)
	}
	*index = len(t.parts)
	t.parts = append(t.parts, part{hole: tokenHole})
	return nil
}

func (p part) isText() bool { return p.hole == textHole }

// shellQuote quotes a format so that it can be pasted into a shell.
func shellQuote(format string) string {
	format = strings.Map(func(r rune) rune {
		if r < ' ' || r == '"' || r == '`' || r == 0x7f { // the reader ignores them anyway
			return ' '
		}
		return r
	}, format)
	if strings.ContainsAny(format, `$!\`) {
		return "'" + strings.ReplaceAll(format, "'", " ") + "'"
	}
	return `"` + format + `"`
}
