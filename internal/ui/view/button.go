package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/ui/control"
)

// ButtonHeight is in units.
const ButtonHeight = 34

// A Button is a view that can be given more behaviour, one thing at a time.
type Button struct {
	View
	Control *control.Button
}

// Button returns a button with words on it.
func (k Kit) Button(text string, tapped func()) Button {
	b := control.NewButton(text, nil, func() { k.Do(tapped) })
	return Button{View: View{Content: b, Update: func() {}}, Control: b}
}

// IconButton returns a button with only an icon. Its name is for screen readers.
func (k Kit) IconButton(name string, icon fyne.Resource, tapped func()) Button {
	b := k.Button("", tapped).WithIcon(icon)
	b.Control.Name = name
	return b
}

// A Choice is an entry of a menu.
type Choice struct {
	Text   string
	Chosen func()
	Ticked func() bool // may be nil
}

// MenuButton returns a button that opens a menu.
func (k Kit) MenuButton(label func() string, choices []Choice) Button {
	menu := fyne.NewMenu("")
	for _, c := range choices {
		menu.Items = append(menu.Items, fyne.NewMenuItem(c.Text, func() { k.Do(c.Chosen) }))
	}
	var b Button
	b = k.Button("", func() {
		for i, choice := range choices {
			menu.Items[i].Checked = choice.Ticked != nil && choice.Ticked()
		}
		c := fyne.CurrentApp().Driver().CanvasForObject(b.Control)
		widget.ShowPopUpMenuAtRelativePosition(menu, c, fyne.NewPos(0, b.Control.Size().Height), b.Control)
	}).WithIcon(theme.MenuDropDownIcon())
	b.Control.IconPlacement = widget.ButtonIconTrailingText
	return b.Labelled(label)
}

// WithIcon gives the button an icon.
func (b Button) WithIcon(icon fyne.Resource) Button {
	b.Control.Icon = icon
	return b
}

// Also has the button do one more thing at each update.
func (b Button) Also(update func()) Button {
	before := b.Update
	b.Update = func() {
		before()
		update()
	}
	return b
}

// EnabledIf greys the button out while it would do nothing.
func (b Button) EnabledIf(useful func() bool) Button {
	return b.Also(func() { b.Control.SetEnabled(useful()) })
}

// Bright makes the button the one to press next. A screen has one at most.
func (b Button) Bright() Button { return b.BrightIf(func() bool { return true }) }

// BrightIf is Bright while something holds.
func (b Button) BrightIf(next func() bool) Button {
	return b.Also(func() { b.Control.SetHighlighted(next()) })
}

// SelectedIf tints the button while what it chooses is chosen.
func (b Button) SelectedIf(on func() bool) Button {
	return b.Also(func() { b.Control.SetSelected(on()) })
}

// Labelled has the button's words follow the snapshot.
func (b Button) Labelled(text func() string) Button {
	return b.Also(func() { b.Control.SetLabel(text(), b.Control.Icon) })
}

// Line returns the button as a cell of a column.
func (b Button) Line() Cell { return b.Fixed(ButtonHeight) }

// Pair puts two buttons side by side, as a cell of a column.
func Pair(left, right Button) Cell { return Row(left.Rest(), right.Rest()).Fixed(ButtonHeight) }

// Centred puts a row of buttons in the middle of a higher place.
func Centred(buttons View) View {
	return Column(Blank().Rest(), buttons.Fixed(ButtonHeight), Blank().Rest())
}

// GoOn returns the button that leaves an exercise for the next thing on the path.
func (k Kit) GoOn(leave func(), isDone func() bool) Button {
	return k.Button("", leave).Labelled(func() string {
		if isDone() {
			return "Go on"
		}
		return "Skip"
	})
}
