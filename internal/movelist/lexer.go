package movelist

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A gap is how strongly the punctuation before a token parts it from the last.
type gap uint8

const (
	joined gap = iota
	space
	comma
	stop // a semicolon, a full stop, a closing bracket or a new line
)

type token struct {
	symbol symbol
	line   uint32
	class  class
	gap    gap
	key    bool // a colon or an equals sign follows
	lower  bool // a small letter, which may be a word such as "a"
}

func (t token) isValue() bool { return t.class == number || t.class == letter || t.class == name }

func (t token) isArrow() bool { return t.class == toMark || t.class == backMark }

// mayBeValue also allows for a name that the lexicon lacks.
func (t token) mayBeValue() bool { return t.isValue() || t.class == word && !t.key }

// maxTokens is more than any sentence about one move has.
const maxTokens = 64

// A lexer cuts text into phrases, each of which tells at most one move. A
// phrase is usually a line; but a line of tuples has many, and indented JSON
// spreads one over several lines.
type lexer struct {
	words *vocabulary
	emit  func(phrase []token)

	phrase    []token
	line      uint32
	gap       gap
	strongest gap  // between the phrase's tokens
	opened    int  // where in the phrase the innermost open bracket is, or -1
	spanning  bool // that bracket ended its line
}

const (
	rightArrows = "→⇒⟶⟹➔➜➝➞➡⇨↦►▶»"
	leftArrows  = "←⇐⟵⬅"
)

func (l *lexer) scanLine(number uint32, text []byte) {
	l.line = number
	for len(text) > 0 {
		text = text[l.scan(text):]
	}
	l.gap = stop
	if !l.spanning {
		l.flush()
		l.opened = -1
	}
}

// scan takes one token or mark from the start of text, and returns its length.
func (l *lexer) scan(text []byte) int {
	c := text[0]
	switch {
	case c == ' ' || c == '\t':
		l.gap = max(l.gap, space)
		return 1
	case isDigit(c):
		return l.scanNumber(text, 0)
	case isLatin(c):
		return l.scanWord(text)
	case c < utf8.RuneSelf:
		return l.scanPunctuation(text)
	}
	r, size := utf8.DecodeRune(text)
	switch {
	case strings.ContainsRune(rightArrows, r):
		l.add(token{class: toMark})
	case strings.ContainsRune(leftArrows, r):
		l.add(token{class: backMark})
	case unicode.IsLetter(r):
		return l.scanWord(text)
	default:
		l.gap = max(l.gap, space)
	}
	return size
}

func (l *lexer) scanPunctuation(text []byte) int {
	rest := bytes.TrimLeft(text[1:], " \t")
	switch c := text[0]; c {
	case '-', '=':
		shaft := len(text) - len(bytes.TrimLeft(text, "-="))
		switch {
		case at(text, shaft) == '>':
			l.add(token{class: toMark})
			return len(text) - len(bytes.TrimLeft(text[shaft:], ">"))
		case c == '-' && shaft == 1 && isDigit(at(text, 1)) && l.gap != joined && len(l.phrase) > 0:
			return l.scanNumber(text, 1)
		case c == '=':
			l.markKey()
		}
		return shaft
	case '>':
		if n := len(l.phrase); n > 0 && l.phrase[n-1].mayBeValue() && (isLatin(at(rest, 0)) || isDigit(at(rest, 0))) {
			l.add(token{class: toMark})
		}
	case '<':
		if at(text, 1) == '-' || at(text, 1) == '=' {
			l.add(token{class: backMark})
			return 2
		}
		if bytes.HasPrefix(text, []byte("<br>")) {
			l.flush()
			return len("<br>")
		}
	case ':':
		l.markKey()
	case ',':
		l.gap = max(l.gap, comma)
	case ';', '.':
		l.gap = stop
	case '(', '[', '{':
		l.open(c, at(rest, 0))
	case ')', ']', '}':
		if l.opened >= 0 && isTuple(l.phrase[l.opened:]) {
			l.flush()
		}
		l.opened, l.spanning = -1, false
	case 0x1b: // a terminal's colour code
		if end := bytes.IndexByte(text[:min(len(text), 24)], 'm'); end > 0 {
			return end + 1
		}
	default:
		l.gap = max(l.gap, space)
	}
	return 1
}

// open starts a new phrase at a list of moves, and at a list of rings that
// follows a move.
func (l *lexer) open(bracket, next byte) {
	listOfLists := l.opened == len(l.phrase)
	ofRings := bracket == '[' && (isDigit(next) || next == ']')
	named := bracket == '[' && !ofRings && len(l.phrase) == 1 && l.phrase[0].key // moves = [a-b, a-c]
	if listOfLists || named || ofRings && endOfMove(l.phrase) > 0 {
		l.flush()
	}
	l.opened, l.spanning, l.gap = len(l.phrase), next == 0 || listOfLists && l.spanning, max(l.gap, space)
}

func (l *lexer) markKey() {
	if n := len(l.phrase); n > 0 {
		l.phrase[n-1].key = true
	}
	l.gap = max(l.gap, space)
}

var realPattern = regexp.MustCompile(`^-?[\d.]*\d([eE][-+]\d+)?`)

