package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/model"
	"hanoi/internal/sketch"
	"hanoi/internal/words"
)

// drawCode draws the function as large as fits, with a band on the current line.
func drawCode(p sheet, s *model.Snapshot) {
	code := s.Language.Listing()
	pitch := (p.size.Height - 6*p.u) / float32(len(code.Text))
	longest := slices.MaxFunc(code.Text, func(a, b string) int { return len(a) - len(b) })
	font := sketch.Font{Size: pitch * 0.78, Color: p.colors.Ink, Mono: true}.Fit("1 "+longest, p.size.Width-16*p.u)
	number := font
	number.Color = p.colors.Muted
	current := 0
	if point := s.Trace.Point; !point.Done() {
		current = code.Row(point.Current().Line)
	}
	for i, text := range code.Text {
		y := 3*p.u + pitch*float32(i)
		if i+1 == current {
			p.Fill(sketch.Box{Y: y, W: p.size.Width, H: pitch}, sketch.Mix(p.colors.Back, p.colors.Accent, 0.3))
		}
		width := p.Text(strconv.Itoa(i+1), 8*p.u, y+pitch/2, number)
		statement := strings.TrimLeft(text, " ") // spaces cost as much to paint as letters
		indent := font.Measure(text).Width - font.Measure(statement).Width
		p.Text(statement, 8*p.u+2*width+indent, y+pitch/2, font)
	}
	p.Fill(sketch.Box{Y: p.size.Height - 1, W: p.size.Width, H: 1}, p.colors.Faint)
}

// newStack shows the calls that have not returned, the outermost first. A click goes to the start of one.
func newStack(do *Actions) View {
	return clickable(do.GoToCall, func(p sheet, s *model.Snapshot, mark func(sketch.Box, uint64)) {
		point := s.Trace.Point
		if point.Done() {
			font := sketch.Font{Size: 14 * p.u, Color: p.colors.Muted}
			p.Text("The call stack is empty: every call has returned.", 0, 12*p.u, font)
			return
		}
		// The rows keep their height from step to step, and the outer calls give way if there are too many.
		rows := max(4, min(point.Root.Rings+1, int(p.size.Height/(24*p.u))))
		pitch := min(p.size.Height/float32(rows), 40*p.u)
		font := sketch.Font{Size: pitch * 0.66, Color: p.colors.Muted, Mono: true}
		font = font.Fit("hanoi(64, A, B, C)   at line 7", p.size.Width-float32(rows+2)*8*p.u)
		hidden := 0
		row := 0
		if len(point.Stack) > rows {
			hidden = len(point.Stack) - rows + 1
			p.Text("inside "+words.Count(hidden, "more call"), 8*p.u, pitch/2, font)
			row++
		}
		for depth := hidden; depth < len(point.Stack); depth++ {
			c := point.Stack[depth]
			indent := 8 * p.u * float32(row)
			b := sketch.Box{X: indent, Y: pitch * float32(row), W: p.size.Width - indent, H: pitch - 3*p.u}
			if depth == len(point.Stack)-1 {
				p.Fill(b, sketch.Mix(p.colors.Back, p.colors.Accent, 0.3))
				font.Color = p.colors.Ink
			}
			p.Fill(sketch.Box{X: b.X, Y: b.Y, W: 3 * p.u, H: b.H}, p.colors.Accent) // as on the calls in the tree
			p.Text(c.String(), b.X+8*p.u, b.Centre().Y, font)
			right := font
			right.Align = fyne.TextAlignTrailing
			p.Text(fmt.Sprint("at line ", s.Language.Listing().Row(c.Line)), p.size.Width-8*p.u, b.Centre().Y, right)
			if c.Rings > 0 {
				mark(b, point.OwnMoveOf(depth))
			}
			row++
		}
	})
}
