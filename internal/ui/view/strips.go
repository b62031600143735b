package view

import (
	"fmt"
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/schedule"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/words"
	"hanoi/solver"
)

// A StripPointer is told which strip the pointer is over.
type StripPointer interface {
	PointAtStrip(row int)
	PointAway()
}

// strips has a row for each flight in line, as a control tower has. To point at one picks it out.
type strips struct {
	control.Drawing
	kit     Kit
	pointer StripPointer
	now     Now
	frame   atc.Frame
	row     int // under the pointer, or -1
}

// Strips shows the flights in line, the earliest first.
func (k Kit) Strips(now Now, pointer StripPointer) View {
	s := &strips{kit: k, pointer: pointer, now: now, row: -1}
	s.Draw = OnSheet(s.draw)
	s.ExtendBaseWidget(s)
	animate := func(m *deck.Motion) {
		s.frame = m.Frame
		s.Refresh()
	}
	return View{Content: s, Update: func() { animate(&now().Motion) }, Animate: animate}
}

// StripBox returns the place of a row, in a view of some size.
func StripBox(size fyne.Size, row int) sketch.Box {
	u := control.Unit()
	pitch := min(size.Height/atc.MaxThreads, 54*u)
	return sketch.Box{Y: pitch * float32(row), W: size.Width, H: pitch - 4*u}
}

// StripAt returns the row at a place.
func StripAt(size fyne.Size, at fyne.Position) int { return int(at.Y / StripBox(size, 1).Y) }

func (s *strips) draw(p Sheet) {
	b := s.now()
	line := s.frame.Line()
	if len(line) == 0 && b.Mode == playback.Ready {
		p.Paragraph("When the run starts, the next few moves get a thread each, and line up here.",
			0, 0, p.Size.Width, p.Font(14, p.Colors.Muted))
	}
	var blocker flight.Number
	if slot := s.frame.Slot(b.Focus); slot >= 0 {
		blocker = s.frame.Flights[slot].Behind
	}
	for row, f := range line {
		box := StripBox(p.Size, row)
		picked := f.Number == b.Focus || f.Number == blocker
		if picked {
			p.Fill(box, p.Colors.Card)
		}
		strip := Strip{
			Flight: f,
			Name:   words.Place(row + 1),
			Status: narrate.Doing(b.Conditions.Rule, &s.frame, f),
			Dimmed: b.Focus != 0 && !picked,
		}
		if b.ByNumber {
			strip.Name = narrate.MoveNumber(f.Number)
			strip.Status = narrate.Scheduled(b.Conditions.Rule, &s.frame, f)
		}
		left := strip.DrawWords(p, box)
		strip.DrawBar(p, sketch.Box{X: left, Y: box.Centre().Y + 10*p.U, W: box.W - left - 4*p.U, H: 4 * p.U})
	}
}

// A Strip is the row of one flight.
type Strip struct {
	Flight       *atc.Flight
	Name, Status string
	Dimmed       bool
}

func (s Strip) color(p Sheet) color.NRGBA {
	ring := p.Colors.Ring(int(s.Flight.Move.Ring))
	if s.Dimmed {
		return sketch.Mix(p.Colors.Back, ring, 0.3)
	}
	return ring
}

// DrawWords draws the strip's words a little above the middle of a box, and returns where its move begins.
func (s Strip) DrawWords(p Sheet, b sketch.Box) (left float32) {
	f := s.Flight
	y := b.Centre().Y - 5*p.U
	font := p.Font(14, p.Colors.Muted)
	x := max(p.Text(s.Name, 4*p.U, y, font), 26*p.U) + 10*p.U
	chip := sketch.Box{X: x, Y: y - 10*p.U, W: 32 * p.U, H: 20 * p.U}
	DrawChip(p, chip, f.Move.Ring, s.color(p))
	left = x + chip.W + 8*p.U
	if !s.Dimmed && (f.Airborne() || schedule.CanRun(f)) {
		font.Color = p.Colors.Ink
	}
	x = left + p.Text(fmt.Sprintf("%v to %v", f.Move.From, f.Move.To), left, y, font)
	if f.State == atc.Holding && !s.Dimmed {
		font = font.Heavy().In(p.Colors.Hold)
	}
	p.Text(s.Status, b.W-4*p.U, y, font.Right().Fit(s.Status, b.W-x-10*p.U))
	return left
}

// DrawBar draws the flight's route: flown, then cleared, then not yet cleared.
func (s Strip) DrawBar(p Sheet, track sketch.Box) {
	f := s.Flight
	length := f.Route.Length()
	fill := func(from, to flight.Distance, c color.NRGBA) {
		if to > from {
			part := track
			part.X += track.W * float32(from) / float32(length)
			part.W *= float32(to-from) / float32(length)
			p.Fill(part, c)
		}
	}
	fill(0, f.At, s.color(p))
	fill(f.At, f.Limit, sketch.Mix(p.Colors.Rule, s.color(p), 0.35))
	fill(max(f.At, f.Limit), length, p.Colors.Rule)
}

// DrawChip draws a small ring with its number.
func DrawChip(p Sheet, b sketch.Box, r solver.Ring, fill color.NRGBA) {
	p.Badge(b, sketch.Badge{Text: strconv.Itoa(int(r)), Font: p.Font(14, sketch.On(fill)).Heavy(), Fill: fill})
}

// MouseIn implements desktop.Hoverable.
func (s *strips) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (s *strips) MouseMoved(e *desktop.MouseEvent) {
	if row := StripAt(s.Size(), e.Position); row != s.row {
		s.row = row
		s.kit.Glance(func() { s.pointer.PointAtStrip(row) })
	}
}

// MouseOut implements desktop.Hoverable.
func (s *strips) MouseOut() {
	s.row = -1
	s.kit.Glance(s.pointer.PointAway)
}
