package scan

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Kind is what a token is made of.
type Kind uint8

// The kinds of token.
const (
	Word   Kind = iota // letters; in scripts without spaces, a single one
	Letter             // one letter alone, of an alphabet with capitals
	Number
	Arrow     // such as -> or →
	BackArrow // such as <-
	Sign      // any other mark, or a run of the same one
)

// A Token is the smallest part of a line that matters.
type Token struct {
	Text   string
	Value  int // of a whole number that is not negative; -1 for anything else
	At     int // where it begins in the line
	Kind   Kind
	Quoted bool // a quotation mark stands right before it
}

// End returns where the token ends in its line.
func (t *Token) End() int { return t.At + len(t.Text) }

// Integer returns the value of a whole number, which may be negative.
func (t *Token) Integer() (int, bool) {
	if t.Value >= 0 {
		return t.Value, true
	}
	value, err := strconv.ParseInt(t.Text, 10, 32)
	return int(value), err == nil && value < 0
}

// Solid reports whether a token is more than punctuation.
func (t *Token) Solid() bool { return t.Kind <= Number }

// Tokenize appends a line's tokens. Spaces, quotation marks and colours leave none.
func Tokenize(tokens []Token, text string) []Token {
	quoted := false
	for at := 0; at < len(text); {
		rest := text[at:]
		if n := ignorable(rest); n > 0 {
			quoted = rest[0] == '"' || rest[0] == '\''
			at += n
			continue
		}
		n, kind := measure(rest)
		if rest[0] == '-' && isNegative(text, at) {
			n, kind = 1+digits(rest[1:]), Number
		}
		if strings.HasPrefix(rest, "> ") && at > 0 && text[at-1] != ' ' {
			kind = Sign // it ends a prompt
		}
		tokens = append(tokens, Token{Text: rest[:n], Kind: kind, Value: -1, At: at, Quoted: quoted})
		if kind == Number && rest[0] != '-' {
			tokens[len(tokens)-1].Value = valueOf(rest[:n])
		}
		at += n
		quoted = false
	}
	return tokens
}

// isNegative reports whether the hyphen at some place is a number's sign. In "1-3" and "A -1-> C" it is not.
func isNegative(text string, at int) bool {
	end := at + 1 + digits(text[at+1:])
	apart := at == 0 || strings.IndexByte(" \t([#=:,", text[at-1]) >= 0 || endsUnspaced(text[:at])
	return apart && end > at+1 && !strings.HasPrefix(text[end:], "-") && !strings.HasPrefix(text[end:], ">")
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
func measure(text string) (int, Kind) {
	if isDigit(text[0]) {
		return numberLength(text), Number
	}
	if s, size := scriptAt(text); s != noScript {
		return measureWord(text, s, size)
	}
	return measureSign(text)
}

// KindOf returns the kind of a name.
func KindOf(name string) Kind {
	if name == "" {
		return Word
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

// Wording returns the token as templates compare it. The length of an arrow or of
// a run of marks means nothing.
func (t *Token) Wording() string {
	switch t.Kind {
	case Word, Letter, Number:
		return t.Text
	case Arrow:
		return "->"
	case BackArrow:
		return "<-"
	default:
		_, size := utf8.DecodeRuneInString(t.Text)
		return t.Text[:size]
	}
}

// Trim returns tokens without the punctuation at either end.
func Trim(tokens []Token) []Token {
	for len(tokens) > 0 && !tokens[0].Solid() {
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && !tokens[len(tokens)-1].Solid() {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// Name returns a token as the name of a tower, for which 1.0 is 1.
func (t *Token) Name() string {
	if t.Kind == Number && t.Value >= 0 && len(t.Text) > 1 {
		return strconv.Itoa(t.Value)
	}
	return t.Text
}
