package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/internal/sketch"
	"hanoi/internal/words"
	"hanoi/solver"
)

// A listing is a recursive function, and the lines on which it takes each step.
type listing struct {
	lines []string
	steps [3]int // by solver.Step, counted from 1
	move  int
}

var (
	classic = listing{[]string{
		"func hanoi(n, from, to, via) {",
		"  if n == 0 { return }",
		"  hanoi(n-1, from, via, to)",
		"  move(n, from, to)",
		"  hanoi(n-1, via, to, from)",
		"}",
	}, [3]int{3, 4, 5}, 4}

	frameStewart = listing{[]string{
		"func hanoi(n, from, to, via) {",
		"  if n == 0 { return }",
		"  k := bestSplit(n)",
		"  hanoi(k, from, via, …)",
		"  if n-k == 1 { move(from, to) }",
		"  else { hanoi(n-k, from, to, …) }",
		"  hanoi(k, via, to, …)",
		"}",
	}, [3]int{4, 6, 7}, 5}
)

// recursionPage shows the solver at the earliest move that has not landed.
func recursionPage(w *window) fyne.CanvasObject {
	return w.drawing(func(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
		u, s, k := unit(), w.session.Scenario(), w.session.Current()
		plain := sketch.Font{Size: 14 * u, Color: colors.Muted}
		calls, solvers := s.Calls(k)
		if _, was := s.Calls(k - 1); k == s.Len() && was && s.After(k) == s.Puzzle.Goal {
			pad.Paragraph("Every call has returned: the stack is empty.", 4*u, 0, size.Width, plain)
			return
		}
		if !solvers {
			pad.Paragraph("There is no recursion to show: the next move is not the solver's.", 4*u, 0, size.Width, plain)
			return
		}
		heading := fmt.Sprintf("Move %s: %v", words.Number(s.Before+k+1), s.Move(k))
		y := pad.Paragraph(heading, 4*u, 0, size.Width-4*u, sketch.Font{Size: 14 * u, Color: colors.Ink, Bold: true}) + 6*u
		if len(calls) == 0 {
			pad.Paragraph("There is no call to show: this ring goes across alone, between two recursive moves of a stack.", 4*u, y, size.Width, plain)
			return
		}
		code := classic
		if s.Puzzle.Towers > solver.MinTowers {
			code = frameStewart
		}
		y = code.paint(pad, size.Width, y, colors) + 8*u
		pad.Text("Call stack", 4*u, y+8*u, plain)
		code.paintCalls(pad, calls, sketch.Box{X: 4 * u, Y: y + 20*u, W: size.Width - 8*u, H: size.Height - y - 20*u}, colors)
	})
}

func (l listing) paint(pad *sketch.Pad, width, y float32, colors sketch.Palette) float32 {
	u, longest := unit(), slices.MaxFunc(l.lines, func(a, b string) int { return len(a) - len(b) })
	for i, line := range l.lines {
		font := sketch.Font{Size: 13 * u, Color: colors.Ink, Mono: true}.Fit("1 "+longest, width-4*u)
		if i+1 == l.move {
			pad.Fill(sketch.Box{Y: y, W: width, H: 19 * u}, sketch.Mix(colors.Back, colors.Accent, 0.28))
		}
		pad.Text(fmt.Sprint(i+1, " ", line), 4*u, y+10*u, font)
		y += 19 * u
	}
	return y
}

// paintCalls lists the calls, outermost first. If they do not fit, it leaves out the middle.
func (l listing) paintCalls(pad *sketch.Pad, calls []solver.Call, b sketch.Box, colors sketch.Palette) {
	u := unit()
	rows := max(3, min(int(b.H/(19*u)), 12))
	y := b.Y + 10*u
	for i, c := range calls {
		font := sketch.Font{Size: 13 * u, Color: colors.Ink, Mono: true}
		text, line := fmt.Sprintf("hanoi(%d, %v, %v, %v)", c.Rings, c.From, c.To, c.Via), l.steps[c.Step]
		if i == len(calls)-1 {
			font.Color, line = colors.Accent, l.move
		}
		text = fmt.Sprintf("%-20s at line %d", text, line)
		if hidden := len(calls) - rows + 1; hidden > 1 && i >= 1 && i <= hidden {
			if i > 1 {
				continue
			}
			text, font.Color = "… "+words.Count(hidden, "more call"), colors.Muted
		}
		pad.Text(text, b.X, y, font)
		y += 19 * u
	}
}
