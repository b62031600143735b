package view

import (
	"image/color"

	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
)

// Prose returns a view of some sentences.
func Prose(write func(sketch.Palette) []control.Paragraph) View { return prose(false, write) }

// CentredProse is Prose in the middle of its place.
func CentredProse(write func(sketch.Palette) []control.Paragraph) View { return prose(true, write) }

func prose(centred bool, write func(sketch.Palette) []control.Paragraph) View {
	p := control.NewProse(centred, write)
	return View{Content: p, Update: p.Refresh}
}

// Note shows a few lines of explanation.
func Note(text func() string) View {
	return Prose(func(colors sketch.Palette) []control.Paragraph {
		return []control.Paragraph{Plain(text(), 14, colors.Muted)}
	})
}

// FixedNote shows an explanation that is always the same.
func FixedNote(text string) View { return Note(func() string { return text }) }

// Plain returns a paragraph in one colour.
func Plain(text string, size float32, c color.NRGBA) control.Paragraph {
	return control.Paragraph{Spans: []control.Span{{Text: text, Color: c}}, Size: size}
}

// Coloured returns a paragraph in which a word has the colour of the thing that it names.
func Coloured(text string, size float32, c color.NRGBA, colors sketch.Palette) control.Paragraph {
	p := control.Paragraph{Size: size}
	write := func(part string, c color.NRGBA) {
		if part != "" {
			p.Spans = append(p.Spans, control.Span{Text: part, Color: c})
		}
	}
	done := 0
	for _, m := range narrate.Mentions(text) {
		own := colors.Hold
		if m.Ring > 0 {
			own = colors.RingText(int(m.Ring))
		}
		write(text[done:m.From], c)
		write(text[m.From:m.To], own)
		done = m.To
	}
	write(text[done:], c)
	return p
}

// CaptionText sets a caption: its title in a size and colour, and its detail smaller.
func CaptionText(c narrate.Caption, size float32, ink color.NRGBA, colors sketch.Palette) []control.Paragraph {
	title := Coloured(c.Title, size, ink, colors)
	detail := Coloured(c.Detail, 15, sketch.Mix(colors.Muted, colors.Ink, 0.45), colors)
	if c.Alarm {
		title = Plain(c.Title, size, colors.Alarm)
		detail = Coloured(c.Detail, 15, colors.Ink, colors)
	}
	title.Bold = true
	return []control.Paragraph{title, detail}
}
