package typing

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Motion is a way in which the cursor can go.
type Motion int

// The motions.
const (
	Left Motion = iota
	Right
	Up
	Down
	WordLeft
	WordRight
	Home // to the line's first word, or from there to its very start
	End
	Top
	Bottom
)

// TabWidth is in letters.
const TabWidth = 3

// Spaced returns a line as it is shown.
func Spaced(line string) string { return strings.ReplaceAll(line, "\t", strings.Repeat(" ", TabWidth)) }

// MoveTo puts the cursor at a place. If it is selecting, the selection's other end stays.
func (b *Buffer) MoveTo(place int, selecting bool) {
	b.cursor = place
	if !selecting {
		b.anchor = place
	}
	b.typing, b.column = false, -1
}

// Move moves the cursor. Left and Right go to the ends of a selection.
func (b *Buffer) Move(m Motion, selecting bool) {
	from, to := b.Selection()
	column := b.column
	if column < 0 {
		column = b.columnOf(b.cursor)
	}
	switch {
	case from < to && !selecting && m == Left:
		b.MoveTo(from, false)
	case from < to && !selecting && m == Right:
		b.MoveTo(to, false)
	case m == Up && b.lineStart(b.cursor) > 0:
		b.MoveTo(b.placeIn(b.lineStart(b.lineStart(b.cursor)-1), column), selecting)
		b.column = column
	case m == Down && b.lineEnd(b.cursor) < len(b.text):
		b.MoveTo(b.placeIn(b.lineEnd(b.cursor)+1, column), selecting)
		b.column = column
	default:
		b.MoveTo(b.target(m), selecting)
	}
}

func (b *Buffer) columnOf(place int) int {
	return utf8.RuneCountInString(Spaced(b.text[b.lineStart(place):place]))
}

// placeIn returns the first place at or past a column of the line that begins at a place, or the line's end.
func (b *Buffer) placeIn(start, column int) int {
	for i, r := range b.text[start:b.lineEnd(start)] {
		if column <= 0 {
			return start + i
		}
		column -= utf8.RuneCountInString(Spaced(string(r)))
	}
	return b.lineEnd(start)
}

func isInWord(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func isBetweenWords(r rune) bool { return !isInWord(r) && r != '\n' }

func (b *Buffer) target(m Motion) int {
	before, after := b.text[:b.cursor], b.text[b.cursor:]
	_, back := utf8.DecodeLastRuneInString(before)
	_, forward := utf8.DecodeRuneInString(after)
	switch m {
	case Left:
		return b.cursor - back
	case Right:
		return b.cursor + forward
	case WordLeft:
		return min(b.cursor-back, len(strings.TrimRightFunc(strings.TrimRightFunc(before, isBetweenWords), isInWord)))
	case WordRight:
		return max(b.cursor+forward,
			len(b.text)-len(strings.TrimLeftFunc(strings.TrimLeftFunc(after, isBetweenWords), isInWord)))
	case Home:
		if word := b.lineStart(b.cursor) + len(b.indentAt(b.cursor)); word != b.cursor {
			return word
		}
		return b.lineStart(b.cursor)
	case End:
		return b.lineEnd(b.cursor)
	case Top, Up:
		return 0
	default:
		return len(b.text)
	}
}

// SelectAll selects all of the text.
func (b *Buffer) SelectAll() {
	b.MoveTo(0, false)
	b.MoveTo(len(b.text), true)
}

// SelectWord selects the word at the cursor.
func (b *Buffer) SelectWord() {
	end := len(b.text) - len(strings.TrimLeftFunc(b.text[b.cursor:], isInWord))
	b.MoveTo(len(strings.TrimRightFunc(b.text[:b.cursor], isInWord)), false)
	b.MoveTo(end, true)
}
