package code

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/internal/gocode"
	"hanoi/internal/gocode/machine"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
)

// mostSeats is how many goroutines and things the table has room for.
const mostSeats = 18

// A seat at the table is a goroutine's or a thing's.
type seat struct {
	goroutine *Goroutine
	thing     *gocode.SharedThing
	box       sketch.Box
}

// drawTable takes the sky's place for a program that flies nothing. Goroutines and what they share sit
// round it, with an arrow from each goroutine to what it waits for, and from each lock to its holder.
func (p *panel) drawTable(sheet view.Sheet) {
	now := p.now
	seats := seating(now)
	middle := fyne.NewPos(sheet.Size.Width/2, sheet.Size.Height/2-7*sheet.U)
	reach := fyne.NewPos(min(middle.X-56*sheet.U, 1.7*middle.Y), middle.Y-26*sheet.U)
	font := sketch.Font{Size: 16 * sheet.U, Color: sheet.Colors.Ink, Mono: true}.Centred()
	for i := range seats {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(seats)))
		width := 34 * sheet.U
		if t := seats[i].thing; t != nil {
			width = font.Measure(label(t)).Width + 18*sheet.U
		}
		at := middle.AddXY(reach.X*float32(sin), -reach.Y*float32(cos))
		seats[i].box = sketch.Box{X: at.X - width/2, Y: at.Y - 17*sheet.U, W: width, H: 34 * sheet.U}
	}
	if len(seats) > 1 {
		key := "An arrow leads from a goroutine to what it waits for, and from a lock to its holder."
		sheet.Text(
			key,
			middle.X,
			sheet.Size.Height-8*sheet.U,
			sheet.Font(12, sheet.Colors.Muted).Centred().Fit(key, sheet.Size.Width),
		)
	}
	for _, g := range seats {
		for _, t := range seats {
			if g.goroutine != nil && t.thing != nil {
				drawTies(sheet, now, g, t)
			}
		}
	}
	for _, s := range seats {
		if s.goroutine != nil {
			drawBadge(sheet, *s.goroutine, s.box.Centre(), s.box.H/2)
			if s.goroutine.Line == 0 && len(s.goroutine.Next) == 0 { // it has ended, or has yet to start
				veil := sheet.Colors.Back
				veil.A = 185
				sheet.Pill(s.box.Grow(sheet.U), veil)
			}
			continue
		}
		edge := sheet.Colors.Faint
		if len(s.thing.Holders) > 0 {
			edge = colorOf(now.goroutine(s.thing.Holders[0]), sheet.Colors)
		}
		sheet.Pill(s.box, sketch.Mix(sheet.Colors.Back, edge, 0.18))
		sheet.Outline(s.box, edge, 2*sheet.U)
		sheet.Text(label(s.thing), s.box.Centre().X, s.box.Centre().Y, font)
	}
	drawMessage(sheet, now, seats)
}

// drawMessage shows a value on its way through a channel, and then beside where it has got to.
func drawMessage(p view.Sheet, now *Snapshot, seats []seat) {
	e := now.Moment.Event
	placeOf := func(goroutine int, thing string) (fyne.Position, bool) {
		for _, s := range seats {
			if s.goroutine != nil && s.goroutine.Number == goroutine || s.thing != nil && s.thing.Name == thing {
				return s.box.Centre().AddXY(0, 30*p.U), true
			}
		}
		return fyne.Position{}, false
	}
	from, hasGoroutine := placeOf(e.Who, "")
	to, hasChannel := placeOf(machine.Nobody, e.Thing.Name)
	if !hasGoroutine || !hasChannel || e.Action != machine.Sends && e.Action != machine.Receives {
		return
	}

	way := float32(now.Way)
	receiver, isHandedOver := placeOf(e.Other, "")
	switch {
	case e.Action == machine.Receives:
		from, to = to, from
	case isHandedOver && way < 0.5:
		way *= 2
	case isHandedOver:
		from, to, way = to, receiver, 2*way-1
	}
	drawValue(p, e.Value, from, to, way)
}

