package view

import (
	"strconv"

	"hanoi/internal/model"
	"hanoi/internal/sketch"
	"hanoi/internal/words"
)

// newCounters shows the run's figures, along the foot of the window.
func newCounters(*Actions) View {
	return drawing(func(p sheet, s *model.Snapshot) {
		x := 4 * p.u
		width := max(p.size.Width*0.22, 240*p.u)
		drawMoves(p, s, x, width)
		x += width

		f := &s.Frame
		counters := []struct{ label, value string }{
			{"Rings in the air", strconv.Itoa(f.Airborne())},
			{"Peak airborne", strconv.Itoa(f.PeakAirborne)},
			{"Flight threads", strconv.Itoa(f.Threads())},
			{"ATC holds", words.Number(f.Holds)},
			{"Elapsed", words.Elapsed(f.Time)},
		}
		width = (p.size.Width - x) / float32(len(counters))
		for _, c := range counters {
			drawCounter(p, c.label, c.value, x, width)
			x += width
		}
	})
}

func drawCounter(p sheet, label, value string, x, width float32) {
	p.Text(label, x, 15*p.u, counterLabel(p))
	p.Text(value, x, 40*p.u, counterValue(p).Fit(value, width-8*p.u))
}

func counterLabel(p sheet) sketch.Font { return sketch.Font{Size: 13 * p.u, Color: p.colors.Muted} }

func counterValue(p sheet) sketch.Font {
	return sketch.Font{Size: 24 * p.u, Color: p.colors.Ink, Bold: true}
}

// drawMoves draws the moves made and their total. A long total goes beside the label.
func drawMoves(p sheet, s *model.Snapshot, x, width float32) {
	made := words.Number(s.Course.Before + s.Made)
	total := movesTotal(s)
	labelWidth := p.Text("Moves", x, 15*p.u, counterLabel(p))
	if len(total) > len("/ 1,048,575") {
		p.Text(total, x+labelWidth+6*p.u, 15*p.u, counterLabel(p).Fit(total, width-labelWidth-16*p.u))
		p.Text(made, x, 40*p.u, counterValue(p).Fit(made, width-16*p.u))
		return
	}
	madeWidth := p.Text(made, x, 40*p.u, counterValue(p))
	p.Text(total, x+madeWidth+6*p.u, 42*p.u, sketch.Font{Size: 18 * p.u, Color: p.colors.Muted})
}

// movesTotal returns what the moves are measured against. A game by hand has no
// total, so it is measured against the solver.
func movesTotal(s *model.Snapshot) string {
	best := s.Course.Best
	switch {
	case !s.Playing || s.Advised:
		return "/ " + words.Number(s.Course.Before+s.Course.Len())
	case best.Shortest():
		return "least " + words.Number(best.Len())
	default:
		return "solver " + words.Number(best.Len())
	}
}
