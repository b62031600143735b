package lab

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/internal/narrate"
	"hanoi/internal/search"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/view"
)

// steps has a strip and a Run button for each flight, over the graph of waits.
func (p *panel) steps() view.View {
	theRule := view.Prose(func(colors sketch.Palette) []control.Paragraph {
		return []control.Paragraph{view.Plain(fmt.Sprintf("The rule: %s", p.now.Conditions.Rule.Summary()), 13, colors.Muted)}
	})
	return view.Column(theRule.Fixed(36), view.Row(p.bars().Rest(), p.runButtons().Fixed(46)).Share(9), p.waits().Share(4))
}

// runButtons stand beside the strips, one for each flight.
func (p *panel) runButtons() view.View {
	var buttons [atc.MaxThreads]*control.Button
	var flights [atc.MaxThreads]flight.Number
	box := container.New(control.LayoutFunc(func(size fyne.Size) {
		for row, b := range buttons {
			view.StripBox(size, row).Grow(-control.Unit()).Place(b)
		}
	}))
	for row := range buttons {
		buttons[row] = p.Button("Run", func() { p.step.RunFlight(flights[row]) }).Control
		box.Objects = append(box.Objects, buttons[row])
	}
	update := func() {
		flights = [atc.MaxThreads]flight.Number{}
		for row, f := range p.now.Frame.Line() {
			flights[row] = f.Number
		}
		for row, b := range buttons {
			canRun := slices.Contains(p.now.Runnable, flights[row])
			b.SetShown(flights[row] != 0)
			b.SetEnabled(canRun)
			b.SetSelected(canRun)
			b.SetHighlighted(canRun && p.now.Hint.Flight == flights[row])
		}
	}
	return view.View{Content: box, Update: update}
}

// bars are a scheduler's strips. A click takes a flight to that place on its route.
type bars struct {
	control.Drawing
	panel *panel
	frame atc.Frame
}

func (p *panel) bars() view.View {
	b := &bars{panel: p}
	b.Draw = view.OnSheet(b.draw)
	b.ExtendBaseWidget(b)
	animate := func(m *deck.Motion) {
		b.frame = m.Frame
		b.Refresh()
	}
	return view.View{Content: b, Update: func() { animate(&p.now.Motion) }, Animate: animate}
}

// track returns where the bar of a row is.
func track(size fyne.Size, row int) sketch.Box {
	u := control.Unit()
	b := view.StripBox(size, row)
	height := min(12*u, b.H-22*u)
	return sketch.Box{X: 4 * u, Y: b.Y + b.H - height, W: b.W - 8*u, H: height}
}

func (b *bars) draw(p view.Sheet) {
	s := b.panel.now
	for row, f := range b.frame.Line() {
		status := narrate.Scheduled(s.Conditions.Rule, &b.frame, f)
		strip := view.Strip{Flight: f, Name: narrate.MoveNumber(f.Number), Status: status}
		box, bar := view.StripBox(p.Size, row), track(p.Size, row)
		box.H = bar.Y - box.Y + 8*p.U
		strip.DrawWords(p, box)
		strip.DrawBar(p, bar)
		mark := func(at flight.Distance, width float32, c color.NRGBA) {
			x := bar.X + bar.W*float32(at)/float32(f.Route.Length())
			p.Fill(sketch.Box{X: x - width/2, Y: bar.Y - p.U, W: width, H: bar.H + 2*p.U}, c)
		}
		mark(f.Route.End(flight.Climb), 2*p.U, p.Colors.Muted) // a step ends there at the latest
		mark(f.Route.End(flight.Cruise), 2*p.U, p.Colors.Muted)
		if s.Hint.Flight == f.Number && s.Hint.Stop != 0 {
			mark(s.Hint.Stop, 5*p.U, p.Colors.Accent)
		}
		if s.Preview.Flight == f.Number {
			mark(s.Preview.At, 4*p.U, p.Colors.Ink)
		}
	}
}

// at returns the flight at a point, or 0, and the place on its route.
func (b *bars) at(point fyne.Position) (flight.Number, flight.Distance) {
	line := b.frame.Line()
	row := view.StripAt(b.Size(), point)
	if row < 0 || row >= len(line) {
		return 0, 0
	}
	bar := track(b.Size(), row)
	share := max(0, min((point.X-bar.X)/bar.W, 1))
	return line[row].Number, flight.Distance(share * float32(line[row].Route.Length()))
}

// Tapped implements fyne.Tappable.
func (b *bars) Tapped(e *fyne.PointEvent) {
	if n, at := b.at(e.Position); n != 0 {
		b.panel.Do(func() { b.panel.step.RunTo(n, at) })
	}
}

// Cursor implements desktop.Cursorable.
func (*bars) Cursor() desktop.Cursor { return desktop.PointerCursor }

// MouseIn implements desktop.Hoverable.
func (b *bars) MouseIn(e *desktop.MouseEvent) { b.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (b *bars) MouseMoved(e *desktop.MouseEvent) {
	b.panel.Glance(func() { b.panel.step.Preview(b.at(e.Position)) })
}

// MouseOut implements desktop.Hoverable.
func (b *bars) MouseOut() { b.panel.Glance(func() { b.panel.step.Preview(0, 0) }) }

func (p *panel) undo() view.Button {
	anyMade := func() bool { return p.now.StepsMade > 0 }
	return p.Button("Undo", p.step.Back).WithIcon(theme.ContentUndoIcon()).EnabledIf(anyMade)
}

// stepsFoot has the steps beside the fewest possible, and the help.
func (p *panel) stepsFoot() view.View {
	hasScript := func() bool { return p.now.StepsMade+p.now.StepsAhead > 0 }
	buttons := view.Row(
		p.undo().Rest(),
		p.Button("Show me", p.step.Finish).Rest(),
		p.Button("Copy as a command", p.step.CopyCommand).EnabledIf(hasScript).Fixed(160),
	)
	counters := view.Drawing(func(sheet view.Sheet) {
		p.drawSteps(sheet)
		label, value := fewest(p.now)
		view.DrawCounter(sheet, label, value, 100*sheet.U, 200*sheet.U)
	})
	return view.Row(counters.Rest(), view.Centred(buttons).Fixed(360))
}

func (p *panel) drawSteps(sheet view.Sheet) {
	view.DrawCounter(sheet, "Steps", strconv.Itoa(p.now.StepsMade), 4*sheet.U, 90*sheet.U)
}

// fewest words the fewest steps that do what is asked.
func fewest(s *Snapshot) (label, value string) {
	label = "Fewest that break it"
	if s.Challenge != nil {
		label = "Fewest possible"
	}
	switch r := s.Fewest; {
	case r.Verdict == "":
		return label, "…"
	case r.Verdict == search.Unknown:
		return label, "not known"
	case !r.Found() && s.Challenge != nil && !s.Met:
		return label, "?"
	case !r.Found():
		return label, "none found"
	case r.Frozen.Flight != 0:
		return "Fewest found", strconv.Itoa(len(r.Schedule))
	default:
		return label, strconv.Itoa(len(r.Schedule))
	}
}
