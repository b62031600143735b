package scan

import "slices"

// mostJoined is how many tokens a phrase can have.
const mostJoined = 7

// A Spacing says where the words of one text are not where its spaces are. "San Jose" may
// be one name, and "ato" may be tower a and the word "to". The zero value changes nothing.
type Spacing struct {
	phrases map[string]bool     // each is one token
	glued   map[string][]string // each is several
}

// IsZero reports whether the spacing changes nothing.
func (s Spacing) IsZero() bool { return len(s.phrases) == 0 && len(s.glued) == 0 }

// BearsOn reports whether the spacing can be what has made some names. To join other words is of no use.
func (s Spacing) BearsOn(names []string) bool {
	return len(s.glued) > 0 || slices.ContainsFunc(names, func(name string) bool { return s.phrases[name] })
}

// Tokens returns a line's tokens, in a buffer that it writes over.
func (s Spacing) Tokens(buffer []Token, text string) []Token {
	tokens := Tokenize(buffer[:0], text)
	if s.IsZero() {
		return tokens
	}
	spaced := make([]Token, 0, len(tokens))
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		for last := min(i+mostJoined, len(tokens)) - 1; last > i; last-- {
			if phrase := text[t.At:tokens[last].End()]; s.phrases[phrase] {
				t.Text, t.Kind, i = phrase, Word, last
			}
		}
		pieces, isGlued := s.glued[t.Text]
		if !isGlued {
			spaced = append(spaced, t)
		}
		for _, piece := range pieces {
			t.Text, t.Kind = piece, KindOf(piece)
			spaced = append(spaced, t)
			t.At += len(piece)
		}
	}
	return spaced
}

// Ungluing returns the spacing that cuts a word into others which are known, or stand alone elsewhere.
func Ungluing(lines [][]Token) Spacing {
	const longest = 40 // bytes
	alone := map[string]bool{"a": true, "b": true, "c": true, "x": true, "y": true, "z": true}
	for _, tokens := range lines {
		for _, t := range tokens {
			if t.Kind <= Letter && len(t.Text) <= longest {
				alone[t.Text] = true
			}
		}
	}
	isWord := func(w string) bool { return alone[w] || len(w) > 1 && MeaningOf(w) != 0 || w == "n" }
	s := Spacing{glued: map[string][]string{}}
	for w := range alone {
		if pieces := unglue(w, isWord, 4); len(pieces) > 1 {
			s.glued[w] = pieces
		}
	}
	return s
}

// unglue cuts a text into at most some words. If it cannot, it returns nil. A known word stays whole.
func unglue(text string, isWord func(string) bool, most int) []string {
	for cut := len(text) - 1; cut > 0 && most > 1 && MeaningOf(text) == 0; cut-- {
		if !isWord(text[:cut]) {
			continue
		}
		if rest := unglue(text[cut:], isWord, most-1); rest != nil {
			return append(unglue(text[:cut], isWord, most-len(rest)), rest...)
		}
	}
	if isWord(text) {
		return []string{text}
	}
	return nil
}
