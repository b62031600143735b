package view

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/internal/schedule"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/words"
)

// strips has a row for each live flight, as a control tower has. To point at one picks it out.
type strips struct {
	control.Drawing
	do     *Actions
	latest *model.Snapshot
	frame  atc.Frame
	row    int // under the pointer, or -1
}

func newStrips(do *Actions) View {
	s := &strips{do: do, row: -1}
	s.Draw = s.draw
	s.ExtendBaseWidget(s)
	animate := func(f *atc.Frame) {
		s.frame = *f
		s.Refresh()
	}
	update := func(now *model.Snapshot) {
		s.latest = now
		animate(&now.Frame)
	}
	return View{Content: s, Update: update, Animate: animate}
}

// rowsOf returns the flight in each row, or nil. The earliest comes first, but for a
// scheduler each keeps its thread's row, so that no button moves under the pointer.
func rowsOf(frame *atc.Frame, byThread bool) (rows [atc.MaxThreads]*atc.Flight) {
	for i, f := range narrate.InOrder(frame) {
		if byThread {
			i = frame.Slot(f.Number)
		}
		rows[i] = f
	}
	return rows
}

// stripBox returns the place of a row.
func stripBox(p sheet, row int) sketch.Box {
	pitch := p.size.Height / atc.MaxThreads
	return sketch.Box{Y: pitch * float32(row), W: p.size.Width, H: pitch - 4*p.u}
}

func (s *strips) draw(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
	if s.latest == nil {
		return
	}
	p := sheet{Pad: pad, size: size, colors: colors, u: control.Unit()}
	flights := rowsOf(&s.frame, s.scheduling())
	var blocker flight.Number
	for _, f := range flights {
		if f != nil && f.Number == s.latest.Focus {
			blocker = f.Behind
		}
	}
	for row, f := range flights {
		b := stripBox(p, row)
		if f == nil && row >= s.latest.Conditions.Threads {
			continue
		}
		if f == nil {
			p.Fill(sketch.Box{Y: b.Y, W: 5 * p.u, H: b.H}, colors.Rule)
			p.Text("free thread", 14*p.u, b.Centre().Y, sketch.Font{Size: 14 * p.u, Color: colors.Muted})
			continue
		}
		switch {
		case f.Number == s.latest.Focus:
			p.Fill(b.Grow(2*p.u), colors.Ink)
			p.Fill(b, colors.Card)
		case f.Number == blocker || s.scheduling():
			p.Fill(b, colors.Card)
		}
		dimmed := s.latest.Focus != 0 && f.Number != s.latest.Focus && f.Number != blocker
		s.drawStrip(p, b, f, dimmed)
	}
}

func (s *strips) drawStrip(p sheet, b sketch.Box, f *atc.Flight, dimmed bool) {
	ring := p.colors.Ring(int(f.Move.Ring))
	ink := p.colors.Ink
	if dimmed {
		ring = sketch.Mix(p.colors.Back, ring, 0.3)
		ink = p.colors.Muted
	}
	p.Fill(sketch.Box{Y: b.Y, W: 5 * p.u, H: b.H}, ring)

	left, right := barEnds(b.W)
	y := b.Centre().Y - 4*p.u
	x := left + max(p.Text(words.Tag(f.Number), left, y, sketch.Font{Size: 14 * p.u, Color: ink, Bold: true}), 28*p.u)
	move := fmt.Sprintf("ring %d, %v to %v", f.Move.Ring, f.Move.From, f.Move.To)
	x += 6*p.u + p.Text(move, x+6*p.u, y, sketch.Font{Size: 14 * p.u, Color: ink})

	doing := narrate.Doing(s.latest.Conditions.Rule, &s.frame, f)
	if s.scheduling() {
		doing = narrate.Scheduled(s.latest.Conditions.Rule, &s.frame, f)
	}
	status := sketch.Font{Size: 14 * p.u, Color: p.colors.Muted, Align: fyne.TextAlignTrailing}
	switch {
	case f.Frozen:
		status.Color = ink
		status.Bold = true
	case f.State == atc.Holding && !dimmed:
		status.Color = p.colors.Hold
		status.Bold = true
	case f.Airborne() || schedule.CanRun(f):
		status.Color = ink
	}
	p.Text(doing, right, y, status.Fit(doing, right-x-6*p.u))

	// The bar is the route: flown, then cleared, then not yet cleared.
	track := sketch.Box{X: left, Y: min(y+13*p.u, b.Y+b.H-5*p.u), W: right - left, H: 4 * p.u}
	upTo := func(at flight.Distance) sketch.Box {
		part := track
		part.W *= float32(at) / float32(f.Route.Length())
		return part
	}
	p.Fill(track, p.colors.Rule)
	if f.Limit > f.At {
		p.Fill(upTo(f.Limit), sketch.Mix(p.colors.Rule, ring, 0.35))
	}
	if f.At > 0 {
		p.Fill(upTo(f.At), ring)
	}
	for leg := flight.Climb; leg < flight.Descent && s.scheduling(); leg++ { // a step ends there at the latest
		corner := upTo(f.Route.End(leg))
		p.Fill(sketch.Box{X: corner.X + corner.W - p.u, Y: corner.Y - 2*p.u, W: 2 * p.u, H: 8 * p.u}, p.colors.Muted)
	}
	if s.scheduling() && s.latest.Bench.Hint.Flight == f.Number && s.latest.Bench.Hint.Stop != 0 {
		mark := upTo(s.latest.Bench.Hint.Stop)
		p.Fill(sketch.Box{X: mark.X + mark.W - 2*p.u, Y: mark.Y - 4*p.u, W: 4 * p.u, H: 12 * p.u}, p.colors.Accent)
	}
}

// barEnds returns where a strip's bar begins and ends.
func barEnds(width float32) (left, right float32) {
	return 14 * control.Unit(), width - 8*control.Unit()
}

func (s *strips) scheduling() bool { return s.latest.Bench != nil && s.latest.Bench.Scheduling }

func (s *strips) rowAt(p fyne.Position) int { return int(p.Y / s.Size().Height * atc.MaxThreads) }

// Tapped implements fyne.Tappable. A scheduler runs the flight to that place on its bar.
func (s *strips) Tapped(e *fyne.PointEvent) {
	flights := rowsOf(&s.frame, s.scheduling())
	if row := s.rowAt(e.Position); s.scheduling() && row < len(flights) && flights[row] != nil {
		left, right := barEnds(s.Size().Width)
		share := (e.Position.X - left) / (right - left)
		s.do.RunTo(flights[row].Number, flight.Distance(share*float32(flights[row].Route.Length())))
	}
}

// MouseIn implements desktop.Hoverable.
func (s *strips) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (s *strips) MouseMoved(e *desktop.MouseEvent) {
	if row := s.rowAt(e.Position); row != s.row {
		s.row = row
		s.do.PointAtStrip(row)
	}
}

// MouseOut implements desktop.Hoverable.
func (s *strips) MouseOut() {
	s.row = -1
	s.do.PointAway()
}
