package trace

import (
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
		return "A solution"
	})
	next := p.GoOn(
		p.do.GoOn,
		func() bool { return p.do.isDone(p.now.Level) },
	).BrightIf(
		func() bool { return p.now.Passed },
	)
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
	for _, l := range all {
		levels = append(levels, view.Choice{
			Text:   l.Title,
			Chosen: func() { p.do.OpenLevel(l) },
			Ticked: func() bool { return p.do.isDone(l) },
		})
	}
	return p.MenuButton(func() string { return words.Excerpt(p.now.Level.Title, 30) }, levels)
}

// task is the bench in a lesson, which has its own words.
func (p *panel) task() view.View {
	run := p.Button("Run", p.do.Main).BrightIf(func() bool { return !p.now.Passed })
	return view.Column(p.editor().Rest(), run.Fixed(30))
}
