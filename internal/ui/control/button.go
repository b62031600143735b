package control

import (
	"cmp"

	"fyne.io/fyne/v2"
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

// CreateRenderer backs a plain button with a faint pill, where Fyne has nothing.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return withPills(b.Button.CreateRenderer(), func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		fill := sketch.Mix(colors.Back, colors.Ink, 0.11)
		switch {
		case b.Importance != widget.LowImportance:
			return
		case b.Disabled():
			fill = sketch.Mix(colors.Back, colors.Ink, 0.04)
		case b.selected:
			fill = sketch.Mix(colors.Back, colors.Accent, 0.33)
		}
		pad.Pill(sketch.Box{W: size.Width, H: size.Height}, fill)
	})
}
