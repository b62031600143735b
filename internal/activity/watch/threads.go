package watch

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"hanoi/atc"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/view"
	"hanoi/solver"
)

// barRows is the height of the thickest bar, in pixels of its image.
const barRows = 5

// threads charts what each flight slot does over time.
func (p *panel) threads() view.View {
	threads := func() int { return p.now.Conditions.Threads }
	setting := view.Row(
		view.Reading("Threads", func() string { return strconv.Itoa(threads()) }).Fixed(80),
		p.Slider(1, atc.MaxThreads, threads, p.do.SetThreads).Rest(),
	)
	moral := view.Note(func() string {
		switch {
		case p.now.Puzzle.Towers > solver.MinTowers:
			return "More towers share the moves among more rings, so more can fly at once."
		case p.now.Solvers && threads() == atc.MaxThreads:
			return "Three of any six moves are ring 1's, so at most four rings can fly at once."
		default:
			return "A ring flies one move at a time, however many threads it has."
		}
	})
	return view.Column(setting.Fixed(32), p.chart().Rest(), view.Drawing(drawLegend).Fixed(20), moral.Fixed(38))
}

// chart has a label and a bar for each slot. At top speed a bar changes
// with every sample, so each is a small image and not many shapes.
func (p *panel) chart() view.View {
	var bars [atc.MaxThreads]*image.RGBA
	var pictures []fyne.CanvasObject
	for slot := range bars {
		bars[slot] = image.NewRGBA(image.Rect(0, 0, playback.ChartWidth, barRows))
		pictures = append(pictures, &canvas.Image{Image: bars[slot], ScaleMode: canvas.ImageScalePixels})
	}
	placeBars := func(size fyne.Size) {
		u := control.Unit()
		pitch := size.Height / atc.MaxThreads
		pixel := float32(int(min(pitch*0.4, 16*u) / barRows)) // whole, so that the rows are equally thick
		for slot, picture := range pictures {
			sketch.Box{Y: pitch*float32(slot) + 22*u, W: size.Width, H: barRows * pixel}.Place(picture)
		}
	}
	labels := view.Drawing(func(sheet view.Sheet) {
		for slot, bar := range bars {
			drawThreadLabel(sheet, p.now, slot)
			changed := paintBar(bar, slot, p.now.Chart, sheet.Colors)
			if changed {
				pictures[slot].Refresh()
			}
		}
	})
	chart := container.New(control.LayoutFunc(placeBars), pictures...)
	return view.View{Content: container.NewStack(chart, labels.Content), Update: labels.Update}
}

func drawThreadLabel(p view.Sheet, s *Snapshot, slot int) {
	text := narrate.Thread(&s.Frame, slot)
	font := sketch.Font{Size: 13 * p.U, Color: p.Colors.Muted}
	if slot >= s.Conditions.Threads {
		return
	}
	if s.Frame.Flights[slot].Airborne() {
		font.Color = p.Colors.Ink
	}
	y := p.Size.Height*float32(slot)/atc.MaxThreads + 10*p.U
	p.Text(fmt.Sprintf("Thread %d: %s", slot+1, text), 0, y, font)
}

func drawLegend(p view.Sheet) {
	entries := []struct {
		state atc.State
		name  string
	}{{atc.Waiting, "not started"}, {atc.Flying, "flying"}, {atc.Holding, "holding"}}
	middle := p.Size.Height / 2
	var x float32
	for _, entry := range entries {
		c, rows := barStyle(entry.state, p.Colors)
		height := float32(rows) * 2.6 * p.U
		p.Fill(sketch.Box{X: x, Y: middle - height/2, W: 16 * p.U, H: height}, c)
		width := p.Text(entry.name, x+21*p.U, middle, sketch.Font{Size: 13 * p.U, Color: p.Colors.Muted})
		x += width + 38*p.U
	}
}

// barStyle tells the states apart by thickness too, for a room without colour.
func barStyle(state atc.State, colors sketch.Palette) (c color.NRGBA, rows int) {
	switch state {
	case atc.Waiting:
		return colors.Faint, 1
	case atc.Flying:
		return colors.Accent, 3
	case atc.Holding:
		return colors.Hold, 5
	default:
		return c, 0
	}
}

// paintBar paints a slot's samples, the latest at the right, and reports whether
// the image has changed.
func paintBar(bar *image.RGBA, slot int, samples []playback.Sample, colors sketch.Palette) (changed bool) {
	for x := range playback.ChartWidth {
		state := atc.Free
		if i := x - playback.ChartWidth + len(samples); i >= 0 {
			state = samples[i][slot]
		}
		c, rows := barStyle(state, colors)
		margin := (barRows - rows) / 2
		for y := range barRows {
			var want color.RGBA
			if y >= margin && y < margin+rows {
				want = color.RGBA(c)
			}
			changed = changed || bar.RGBAAt(x, y) != want
			bar.SetRGBA(x, y, want)
		}
	}
	return changed
}
