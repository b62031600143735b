package scan

import (
	"slices"
	"strings"
)

// Joining returns the spacing that joins two words if one of them never comes without the
// other. Fixed says which words are wording for certain, besides those that are known for it.
func Joining(texts []string, fixed func(word string) bool) Spacing {
	const rounds = 2 // "North Tower" shows only once "North Gate" is out of the way
	s := Spacing{phrases: map[string]bool{}}
	for range rounds {
		lines := make([][]Token, len(texts))
		for i, text := range texts {
			lines[i] = withoutLinks(s.Tokens(nil, text))
		}
		c := newCompany(lines, fixed)
		known := len(s.phrases)
		for i, tokens := range lines {
			for first := 0; first < len(tokens); {
				last := c.endOfPhrase(tokens, first)
				if last > first {
					s.phrases[texts[i][tokens[first].At:tokens[last].End()]] = true
				}
				first = last + 1
			}
		}
		if len(s.phrases) == known {
			break
		}
	}
	return s
}

// withoutLinks takes out the marks that can stand within a name: "St. Louis", "left_peg".
func withoutLinks(tokens []Token) []Token {
	return slices.DeleteFunc(tokens, func(t Token) bool { return t.Kind == Sign && strings.Contains(".-_/&", t.Text) })
}

// A neighbour is what stands on one side of a word.
type neighbour struct {
	text   string // "" at the end of a line
	times  int
	varies bool
}

func (n neighbour) with(text string) neighbour {
	return neighbour{text: text, times: n.times + 1, varies: n.varies || n.times > 0 && n.text != text}
}

func (n neighbour) steady() bool { return n.times > 1 && !n.varies }

// company is the neighbours of all the words of a text.
type company struct {
	before, after map[string]neighbour
	everywhere    map[string]bool // the words that nearly all moves have, equally often
	fixed         func(word string) bool
}

func newCompany(lines [][]Token, fixed func(word string) bool) company {
	c := company{before: map[string]neighbour{}, after: map[string]neighbour{}, fixed: fixed}
	c.everywhere = map[string]bool{}
	type use struct {
		word  string
		times int // in one line
	}
	uses := map[use]int{}
	var filled, directed int
	for _, tokens := range lines {
		for w, times := range c.note(tokens) {
			uses[use{word: w, times: times}]++
		}
		if len(tokens) > 0 {
			filled++
		}
		if slices.ContainsFunc(tokens, func(t Token) bool { return isDirection(t) && !isParticle(t) }) {
			directed++
		}
	}
	moves := filled
	if 4*directed >= filled {
		moves = directed
	}
	most := directed
	for _, count := range uses {
		most = max(most, count)
	}
	for u, count := range uses {
		if 4*count >= 3*moves && count > 2 && 10*count >= 9*min(most, moves) {
			c.everywhere[u.word] = true
		}
	}
	return c
}

// note notes the neighbours in a line, and returns how often it has each word.
func (c company) note(tokens []Token) map[string]int {
	textAt := func(i int) string {
		if i < 0 || i == len(tokens) {
			return ""
		}
		if tokens[i].Kind == Number {
			return "0" // any will do, as in "Tower 1"
		}
		return tokens[i].Text
	}
	times := map[string]int{}
	for i, t := range tokens {
		if t.Kind <= Letter {
			c.before[t.Text] = c.before[t.Text].with(textAt(i - 1))
			c.after[t.Text] = c.after[t.Text].with(textAt(i + 1))
			times[t.Text]++
		}
	}
	return times
}

// endOfPhrase returns the last token of the phrase that begins with some token.
func (c company) endOfPhrase(tokens []Token, last int) int {
	for last+1 < len(tokens) && c.mayBeInAName(tokens[last]) {
		leads := c.after[tokens[last].Text].steady()
		next := tokens[last+1]
		switch {
		case leads && next.Kind == Number, c.mayBeInAName(next) && (leads || c.before[next.Text].steady()):
			last++
		case leads && last+2 < len(tokens) && isParticle(next) &&
			c.mayBeInAName(tokens[last+2]) && c.before[tokens[last+2].Text].steady():
			last += 2
		default:
			return last
		}
	}
	return last
}

func (c company) mayBeInAName(t Token) bool {
	m := MeaningOf(t.Text)
	isPlain := m&^(Filler|Irrelevant|Bound) == 0 || m&TowerName != 0 && !isDirection(t)
	return t.Kind <= Letter && isPlain && !c.everywhere[t.Text] && !c.fixed(t.Text)
}

// isDirection reports whether a token is an arrow or a word such as "to", and not one such as "target".
func isDirection(t Token) bool {
	isMark := Means(t.Text, FromMark|ToMark) && !Means(t.Text, TowerName)
	isAlsoAName := strings.EqualFold(t.Text, "from") || strings.EqualFold(t.Text, "to")
	return isMark || isAlsoAName || t.Kind == Arrow || t.Kind == BackArrow
}

// isParticle reports whether a word for "from" can also stand within a name, as in "Rio de Janeiro".
func isParticle(t Token) bool {
	return strings.Contains(" de da do del dal du van von ", " "+t.Text+" ")
}
