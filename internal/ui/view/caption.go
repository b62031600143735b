package view

import (
	"fyne.io/fyne/v2/container"

	"hanoi/atc"
	"hanoi/internal/model"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
)

// newCaption says what is going on, above the sky.
func newCaption() View {
	return prose(true, func(s *model.Snapshot, colors sketch.Palette) []control.Paragraph {
		ink := colors.Ink
		if s.Frame.Ending.Outcome == atc.Solved && (s.Trace == nil || s.Trace.Point.Done()) {
			ink = colors.Accent
		}
		return captionText(s.Caption, 21, ink, colors)
	})
}

// newAside shows a notice under the sky, while the caption says how the run ended.
func newAside() View {
	card := drawing(func(p sheet, _ *model.Snapshot) {
		p.Fill(sketch.Box{W: p.size.Width, H: p.size.Height}, p.colors.Card)
	})
	text := prose(true, func(s *model.Snapshot, colors sketch.Palette) []control.Paragraph {
		return captionText(s.Aside, 15, colors.Ink, colors)
	})
	update := func(s *model.Snapshot) {
		card.Update(s)
		text.Update(s)
	}
	return View{Content: container.NewStack(card.Content, text.Content), Update: update}
}
