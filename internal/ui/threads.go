package ui

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"hanoi/atc"
	"hanoi/internal/playback"
	"hanoi/internal/scenario"
	"hanoi/internal/sketch"
)

// barRows is the height of the thickest bar, in pixels of its image.
const barRows = 5

// threadsPage charts what each flight slot does over time.
func threadsPage(w *window) fyne.CanvasObject {
	s := w.session
	threads := func() int { return s.Scenario().Threads }
	// At top speed a bar changes with every sample, so each is a small image.
	var bars [atc.MaxThreads]*image.RGBA
	var pictures []fyne.CanvasObject
	for slot := range bars {
		bars[slot] = image.NewRGBA(image.Rect(0, 0, playback.ChartWidth, barRows))
		pictures = append(pictures, &canvas.Image{Image: bars[slot], ScaleMode: canvas.ImageScalePixels})
	}
	chart := container.New(freehand(func(size fyne.Size) {
		pitch := size.Height / atc.MaxThreads
		height := barRows * float32(int(min(pitch*0.4, 16*unit())/barRows))
		for slot, picture := range pictures {
			sketch.Box{Y: pitch*float32(slot) + 22*unit(), W: size.Width, H: height}.Place(picture)
		}
	}), pictures...)
	labels := w.drawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		u, frame := unit(), s.Frame()
		for slot := range frame.Flights {
			font := sketch.Font{Size: 13 * u, Color: colors.Ink}
			text := doing(frame, slot)
			if !frame.Flights[slot].Airborne() {
				font.Color = colors.Muted
			}
			if slot >= threads() {
				text, font.Color = "off", colors.Faint
			}
			pad.Text(fmt.Sprintf("%d   %s", slot+1, text), 0, size.Height*float32(slot)/atc.MaxThreads+10*u, font)
			if paintBar(bars[slot], slot, s.Chart(), colors) {
				pictures[slot].Refresh()
			}
		}
	})
	legend := w.drawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		u, x := unit(), float32(0)
		for _, state := range []atc.State{atc.Waiting, atc.Flying, atc.Holding} {
			c, rows := barStyle(state, colors)
			pad.Fill(sketch.Box{X: x, Y: size.Height/2 - float32(rows)*u*1.3, W: 16 * u, H: float32(rows) * u * 2.6}, c)
			name := map[atc.State]string{atc.Waiting: "waiting", atc.Flying: "flying", atc.Holding: "holding"}[state]
			x += 38*u + pad.Text(name, x+21*u, size.Height/2, sketch.Font{Size: 13 * u, Color: colors.Muted})
		}
	})
	return column(
		cell{row(
			cell{w.reading("Threads", func() string { return strconv.Itoa(threads()) }), 80},
			cell{w.slider(1, atc.MaxThreads, func() float64 { return float64(threads()) }, func(n float64) { w.setThreads(int(n)) }), 0},
		), 32},
		cell{container.NewStack(chart, labels), 0},
		cell{legend, 20},
		cell{w.note(func() string {
			if s.Scenario().Puzzle.Towers > 3 {
				return "More towers share the moves among more rings, so more can fly at once."
			}
			return "Of six threads, ring 1 has three and flies one. So four rings fly at most."
		}), 38},
	)
}

func (w *window) setThreads(n int) {
	if n >= 1 && n <= atc.MaxThreads {
		w.session.SetConditions(func(s *scenario.Scenario) { s.Threads = n })
	}
}

// doing says what a slot's flight is about.
func doing(frame *atc.Frame, slot int) string {
	f := &frame.Flights[slot]
	ring, behind := fmt.Sprintf("ring %d ", f.Move.Ring), frame.Slot(f.Behind)
	switch {
	case f.State == atc.Free:
		return "free"
	case f.Frozen:
		return ring + "is frozen"
	case f.State == atc.Down:
		return ring + "has landed"
	case f.State == atc.Flying && (frame.Ending.Outcome != atc.Deadlock || !f.Blocked()):
		return ring + "flies to " + f.Move.To.String()
	}
	for _, other := range frame.Flights {
		if other.Active() && other.Move.Ring == f.Move.Ring && other.Number < f.Number {
			return ring + "is still busy"
		}
	}
	verb := "waits"
	if f.State == atc.Holding {
		verb = "holds"
	}
	if behind < 0 {
		return ring + verb
	}
	return fmt.Sprintf("%s%s for ring %d", ring, verb, frame.Flights[behind].Move.Ring)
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

// paintBar reports whether a slot's image has changed.
func paintBar(bar *image.RGBA, slot int, samples []playback.Sample, colors sketch.Palette) (changed bool) {
	for x := range playback.ChartWidth {
		state := atc.Free
		if i := x - playback.ChartWidth + len(samples); i >= 0 {
			state = samples[i][slot]
		}
		c, rows := barStyle(state, colors)
		for y := range barRows {
			var want color.RGBA
			if margin := (barRows - rows) / 2; y >= margin && y < margin+rows {
				want = color.RGBA(c)
			}
			changed = changed || bar.RGBAAt(x, y) != want
			bar.SetRGBA(x, y, want)
		}
	}
	return changed
}
