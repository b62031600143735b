package control

import (
	"cmp"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/sketch"
)

// A Button keeps Enter for itself.
type Button struct {
	widget.Button
	Name string // says what it does, if it has no text

	selected bool
}

// NewButton returns a plain button. It may have no text, or no icon.
func NewButton(text string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{}
	b.Text = text
	b.Icon = icon
	b.OnTapped = tapped
	b.Importance = widget.LowImportance
	b.ExtendBaseWidget(b)
	return b
}

// SetHighlighted makes the button stand out, or plain.
func (b *Button) SetHighlighted(on bool) {
	importance := widget.LowImportance
	if on {
		importance = widget.HighImportance
	}
	if b.Importance != importance {
		b.Importance = importance
		b.Refresh()
	}
}

// SetSelected tints a plain button, or takes that away.
func (b *Button) SetSelected(on bool) {
	if b.selected != on {
		b.selected = on
		b.Refresh()
	}
}

// SetEnabled greys the button out while it would do nothing.
func (b *Button) SetEnabled(enabled bool) {
	switch {
	case enabled && b.Disabled():
		b.Enable()
	case !enabled && !b.Disabled():
		b.Disable()
	}
}

// SetShown shows or hides the button.
func (b *Button) SetShown(shown bool) {
	switch {
	case shown && !b.Visible():
		b.Show()
	case !shown && b.Visible():
		Unfocus(b)
		b.Hide()
	}
}

// AccessibilityLabel implements fyne.Accessible, also for a button with only an icon.
func (b *Button) AccessibilityLabel() string { return cmp.Or(b.Text, b.Name) }

// SetLabel changes the text and the icon, if the text is new.
func (b *Button) SetLabel(text string, icon fyne.Resource) {
	if b.Text != text || b.Icon != icon {
		b.Text = text
		b.Icon = icon
		b.Refresh()
	}
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) { passRune(b, r) }

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(e *fyne.KeyEvent) {
	if IsEnter(e) {
		b.Tapped(nil)
	} else {
		passKey(b, e)
	}
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return redraw(b.Button.CreateRenderer(), b.draw)
}

func (b *Button) draw(pad *sketch.Pad, all parts, colors sketch.Palette) {
	shape := all.shapes[0]
	tint, _ := roundFill(shape) // Fyne's own: for a plain button, it shows only the pointer and the focus
	fill := sketch.Over(b.ground(colors), tint)
	style := all.words.Segments[0].(*widget.TextSegment).Style
	font := sketch.Font{Size: theme.TextSize(), Color: plainColor(theme.Color(style.ColorName)), Bold: true}
	switch {
	case b.Text == "":
		pad.Pill(boxOf(shape), fill)
	case b.Icon == nil:
		pad.Badge(boxOf(shape), sketch.Badge{Text: b.Text, Font: font, Fill: fill})
	default:
		pad.Pill(boxOf(shape), fill)
		middle := boxOf(all.words).Centre()
		pad.Text(b.Text, middle.X, middle.Y, font.Centred())
	}
}

// ground returns the faint colour that backs a button, where Fyne has nothing.
func (b *Button) ground(colors sketch.Palette) color.NRGBA {
	switch {
	case b.Disabled():
		return sketch.Mix(colors.Back, colors.Ink, 0.04)
	case b.selected:
		return sketch.Mix(colors.Back, colors.Accent, 0.33)
	default:
		return sketch.Mix(colors.Back, colors.Ink, 0.11)
	}
}
