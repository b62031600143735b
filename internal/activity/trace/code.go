package trace

import (
	"fmt"
	"slices"
	"strconv"

	"hanoi/internal/recursion"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
)

// drawCode draws the current call's function as large as fits, with a band on its line.
func drawCode(p view.Sheet, s *Snapshot) {
	call, current := s.Point.Trace.Root(), 0
	if !s.Point.Done() {
		call = s.Point.Current().Call
		current = rowOf(s, s.Point.Current())
	}
	code := s.Point.Trace.Source(call, s.Language)
	pitch := (p.Size.Height - 6*p.U) / float32(len(code.Text))
	longest := slices.MaxFunc(code.Text, func(a, b string) int { return len(a) - len(b) })
	font := sketch.Font{Size: pitch * 0.78, Color: p.Colors.Ink, Mono: true}.Fit("1 "+longest, p.Size.Width-16*p.U)
	for i, text := range code.Text {
		y := 3*p.U + pitch*float32(i)
		if i+1 == current {
			p.Fill(sketch.Box{Y: y, W: p.Size.Width, H: pitch}, sketch.Mix(p.Colors.Back, p.Colors.Accent, 0.3))
		}
		width := p.Text(strconv.Itoa(i+1), 8*p.U, y+pitch/2, font.In(p.Colors.Muted))
		p.Code(text, 8*p.U+2*width, y+pitch/2, font)
	}
	p.Fill(sketch.Box{Y: p.Size.Height - 1, W: p.Size.Width, H: 1}, p.Colors.Faint)
}

// cut returns as much of a line of code as fits.
func cut(text string, font sketch.Font, width float32) string {
	room := max(int(width/font.Measure("n").Width), 2)
	if letters := []rune(text); len(letters) > room {
		return string(letters[:room-1]) + "…"
	}
	return text
}

// rowOf returns the row of the code that a call is at.
func rowOf(s *Snapshot, f recursion.Frame) int {
	return s.Point.Trace.Source(f.Call, s.Language).Row(f.Step().Line)
}

// drawStack shows the calls that have not returned, the outermost first. A click goes to the start of one.
func (p *panel) drawStack(sheet view.Sheet, mark view.Mark) {
	point := p.now.Point
	u := sheet.U
	if point.Done() {
		sheet.Text("The call stack is empty: every call has returned.", 0, 12*u, sheet.Font(14, sheet.Colors.Muted))
		return
	}
	// The rows keep their height from step to step, and the outer calls give way if there are too many.
	rows := max(3, int(sheet.Size.Height/(22*u)))
	if !p.now.Traced {
		rows = max(3, min(p.now.Puzzle.Rings()+1, rows))
	}
	pitch := min(sheet.Size.Height/float32(rows), 40*u)
	font := sketch.Font{Size: pitch * 0.66, Color: sheet.Colors.Muted, Mono: true}
	font = font.Fit("hanoi(n=64, src=A, dst=B, via=C)  line 7", sheet.Size.Width-float32(rows+2)*8*u)
	if p.now.Traced {
		widest := fmt.Sprintf("%v  line 10", point.Current().Call)
		font.Size = max(font.Fit(widest, sheet.Size.Width-float32(rows+2)*8*u).Size, 11*u)
	}
	hidden, row := 0, 0
	if len(point.Stack) > rows {
		hidden = len(point.Stack) - rows + 1
		sheet.Text(fmt.Sprintf("inside %s", words.Count(hidden, "more call")), 8*u, pitch/2, font)
		row++
	}
	for depth := hidden; depth < len(point.Stack); depth++ {
		f := point.Stack[depth]
		indent := 8 * u * float32(row)
		b := sketch.Box{X: indent, Y: pitch * float32(row), W: sheet.Size.Width - indent, H: pitch - 3*u}
		if depth == len(point.Stack)-1 {
			sheet.Fill(b, sketch.Mix(sheet.Colors.Back, sheet.Colors.Accent, 0.3))
			font.Color = sheet.Colors.Ink
		}
		sheet.Fill(sketch.Box{X: b.X, Y: b.Y, W: 3 * u, H: b.H}, sheet.Colors.Accent) // as on the calls in the tree
		used := sheet.Text(fmt.Sprintf("line %d", rowOf(p.now, f)), sheet.Size.Width-8*u, b.Centre().Y, font.Right())
		sheet.Text(cut(f.String(), font, b.W-used-18*u), b.X+8*u, b.Centre().Y, font)
		mark(b, func() { p.do.GoToCall(point.StartOf(depth)) })
		row++
	}
}
