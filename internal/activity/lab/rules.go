package lab

import (
	"slices"

	"hanoi/internal/rule"
	"hanoi/internal/ui/view"
)

// rules chooses a rule from the ladder or builds one, over the graph of waits.
func (p *panel) rules() view.View {
	var cells []view.Cell
	for two := range slices.Chunk(rule.Ladder(), 2) {
		var buttons []view.Cell
		for _, name := range two {
			b := p.Button(name.Title(), func() { p.do.SetRule(name) })
			buttons = append(buttons, b.SelectedIf(func() bool { return p.now.Conditions.Rule == name }).Rest())
		}
		cells = append(cells, view.Row(buttons...).Fixed(28))
	}
	return view.Column(append(cells, p.builder().Fixed(102), p.waits().Rest())...)
}

// builder makes a rule from two choices that read as a sentence.
func (p *panel) builder() view.View {
	built, _ := rule.Name("earlier/rest").Built()
	inUse := false
	var whos, whats []view.Choice
	choose := func(who rule.Who, what rule.What) { p.do.SetRule(rule.Built{Who: who, What: what}.Name()) }
	for _, who := range rule.Whos() {
		whos = append(whos, view.Choice{Text: who.Words, Chosen: func() { choose(who, built.What) }})
	}
	for _, what := range rule.Whats() {
		whats = append(whats, view.Choice{Text: what.Words, Chosen: func() { choose(built.Who, what) }})
	}
	line := func(before string, choices []view.Choice, chosen func() string) view.Cell {
		label := view.Drawing(func(sheet view.Sheet) {
			sheet.Text(before, 0, sheet.Size.Height/2, sheet.Font(14, sheet.Colors.Ink).Fit(before, sheet.Size.Width))
		})
		inWords := func() string {
			if !inUse {
				return "…"
			}
			return chosen()
		}
		menu := p.MenuButton(inWords, choices).SelectedIf(func() bool { return inUse })
		return view.Row(label.Fixed(80), menu.Rest()).Fixed(28)
	}
	v := view.Column(
		view.Blank().Fixed(0),
		view.Heading("Or build a rule of your own").Fixed(16),
		line("Give way to", whos, func() string { return built.Who.Words }),
		line("keep out of", whats, func() string { return built.What.Words }),
	)
	update := v.Update
	v.Update = func() {
		var now rule.Built
		now, inUse = p.now.Conditions.Rule.Built()
		if inUse {
			built = now
		}
		update()
	}
	return v
}
