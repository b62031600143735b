package movelist

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A kind is what a token is made of.
type kind uint8

const (
	word   kind = iota // letters; in scripts without spaces, a single one
	letter             // one letter alone, of an alphabet with capitals
	number
	arrow     // such as -> or →
	backArrow // such as <-
	sign      // any other mark, or a run of the same one
)

// A token is the smallest part of a line that matters.
type token struct {
	text   string
	value  int // of a whole number; -1 for anything else
	at     int // where it begins in the line
	kind   kind
	quoted bool // a quotation mark stands right before it
}

// solid reports whether a token is more than punctuation.
func (t *token) solid() bool { return t.kind <= number }

// tokenize appends a line's tokens. Spaces, quotation marks and colours leave none.
func tokenize(tokens []token, text string) []token {
	quoted := false
	for at := 0; at < len(text); {
		rest := text[at:]
		if n := ignorable(rest); n > 0 {
			quoted = rest[0] == '"' || rest[0] == '\''
			at += n
			continue
		}
		n, kind := measure(rest)
		tokens = append(tokens, token{text: rest[:n], kind: kind, value: -1, at: at, quoted: quoted})
		if kind == number {
			tokens[len(tokens)-1].value = valueOf(rest[:n])
		}
		at += n
		quoted = false
	}
	return tokens
}

var terminalCode = regexp.MustCompile(`^\x1b\[[0-9;?]*[a-zA-Z]`)

// ignorable returns how many bytes at the start of a text say nothing.
func ignorable(text string) int {
	switch c := text[0]; {
	case c > '\'' && c < utf8.RuneSelf && c != '`':
		return 0
	case c == 0x1b:
		return max(1, len(terminalCode.FindString(text)))
	case c <= ' ' || c == '"' || c == '\'' || c == '`':
		return 1
	case c < utf8.RuneSelf:
		return 0
	}
	r, size := utf8.DecodeRuneInString(text)
	if unicode.In(r, unicode.White_Space, unicode.Quotation_Mark, unicode.Cf, unicode.Variation_Selector) {
		return size
	}
	return 0
}

// measure returns the length and kind of the token that begins a text.
func measure(text string) (int, kind) {
	if isDigit(text[0]) {
		return numberLength(text), number
	}
	if s, size := scriptAt(text); s != noScript {
		return measureWord(text, s, size)
	}
	return measureSign(text)
}

