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
	var names []string
	for _, a := range activities {
		names = append(names, words.Sentence(a.name))
	}
	current := func(s *model.Snapshot) int { return int(s.Activity) }
	open := func(tab int) { do.SetActivity(model.Activity(tab)) }
	buttons := row(
		cell{textButton("Lessons", do.ShowLessons).highlightedIf(always).View, 86},
		cell{textButton("Keys (?)", do.ShowKeys).View, 80},
		cell{textButton("About", do.ShowAbout).View, 70},
		cell{iconButton("Menu", theme.MenuIcon(), do.ShowMenu).View, menuWidth},
	)
	return row(
		cell{tabs(names, 17, current, open), 360},
		cell{blank(), rest},
		cell{column(cell{buttons, 30}), 86 + 80 + 70 + menuWidth + 3*gap},
	)
}

// tabs returns a row of names, of which one is underlined. Fyne's own tabs would each
// have to hold a sky, and would fold into a menu in a narrow place.
func tabs(names []string, size float32, current func(*model.Snapshot) int, open func(int)) View {
	t := &tabStrip{names: names, size: size, open: open}
	t.Draw = t.draw
	t.ExtendBaseWidget(t)
	update := func(s *model.Snapshot) {
		t.current = current(s)
		t.Refresh()
	}
	return View{Content: t, Update: update}
}

type tabStrip struct {
	control.Drawing
	names   []string
	size    float32 // of their letters, in units
	open    func(int)
	current int
	ends    []float32 // of each name's share of the width
}

func (t *tabStrip) draw(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
	u := control.Unit()
	bold := sketch.Font{Size: t.size * u, Color: colors.Ink, Bold: true, Align: fyne.TextAlignCenter}
	spare := size.Width
	for _, name := range t.names {
		spare -= bold.Measure(name).Width
	}
	gap := min(spare/float32(len(t.names)), 28*u)
	x := gap / 2
	t.ends = t.ends[:0]
	for i, name := range t.names {
		font := bold
		width := font.Measure(name).Width
		if i == t.current {
			pad.Fill(sketch.Box{X: x, Y: size.Height - 3*u, W: width, H: 3 * u}, colors.Accent)
		} else {
			font.Color = colors.Muted
			font.Bold = false
		}
		pad.Text(name, x+width/2, size.Height/2-2*u, font)
		x += width + gap
		t.ends = append(t.ends, x-gap/2)
	}
}

// Tapped implements fyne.Tappable.
func (t *tabStrip) Tapped(e *fyne.PointEvent) {
	tab, _ := slices.BinarySearch(t.ends, e.Position.X)
	t.open(min(tab, len(t.names)-1))
}

// Cursor implements desktop.Cursorable.
func (*tabStrip) Cursor() desktop.Cursor { return desktop.PointerCursor }
