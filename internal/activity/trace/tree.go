package trace

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/narrate"
	"hanoi/internal/recursion"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
)

// The tree's lengths, in units.
const (
	treeFooter = 24 // for the binary digits and the sum
	sumsWidth  = 84
	leastLeaf  = 62 // the width that a call needs
	leastRow   = 25
)

// tree shows the calls that make a move, of which a large tree shows only those around
// the current one. A click goes to the start of a call.
func (p *panel) tree() view.View {
	return p.Clickable(func(sheet view.Sheet, mark view.Mark) {
		width := sheet.Size.Width
		if p.now.Classic {
			width -= sumsWidth * sheet.U
		}
		room := sheet.Size.Height - (treeFooter+4)*sheet.U
		t := treePicture{Sheet: sheet, now: p.now, mark: mark, goTo: p.do.GoToCall, made: p.now.Point.Made()}
		t.fold = newFold(p.now.Point, max(int(room/(leastRow*sheet.U)), 1), int(width/(leastLeaf*sheet.U)))
		t.leaf = width / float32(t.top.leaves)
		t.pitch = min(room/float32(t.rows), 56*sheet.U)
		t.marks = map[recursion.Mark]bool{}
		t.drawCall(t.top, 0, 0, fyne.Position{})
		isTaught := p.use == view.InLesson || p.use == view.InTask // a lesson derives the sum itself
		t.drawNotes(!isTaught)
	})
}

type treePicture struct {
	view.Sheet
	fold
	now  *Snapshot
	made uint64 // by the function
	mark view.Mark
	goTo func(recursion.Point)

	leaf, pitch float32                 // the room across and down for each call
	marks       map[recursion.Mark]bool // that are shown
}

func (t *treePicture) rowY(row int) float32 { return 4*t.U + t.pitch*(float32(row)+0.5) }

// drawCall draws a call and those under it, from some x on. Caller is where its line comes from.
func (t *treePicture) drawCall(n *node, row int, left float32, caller fyne.Position) {
	middle := fyne.NewPos(left+t.leaf*float32(n.leaves)/2, t.rowY(row))
	active := t.now.Point.Within(n.start)
	if row > 0 {
		color, thick := t.Colors.Faint, 1.5*t.U
		if active {
			color, thick = t.Colors.Accent, 3*t.U
		}
		t.Line(caller, middle, color, thick)
	}
	for _, child := range n.children {
		t.drawCall(child, row+1, left, middle)
		left += t.leaf * float32(child.leaves)
	}
	height := min(t.pitch-5*t.U, 30*t.U)
	width := min(t.leaf-5*t.U, height*2.5)
	if t.now.Traced {
		width = min(t.leaf*float32(n.leaves)-5*t.U, height*5)
	}
	b := sketch.Box{X: middle.X - width/2, Y: middle.Y - height/2, W: width, H: height}
	if t.now.Traced {
		t.drawJudged(b, n.start, active)
	} else {
		t.drawBox(b, n.start.Current(), active)
	}
	t.mark(b, func() { t.goTo(n.start) })
}

// drawBox draws one call. It fills in with its own move, or if it has none with the last of its callees'.
func (t *treePicture) drawBox(b sketch.Box, call recursion.Frame, active bool) {
	move, hasOwn := call.OwnMove()
	if !hasOwn {
		move = call.Before + call.Moves
	}
	parted := hasOwn && move == t.now.Parted
	fill, ink := t.Colors.Rule, t.Colors.Muted
	switch {
	case move <= t.made && move != t.now.Parted && call.Task.Rings > 0:
		fill = t.Colors.Ring(int(call.Task.Largest))
		ink = sketch.On(fill)
	case active:
		ink = t.Colors.Ink
	}
	switch {
	case parted:
		t.Fill(b.Grow(3*t.U), t.Colors.Alarm)
	case active:
		t.Fill(b.Grow(3*t.U), t.Colors.Accent)
	}
	t.Fill(b, fill)
	label := call.Function
	if task := call.Task; task.Rings > 0 {
		label = fmt.Sprintf("%d: %v›%v", task.Rings, task.From, task.To)
	}
	font := sketch.Font{Size: max(b.H*0.55, 13*t.U), Color: ink}.Heavy().Centred()
	t.Text(label, b.Centre().X, b.Centre().Y, font.Fit(label, b.W-6*t.U))
}

// drawNotes writes what stands around the tree.
func (t *treePicture) drawNotes(withSum bool) {
	if t.above > 0 {
		note := fmt.Sprintf("A part of the tree, %s down", words.Count(t.above, "call"))
		t.Text(note, 0, t.rowY(0), t.Font(13, t.Colors.Muted))
	}
	root := t.now.Point.Trace.Root()
	y := t.Size.Height - treeFooter*t.U/2 - 2*t.U
	if t.now.Traced {
		t.drawLegend(y)
		return
	}
	total := fmt.Sprintf("%s in all", words.Count(root.Moves, "move"))
	if t.now.Classic {
		t.drawSums()
	}
	if !withSum {
		return
	}
	if t.now.Classic {
		total = sum(root)
	}
	used := t.Text(total, t.Size.Width, y, t.Font(16, t.Colors.Accent).Heavy().Right())
	// The move that is being made, or else the next.
	move := t.made
	if !t.now.Point.At(recursion.Moves) {
		move++
	}
	if t.now.Classic && t.now.Binary && move > 0 && move <= root.Moves {
		text := narrate.Binary(move)
		t.Text(text, 0, y, t.Font(15, t.Colors.Muted).Fit(text, t.Size.Width-used-16*t.U))
	}
}

// drawSums counts the calls in each row of the classic function's whole tree. Each makes one move.
func (t *treePicture) drawSums() {
	for row := range t.rows {
		depth := t.above + row
		terms := []string{"+", powerOfTwo(depth)}
		switch {
		case depth == 0:
			terms = terms[1:]
		case row == 0:
			terms = slices.Insert(terms, 0, "…")
		}
		if row == t.rows-1 && !t.whole {
			terms = append(terms, "…")
		}
		t.Text(strings.Join(terms, " "), t.Size.Width, t.rowY(row), t.Font(16, t.Colors.Ink).Heavy().Right())
	}
}

func sum(root recursion.Call) string {
	if root.Task.Rings > 16 {
		return fmt.Sprintf("= 2%s – 1", superscript(root.Task.Rings))
	}
	return fmt.Sprintf("= 2%s – 1 = %s", superscript(root.Task.Rings), words.Count(root.Moves, "move"))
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
