package control

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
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

// CreateRenderer gives the entry a cursor that does not blink. Fyne's fades in and
// out, and so repaints the whole window for as long as the entry has the focus.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	r := steadyCursor{WidgetRenderer: e.Entry.CreateRenderer()}
	for _, o := range r.Objects() {
		if scroll, found := o.(*container.Scroll); found {
			r.content = scroll.Content.(fyne.Widget).CreateRenderer()
		}
	}
	return r
}

// A steadyCursor stops the blinking, which every refresh starts. The only way to do
// that is to destroy a renderer of the entry's content, so it keeps a spare one.
type steadyCursor struct {
	fyne.WidgetRenderer
	content fyne.WidgetRenderer
}

func (r steadyCursor) Refresh() {
	r.WidgetRenderer.Refresh()
	r.content.Destroy()
}

func (r steadyCursor) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.content.Destroy()
}
