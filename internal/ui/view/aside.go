package view

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/model"
	"hanoi/internal/sketch"
)

// newAside shows a notice under the sky, while the caption says how the run ended.
func newAside() View {
	return drawing(func(p sheet, s *model.Snapshot) {
		p.Fill(sketch.Box{W: p.size.Width, H: p.size.Height}, sketch.Mix(p.colors.Back, p.colors.Ink, 0.08))
		middle := p.size.Width / 2
		width := p.size.Width - 16*p.u
		title := sketch.Font{Size: 16 * p.u, Color: p.colors.Ink, Bold: true, Align: fyne.TextAlignCenter}
		if s.Aside.Alarm {
			title.Color = p.colors.Alarm
		}
		if s.Aside.Detail == "" {
			p.Text(s.Aside.Title, middle, p.size.Height/2, title.Fit(s.Aside.Title, width))
			return
		}
		detail := sketch.Font{Size: 14 * p.u, Color: p.colors.Muted, Align: fyne.TextAlignCenter}
		p.Text(s.Aside.Title, middle, 14*p.u, title.Fit(s.Aside.Title, width))
		p.Text(s.Aside.Detail, middle, 34*p.u, detail.Fit(s.Aside.Detail, width))
	})
}
