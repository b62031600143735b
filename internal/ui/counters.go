package ui

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/internal/sketch"
	"hanoi/internal/words"
	"hanoi/solver"
)

func newCounters(w *window) *drawing {
	return w.drawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		u, s, f := unit(), w.session.Scenario(), w.session.Frame()
		label := sketch.Font{Size: 13 * u, Color: colors.Muted}
		value := sketch.Font{Size: 24 * u, Color: colors.Ink, Bold: true}
		pad.Fill(sketch.Box{W: size.Width, H: 1}, colors.Rule)

		// A total that is long gets a line of its own.
		x, width := 16*u, max(size.Width*0.22, 250*u)
		made, total := words.Number(s.Before+w.session.Made()), "/ "+words.Number(s.Before+s.Len())
		if w.session.Playing() && !s.Solves(w.session.Made()) { // a game has no total, but a par
			best := solver.Solve(s.Puzzle)
			total = map[bool]string{true: "least ", false: "solver "}[best.Shortest()] + words.Number(best.Len())
		}
		name := pad.Text("Moves", x, 16*u, label)
		if rest := (sketch.Font{Size: 18 * u, Color: colors.Muted}); len(total) <= len("/ 1,048,575") {
			pad.Text(total, x+pad.Text(made, x, 43*u, value)+6*u, 45*u, rest)
		} else {
			pad.Text(total, x+name+6*u, 16*u, label.Fit(total, width-name-16*u))
			pad.Text(made, x, 43*u, value.Fit(made, width-16*u))
		}

		x += width
		width = (size.Width - x) / 5
		for _, c := range [...]struct{ label, value string }{
			{"Rings in the air", strconv.Itoa(f.Airborne())},
			{"Peak airborne", strconv.Itoa(f.PeakAirborne)},
			{"Flight threads", strconv.Itoa(f.Threads())},
			{"ATC holds", words.Number(f.Holds)},
			{"Elapsed", words.Elapsed(f.Time)},
		} {
			pad.Text(c.label, x, 16*u, label)
			pad.Text(c.value, x, 43*u, value.Fit(c.value, width-8*u))
			x += width
		}
	})
}
