package trace

import (
	"fmt"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/recursion"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
)

// meanings are the marks that a student's calls can get, in the legend's order.
var meanings = []struct {
	mark recursion.Mark
	text string
}{
	{recursion.Kept, "did its job"},
	{recursion.Unwanted, "did as it was told, but that was wrong"},
	{recursion.Misled, "was given an impossible job"},
	{recursion.Broken, "did not do its job"},
}

func colorOf(m recursion.Mark, colors sketch.Palette) color.NRGBA {
	switch m {
	case recursion.Kept:
		return colors.Good
	case recursion.Broken:
		return colors.Alarm
	case recursion.Unwanted, recursion.Misled:
		return colors.Hold
	default:
		return colors.Muted
	}
}

// drawJudged draws a student's call. It gets its mark once it is over, or the run is.
func (t *treePicture) drawJudged(b sketch.Box, start recursion.Point, active bool) {
	call := start.Current()
	mark := recursion.Unjudged
	if t.now.Point.Past(start) || t.now.Concluded && active && call.Mark != recursion.Kept {
		mark = call.Mark
	}
	if mark == recursion.Unwanted && !t.now.Concluded { // that shows only later
		mark = recursion.Kept
	}
	t.marks[mark] = true
	ink := colorOf(mark, t.Colors)
	edge := ink
	switch {
	case mark == recursion.Unjudged && active:
		ink, edge = t.Colors.Ink, t.Colors.Accent
	case mark == recursion.Unjudged:
		edge = t.Colors.Faint
	}
	t.Pill(b, sketch.Mix(t.Colors.Back, edge, 0.14))
	t.Outline(b, edge, 1.5*t.U)
	font := sketch.Font{Size: max(b.H*0.5, 13*t.U), Color: ink}.Heavy().Centred()
	label := longLabel(call.Call)
	if task := call.Task; task.Rings > 0 && !call.IsFile && font.Measure(label).Width > b.W-14*t.U {
		label = fmt.Sprintf("%d: %v›%v", task.Rings, task.From, task.To)
	}
	t.Text(label, b.Centre().X, b.Centre().Y, font.Fit(label, b.W-12*t.U))
}

func longLabel(c recursion.Call) string {
	switch {
	case c.Task.Rings > 0 && !c.IsFile:
		return fmt.Sprintf("%s, %v to %v", words.Count(c.Task.Rings, "ring"), c.Task.From, c.Task.To)
	case len(c.Args) > 0:
		var values []string
		for _, arg := range c.Args {
			values = append(values, strings.Trim(arg.Value, "'"))
		}
		return words.Excerpt(fmt.Sprintf("%s(%s)", words.Excerpt(c.Function, 8), strings.Join(values, ", ")), 22)
	default:
		return words.Excerpt(c.Function, 18)
	}
}

// drawLegend says what the marks in the tree mean.
func (t *treePicture) drawLegend(y float32) {
	var all string
	for _, m := range meanings {
		if t.marks[m.mark] {
			all += m.text + "______"
		}
	}
	font := t.Font(14, t.Colors.Muted).Fit(all, t.Size.Width)
	x := (t.Size.Width - font.Measure(all).Width) / 2
	for _, m := range meanings {
		if t.marks[m.mark] {
			ink := colorOf(m.mark, t.Colors)
			t.Dot(fyne.NewPos(x+12*t.U, y), 4*t.U, ink)
			t.Text(m.text, x+21*t.U, y, font.In(ink))
			x += font.Measure(m.text + "______").Width
		}
	}
}

// trials shows for which counts of rings the function works. A click shows one of them.
func (p *panel) trials() view.View {
	return p.Clickable(func(sheet view.Sheet, mark view.Mark) {
		trials := p.now.Trials
		if len(trials) == 0 {
			return
		}
		u := sheet.U
		x := sheet.Text("Works for", 0, sheet.Size.Height/2, sheet.Font(14, sheet.Colors.Muted)) + 8*u
		pitch := min((sheet.Size.Width-x)/float32(len(trials)), 100*u)
		for _, trial := range trials {
			b := sketch.Box{X: x, Y: u, W: pitch - 5*u, H: sheet.Size.Height - 2*u}
			drawTrial(sheet, b, trial, trial.Result != Untried && trial.Rings == p.now.Puzzle.Rings())
			if trial.Rings > 0 {
				mark(b, func() { p.do.ShowRings(trial.Rings) })
			}
			x += pitch
		}
	})
}

func drawTrial(p view.Sheet, b sketch.Box, trial Trial, shown bool) {
	ink := map[Result]color.NRGBA{Untried: p.Colors.Faint, Right: p.Colors.Good, Wrong: p.Colors.Alarm}[trial.Result]
	if shown {
		p.Pill(b, sketch.Mix(p.Colors.Back, ink, 0.2))
	}
	p.Outline(b, ink, 1.5*p.U)
	at := func(x, y float32) fyne.Position { return fyne.NewPos(b.X+(12+x)*p.U, b.Centre().Y+y*p.U) }
	sign := 12 * p.U
	switch trial.Result {
	case Right:
		p.Line(at(-4, 0), at(-1, 3.5), ink, 2*p.U)
		p.Line(at(-1, 3.5), at(4, -4), ink, 2*p.U)
	case Wrong:
		p.Line(at(-3.5, -3.5), at(3.5, 3.5), ink, 2*p.U)
		p.Line(at(-3.5, 3.5), at(3.5, -3.5), ink, 2*p.U)
	case Untried:
		ink, sign = p.Colors.Muted, 0
	}
	name := trial.Name
	font := p.Font(13, ink).Heavy().Centred()
	if font.Measure(name).Width > b.W-sign-10*p.U && trial.Rings > 0 {
		name = fmt.Sprint(trial.Rings)
	}
	p.Text(name, b.Centre().X+sign/2, b.Centre().Y, font.Fit(name, b.W-sign-10*p.U))
}

// growingStack stands in for the tree of a recursion that never ends, which would be one long line.
func (p *panel) growingStack() view.View {
	heading := view.Drawing(func(sheet view.Sheet) {
		view.DrawHeading(sheet,
			fmt.Sprintf("The stack: %s begun, and not returned", words.Count(len(p.now.Point.Stack), "call")))
	})
	return view.Column(heading.Fixed(22), p.Clickable(p.drawStack).Rest(), view.Blank().Fixed(0))
}

// firstCall stands in for the tree of a function that has not been run.
func (p *panel) firstCall() view.View {
	return view.Drawing(func(sheet view.Sheet) {
		if p.now.Subject != built {
			return
		}
		rings, middle := p.now.Puzzle.Rings(), sheet.Size.Width/2
		call := recursion.Call{Function: p.now.Draft.Program[0].Name, Args: recursion.Arguments(rings, 0, 2, 1)}
		code := sketch.Font{Size: 19 * sheet.U, Color: sheet.Colors.Ink, Mono: true}.Centred()
		plain := sheet.Font(15, sheet.Colors.Muted).Centred()
		job := fmt.Sprintf("Its job is to move %s from A to C.", words.Count(rings, "ring"))
		y := sheet.Size.Height / 2
		sheet.Text("The first call is:", middle, y-44*sheet.U, plain)
		sheet.Text(call.String(), middle, y-14*sheet.U, code.Fit(call.String(), sheet.Size.Width))
		sheet.Text(job, middle, y+16*sheet.U, plain)
		const how = "Run also tries other counts, and shows the fewest rings that fail."
		sheet.Text(how, middle, y+40*sheet.U, plain.Fit(how, sheet.Size.Width))
	})
}
