package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"hanoi/internal/model"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/words"
)

// menuWidth is that of the menu's button, in units.
const menuWidth = 38

// newTabs chooses the activity, and has the buttons that belong to none.
func newTabs(do *Actions) View {
	t := &tabStrip{do: do}
	t.Draw = t.draw
	t.ExtendBaseWidget(t)
	update := func(s *model.Snapshot) {
		t.current = s.Activity
		t.Refresh()
	}
	return row(
		cell{View{Content: t, Update: update}, 360},
		cell{blank(), rest},
		cell{textButton("Keys (?)", do.ShowKeys).View, 80},
		cell{textButton("About", do.ShowAbout).View, 70},
		cell{iconButton("Menu", theme.MenuIcon(), do.ShowMenu).View, menuWidth},
	)
}

// A tabStrip is the row of the activities' names. Fyne's own tabs would each have
// to hold a sky, and there is only one.
type tabStrip struct {
	control.Drawing
	do      *Actions
	current model.Activity
	ends    []float32 // of each name's share of the width
}

func (t *tabStrip) draw(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
	u := control.Unit()
	x := 10 * u
	t.ends = t.ends[:0]
	for i, a := range activities {
		name := words.Sentence(a.name)
		font := sketch.Font{Size: 17 * u, Color: colors.Ink, Bold: true, Align: fyne.TextAlignCenter}
		width := font.Measure(name).Width
		if model.Activity(i) == t.current {
			pad.Fill(sketch.Box{X: x, Y: size.Height + u, W: width, H: 3 * u}, colors.Accent)
		} else {
			font.Color = colors.Muted
			font.Bold = false
		}
		pad.Text(name, x+width/2, size.Height/2, font)
		x += width + 28*u
		t.ends = append(t.ends, x-14*u)
	}
}

// Tapped implements fyne.Tappable.
func (t *tabStrip) Tapped(e *fyne.PointEvent) {
	tab, _ := slices.BinarySearch(t.ends, e.Position.X)
	t.do.SetActivity(model.Activity(min(tab, len(activities)-1)))
}

// Cursor implements desktop.Cursorable.
func (*tabStrip) Cursor() desktop.Cursor { return desktop.PointerCursor }
