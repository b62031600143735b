package view

import (
	"image/color"
	"regexp"
	"strconv"

	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/solver"
)

// prose returns a view of some sentences, which follow the latest snapshot.
func prose(centred bool, write func(*model.Snapshot, sketch.Palette) []control.Paragraph) View {
	var latest *model.Snapshot
	p := control.NewProse(centred, func(colors sketch.Palette) []control.Paragraph {
		if latest == nil {
			return nil
		}
		return write(latest, colors)
	})
	update := func(s *model.Snapshot) {
		latest = s
		p.Refresh()
	}
	return View{Content: p, Update: update}
}

// note shows a few lines of explanation.
func note(text func(*model.Snapshot) string) View {
	return prose(false, func(s *model.Snapshot, colors sketch.Palette) []control.Paragraph {
		return []control.Paragraph{plain(text(s), 14, colors.Muted)}
	})
}

// fixedNote shows an explanation that is always the same.
func fixedNote(text string) View { return note(func(*model.Snapshot) string { return text }) }

// plain returns a paragraph in one colour.
func plain(text string, size float32, c color.NRGBA) control.Paragraph {
	return control.Paragraph{Spans: []control.Span{{Text: text, Color: c}}, Size: size}
}

var ringName = regexp.MustCompile(`\b[Rr]ing (\d\d?)\b[,.:]?`)

// coloured returns a paragraph in which each ring's name has that ring's colour.
func coloured(text string, size float32, c color.NRGBA, colors sketch.Palette) control.Paragraph {
	p := control.Paragraph{Size: size}
	write := func(part string, c color.NRGBA) {
		if part != "" {
			p.Spans = append(p.Spans, control.Span{Text: part, Color: c})
		}
	}
	done := 0
	for _, match := range ringName.FindAllStringSubmatchIndex(text, -1) {
		ring, _ := strconv.Atoi(text[match[2]:match[3]]) // it is digits
		if ring >= 1 && ring <= solver.MaxRings {
			write(text[done:match[0]], c)
			write(text[match[0]:match[1]], colors.RingText(ring))
			done = match[1]
		}
	}
	write(text[done:], c)
	return p
}

// captionText sets a caption: its title in a size and colour, and its detail smaller.
func captionText(c narrate.Caption, size float32, ink color.NRGBA, colors sketch.Palette) []control.Paragraph {
	title := coloured(c.Title, size, ink, colors)
	detail := coloured(c.Detail, 15, colors.Muted, colors)
	if c.Alarm {
		title = plain(c.Title, size, colors.Alarm)
		detail = coloured(c.Detail, 16, colors.Ink, colors)
	}
	title.Bold = true
	return []control.Paragraph{title, detail}
}
