package code

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/gocode"
	"hanoi/internal/gocode/machine"
	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
)

// The heights of the crew's rows, in units.
const (
	headingHeight = 20
	lowestRow     = 19
	highestRow    = 32
)

// crew shows what each goroutine is doing, and beside that what they share.
func (p *panel) crew() view.View {
	return p.Clickable(func(sheet view.Sheet, mark view.Mark) {
		c := crewPicture{Sheet: sheet, panel: p, mark: mark, height: sheet.Size.Height - 6*sheet.U}
		c.places = map[string]fyne.Position{}
		switch {
		case !p.now.HasRun:
			c.drawLegend()
		case p.now.Choosing != nil:
			c.drawChoices()
		default:
			c.drawAll()
		}
	})
}

type crewPicture struct {
	view.Sheet
	panel  *panel
	mark   view.Mark
	height float32
	places map[string]fyne.Position // of each goroutine and thing that is drawn, by its name
}

// drawLegend says what the stages are, while there is no run to show.
func (c *crewPicture) drawLegend() {
	now := c.panel.now
	rows := [][2]string{
		{"moves", "the list to fly; m is one Move of it"},
		{"m.Lift()", "the ring goes up, to just under the lane"},
		{"m.Cross()", "it flies along the lane"},
		{"m.Land()", "it comes down"},
		{"go f()", "f runs as a goroutine: at the same time as the rest"},
	}
	if now.Exercise != nil && len(now.Exercise.Terms) > 0 {
		rows = now.Exercise.Terms
	} else if now.Sky == nil {
		return
	}
	widest := func(column int) string {
		return slices.MaxFunc(rows, func(a, b [2]string) int { return len(a[column]) - len(b[column]) })[column]
	}
	pitch := min(c.height/float32(len(rows)+1), 28*c.U)
	code := sketch.Font{Size: 15 * c.U, Color: c.Colors.Ink, Mono: true}
	code = code.Fit(widest(0), c.Size.Width*0.42)
	left := code.Measure(widest(0)).Width + 22*c.U
	for i, row := range rows {
		y := pitch * float32(i+1)
		c.GoCode(row[0], 8*c.U, y, code)
		c.Text(row[1], left, y, c.Font(15, c.Colors.Muted).Fit(widest(1), c.Size.Width-left))
	}
}

func (c *crewPicture) drawChoices() {
	now := c.panel.now
	pitch := min(c.height/float32(len(now.Choosing)), 36*c.U)
	for i, choice := range now.Choosing {
		channel := ""
		for _, g := range now.Goroutines {
			if g.Number == choice.Who && choice.Case >= 0 && choice.Case < len(g.Next) {
				channel = narrate.ThingName(g.Next[choice.Case].Thing)
			}
		}
		b := sketch.Box{Y: pitch * float32(i), W: c.Size.Width, H: pitch - 3*c.U}
		c.Pill(b, sketch.Mix(c.Colors.Back, c.Colors.Accent, 0.25))
		font := sketch.Font{Size: min(15*c.U, b.H*0.8), Color: c.Colors.Ink}.Centred()
		c.Text(narrate.GoChoice(choice, channel, i+1), b.Centre().X, b.Centre().Y, font)
		c.mark(b, func() { c.panel.do.Take(choice) })
	}
}

func (c *crewPicture) drawAll() {
	now := c.panel.now
	left := sketch.Box{W: c.Size.Width, H: c.height}
	if len(now.Shared) > 0 || now.Output != "" {
		left.W *= 0.6
		right := sketch.Box{X: left.W + 12*c.U, W: c.Size.Width - left.W - 12*c.U, H: c.height}
		right.H -= c.drawOutput(right)
		c.drawThings(right)
	}
	c.drawGoroutines(left)
	c.drawPassing()
}

// rowsIn draws a heading, and returns the boxes of as many of some rows as fit under it.
func (c *crewPicture) rowsIn(area sketch.Box, heading string, count int) []sketch.Box {
	room := area.H - headingHeight*c.U
	shown := max(min(count, int(room/(lowestRow*c.U))), 0)
	if shown < count {
		heading = fmt.Sprintf("%s (%d of %d)", heading, shown, count)
	}
	c.Text(heading, area.X, area.Y+headingHeight*c.U/2, c.Font(13, c.Colors.Muted).Heavy())
	const usualRows = 6 // so that the rows keep their height as goroutines come and go
	pitch := max(min(room/float32(max(shown, usualRows)), highestRow*c.U), lowestRow*c.U)
	var rows []sketch.Box
	for i := range shown {
		rows = append(rows,
			sketch.Box{X: area.X, Y: area.Y + headingHeight*c.U + pitch*float32(i), W: area.W, H: pitch - 2*c.U})
	}
	return rows
}

