package trace

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/judge"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
	"hanoi/solver"
)

// rowPitch is that of the comparison's rows, in units.
const rowPitch = 24

// A comparison is a table of a list's moves beside the correct ones. It draws only the
// rows in view, which follow the current move until the wheel is turned.
type comparison struct {
	view.Clickable
	panel    *panel
	made     uint64
	scrolled float32 // rows from there
}

func (p *panel) comparison() view.View {
	c := &comparison{panel: p}
	return c.SetUp(c, p.Kit, c.draw)
}

// Scrolled implements fyne.Scrollable.
func (c *comparison) Scrolled(e *fyne.ScrollEvent) {
	c.scrolled -= e.Scrolled.DY / 8
	c.Refresh()
}

// columns are where the table's columns begin.
type columns struct{ source, own, correct float32 }

func (c *comparison) draw(p view.Sheet, mark view.Mark) {
	s := c.panel.now
	r := s.Document.Judgement
	if s.Made != c.made {
		c.made = s.Made
		c.scrolled = 0
	}
	count := s.Document.List.Sources.Len()
	if r.Best.Len() > uint64(count) && r.Fault == nil {
		count++ // the first move that is missing
	}
	rows := max(int(p.Size.Height/(rowPitch*p.U))-1, 1)
	wanted := int(s.Made) - rows/2 + int(c.scrolled)
	first := max(0, min(wanted, count-rows))
	if c.scrolled != 0 {
		c.scrolled += float32(first - wanted) // so that the wheel answers at once on the way back
	}

	font := sketch.Font{Size: 13 * p.U, Color: p.Colors.Muted, Bold: true}
	at := columns{own: p.Size.Width - 132*p.U, correct: p.Size.Width - 62*p.U}
	at.source = max(font.Measure(strconv.Itoa(first+rows)).Width+14*p.U, 44*p.U)
	y := rowPitch * p.U / 2
	p.Text("Move", 0, y, font)
	p.Text("Line of the list", at.source, y, font)
	p.Text("It moves", at.own, y, font)
	p.Text("Solver", at.correct, y, font)
	for i := first; i < min(first+rows, count); i++ {
		b := sketch.Box{Y: rowPitch * p.U * float32(i-first+1), W: p.Size.Width, H: (rowPitch - 2) * p.U}
		drawComparedMove(p, s, i, b, at)
		mark(b, func() { c.panel.do.Seek(uint64(i) + 1) })
	}
}

// drawComparedMove draws the row of a move, counted from 0.
func drawComparedMove(p view.Sheet, s *Snapshot, i int, b sketch.Box, at columns) {
	r := s.Document.Judgement
	font := sketch.Font{Size: 13 * p.U, Color: p.Colors.Ink}
	own, flag := "", ""
	switch fault := r.Fault; {
	case uint64(i) < s.Course.Len():
		own = shortMove(s.Course.Move(uint64(i)))
	case fault != nil && i == fault.Index:
		own, flag = shortMove(fault.Move), "illegal"
	case fault == nil:
		flag = "missing"
	default:
		font.Color = p.Colors.Muted // it was never made
	}
	if r.Detour != nil && i == r.Detour.Index && flag == "" && r.Verdict != judge.Optimal {
		flag = "detour"
	}
	switch {
	case uint64(i)+1 == s.Made:
		p.Fill(b, sketch.Mix(p.Colors.Back, p.Colors.Accent, 0.3))
	case flag != "":
		p.Fill(b, sketch.Mix(p.Colors.Back, p.Colors.Alarm, 0.14))
	}
	y := b.Centre().Y
	p.Text(strconv.Itoa(i+1), 4*p.U, y, font)
	room := at.own - at.source - 8*p.U
	if flag != "" {
		alarm := sketch.Font{Size: font.Size, Color: p.Colors.Alarm, Bold: true, Align: fyne.TextAlignTrailing}
		room -= p.Text(flag, at.own-8*p.U, y, alarm) + 6*p.U
	}
	if i < s.Document.List.Sources.Len() {
		line, text := s.Document.List.Sources.At(i)
		source := fmt.Sprintf("%d: %s", line, words.Excerpt(strings.TrimSpace(text), 80))
		p.Text(cutToFit(source, font, room), at.source, y, font)
	}
	font.Bold = true
	if own != "" {
		p.Text(own, at.own, y, font)
	}
	for correct := range r.Best.Moves(uint64(i)) {
		p.Text(shortMove(correct), at.correct, y, font)
		break
	}
}

func shortMove(m solver.Move) string {
	if m.Ring == 0 {
		return fmt.Sprintf("%v›%v", m.From, m.To)
	}
	return fmt.Sprintf("%d: %v›%v", m.Ring, m.From, m.To)
}

// cutToFit returns as much of a text as fits a width.
func cutToFit(text string, font sketch.Font, width float32) string {
	letters := []rune(text)
	for len(letters) > 1 && font.Measure(text).Width > width {
		keep := int(float32(len(letters)) * width / font.Measure(text).Width)
		letters = letters[:max(1, min(keep, len(letters)-1))]
		text = string(letters) + "…"
	}
	return text
}