// kindOf returns the kind of a name.
func kindOf(name string) kind {
	if name == "" {
		return word
	}
	_, k := measure(name)
	return k
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func digits(text string) (n int) {
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

// numberTail is what can follow a number's first digits: "1.0e+00", or "2nd".
var numberTail = regexp.MustCompile(`^(\.\d+([eE][+-]\d+)?|(st|nd|rd|th)\b)`)

// thousands are those of a step, as in "Step 1,000:". Elsewhere a comma may part two numbers.
var thousands = regexp.MustCompile(`^(,\d{3})+:`)

func numberLength(text string) int {
	n := digits(text)
	if n+4 < len(text) && text[n] == ',' && isDigit(text[n+3]) && thousands.MatchString(text[n:]) {
		return strings.IndexByte(text, ':')
	}
	if n+1 < len(text) && text[n+1] != ' ' && strings.IndexByte(".snrt", text[n]) >= 0 {
		n += len(numberTail.FindString(text[n:]))
	}
	return n
}

// valueOf returns a number's value, or -1 if it is not whole or is very large.
func valueOf(text string) int {
	const largest = 1e9
	if value, err := strconv.Atoi(text); err == nil && value < largest {
		return value
	}
	value, _ := strconv.ParseFloat(strings.TrimRight(text, "stndrh"), 64) // if it is too large, it is infinite
	if value < largest && value == math.Trunc(value) {
		return int(value)
	}
	return -1
}

// A script is a class of letters that do not make a word with those of another.
type script uint8

const (
	noScript script = iota
	capital
	small
	caseless // such as Korean or Arabic
	unspaced // such as Chinese, in which every character is a token
	unknown  // bytes that are not UTF-8, which are wording like any other
)

// scriptAt returns the script and size of the character that begins a text.
func scriptAt(text string) (script, int) {
	switch {
	case text == "":
		return noScript, 0
	case text[0] >= utf8.RuneSelf:
		return wideScriptAt(text)
	case text[0] >= 'a' && text[0] <= 'z':
		return small, 1
	case text[0] >= 'A' && text[0] <= 'Z':
		return capital, 1
	}
	return noScript, 1
}

// wideScriptAt is scriptAt for a character that is not ASCII.
func wideScriptAt(text string) (script, int) {
	r, size := utf8.DecodeRuneInString(text)
	switch {
	case unicode.IsLower(r):
		return small, size
	case unicode.IsUpper(r):
		return capital, size
	case r == utf8.RuneError:
		return unknown, size
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Number):
		return unspaced, size
	case unicode.In(r, unicode.Letter, unicode.Mark):
		return caseless, size
	}
	return noScript, size
}

// scriptRun returns the length of the run of one script that begins a text.
func scriptRun(text string, want script) (n int) {
	for want == small && n < len(text) && text[n] >= 'a' && text[n] <= 'z' {
		n++ // most letters are these, and need no decoding
	}
	for {
		s, size := scriptAt(text[n:])
		if s != want {
			return n
		}
		n += size
	}
}

// measureWord measures a word. A program can forget a space, so a capital also begins
// a new word: "fromA", "Ato", "CMove" and "AC" are two tokens each.
func measureWord(text string, first script, size int) (int, kind) {
	n := size
	if first != unspaced {
		n = scriptRun(text, first)
	}
	if first == capital {
		capitals := text[:n]
		tail := text[n:][:scriptRun(text[n:], small)]
		_, lastSize := utf8.DecodeLastRuneInString(capitals)
		switch {
		case n > size && tail != "":
			n -= lastSize // the last capital begins the next word
		case n == 2 && size == 1 && capitals[0] <= 'H' && capitals[1] <= 'H':
			n = 1
		case capitals <= "C" && len(tail) > 1 && len(tail) < 5 && means(tail, toMark):
		default:
			n += len(tail)
		}
	}
	if n < len(text) && isDigit(text[n]) && means(text[:n], middleTower) {
		n += digits(text[n:]) // of "aux1" and "aux2", beside "src" and "dst"
	}
	if n == size && (first == capital || first == small) {
		return n, letter
	}
	return n, word
}

// The parts of an arrow.
const (
	shafts    = "-=~_–—─━"
	heads     = ">→⇒⟶⟹➔➜➝➞➡➤►▶»⇨↦⭢＞"
	backHeads = "<←⇐⟵⬅◄◀«⇦"
)

var htmlBreak = regexp.MustCompile(`(?i)^</?(br|p|li|div) ?/?>`)

// runOf returns the length of the run of some marks that begins a text.
func runOf(text, marks string) (n int) {
	for n < len(text) {
		r, size := utf8.DecodeRuneInString(text[n:])
		if !strings.ContainsRune(marks, r) {
			break
		}
		n += size
	}
	return n
}

func measureSign(text string) (int, kind) {
	if strings.IndexByte("()[]{},;|", text[0]) >= 0 { // each of these counts
		return 1, sign
	}
	if text[0] == '<' && htmlBreak.MatchString(text) {
		return strings.IndexByte(text, '>') + 1, sign
	}
	back := runOf(text, backHeads)
	shaft := runOf(text[back:], shafts)
	head := runOf(text[back+shaft:], heads)
	n := back + shaft + head
	switch {
	case head > 0 && back == 0:
		return n, arrow
	case back > 0 && head == 0 && text[:n] != "<":
		return n, backArrow
	case n > 0:
		return n, sign
	}
	_, size := utf8.DecodeRuneInString(text)
	return max(size, runOf(text, text[:size])), sign
}

// wording returns the token as templates compare it. The length of an arrow or of
// a run of marks means nothing.
func (t *token) wording() string {
	switch t.kind {
	case word, letter, number:
		return t.text
	case arrow:
		return "->"
	case backArrow:
		return "<-"
	default:
		_, size := utf8.DecodeRuneInString(t.text)
		return t.text[:size]
	}
}

// trim returns tokens without the punctuation at either end.
func trim(tokens []token) []token {
	for len(tokens) > 0 && !tokens[0].solid() {
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && !tokens[len(tokens)-1].solid() {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}
