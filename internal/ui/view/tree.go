package view

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/internal/recursion"
	"hanoi/internal/sketch"
	"hanoi/internal/words"
)

// The tree's lengths, in units.
const (
	treeFooter = 24 // for the binary digits and the sum
	sumsWidth  = 84
	leastLeaf  = 62 // the width that a call needs
	leastRow   = 27
)

// foldedRows is how much is shown of a tree that does not fit whole.
const foldedRows = 4

// newTree shows the calls that make a move, of which a large tree shows only those around
// the current one. A click goes to the start of a call.
func newTree(do *Actions) View {
	return clickable(do.GoToCall, func(p sheet, s *model.Snapshot, mark func(sketch.Box, uint64)) {
		t := newTreePicture(p, s.Trace)
		t.mark = mark
		t.drawCall(t.top, t.topMove, 0, t.width/2, fyne.Position{})
		t.drawSums()
		if s.Page == nil { // no lesson explains it
			t.drawBinary()
		}
	})
}

// A treePicture is the part of the tree that is shown.
type treePicture struct {
	sheet
	trace *model.Trace
	mark  func(sketch.Box, uint64)

	top     recursion.Call
	topMove uint64 // the number of its own move
	above   int    // how many rows are folded away over it
	rows    int
	width   float32
	pitch   float32
	onStack map[uint64]bool // the calls that have not returned, by their own moves
}

func newTreePicture(p sheet, trace *model.Trace) *treePicture {
	point := trace.Point
	t := &treePicture{sheet: p, trace: trace, width: p.size.Width - sumsWidth*p.u, onStack: map[uint64]bool{}}
	room := p.size.Height - (treeFooter+4)*p.u
	t.rows = 1
	fits := func(rows int) bool {
		leaves := 1 << (rows - 1)
		return float32(rows)*leastRow*p.u <= room && float32(leaves)*leastLeaf*p.u <= t.width
	}
	for t.rows < point.Root.Rings && fits(t.rows+1) {
		t.rows++
	}
	if t.rows < point.Root.Rings {
		t.rows = min(t.rows, foldedRows)
	}
	t.pitch = min(room/float32(t.rows), 56*p.u)

	t.top, t.topMove = point.Root, 1<<(point.Root.Rings-1)
	for depth, c := range point.Stack {
		if c.Rings > 0 {
			t.onStack[point.OwnMoveOf(depth)] = true
		}
		// The top is the deepest call that still fills the rows, but the current call's caller stays in view.
		if c.Rings >= t.rows && (depth < len(point.Stack)-1 || c.Rings == t.rows) {
			t.top, t.topMove, t.above = c, point.OwnMoveOf(depth), depth
		}
	}
	return t
}

// drawCall draws a call and those under it. Caller is where its line comes from.
func (t *treePicture) drawCall(c recursion.Call, move uint64, row int, x float32, caller fyne.Position) {
	middle := fyne.NewPos(x, 4*t.u+t.pitch*(float32(row)+0.5))
	height := min(t.pitch-5*t.u, 34*t.u)
	leaf := t.width / float32(int(1)<<(t.rows-1))
	width := min(leaf-5*t.u, height*2.6)
	b := sketch.Box{X: x - width/2, Y: middle.Y - height/2, W: width, H: height}
	active := t.onStack[move]
	if row > 0 {
		color, thick := t.colors.Faint, 1.5*t.u
		if active {
			color, thick = t.colors.Accent, 3*t.u
		}
		t.Line(caller, middle, color, thick)
	}
	if row+1 < t.rows {
		offset := t.width / float32(int(4)<<row)
		apart := uint64(1) << (c.Rings - 2)
		t.drawCall(c.Callee(recursion.FirstCall), move-apart, row+1, x-offset, middle)
		t.drawCall(c.Callee(recursion.SecondCall), move+apart, row+1, x+offset, middle)
	}

	fill, ink := t.colors.Rule, t.colors.Muted
	switch made := move <= t.trace.Point.Made() && move != t.trace.Parted; {
	case made:
		fill = t.colors.Ring(c.Rings)
		ink = sketch.On(fill)
	case active:
		ink = t.colors.Ink
	}
	switch {
	case move == t.trace.Parted:
		t.Fill(b.Grow(3*t.u), t.colors.Alarm)
	case active:
		t.Fill(b.Grow(3*t.u), t.colors.Accent)
	}
	t.Fill(b, fill)
	label := fmt.Sprintf("%d: %v›%v", c.Rings, c.From, c.To)
	font := sketch.Font{Size: max(height*0.55, 13*t.u), Color: ink, Bold: true, Align: fyne.TextAlignCenter}
	t.Text(label, x, middle.Y, font.Fit(label, width-6*t.u))
	t.mark(b, move)
}

// drawSums adds up the rows of the whole tree. Each call makes one move.
func (t *treePicture) drawSums() {
	root := t.trace.Point.Root
	font := sketch.Font{Size: 16 * t.u, Color: t.colors.Ink, Bold: true, Align: fyne.TextAlignTrailing}
	for row := range t.rows {
		depth := t.above + row
		text := "+ " + powerOfTwo(depth)
		switch {
		case depth == 0:
			text = "1"
		case row == 0:
			text = "… " + text
		}
		if row == t.rows-1 && depth < root.Rings-1 {
			text += " …"
		}
		t.Text(text, t.size.Width, 4*t.u+t.pitch*(float32(row)+0.5), font)
	}
	font.Color = t.colors.Accent
	sum := fmt.Sprintf("= 2%s – 1", superscript(root.Rings))
	if root.Rings <= 16 {
		sum += " = " + words.Count(root.Moves(), "move")
	}
	t.Text(sum, t.size.Width, t.size.Height-treeFooter*t.u/2-2*t.u, font)
	if t.above > 0 {
		note := sketch.Font{Size: 13 * t.u, Color: t.colors.Muted}
		t.Text("A part of the tree, "+words.Count(t.above, "call")+" down", 0, 4*t.u+t.pitch/2, note)
	}
}

func powerOfTwo(exponent int) string {
	if exponent < 10 {
		return strconv.Itoa(1 << exponent)
	}
	return "2" + superscript(exponent)
}

var superscripts = strings.NewReplacer(
	"0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

func superscript(n int) string { return superscripts.Replace(strconv.Itoa(n)) }

// drawBinary writes the number of the move that is being made, or of the next, in binary.
func (t *treePicture) drawBinary() {
	point := t.trace.Point
	move := point.Made()
	if point.Done() || point.Current().Line != recursion.Move && move == point.Root.Moves() {
		return
	}
	if point.Current().Line != recursion.Move {
		move++
	}
	lead, high, one, low, tail := narrate.Binary(move)
	plain := sketch.Font{Size: 15 * t.u, Color: t.colors.Muted}.Fit(lead+high+one+low+tail, (t.size.Width-230*t.u)*0.96)
	digits := sketch.Font{Size: plain.Size, Color: t.colors.Ink, Bold: true}
	marked := sketch.Font{Size: plain.Size, Color: t.colors.RingText(int(recursion.RingOf(move))), Bold: true}
	y := t.size.Height - treeFooter*t.u/2 - 2*t.u
	x := t.Text(lead, 0, y, plain)
	if high != "" {
		x += t.Text(high, x, y, digits)
	}
	width := t.Text(one, x, y, marked)
	t.Fill(sketch.Box{X: x, Y: y + 9*t.u, W: width, H: 2 * t.u}, marked.Color)
	x += width
	if low != "" {
		x += t.Text(low, x, y, digits)
	}
	t.Text(tail, x, y, plain)
}