// scanNumber reads digits. A negative number gets the symbol of a word, so that it
// matches no tower; fractions, dates and times of day become padding.
func (l *lexer) scanNumber(text []byte, sign int) int {
	n, value := sign, int64(0)
	for ; isDigit(at(text, n)); n++ {
		value = min(value*10+int64(text[n]-'0'), int64(largest))
	}
	switch next := at(text, n); {
	case next == '.' && isDigit(at(text, n+1)), next|0x20 == 'e' && at(text, n+1) == '+':
		real := realPattern.Find(text)
		f, err := strconv.ParseFloat(string(real), 64)
		n, value = max(n, len(real)), int64(min(f, float64(largest)))
		if err != nil || f != float64(value) {
			l.add(token{class: padding})
			return n
		}
	case (next == ':' || next == '/' || next == '-') && isDigit(at(text, n+1)) && isDigit(at(text, n+2)) && at(text, n+3) == next:
		l.add(token{class: padding})
		return len(text) - len(bytes.TrimLeft(text, "0123456789.:/-"))
	case isLatin(next) && !isLatin(at(text, n+2)) && strings.Contains("st nd rd th", string(text[n:min(n+2, len(text))])):
		n = min(n+2, len(text))
	}
	t := token{class: number, symbol: symbol(value)}
	if sign > 0 {
		t.symbol = l.words.intern(text[:n])
	}
	l.add(t)
	return n
}

// scanWord reads letters, up to a capital after a small one ("towerA") or a
// change of script.
func (l *lexer) scanWord(text []byte) int {
	const ideographs = 0x2e80
	first, n := utf8.DecodeRune(text)
	for n < len(text) {
		if c := text[n]; c < utf8.RuneSelf {
			if !isLatin(c) || first >= ideographs || c <= 'Z' && text[n-1] >= 'a' && (n > 2 || text[0] >= 'a') {
				break
			}
			n++
		} else if r, size := utf8.DecodeRune(text[n:]); unicode.IsLetter(r) && r >= ideographs == (first >= ideographs) {
			n += size
		} else {
			break
		}
	}
	switch a, b := text[0], at(text, 1); {
	case n == 1 && isDigit(b): // the T of "T1"
		l.add(token{class: padding})
	case n == 1:
		l.add(letterToken(a))
	case n == 2 && (min(a, b) >= 'A' && max(a, b) <= 'H' || min(a, b) >= 'a' && max(a, b) <= 'c'): // "AC"
		l.add(letterToken(a))
		l.add(token{class: toMark})
		l.add(letterToken(b))
	default:
		s := l.words.intern(text[:n])
		if isDigit(at(text, n)) && l.words.meaning(s).class == name {
			n = len(text) - len(bytes.TrimLeft(text[n:], "0123456789"))
			s = l.words.intern(text[:n])
		}
		t := token{class: l.words.meaning(s).class, symbol: s}
		if t.class == ringNoun && bytes.HasPrefix(text[n:], []byte("(s)")) {
			t.class, n = ringsNoun, n+3
		}
		l.add(t)
	}
	return n
}

func letterToken(c byte) token {
	return token{class: letter, symbol: firstWord + symbol(c|0x20-'a'), lower: c >= 'a'}
}

// add appends a token, after cutting the phrase if the token belongs to a new move.
func (l *lexer) add(t token) {
	t.line, t.gap, l.gap = l.line, l.gap, joined
	switch {
	case t.isArrow(), t.class == fromMark && slices.ContainsFunc(l.phrase, func(t token) bool { return t.class == fromMark }):
		l.cutAtSecondMark()
	case t.gap > l.strongest && l.isBareMove() && t.class == l.phrase[0].class: // as in "1 3, 1 2, 3 2"
		l.flush()
	}
	if len(l.phrase) > 0 {
		l.strongest = max(l.strongest, t.gap)
	}
	if len(l.phrase) < maxTokens {
		l.phrase = append(l.phrase, t)
	}
}

// isBareMove reports whether the phrase is only values, and ends with two alike.
func (l *lexer) isBareMove() bool {
	n := len(l.phrase)
	return n >= 2 && l.phrase[n-1].class == l.phrase[n-2].class && !l.phrase[n-2].key && values(l.phrase) == n
}

// cutAtSecondMark ends a phrase that already has a move, at the strongest gap
// after it. If it has none, an arrow in it was only an ornament.
func (l *lexer) cutAtSecondMark() {
	end := endOfMove(l.phrase)
	if end == 0 {
		for i, t := range l.phrase {
			if t.isArrow() {
				l.phrase[i].class = padding
			}
		}
		return
	}
	cut := end
	for i := end; i < len(l.phrase); i++ {
		if l.phrase[i].gap > l.phrase[cut].gap {
			cut = i
		}
	}
	l.emit(l.phrase[:cut])
	l.phrase = append(l.phrase[:0], l.phrase[cut:]...)
	l.opened = min(l.opened, 0)
}

func (l *lexer) flush() {
	if len(l.phrase) > 0 {
		l.emit(l.phrase)
	}
	l.phrase, l.strongest, l.opened = l.phrase[:0], joined, min(l.opened, 0)
}

// isTuple reports whether what stands in a pair of brackets is enough for a move.
func isTuple(group []token) bool {
	return values(group) >= 2 || slices.ContainsFunc(group, func(t token) bool { return t.mayBeValue() && t.gap == comma }) || endOfMove(group) > 0
}

func values(phrase []token) (n int) {
	for _, t := range phrase {
		if t.isValue() {
			n++
		}
	}
	return n
}

// at returns a byte of text, or 0 past its end.
func at(text []byte, i int) byte {
	if i < len(text) {
		return text[i]
	}
	return 0
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
func isLatin(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }
