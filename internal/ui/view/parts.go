package view

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/solver"
)

// A Sheet is what a drawing is given to draw on.
type Sheet struct {
	*sketch.Pad
	Size   fyne.Size
	Colors sketch.Palette
	U      float32 // the unit of length
}

// Font returns a plain font of some size, in units.
func (p Sheet) Font(size float32, c color.NRGBA) sketch.Font {
	return sketch.Font{Size: size * p.U, Color: c}
}

// OnSheet adapts a function for a control.Drawing.
func OnSheet(draw func(Sheet)) func(*sketch.Pad, fyne.Size, sketch.Palette) {
	return func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		draw(Sheet{Pad: pad, Size: size, Colors: colors, U: control.Unit()})
	}
}

// Drawing returns a view that is drawn by a function.
func Drawing(draw func(Sheet)) View {
	d := control.NewDrawing(OnSheet(draw))
	return View{Content: d, Update: d.Refresh}
}

// Blank takes up room.
func Blank() View { return Drawing(func(Sheet) {}) }

// Reading shows a setting's name and its value, in one size so that they share a baseline.
func Reading(name string, value func() string) View {
	return Drawing(func(p Sheet) {
		middle := p.Size.Height / 2
		width := p.Text(name, 4*p.U, middle, p.Font(14, p.Colors.Muted))
		text := value()
		p.Text(text, width+10*p.U, middle, p.Font(14, p.Colors.Ink).Heavy().Fit(text, p.Size.Width-width-4*p.U))
	})
}

// Heading names what stands under it.
func Heading(text string) View { return Drawing(func(p Sheet) { DrawHeading(p, text) }) }

// DrawHeading fills a sheet with a heading.
func DrawHeading(p Sheet, text string) {
	p.Text(text, 0, p.Size.Height/2, p.Font(14, p.Colors.Muted).Heavy().Fit(text, p.Size.Width))
}

// A Bar is an amount that is drawn beside others, under its name and value.
type Bar struct {
	Name, Value string
	Amount      float64
	Color       color.NRGBA
}

// DrawBars draws some bars to one scale, one under another.
func DrawBars(p Sheet, bars ...Bar) {
	longest := slices.MaxFunc(bars, func(a, b Bar) int { return cmp.Compare(a.Amount, b.Amount) }).Amount
	pitch := p.Size.Height / float32(len(bars))
	font := p.Font(14, p.Colors.Ink)
	for i, b := range bars {
		y := pitch * float32(i)
		used := p.Text(b.Name, 0, y+9*p.U, font)
		p.Text(b.Value, p.Size.Width, y+9*p.U, font.Heavy().Right().Fit(b.Value, p.Size.Width-used-8*p.U))
		height := min(pitch-25*p.U, 14*p.U)
		width := max(p.Size.Width*float32(b.Amount/longest), height)
		p.Pill(sketch.Box{Y: y + 21*p.U, W: width, H: height}, b.Color)
	}
}

// Slider returns a slider for a whole number.
func (k Kit) Slider(least, most int, place func() int, moved func(int)) View {
	track := control.NewSlider(least, most, func(n int) { k.Do(func() { moved(n) }) })
	return View{Content: track, Update: func() { track.Follow(place()) }}
}

// StopSlider returns a slider that chooses among some values.
func StopSlider[T ~int64 | ~float64](k Kit, stops []T, value func() T, chosen func(T)) View {
	place := func() int { return nearest(stops, value()) }
	return k.Slider(0, len(stops)-1, place, func(stop int) { chosen(stops[stop]) })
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

// TowersSetting sets the number of towers, and the moves between them.
func (k Kit) TowersSetting(now Now) View {
	towers := func() int { return now().Puzzle.Towers }
	return Row(
		Reading("Towers", func() string { return strconv.Itoa(towers()) }).Fixed(70),
		k.Slider(solver.MinTowers, solver.MaxTowers, towers, k.Puzzles.SetTowers).Rest(),
		k.Button("", k.Puzzles.AskVariant).Labelled(func() string { return narrate.VariantName(now().Puzzle.Variant) }).
			WithIcon(theme.MenuDropDownIcon()).Fixed(147),
	)
}
