// Package keymap says what a key means on any keyboard layout. A key counts by
// its character if the layout has that, and otherwise by its place. The digit
// row always counts as digits.
package keymap

import (
	"strings"
	"unicode"
)

// A Place is where a key lies. It is named by what the US layout has there, without Shift.
// The zero Place stands for any key that is not among the Places.
type Place rune

const digitRow = "1234567890"

// Places are the keys whose characters differ from one layout to another.
const Places = digitRow + "abcdefghijklmnopqrstuvwxyz" + "`-=[]\\;',./"

func (p Place) inDigitRow() bool { return strings.ContainsRune(digitRow, rune(p)) }

// A Layout says what each key types without Shift. The nil Layout is the US one.
type Layout map[Place]rune

// A Press is a key going down.
type Press struct {
	Place Place
	Shift bool
}

// Meanings returns the characters that a key may stand for, the best first.
// Typed is the character that the system made of the press.
func (l Layout) Meanings(press Press, typed rune) []rune {
	typed = unicode.ToLower(typed)
	place := press.Place
	own, known := l[place]
	switch {
	case !known:
		return []rune{typed}
	case place.inDigitRow() && typed == own:
		return []rune{rune(place)}
	case place.inDigitRow():
		return []rune{typed} // a digit or a sign, asked for with Shift or AltGr
	case place == '/' && press.Shift:
		return []rune{typed, '?'}
	case l.has(l.standsFor(place)):
		return []rune{typed}
	default:
		return []rune{typed, l.standsFor(place)}
	}
}

// standsFor returns the character that a key means by its place. That is the US
// layout's, but the keys - and = trade places if either types the other's sign.
func (l Layout) standsFor(place Place) rune {
	traded := l['-'] == '=' || l['='] == '-'
	switch {
	case traded && place == '-':
		return '='
	case traded && place == '=':
		return '-'
	default:
		return rune(place)
	}
}

// Cap returns what is printed on the key to press for a character. That is the
// character itself, unless the digit row has taken it.
func (l Layout) Cap(char rune) rune {
	if l.digitRowTakes(char) {
		return l.standIn(char)
	}
	return char
}

// ShortcutCap is Cap for a key with Ctrl. There a sign cannot be asked for with
// Shift and a digit, as the Swiss layout does for +.
func (l Layout) ShortcutCap(char rune) rune {
	hasPlus := l == nil || l.has('+') || l.has('=')
	if char == '+' && !hasPlus {
		return l.standIn(char)
	}
	return l.Cap(char)
}

// standIn returns what is printed on the key that is pressed in place of a sign.
func (l Layout) standIn(sign rune) rune {
	if sign == '+' {
		sign = '=' // the US layout has both on one key, and they mean the same
	}
	if l.has(sign) {
		return sign
	}
	for place, own := range l {
		if l.standsFor(place) == sign {
			return own
		}
	}
	return sign
}

// has reports whether a key outside the digit row types a character.
func (l Layout) has(char rune) bool {
	for place, own := range l {
		if own == char && !place.inDigitRow() {
			return true
		}
	}
	return false
}

// digitRowTakes reports whether a sign is only on a key that counts as a digit.
func (l Layout) digitRowTakes(sign rune) bool {
	for _, place := range digitRow {
		if l[Place(place)] == sign && !unicode.IsDigit(sign) {
			return !l.has(sign)
		}
	}
	return false
}
