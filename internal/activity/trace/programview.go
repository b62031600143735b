package trace

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"hanoi/internal/recursion"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/view"
)

// program is the page of a student's own lines, variables and calls.
func (p *panel) program() view.View {
	stack := p.Clickable(func(sheet view.Sheet, mark view.Mark) {
		if p.now.Traced && !p.now.RunsAway {
			p.drawStack(sheet, mark)
		}
	})
	return view.Column(p.listing().Share(7), view.Drawing(p.drawVariables).Fixed(46), stack.Share(2), p.trials().Fixed(28))
}

func (p *panel) programButtons() view.View {
	over := p.Button("Step over", p.do.StepOver).EnabledIf(func() bool {
		return p.now.Traced && p.now.Point.At(recursion.Calls)
	})
	conclude := p.Button("To the verdict", p.do.ToConclusion).EnabledIf(func() bool {
		return p.now.Traced && !p.now.Concluded
	})
	return view.Row(over.Rest(), conclude.Rest(), p.goOnButton().Rest())
}

func (p *panel) goOnButton() view.Button {
	b := p.GoOn(p.do.GoOn, func() bool { return p.now.Passed }).BrightIf(func() bool { return p.now.Passed })
	return b.Also(func() { b.Control.SetShown(p.now.Assigned != nil) })
}

// noProgram says how to bring one.
func (p *panel) noProgram() view.View {
	const how = "Write it in any editor, and save it with a name that ends in .py. " +
		"Then open it here, or drop it on this window. It is run again whenever you save it.\n" +
		"You need Python 3.9 or newer, from python.org."
	text := view.Prose(func(colors sketch.Palette) []control.Paragraph {
		var all []control.Paragraph
		for _, paragraph := range strings.Split(how, "\n") {
			all = append(all, view.Plain(paragraph, 16, colors.Ink))
		}
		return all
	})
	open := p.Button("Open your program…", p.do.AskOpen).Bright()
	return view.Column(view.Blank().Fixed(6), text.Fixed(140), open.Line(), view.Blank().Rest(), p.goOnButton().Line())
}

// drawVariables writes those of the current call, for as many as there is room.
func (p *panel) drawVariables(sheet view.Sheet) {
	if !p.now.Traced || p.now.Point.Done() {
		return
	}
	font := sketch.Font{Size: 14 * sheet.U, Color: sheet.Colors.Ink, Mono: true}
	x, y := float32(0), sheet.Size.Height/4
	for _, v := range p.now.Point.Current().Step().Variables {
		name := fmt.Sprintf("%s=", v.Name)
		value := cut(v.Value, font, sheet.Size.Width-font.Measure(name).Width)
		if x > 0 && x+font.Measure(name+value).Width > sheet.Size.Width {
			x, y = 0, y+sheet.Size.Height/2
		}
		if y > sheet.Size.Height {
			return
		}
		x += sheet.Text(name, x, y, font.In(sheet.Colors.Accent))
		x += sheet.Text(value, x, y, font) + 16*sheet.U
	}
}

// A listing shows a program of any length. It keeps the current line in view, and the wheel scrolls it.
type listing struct {
	control.Drawing
	panel  *panel
	scroll scroll
}

func (p *panel) listing() view.View {
	l := &listing{panel: p}
	l.Draw = view.OnSheet(l.draw)
	l.ExtendBaseWidget(l)
	return view.View{Content: l, Update: l.Refresh}
}

// Scrolled implements fyne.Scrollable.
func (l *listing) Scrolled(e *fyne.ScrollEvent) {
	l.scroll.turn(e)
	l.Refresh()
}

// The sizes of a program's letters, in units.
const (
	smallestLetters = 13
	largestLetters  = 18
)

func (l *listing) draw(p view.Sheet) {
	s := l.panel.now
	p.Fill(sketch.Box{W: p.Size.Width, H: p.Size.Height}, p.Colors.Card)
	if !s.Traced {
		return
	}
	current := 0
	if !s.Point.Done() {
		current = rowOf(s, s.Point.Current())
	}
	lines := s.Point.Trace.Source(s.Point.Trace.Root(), s.Language).Text
	font := fontFor(p, lines)
	pitch := font.Size * 1.45
	rows := int(p.Size.Height / pitch)
	left := font.Measure(strconv.Itoa(len(lines))).Width + 6*p.U
	pieces := wrap(lines, int((p.Size.Width-left-16*p.U)/font.Measure("n").Width))
	followed := slices.IndexFunc(pieces, func(w piece) bool { return w.row == cmp.Or(s.Suspect, current) })
	first := l.scroll.first(followed+1, rows, len(pieces))
	defer l.scroll.drawBar(p, p.Size.Height, rows, len(pieces))
	for i, shown := range pieces[first:min(first+rows, len(pieces))] {
		row := shown.row
		b := sketch.Box{Y: pitch * float32(i), W: p.Size.Width, H: pitch}
		switch row {
		case s.Suspect:
			p.Fill(b, sketch.Mix(p.Colors.Back, p.Colors.Alarm, 0.28))
		case current:
			p.Fill(b, sketch.Mix(p.Colors.Back, p.Colors.Accent, 0.3))
		}
		if !shown.goesOn {
			p.Text(strconv.Itoa(row), left, b.Centre().Y, font.In(p.Colors.Muted).Right())
		}
		p.Code(shown.text, left+10*p.U, b.Centre().Y, font)
	}
}

// A piece is a line of a program, or a part of one that is too long.
type piece struct {
	row    int
	text   string
	goesOn bool // from the piece before
}

// wrap breaks lines that have more than some letters, at a space if it can.
func wrap(lines []string, most int) []piece {
	const mostPieces = 4 // of one line
	most = max(most, 16)
	var pieces []piece
	for i, line := range lines {
		indent := strings.Repeat(" ", min(len(line)-len(strings.TrimLeft(line, " "))+4, most/2))
		rest := []rune(line)
		count := 0
		for ; len(rest) > most && count < mostPieces-1; count++ {
			end := most
			for end > most*2/3 && rest[end] != ' ' {
				end--
			}
			if rest[end] != ' ' {
				end = most
			}
			pieces = append(pieces, piece{row: i + 1, text: string(rest[:end]), goesOn: count > 0})
			rest = []rune(indent + strings.TrimLeft(string(rest[end:]), " "))
		}
		pieces = append(pieces, piece{row: i + 1, text: string(rest[:min(len(rest), most)]), goesOn: count > 0})
	}
	return pieces
}

// fontFor returns the largest font in which a program's lines fit, within limits.
func fontFor(p view.Sheet, lines []string) sketch.Font {
	const mostSearched = 200
	longest := 0
	for _, line := range lines[:min(len(lines), mostSearched)] {
		longest = max(longest, utf8.RuneCountInString(line))
	}
	font := sketch.Font{Size: largestLetters * p.U, Color: p.Colors.Ink, Mono: true}
	across := font.Size * (p.Size.Width - 18*p.U) / (font.Measure("n").Width * float32(longest+3))
	down := p.Size.Height / float32(len(lines)) / 1.45
	font.Size = float32(int(max(smallestLetters*p.U, min(font.Size, across, max(down, 14*p.U)))))
	return font
}
