// Package typing is a text that is being edited: its cursor, its selection and its history. It knows no toolkit.
package typing

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// mostUndone is how many changes can be undone.
const mostUndone = 200

// A Buffer's places are counts of bytes. The zero one is empty.
type Buffer struct {
	state
	earlier, later []state
	typing         bool // the last change was a letter, which the next one joins
	column         int  // that the cursor keeps to while it goes up and down, or -1
}

type state struct {
	text           string
	cursor, anchor int // the selection lies between them
}

// New returns a buffer with its cursor at the start.
func New(text string) *Buffer { return &Buffer{state: state{text: text}, column: -1} }

// Text returns all of it.
func (b *Buffer) Text() string { return b.text }

// Cursor returns the cursor's place.
func (b *Buffer) Cursor() int { return b.cursor }

// Selection returns where the selection begins and ends. With none, both are the cursor's place.
func (b *Buffer) Selection() (from, to int) { return min(b.cursor, b.anchor), max(b.cursor, b.anchor) }

// Selected returns the selection's text.
func (b *Buffer) Selected() string {
	from, to := b.Selection()
	return b.text[from:to]
}

// LineOf returns the line that has a place, counted from 1.
func (b *Buffer) LineOf(place int) int { return strings.Count(b.text[:place], "\n") + 1 }

// StartOf returns where a line begins. For one past the last, that is the end of the text.
func (b *Buffer) StartOf(line int) (place int) {
	for range line - 1 {
		next := strings.IndexByte(b.text[place:], '\n')
		if next < 0 {
			return len(b.text)
		}
		place += next + 1
	}
	return place
}

func (b *Buffer) lineStart(place int) int { return strings.LastIndexByte(b.text[:place], '\n') + 1 }

func (b *Buffer) lineEnd(place int) int {
	line, _, _ := strings.Cut(b.text[place:], "\n")
	return place + len(line)
}

// indentAt returns the white space that the line with a place begins with.
func (b *Buffer) indentAt(place int) string {
	line := b.text[b.lineStart(place):b.lineEnd(place)]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// change replaces a part of the text, and puts the cursor after what is new.
func (b *Buffer) change(from, to int, with string) {
	if b.text[from:to] == with {
		b.MoveTo(to, false)
		return
	}
	letter, _ := utf8.DecodeRuneInString(with)
	isLetter := utf8.RuneCountInString(with) == 1 && !unicode.IsSpace(letter)
	if !isLetter || !b.typing || from != to {
		b.earlier = append(b.earlier[max(len(b.earlier)-mostUndone, 0):], b.state)
	}
	b.later = nil
	b.text = b.text[:from] + with + b.text[to:]
	b.MoveTo(from+len(with), false)
	b.typing = isLetter
}

// Undo takes back the last change.
func (b *Buffer) Undo() { b.travel(&b.earlier, &b.later) }

// Redo makes the last change that was undone.
func (b *Buffer) Redo() { b.travel(&b.later, &b.earlier) }

func (b *Buffer) travel(from, to *[]state) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, b.state)
		b.state = (*from)[last]
		*from = (*from)[:last]
		b.typing, b.column = false, -1
	}
}
