package trace

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/recursion"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/view"
	"hanoi/internal/workshop"
)

// edits are what the editor can ask for.
type edits interface {
	Select(workshop.Blank)
	MoveLine(from, to workshop.Place)
	Use(workshop.Place)
	Place(recursion.Tile)
	Swap(a, b workshop.Blank)
}

// An editor shows a draft, whose lines and tiles can be clicked and dragged.
type editor struct {
	view.Clickable
	panel *panel

	scroll scroll

	// Where things were last drawn.
	first int // how many rows were out of view at the top
	pitch float32
	grips []grip

	held    grip // its kind is nothing, unless a drag is under way
	pointer fyne.Position
}

// A grip is something that can be dragged.
type grip struct {
	kind gripKind
	box  sketch.Box
	at   workshop.Blank // of a line or a slot
	tile recursion.Tile
}

type gripKind int

const (
	nothing gripKind = iota
	aLine
	aSlot
	aTile
)

func (p *panel) editor() view.View {
	e := &editor{panel: p}
	return e.SetUp(e, p.Kit, e.draw)
}

// gripAt returns what is at a place. Slots are drawn before their lines, so they come first.
func (e *editor) gripAt(at fyne.Position) grip {
	for _, g := range e.grips {
		if g.box.Contains(at) {
			return g
		}
	}
	return grip{}
}

// Scrolled implements fyne.Scrollable.
func (e *editor) Scrolled(event *fyne.ScrollEvent) {
	e.scroll.turn(event)
	e.Refresh()
}

// Dragged implements fyne.Draggable.
func (e *editor) Dragged(event *fyne.DragEvent) {
	if e.held.kind == nothing {
		e.held = e.gripAt(event.Position.Subtract(event.Dragged))
	}
	e.pointer = event.Position
	e.Refresh()
}

// DragEnd implements fyne.Draggable.
func (e *editor) DragEnd() {
	held, under := e.held, e.gripAt(e.pointer)
	_, place := e.preview()
	e.held = grip{}
	e.panel.Do(func() {
		switch do := e.panel.do; {
		case held.kind == aLine:
			do.MoveLine(held.at.Place, place)
		case held.kind == aTile && under.kind == aSlot:
			do.Select(under.at)
			do.Place(held.tile)
		case held.kind == aSlot && under.kind == aSlot:
			do.Swap(held.at, under.at)
		}
	})
}

// preview returns the draft as it would be if the line that is held were let go, and that line's place.
func (e *editor) preview() (workshop.Draft, workshop.Place) {
	d := e.panel.now.Draft
	if e.held.kind != aLine {
		return d, workshop.Place{}
	}
	// The line is led to the top, and then down for as long as that brings it nearer to the pointer.
	at := e.held.at.Place
	d, at = d.Moved(at, workshop.Place{}), workshop.Place{}
	distance := func(d workshop.Draft, at workshop.Place) float32 {
		y := e.pitch * (float32(rowIndex(d, at)-e.first) + 0.5)
		return max(y-e.pointer.Y, e.pointer.Y-y)
	}
	for {
		below := d.Beside(at, 1)
		lower := d.Moved(at, below)
		if distance(lower, below) >= distance(d, at) {
			return d, at
		}
		d, at = lower, below
	}
}

// rowIndex returns the row of a line, counted from 0. A function also has a first and
// a last row, and the unused lines have a heading.
func rowIndex(d workshop.Draft, at workshop.Place) int {
	index := 1 + at.Line
	for _, f := range d.Program[:at.Part] {
		index += len(f.Body) + 2
	}
	return index
}
