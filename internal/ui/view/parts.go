package view

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/model"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
)

// A sheet is what a drawing is given to draw on.
type sheet struct {
	*sketch.Pad
	size   fyne.Size
	colors sketch.Palette
	u      float32 // the unit of length
}

// drawing returns a view that is drawn by a function, from the latest snapshot.
func drawing(draw func(sheet, *model.Snapshot)) View {
	var latest *model.Snapshot
	d := control.NewDrawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		if latest != nil {
			draw(sheet{Pad: pad, size: size, colors: colors, u: control.Unit()}, latest)
		}
	})
	update := func(s *model.Snapshot) {
		latest = s
		d.Refresh()
	}
	return View{Content: d, Update: update}
}

// reading shows a setting's name and its value, in one size so that they share a baseline.
func reading(name string, value func(*model.Snapshot) string) View {
	return drawing(func(p sheet, s *model.Snapshot) {
		middle := p.size.Height / 2
		width := p.Text(name, 4*p.u, middle, sketch.Font{Size: 14 * p.u, Color: p.colors.Muted})
		text := value(s)
		font := sketch.Font{Size: 14 * p.u, Color: p.colors.Ink, Bold: true}
		p.Text(text, width+10*p.u, middle, font.Fit(text, p.size.Width-width-4*p.u))
	})
}

// note shows a few lines of explanation.
func note(text func(*model.Snapshot) string) View {
	return drawing(func(p sheet, s *model.Snapshot) {
		font := sketch.Font{Size: 13 * p.u, Color: p.colors.Muted}
		p.Paragraph(text(s), 4*p.u, 0, p.size.Width-8*p.u, font)
	})
}

// fixedNote shows an explanation that is always the same.
func fixedNote(text string) View { return note(func(*model.Snapshot) string { return text }) }

// button returns a button that always looks the same.
func button(text string, icon fyne.Resource, tapped func()) View {
	return View{Content: control.NewButton(text, icon, tapped), Update: func(*model.Snapshot) {}}
}

// toggle returns a button that stands out while something is on.
func toggle(text string, tapped func(), on func(*model.Snapshot) bool) View {
	b := control.NewButton(text, nil, tapped)
	return View{Content: b, Update: func(s *model.Snapshot) { b.SetHighlighted(on(s)) }}
}

// slider returns a slider for a whole number.
func slider(least, most int, place func(*model.Snapshot) int, moved func(int)) View {
	track := control.NewSlider(least, most, moved)
	return View{Content: track, Update: func(s *model.Snapshot) { track.Follow(place(s)) }}
}

// stopSlider returns a slider that chooses among some values.
func stopSlider[T ~int64 | ~float64](stops []T, value func(*model.Snapshot) T, chosen func(T)) View {
	place := func(s *model.Snapshot) int { return nearest(stops, value(s)) }
	return slider(0, len(stops)-1, place, func(stop int) { chosen(stops[stop]) })
}

// nearest returns the index of the stop that is closest to a value.
func nearest[T ~int64 | ~float64](stops []T, value T) (index int) {
	distance := func(stop T) T { return max(stop-value, value-stop) }
	for i, stop := range stops {
		if distance(stop) < distance(stops[index]) {
			index = i
		}
	}
	return index
}
