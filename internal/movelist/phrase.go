package movelist

import "slices"

// A form is how a phrase tells its move, as far as the phrase alone can say.
type form uint8

const (
	prose   form = iota // no move
	summary             // "move 3 disks from A to C"
	heading             // "ring, from, to"
	broken              // it points from or to a tower, but not both
	marked              // words or an arrow say which tower is which
	paired              // two towers, in order
	numeric             // two to four numbers; the list decides which are the towers
)

// An entry is what one phrase says. Which entries are moves is decided later,
// from the whole list.
type entry struct {
	line     uint32
	shape    uint32
	from, to symbol    // in a numeric entry, the last two numbers
	ring     symbol    // if the phrase calls it one
	extra    [2]symbol // other numbers, the last first
}

// A shape is a phrase's wording, with its values taken out.
type shape struct {
	form    form
	wording string // four bytes for each token
	count   int
}

// tokens returns the wording's tokens, with a number for each value.
func (s shape) tokens() (all []token) {
	for w := s.wording; w != ""; w = w[len(hole):] {
		t := token{class: number}
		if w[0] > 0 {
			t = token{class: class(w[0] - 1), symbol: firstWord + symbol(w[1])<<16 + symbol(w[2])<<8 + symbol(w[3])}
		}
		all = append(all, t)
	}
	return all
}

// hole stands for any value in a wording.
const hole = "\x00\x00\x00\x01"

// parse reads a phrase. It marks the tokens that it takes as towers as values.
func (v *vocabulary) parse(phrase []token) (entry, form) {
	e := entry{line: phrase[0].line, from: none, to: none, ring: none, extra: [2]symbol{none, none}}
	if v.isHeading(phrase) {
		return e, heading
	}
	plural, used := v.label(phrase, &e)
	from, to, arrow := towers(phrase, used)
	f := marked
	if !arrow {
		from, to = pair(phrase, used)
		f = paired
	}
	if from >= 0 {
		e.from, e.line, used = phrase[from].symbol, phrase[from].line, used|1<<from
	}
	if to >= 0 {
		e.to, used = phrase[to].symbol, used|1<<to
	}
	for i, t := range phrase {
		if t.class == number && used&(1<<i) == 0 {
			e.extra = [2]symbol{t.symbol, e.extra[0]}
		}
	}
	switch {
	case plural:
		return e, summary
	case from < 0 || to < 0:
		if arrow {
			return e, broken
		}
		return e, prose
	case f == paired && e.from.isNumber():
		f = numeric
	}
	phrase[from].class, phrase[to].class = name, name
	return e, f
}

// isHeading reports whether a phrase only names columns, among them the two towers.
func (v *vocabulary) isHeading(phrase []token) bool {
	var from, to bool
	for i, t := range phrase {
		role := v.role(t)
		if t.class == number || t.class == letter && !t.lower || t.class == name && role == word || t.key {
			return false
		}
		if next := after(phrase, i); t.class == fromMark && next >= 0 { // "from Oslo"
			return false
		}
		from, to = from || role == fromMark, to || role == toMark
	}
	// "source target" and "source to target" are moves; "disk source target" is not.
	return from && to && (values(phrase) == 0 || !slices.ContainsFunc(phrase, isMark) &&
		slices.ContainsFunc(phrase, func(t token) bool { return t.class == word || t.class == ringNoun || t.class == stepNoun }))
}

func isMark(t token) bool { return t.class == fromMark || t.isArrow() }

// role returns the mark that a token is, or that it is when used as a key.
func (v *vocabulary) role(t token) class {
	switch t.class {
	case name:
		return v.meaning(t.symbol).role
	case fromMark, toMark, viaMark, ringNoun, stepNoun:
		return t.class
	default:
		return word
	}
}

// label takes the values that a word in front accounts for, and returns their
// places. It also turns the "source" of "source: A" into a mark.
func (v *vocabulary) label(phrase []token, e *entry) (plural bool, used uint64) {
	for i, t := range phrase {
		if t.class == ringsNoun && i > 0 && phrase[i-1].class == number {
			plural = true
		}
		role := v.role(t)
		if role == word {
			continue
		}
		next := after(phrase, i)
		if next < 0 {
			continue
		}
		value := phrase[next]
		if t.class == name {
			// "from source A" has its mark already; "source A" needs one.
			if !t.key && value.class != letter && (value.class != number || value.gap > space || next == len(phrase)-1 && !slices.ContainsFunc(phrase, isMark)) {
				continue
			}
			phrase[i].class = role
			if before(phrase, i) >= 0 && phrase[before(phrase, i)].class == role {
				phrase[i].class = padding
			}
		}
		switch {
		case role == viaMark:
			used |= 1 << next
		case value.class != number:
		case role == stepNoun:
			used |= 1 << next
		case role == ringNoun && (i == 0 || phrase[i-1].class != number || phrase[i-1].key || t.gap > space || phrase[i-1].symbol > 0 && value.gap <= space):
			e.ring, used = value.symbol, used|1<<next
		}
	}
	return plural, used
}