func (c *crewPicture) drawGoroutines(area sketch.Box) {
	now := c.panel.now
	all := slices.Clone(now.Goroutines)
	if room := int((area.H - headingHeight*c.U) / (lowestRow * c.U)); len(all) > 0 && len(now.Users) <= room {
		for _, number := range now.Ended { // they keep their rows, so that no button moves
			all = append(all, now.goroutine(number))
		}
		slices.SortFunc(all, func(a, b Goroutine) int { return a.Number - b.Number })
	}
	for i, b := range c.rowsIn(area, "Goroutines", len(all)) {
		g := all[i]
		if slices.Contains(now.Ended, g.Number) {
			font := c.rowFont(b, c.Colors.Muted)
			c.Text(fmt.Sprintf("%s has ended", narrate.GoroutineName(g.Number)), b.X+b.H+8*c.U, b.Centre().Y, font)
			continue
		}
		fill := c.Colors.Card
		if now.At > 0 && g.Number == now.Moment.Who && !now.AtEnd {
			fill = sketch.Mix(c.Colors.Back, c.Colors.Accent, 0.2)
		}
		c.Fill(b, fill)
		badge := fyne.NewPos(b.X+b.H/2+2*c.U, b.Centre().Y)
		drawBadge(c.Sheet, g, badge, b.H*0.44)
		c.places[narrate.GoroutineName(g.Number)] = fyne.NewPos(b.X+b.W-72*c.U, badge.Y)
		room := b.W - b.H - 12*c.U
		if now.CanSchedule && !g.Blocked && c.panel.use != view.OnSlide && c.panel.use != view.InLesson {
			run := sketch.Box{X: b.X + b.W - 48*c.U, Y: b.Y + c.U, W: 46 * c.U, H: b.H - 2*c.U}
			c.Pill(run, sketch.Mix(c.Colors.Back, c.Colors.Accent, 0.35))
			c.Text("Run", run.Centre().X, run.Centre().Y, c.Font(13, c.Colors.Ink).Heavy().Centred())
			c.mark(b, func() { c.panel.do.Let(g.Number) })
			room -= run.W
		}
		ink := c.Colors.Ink
		switch {
		case g.Blocked && len(now.Faulty) > 0 && slices.Contains(now.Faulty, g.Line):
			ink = c.Colors.Alarm
		case g.Blocked:
			ink = c.Colors.Hold
		}
		text := narrate.GoWait(g.Goroutine)
		if g.HasRead != "" {
			text = narrate.GoHasRead(g.HasRead, g.Next[0].Thing)
		}
		if g.Number == 0 {
			text = fmt.Sprintf("main %s", text)
		}
		c.Text(text, b.X+b.H+8*c.U, badge.Y, c.rowFont(b, ink).Fit(text, room))
	}
}

// rowFont grows with a row that has room.
func (c *crewPicture) rowFont(row sketch.Box, ink color.NRGBA) sketch.Font {
	return c.Font(max(14, min(row.H/c.U*0.7, 17)), ink)
}

// mostTelling puts first the things that the moment is about, if not all fit.
func mostTelling(now *Snapshot, room int) gocode.Shared {
	things := slices.Clone(now.Shared)
	slices.SortStableFunc(things, func(a, b gocode.SharedThing) int { return strings.Compare(a.Name, b.Name) })
	isIdle := func(t gocode.SharedThing) bool {
		isAwaited := slices.ContainsFunc(now.Goroutines, func(g Goroutine) bool { return g.awaits(t.Name) })
		return t.Name != now.Moment.Thing.Name && len(t.Holders) == 0 && t.Count == 0 && !isAwaited
	}
	// Of many channels that are made alike, only those in use say anything.
	things = slices.DeleteFunc(things, func(t gocode.SharedThing) bool {
		return t.Kind == machine.Channel && strings.Contains(t.Name, "#") && isIdle(t)
	})
	for i := len(things) - 1; i >= 0 && len(things) > room; i-- {
		if isIdle(things[i]) {
			things = slices.Delete(things, i, i+1)
		}
	}
	return things
}

func (g Goroutine) awaits(name string) bool {
	return g.Blocked && slices.ContainsFunc(g.Next, func(e machine.Event) bool { return e.Thing.Name == name })
}

