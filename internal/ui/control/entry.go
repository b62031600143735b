package control

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// An Entry takes one line of text. It passes on Enter and Escape, for its dialog.
type Entry struct {
	widget.Entry
}

// NewEntry returns an entry with the cursor after its text.
func NewEntry(text string) *Entry {
	e := &Entry{}
	e.Text = text
	e.CursorColumn = utf8.RuneCountInString(text)
	e.Wrapping = fyne.TextWrapOff
	e.Scroll = fyne.ScrollHorizontalOnly
	e.ExtendBaseWidget(e)
	return e
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape || IsEnter(key) {
		passKey(e, key)
	} else {
		e.Entry.TypedKey(key)
	}
}
