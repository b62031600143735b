package movelist

import "strings"

// A class is what a token can be in a sentence about a move.
type class uint8

const (
	word   class = iota // of no known meaning; it can still name a tower
	number              // a tower, a ring, a step, or anything else
	letter
	name // a word that people call a tower by

	fromMark
	toMark
	backMark // an arrow that points left
	viaMark
	ringNoun
	ringsNoun // the plural, as in a title
	stepNoun  // says that the number after it is no ring
	padding   // may stand between a mark and its tower
)

// A meaning is what the reader knows about a word before it has seen the list.
type meaning struct {
	class class
	role  class // for a name that is also a key or heading: fromMark, toMark or viaMark
	title bool  // it speaks of the whole puzzle, not of one move
	rank  int   // for a name: its place among the towers, from 1
}

var lexicon = func() map[string]meaning {
	all := map[string]meaning{}
	for list, m := range map[string]meaning{
		"from":                                 {class: fromMark},
		"to onto into":                         {class: toMark},
		"via using through":                    {class: viaMark},
		"disk disc ring plate piece":           {class: ringNoun},
		"disks discs rings plates pieces":      {class: ringsNoun, title: true},
		"step depth level time line call turn": {class: stepNoun},

		"hanoi solve solves solving solved solution puzzle problem task all done total complete completed finished": {title: true},

		"tower peg rod pole post stack pin pile pillar column stick needle spindle position the of top size number no nr num": {class: padding},

		"source src start origin initial begin beg orig frm":                  {class: name, role: fromMark, rank: 1},
		"auxiliary auxilary aux spare temp tmp temporary helper buffer inter": {class: name, role: viaMark, rank: 2},
		"destination dest dst target tgt end goal final finish":               {class: name, role: toMark, rank: 9},
		"left first one":                      {class: name, rank: 1},
		"middle mid center centre second two": {class: name, rank: 2},
		"third three":                         {class: name, rank: 3},
		"fourth four":                         {class: name, rank: 4},
		"fifth five":                          {class: name, rank: 5},
		"right last":                          {class: name, rank: 9},
	} {
		for w := range strings.FieldsSeq(list) {
			all[w] = m
		}
	}
	return all
}()

// lookUp also knows a numbered name, such as "aux2".
func lookUp(word string) meaning {
	if stem := strings.TrimRight(word, "0123456789"); stem != word {
		return meaning{class: lexicon[stem].class, rank: lexicon[stem].rank}
	}
	return lexicon[word]
}

// A symbol is a number, a letter or a word, small enough to store for each move.
// Numbers stand for themselves.
type symbol int32

const (
	none      symbol = -1
	largest   symbol = 1<<30 - 1 // larger numbers are read as this one
	firstWord symbol = 1 << 30   // the letters A to Z come first
)

func (s symbol) isNumber() bool { return s >= 0 && s <= largest }
func (s symbol) isLetter() bool { return s >= firstWord && s < firstWord+26 }

// A vocabulary gives each distinct word of a list its symbol.
type vocabulary struct {
	symbols  map[string]symbol
	texts    []string
	meanings []meaning
}

// maxWords bounds a vocabulary. Any further words share one symbol.
const maxWords = 1 << 14

func newVocabulary() *vocabulary {
	v := &vocabulary{symbols: map[string]symbol{}}
	for c := 'A'; c <= 'Z'; c++ {
		v.texts, v.meanings = append(v.texts, string(c)), append(v.meanings, meaning{class: letter})
	}
	return v
}

func (v *vocabulary) intern(text []byte) symbol {
	if s, ok := v.symbols[string(text)]; ok {
		return s
	}
	lower := strings.ToLower(string(text))
	s, ok := v.symbols[lower]
	if len(v.symbols) >= maxWords {
		if ok {
			return s
		}
		return firstWord + symbol(len(v.texts)-1)
	}
	if !ok {
		s = firstWord + symbol(len(v.texts))
		v.texts, v.meanings = append(v.texts, lower), append(v.meanings, lookUp(lower))
	}
	v.symbols[lower], v.symbols[string(text)] = s, s
	return s
}

func (v *vocabulary) meaning(s symbol) meaning {
	if s < firstWord {
		return meaning{class: number}
	}
	return v.meanings[s-firstWord]
}
