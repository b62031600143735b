package view

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/model"
	"hanoi/internal/ui/control"
)

// buttonHeight is in units.
const buttonHeight = 34

// A button is a view that can be given more behaviour, one thing at a time.
type button struct {
	View
	control *control.Button
}

// textButton returns a button with words on it.
func textButton(text string, tapped func()) button {
	b := control.NewButton(text, nil, tapped)
	return button{View: View{Content: b, Update: func(*model.Snapshot) {}}, control: b}
}

// iconButton returns a button with only an icon. Its name is for screen readers.
func iconButton(name string, icon fyne.Resource, tapped func()) button {
	b := textButton("", tapped).withIcon(icon)
	b.control.Name = name
	return b
}

func (b button) withIcon(icon fyne.Resource) button {
	b.control.Icon = icon
	return b
}

// also has the button do one more thing with each snapshot.
func (b button) also(update func(*model.Snapshot)) button {
	before := b.Update
	b.Update = func(s *model.Snapshot) {
		before(s)
		update(s)
	}
	return b
}

// enabledIf greys the button out while it would do nothing.
func (b button) enabledIf(useful func(*model.Snapshot) bool) button {
	return b.also(func(s *model.Snapshot) { b.control.SetEnabled(useful(s)) })
}

// highlightedIf makes the button stand out while something is on.
func (b button) highlightedIf(on func(*model.Snapshot) bool) button {
	return b.also(func(s *model.Snapshot) { b.control.SetHighlighted(on(s)) })
}

// labelled has the button's words follow the snapshot.
func (b button) labelled(text func(*model.Snapshot) string) button {
	return b.also(func(s *model.Snapshot) { b.control.SetLabel(text(s), b.control.Icon) })
}

// snapshotButton returns a button whose action depends on the latest snapshot.
func snapshotButton(text string, tapped func(*model.Snapshot)) button {
	var latest *model.Snapshot
	return textButton(text, func() { tapped(latest) }).also(func(s *model.Snapshot) { latest = s })
}

func always(*model.Snapshot) bool { return true }

// pair puts two buttons side by side.
func pair(left, right button) View { return row(cell{left.View, rest}, cell{right.View, rest}) }

// centred puts a row of buttons in the middle of a higher place.
func centred(buttons View) View {
	return column(cell{blank(), rest}, cell{buttons, buttonHeight}, cell{blank(), rest})
}
