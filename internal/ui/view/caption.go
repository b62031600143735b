package view

import (
	"hanoi/atc"
	"hanoi/internal/activity/deck"
	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
)

// newCaption says what is going on, above the sky. A win is the loudest thing on the screen.
func newCaption(now Now) View {
	return CentredProse(func(colors sketch.Palette) []control.Paragraph {
		b := now()
		switch {
		case b.Won != deck.NotWon:
			return CaptionText(b.Caption, 34, colors.Accent, colors)
		case b.Frame.Ending.Outcome == atc.Solved && b.Task.Rings == 0:
			return CaptionText(b.Caption, 21, colors.Accent, colors)
		default:
			return CaptionText(b.Caption, 21, colors.Ink, colors)
		}
	})
}

// newStrip shows a notice under the sky.
func newStrip(notice func() narrate.Caption) View {
	card := Drawing(func(p Sheet) { p.Fill(sketch.Box{W: p.Size.Width, H: p.Size.Height}, p.Colors.Card) })
	text := CentredProse(func(colors sketch.Palette) []control.Paragraph {
		colors.Muted = colors.Ink // a hint is there to be read
		return CaptionText(notice(), 15, colors.Ink, colors)
	})
	return Stack(card, Row(Blank().Fixed(2), text.Rest(), Blank().Fixed(2)))
}
