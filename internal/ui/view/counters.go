package view

import (
	"fmt"
	"strconv"

	"hanoi/internal/activity/deck"
	"hanoi/internal/sketch"
	"hanoi/internal/words"
)

// Counters shows the run's six figures, along the foot of the window.
func Counters(now Now) View {
	return Drawing(func(p Sheet) {
		b := now()
		x := 4 * p.U
		width := max(p.Size.Width*0.22, 240*p.U)
		drawMoves(p, b, x, width)
		x += width
		f := &b.Frame
		counters := []struct{ label, value string }{
			{"Rings in the air", strconv.Itoa(f.Airborne())},
			{"Peak airborne", strconv.Itoa(f.PeakAirborne)},
			{"Flight threads", strconv.Itoa(f.Threads())},
			{"ATC holds", words.Number(f.Holds)},
			{"Elapsed", words.Elapsed(f.Time)},
		}
		width = (p.Size.Width - x) / float32(len(counters))
		for _, c := range counters {
			DrawCounter(p, c.label, c.value, x, width)
			x += width
		}
	})
}

// DrawCounter draws a figure under its label.
func DrawCounter(p Sheet, label, value string, x, width float32) {
	p.Text(label, x, 15*p.U, counterLabel(p).Fit(label, width-8*p.U))
	p.Text(value, x, 39*p.U, counterValue(p).Fit(value, width-8*p.U))
}

func counterLabel(p Sheet) sketch.Font { return p.Font(13, p.Colors.Muted) }
func counterValue(p Sheet) sketch.Font { return p.Font(22, p.Colors.Ink).Heavy() }

// drawMoves draws the moves made and their total. A long total goes beside the label.
func drawMoves(p Sheet, b *deck.Board, x, width float32) {
	made := words.Number(b.Course.Before + b.Made)
	total := fmt.Sprint("/ ", words.Number(b.Course.Before+b.Course.Len()))
	labelWidth := p.Text("Moves", x, 15*p.U, counterLabel(p))
	if len(total) > len("/ 1,048,575") {
		p.Text(total, x+labelWidth+6*p.U, 15*p.U, counterLabel(p).Fit(total, width-labelWidth-16*p.U))
		p.Text(made, x, 39*p.U, counterValue(p).Fit(made, width-16*p.U))
		return
	}
	madeWidth := p.Text(made, x, 39*p.U, counterValue(p))
	p.Text(total, x+madeWidth+6*p.U, 41*p.U, p.Font(17, p.Colors.Muted))
}
