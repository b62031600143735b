package scan

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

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
func measureWord(text string, first script, size int) (int, Kind) {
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
		case capitals <= "C" && len(tail) > 1 && len(tail) < 5 && Means(tail, ToMark):
		default:
			n += len(tail)
		}
	}
	if n < len(text) && isDigit(text[n]) && Means(text[:n], MiddleTower) {
		n += digits(text[n:]) // of "aux1" and "aux2", beside "src" and "dst"
	}
	if n == size && (first == capital || first == small) {
		return n, Letter
	}
	return n, Word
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

func measureSign(text string) (int, Kind) {
	if strings.IndexByte("()[]{},;|", text[0]) >= 0 { // each of these counts
		return 1, Sign
	}
	if text[0] == '<' && htmlBreak.MatchString(text) {
		return strings.IndexByte(text, '>') + 1, Sign
	}
	back := runOf(text, backHeads)
	shaft := runOf(text[back:], shafts)
	head := runOf(text[back+shaft:], heads)
	n := back + shaft + head
	switch {
	case head > 0 && back == 0:
		return n, Arrow
	case back > 0 && head == 0 && text[:n] != "<":
		return n, BackArrow
	case n > 0:
		return n, Sign
	}
	_, size := utf8.DecodeRuneInString(text)
	return max(size, runOf(text, text[:size])), Sign
}

// endsUnspaced reports whether a text ends in a script that has no spaces.
func endsUnspaced(text string) bool {
	_, size := utf8.DecodeLastRuneInString(text)
	s, _ := scriptAt(text[len(text)-size:])
	return s == unspaced
}
