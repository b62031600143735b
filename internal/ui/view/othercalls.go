package view

import (
	"fmt"
	"slices"

	"hanoi/internal/model"
	"hanoi/internal/recursion"
	"hanoi/internal/sketch"
	"hanoi/internal/words"
	"hanoi/solver"
)

// A listing is a recursive function, and the lines on which it does what.
type listing struct {
	lines    []string
	stepLine [3]int // by solver.Step, counted from 1
	moveLine int
}

// classicIn returns the classic function in a language.
func classicIn(language recursion.Language) listing {
	l := language.Listing()
	move := l.Row(recursion.Move)
	steps := [3]int{l.Row(recursion.FirstCall), move, l.Row(recursion.SecondCall)}
	return listing{lines: l.Text, stepLine: steps, moveLine: move}
}

var frameStewart = listing{
	lines: []string{
		"func hanoi(n, src, dst, via) {",
		"  if n == 0 { return }",
		"  k := bestSplit(n)",
		"  hanoi(k, src, via, …)",
		"  if n-k == 1 { move(src, dst) }",
		"  else { hanoi(n-k, src, dst, …) }",
		"  hanoi(k, via, dst, …)",
		"}",
	},
	stepLine: [3]int{4, 6, 7},
	moveLine: 5,
}

// lineHeight is that of a line of code or of the stack, in units.
const lineHeight = 19

// newOtherCalls shows the recursion that the solver really uses where the puzzle is not
// the classic one, at the earliest move that has not landed.
func newOtherCalls() View {
	return drawing(func(p sheet, s *model.Snapshot) {
		plain := sketch.Font{Size: 14 * p.u, Color: p.colors.Muted}
		k := min(s.Current(), max(s.Course.Len(), 1)-1) // at the end, the last move
		calls, solvers := s.Course.Calls(k)
		if !solvers {
			return
		}
		heading := fmt.Sprintf("Move %s: %v", words.Number(s.Course.Before+k+1), s.Course.Move(k))
		bold := sketch.Font{Size: 14 * p.u, Color: p.colors.Ink, Bold: true}
		y := p.Paragraph(heading, 4*p.u, 0, p.size.Width-4*p.u, bold) + 6*p.u
		if len(calls) == 0 {
			const alone = "There is no call to show: this ring goes across alone, " +
				"between two recursive moves of a stack."
			p.Paragraph(alone, 4*p.u, y, p.size.Width, plain)
			return
		}
		code := classicIn(s.Language)
		if s.Course.Puzzle.Towers > solver.MinTowers {
			code = frameStewart
		}
		y = code.draw(p, y) + 8*p.u
		p.Text("Call stack", 4*p.u, y+8*p.u, plain)
		code.drawCalls(p, calls, y+20*p.u)
	})
}

// draw draws the code below a height, and returns the height below it.
func (l listing) draw(p sheet, y float32) float32 {
	longest := slices.MaxFunc(l.lines, func(a, b string) int { return len(a) - len(b) })
	font := sketch.Font{Size: 13 * p.u, Color: p.colors.Ink, Mono: true}.Fit("1 "+longest, p.size.Width-4*p.u)
	for i, line := range l.lines {
		if i+1 == l.moveLine {
			band := sketch.Box{Y: y, W: p.size.Width, H: lineHeight * p.u}
			p.Fill(band, sketch.Mix(p.colors.Back, p.colors.Accent, 0.28))
		}
		p.Text(fmt.Sprint(i+1, " ", line), 4*p.u, y+10*p.u, font)
		y += lineHeight * p.u
	}
	return y
}

// drawCalls lists the calls below a height, outermost first. If they do not fit,
// it counts those that follow the outermost instead of listing them.
func (l listing) drawCalls(p sheet, calls []solver.Call, y float32) {
	font := sketch.Font{Size: 13 * p.u, Color: p.colors.Ink, Mono: true}
	write := func(text string, font sketch.Font) {
		p.Text(text, 4*p.u, y+10*p.u, font)
		y += lineHeight * p.u
	}
	rows := max(3, min(int((p.size.Height-y)/(lineHeight*p.u)), 12))
	if len(calls) > rows {
		hidden := len(calls) - rows + 1
		muted := font
		muted.Color = p.colors.Muted
		write(callText(calls[0], l.stepLine[calls[0].Step]), font)
		write("… "+words.Count(hidden, "more call"), muted)
		calls = calls[1+hidden:]
	}
	innermost := len(calls) - 1
	for _, c := range calls[:innermost] {
		write(callText(c, l.stepLine[c.Step]), font)
	}
	font.Color = p.colors.Accent
	write(callText(calls[innermost], l.moveLine), font)
}

func callText(c solver.Call, line int) string {
	call := recursion.Call{Rings: c.Rings, From: c.From, To: c.To, Via: c.Via}
	return fmt.Sprintf("%-20s at line %d", call, line)
}