// goroutine returns one by its number, even if it has ended.
func (s *Snapshot) goroutine(number int) Goroutine {
	for _, g := range s.Goroutines {
		if g.Number == number {
			return g
		}
	}
	return Goroutine{Goroutine: machine.Goroutine{Number: number}}
}

func (c *crewPicture) drawThings(area sketch.Box) {
	now := c.panel.now
	things := mostTelling(now, int((area.H-headingHeight*c.U)/(lowestRow*c.U)))
	if len(things) == 0 {
		return
	}
	for i, b := range c.rowsIn(area, "Shared", len(things)) {
		t, y := things[i], b.Centre().Y
		if t.Name == now.Moment.Thing.Name {
			c.Fill(b, sketch.Mix(c.Colors.Back, c.Colors.Accent, 0.2))
		}
		c.places[t.Name] = fyne.NewPos(b.X+b.W-24*c.U, y)
		name := words.Excerpt(t.Name, 14)
		x := b.X + 4*c.U
		x += c.Text(name, x, y, sketch.Font{Size: 14 * c.U, Color: c.Colors.Ink, Mono: true}.Fit(name, b.W*0.5)) + 8*c.U
		state := words.Excerpt(narrate.SharedState(t), 24)
		x += c.Text(state, x, y, c.rowFont(b, c.Colors.Ink).Fit(state, b.X+b.W-x-b.H*float32(min(len(t.Holders), 1))))
		for _, holder := range t.Holders {
			if x+b.H < b.X+b.W+4*c.U {
				x += drawBadge(c.Sheet, now.goroutine(holder), fyne.NewPos(x+b.H*0.6, y), b.H*0.44) + c.U
			}
		}
	}
}

// drawOutput draws the last lines that the program has printed at the foot of an area, and returns their height.
func (c *crewPicture) drawOutput(area sketch.Box) float32 {
	now := c.panel.now
	if now.Output == "" {
		return 0
	}
	const longestTail = 2000
	tail := strings.ToValidUTF8(now.Output[max(len(now.Output)-longestTail, 0):], "")
	lines := strings.Split(strings.TrimSuffix(tail, "\n"), "\n")
	most := int(area.H/(lowestRow*c.U)) - 1
	if len(now.Shared) > 0 {
		most = 2
	}
	lines = lines[max(len(lines)-most, 0):]
	height := (headingHeight + lowestRow*float32(len(lines))) * c.U
	area.Y, area.H = area.Y+area.H-height, height+c.U
	font := sketch.Font{Size: 13 * c.U, Color: c.Colors.Ink, Mono: true}
	for i, b := range c.rowsIn(area, "Printed", len(lines)) {
		c.Text(words.Excerpt(lines[i], int(b.W/font.Measure("n").Width)), b.X, b.Centre().Y, font)
	}
	return height
}

// drawPassing shows a value on its way between a goroutine and a channel or a variable, or another goroutine.
func (c *crewPicture) drawPassing() {
	now := c.panel.now
	e := now.Moment.Event
	from, to := narrate.GoroutineName(e.Who), e.Thing.Name
	switch {
	case now.Way >= 1 || now.Sky == nil && e.Thing.Kind == machine.Channel: // the table shows that
		return
	case e.Action == machine.Sends && e.Other != machine.Nobody:
		to = narrate.GoroutineName(e.Other)
	case e.Action == machine.Receives || e.Action == machine.Reads || e.Action == machine.Loads:
		from, to = to, from
	case e.Action != machine.Sends && e.Action != machine.Writes && e.Action != machine.Stores:
		return
	}
	start, hasStart := c.places[from]
	end, hasEnd := c.places[to]
	if hasStart && hasEnd {
		drawValue(c.Sheet, e.Value, start, end, float32(now.Way))
	}
}

// drawValue draws one that has come some of the way from one place to another.
func drawValue(c view.Sheet, value string, start, end fyne.Position, way float32) {
	text := cmp.Or(words.Excerpt(value, 12), "•")
	font := sketch.Font{Size: 14 * c.U, Color: sketch.On(c.Colors.Accent), Mono: true}.Centred()
	width := font.Measure(text).Width + 16*c.U
	b := sketch.Box{
		X: start.X + (end.X-start.X)*way - width/2,
		Y: start.Y + (end.Y-start.Y)*way - 11*c.U,
		W: width,
		H: 22 * c.U,
	}
	c.Pill(b, c.Colors.Accent)
	c.Text(text, b.Centre().X, b.Centre().Y, font)
}
