package trace

import (
	"fmt"
	"slices"

	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
)

// bench is the page on which a function is built.
func (p *panel) bench() view.View {
	task := view.Prose(func(colors sketch.Palette) []control.Paragraph {
		return []control.Paragraph{view.Plain(p.now.Level.Task, 15, colors.Ink)}
	})
	again := p.Button("Start again", p.do.StartAgain).EnabledIf(func() bool {
		return p.now.Draft.String() != p.now.Level.Start.String()
	})
	if p.now.Level.Free {
		buttons := view.Row(again.Rest(), p.languageButton())
		return view.Column(task.Fixed(44), p.editor().Rest(), p.trials().Fixed(28), buttons.Fixed(30))
	}
	hint := p.Button("", p.do.Hint).Labelled(func() string {
		if p.now.HintsLeft {
			return "Hint"
		}
		return "Hide the hint"
	})
	next := p.Button("Go on", p.do.GoOn).BrightIf(func() bool { return p.now.Passed })
	return view.Column(
		view.Row(p.levelButton().Rest(), p.languageButton()).Fixed(30),
		task.Fixed(44),
		p.editor().Rest(),
		p.trials().Fixed(28),
		view.Row(hint.Rest(), again.Rest(), next.Rest()).Fixed(30),
	)
}

func (p *panel) levelButton() view.Button {
	all := exercises()
	var levels []view.Choice
	for i, l := range all {
		levels = append(levels, view.Choice{
			Text:   fmt.Sprintf("%d. %s", i+1, l.Title),
			Chosen: func() { p.do.OpenLevel(l) },
			Ticked: func() bool { return p.do.isDone(l) },
		})
	}
	return p.MenuButton(func() string {
		if !slices.Contains(all, p.now.Level) {
			return words.Excerpt(p.now.Level.Title, 28)
		}
		return fmt.Sprintf("%d of %d: %s", slices.Index(all, p.now.Level)+1, len(all), p.now.Level.Title)
	}, levels)
}

// task is the bench in a lesson, which has its own words.
func (p *panel) task() view.View {
	run := p.Button("Run", p.do.Main).BrightIf(func() bool { return !p.now.Passed })
	return view.Column(p.editor().Rest(), run.Fixed(30))
}