func label(t *gocode.SharedThing) string {
	name := words.Excerpt(t.Name, 12)
	switch {
	case t.Kind == machine.Channel && t.Capacity > 0:
		return fmt.Sprintf("%s %d/%d", name, t.Count, t.Capacity)
	case t.Value != "":
		return fmt.Sprintf("%s %s", name, words.Excerpt(t.Value, 6))
	default:
		return name
	}
}

// seating puts each goroutine after the first thing that it uses in the whole run, so that the seats stay.
func seating(now *Snapshot) []seat {
	var seats []seat
	seated := map[string]bool{}
	add := func(name string) {
		at := slices.IndexFunc(now.Shared, func(t gocode.SharedThing) bool { return t.Name == name })
		if at >= 0 && !seated[name] {
			seated[name] = true
			seats = append(seats, seat{thing: &now.Shared[at]})
		}
	}
	for _, user := range now.Users {
		add(user.FirstThing)
		seats = append(seats, seat{goroutine: new(now.goroutine(user.Number))})
	}
	for _, t := range now.Shared {
		add(t.Name)
	}
	return seats[:min(len(seats), mostSeats)]
}

func drawTies(p view.Sheet, now *Snapshot, g, t seat) {
	arrow := func(from, to sketch.Box, c color.NRGBA) {
		p.Arrow(edgeOf(from, to.Centre(), p.U), edgeOf(to, from.Centre(), p.U), c, 3*p.U)
	}
	waiting := p.Colors.Hold
	if len(now.Faulty) > 0 {
		waiting = p.Colors.Alarm
	}
	r, who := now.Race, g.goroutine.Number
	isRacing := r != nil && r.Name == t.thing.Name && (r.Earlier.Who == who || r.Later.Who == who)
	switch e := now.Moment; {
	case g.goroutine.awaits(t.thing.Name), isRacing:
		arrow(g.box, t.box, waiting)
	case slices.Contains(t.thing.Holders, g.goroutine.Number):
		arrow(t.box, g.box, colorOf(*g.goroutine, p.Colors))
	case e.Thing.Name == t.thing.Name && now.At > 0 && e.Who == g.goroutine.Number:
		p.Line(edgeOf(g.box, t.box.Centre(), p.U), edgeOf(t.box, g.box.Centre(), p.U), p.Colors.Accent, 2*p.U)
	case e.Thing.Name == t.thing.Name && e.Action == machine.Sends && e.Other == g.goroutine.Number:
		arrow(t.box, g.box, p.Colors.Accent)
	}
}

// edgeOf returns where the line from a box's middle to a point is just outside it.
func edgeOf(b sketch.Box, towards fyne.Position, unit float32) fyne.Position {
	b = b.Grow(4 * unit)
	way := towards.Subtract(b.Centre())
	share := min(b.W/2/max(way.X, -way.X, 0.01), b.H/2/max(way.Y, -way.Y, 0.01))
	return b.Centre().AddXY(way.X*share, way.Y*share)
}

// A User is a goroutine of a run, and the name of the first thing that it uses.
type User struct {
	Number     int
	FirstThing string
}

// usersOf returns a run's goroutines. Main comes last, since it mostly only waits.
func usersOf(run *gocode.Run) []User {
	users := []User{}
	var main User
	meet := func(e machine.Event) {
		at := slices.IndexFunc(users, func(u User) bool { return u.Number == e.Who })
		switch {
		case at >= 0 && users[at].FirstThing == "":
			users[at].FirstThing = e.Thing.Name
		case e.Who == 0 && main.FirstThing == "":
			main.FirstThing = e.Thing.Name
		}
	}
	for _, m := range run.Moments {
		if m.Action == machine.Starts && len(users) < mostSeats {
			users = append(users, User{Number: m.Other})
		}
		meet(m.Event)
		for _, g := range m.Goroutines { // so that the seats are known before the steps are made
			if len(g.Next) > 0 {
				meet(g.Next[0])
			}
		}
	}
	return append(users, main)
}