// after and before return the nearest token that could name a tower, or -1.
func after(phrase []token, i int) int {
	for i++; i < len(phrase); i++ {
		if phrase[i].class != padding {
			if phrase[i].class > name {
				break
			}
			return i
		}
	}
	return -1
}

func before(phrase []token, i int) int {
	for i--; i >= 0 && phrase[i].class == padding; i-- {
	}
	return i
}

// towers follows a phrase's marks to the places of its two towers.
func towers(phrase []token, used uint64) (from, to int, marks bool) {
	fromAt, toAt := -1, -1
	for i, t := range phrase {
		switch t.class {
		case fromMark, backMark:
			fromAt = i
		case toMark:
			toAt = i
		default:
		}
	}
	// like finds the nearest free value of the same class as another. A name
	// that the lexicon lacks is only known by standing right next to the mark.
	like := func(other, start, step int) int {
		for i := start; other >= 0 && i >= 0 && i < len(phrase); i += step {
			a, b := phrase[i].class, phrase[other].class
			if i != other && used&(1<<i) == 0 && (a == b || a <= name && b <= name && (a == word || a == name) && (b == word || b == name) && i == start) {
				return i
			}
		}
		return -1
	}
	from, to = -1, -1
	if fromAt >= 0 {
		from = after(phrase, fromAt)
	}
	if toAt >= 0 {
		to = after(phrase, toAt)
	}
	switch {
	case fromAt < 0 && toAt >= 0:
		from = like(to, before(phrase, toAt), -1)
	case fromAt >= 0 && phrase[fromAt].class == backMark:
		to = like(from, before(phrase, fromAt), -1)
	case toAt < 0 && from >= 0 && phrase[from].class != word:
		to = like(from, from+1, 1)
		if to >= 0 && phrase[to].class == word {
			to = like(from, to+1, 1)
		}
	}
	return from, to, fromAt >= 0 || toAt >= 0
}

// endOfMove returns the length of the part of a phrase that has an arrow with a
// tower on each side, or 0.
func endOfMove(phrase []token) int {
	if !slices.ContainsFunc(phrase, token.isArrow) {
		return 0
	}
	if from, to, _ := towers(phrase, 0); from >= 0 && to >= 0 && (phrase[from].class == number) == (phrase[to].class == number) {
		return max(from, to) + 1
	}
	return 0
}

// pair finds the two towers of a phrase without marks: its only two capitals,
// letters or names; or the two words that it ends with; or its last two numbers.
func pair(phrase []token, used uint64) (from, to int) {
	count := func(is func(token) bool) (n int) {
		for i, t := range phrase {
			if used&(1<<i) == 0 && is(t) && (!t.key || t.class == number) {
				from, to, n = to, i, n+1
			}
		}
		return n
	}
	if count(func(t token) bool { return t.class == letter && !t.lower }) == 2 ||
		count(func(t token) bool { return t.class == letter }) == 2 ||
		count(func(t token) bool { return t.class == name }) == 2 {
		return from, to
	}
	numbers := count(func(t token) bool { return t.class == number })
	a, b := from, to
	words := count(func(t token) bool { return t.class == name || t.class == word })
	switch {
	case words >= 2 && to == from+1 && (words == 2 || phrase[to].gap == comma) && (numbers < 2 || from > b):
		return from, to
	case numbers >= 2 && numbers <= 4:
		return a, b
	}
	return -1, -1
}

// appendWording appends the phrase's shape.
func appendWording(b []byte, phrase []token) []byte {
	for _, t := range phrase {
		if t.isValue() {
			b = append(b, hole...)
		} else {
			b = append(b, byte(t.class)+1, byte(t.symbol>>16), byte(t.symbol>>8), byte(t.symbol))
		}
	}
	return b
}
