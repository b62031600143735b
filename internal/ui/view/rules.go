package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/model"
	"hanoi/internal/rule"
	"hanoi/internal/sketch"
)

// newRules chooses a rule from the ladder or builds one, over the graph of waits.
func newRules(do *Actions) View {
	var cells []cell
	for two := range slices.Chunk(rule.Ladder(), 2) {
		var buttons []cell
		for _, name := range two {
			b := textButton(name.Title(), func() { do.SetRule(name) })
			b = b.highlightedIf(func(s *model.Snapshot) bool { return s.Conditions.Rule == name })
			buttons = append(buttons, cell{b.View, rest})
		}
		cells = append(cells, cell{row(buttons...), 28})
	}
	return column(append(cells, cell{newBuilder(do), 90}, cell{newWaits(), rest})...)
}

// newBuilder makes a rule from two choices that read as a sentence.
func newBuilder(do *Actions) View {
	built, _ := rule.Name("earlier/rest").Built()
	var inUse bool
	var whos, whats []*fyne.MenuItem
	choose := func(who rule.Who, what rule.What) { do.SetRule(rule.Built{Who: who, What: what}.Name()) }
	for _, who := range rule.Whos() {
		whos = append(whos, fyne.NewMenuItem(who.Words, func() { choose(who, built.What) }))
	}
	for _, what := range rule.Whats() {
		whats = append(whats, fyne.NewMenuItem(what.Words, func() { choose(built.Who, what) }))
	}
	line := func(before string, items []*fyne.MenuItem, chosen func() string) cell {
		words := drawing(func(p sheet, _ *model.Snapshot) {
			font := sketch.Font{Size: 14 * p.u, Color: p.colors.Ink}
			p.Text(before, 0, p.size.Height/2, font.Fit(before, p.size.Width))
		})
		b := menuButton(items).labelled(func(*model.Snapshot) string { return chosen() })
		return cell{row(cell{words, 80}, cell{b.highlightedIf(func(*model.Snapshot) bool { return inUse }).View, rest}), 28}
	}
	v := column(
		cell{heading("Or build a rule of your own"), 16},
		line("Give way to", whos, func() string { return built.Who.Words }),
		line("keep out of", whats, func() string { return built.What.Words }),
	)
	update := v.Update
	v.Update = func(s *model.Snapshot) {
		var now rule.Built
		now, inUse = s.Conditions.Rule.Built()
		if inUse {
			built = now
		}
		update(s)
	}
	return v
}

// menuButton returns a button that opens a menu.
func menuButton(items []*fyne.MenuItem) button {
	var b button
	b = textButton("", func() {
		c := fyne.CurrentApp().Driver().CanvasForObject(b.control)
		under := fyne.NewPos(0, b.control.Size().Height)
		widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items...), c, under, b.control)
	}).withIcon(theme.MenuDropDownIcon())
	b.control.IconPlacement = widget.ButtonIconTrailingText
	return b
}
