package view

import (
	"cmp"
	"image/color"
	"slices"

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

// heading names what stands under it.
func heading(text string) View {
	return drawing(func(p sheet, _ *model.Snapshot) { drawHeading(p, text) })
}

func drawHeading(p sheet, text string) {
	font := sketch.Font{Size: 14 * p.u, Color: p.colors.Muted, Bold: true}
	p.Text(text, 0, p.size.Height/2, font.Fit(text, p.size.Width))
}

// A bar is an amount that is drawn beside others, under its name and value.
type bar struct {
	name, value string
	amount      float64
	color       color.NRGBA
}

// drawBars draws some bars to one scale, one under another.
func drawBars(p sheet, bars ...bar) {
	longest := slices.MaxFunc(bars, func(a, b bar) int { return cmp.Compare(a.amount, b.amount) }).amount
	pitch := p.size.Height / float32(len(bars))
	for i, b := range bars {
		y := pitch * float32(i)
		used := p.Text(b.name, 0, y+9*p.u, sketch.Font{Size: 14 * p.u, Color: p.colors.Ink})
		value := sketch.Font{Size: 14 * p.u, Color: p.colors.Ink, Bold: true, Align: fyne.TextAlignTrailing}
		p.Text(b.value, p.size.Width, y+9*p.u, value.Fit(b.value, p.size.Width-used-8*p.u))
		width := max(p.size.Width*float32(b.amount/longest), 2*p.u)
		p.Fill(sketch.Box{Y: y + 20*p.u, W: width, H: min(pitch-25*p.u, 22*p.u)}, b.color)
	}
}

// blank takes up room.
func blank() View { return drawing(func(sheet, *model.Snapshot) {}) }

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
