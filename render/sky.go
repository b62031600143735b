// Package render draws the sky: a frame from ATC goes in, and shapes come out.
// World units become pixels only here, so resizing the sky changes no flight.
package render

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

// A Scene is a frame, and what to point out in it. Only Frame is required.
type Scene struct {
	Frame    atc.Frame
	Goal     solver.Position // is marked
	Puzzle   solver.Puzzle   // has the signs, and says where a picked ring may land; by default it is classic
	Airspace bool            // shows what each flight owns, and who waits for whom

	Title, Detail string
	Alarm         bool         // the title and the arrow are about a fault
	Arrow         *solver.Move // a move to point out

	Picked solver.Ring    // is outlined
	Drag   *fyne.Position // where the picked ring is being dragged
	// Settled is where the rings are once all that fly have landed. If it is set, the
	// picked ring is lifted or dragged itself, and the places where it may land are marked.
	Settled   solver.Position
	Arranging bool // the picked ring may go to any tower, under the smaller rings there

	Task  Task   // is bracketed
	Locks []Lock // are drawn with their holders

	Numbered bool          // each ring in the air shows its route, and its tag's name
	Focus    flight.Number // is picked out with the flight that it waits for, unless it is 0
	Bare     bool          // no room is kept for a title, and text follows the theme's size

	Tags         [atc.MaxThreads]Tag // by slot
	ControlTower ControlTower
	Messages     []Message
	Ghost        Ghost
	Trails       bool // a ring that flies leaves one, and one that lands raises dust
	Effect       Effect
}

// A Sky is the widget that shows a scene. It takes its colours from the theme.
type Sky struct {
	widget.BaseWidget
	scene Scene
}

// NewSky returns an empty sky.
func NewSky() *Sky {
	s := &Sky{}
	s.ExtendBaseWidget(s)
	return s
}

// SetScene shows a scene. Fyne repaints only if something in it has changed.
func (s *Sky) SetScene(scene Scene) {
	s.scene = scene
	s.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (s *Sky) CreateRenderer() fyne.WidgetRenderer {
	return sketch.NewPad(s, func(pad *sketch.Pad, size fyne.Size) {
		if s.scene.Frame.Field != nil {
			p := painter{Pad: pad, Scene: &s.scene, view: s.view(size), Palette: sketch.Colors(s)}
			p.paint()
		}
	})
}

func (s *Sky) view(size fyne.Size) view {
	var ground float32 = groundHeight
	if !s.scene.Puzzle.Variant.IsClassic() {
		ground += signsHeight
	}
	if s.scene.Bare {
		return newBareView(s.scene.Frame.Field, size, ground, theme.TextSize()/14)
	}
	return newView(s.scene.Frame.Field, size, ground)
}

// OnSign reports whether a point of the widget is on one of the signs between the towers.
func (s *Sky) OnSign(point fyne.Position) bool {
	isUnder := func(sign sketch.Sign) bool { return sign.Box().Contains(point) }
	return s.scene.Frame.Field != nil && slices.ContainsFunc(s.view(s.Size()).signs(s.scene.Puzzle), isUnder)
}

// Point returns where a ring is in the world if its middle is at a point of the widget.
func (s *Sky) Point(point fyne.Position) flight.Point {
	field := s.scene.Frame.Field
	if field == nil {
		return flight.Point{}
	}
	v := s.view(s.Size())
	return flight.Point{
		X: flight.Distance((point.X - v.originX) / v.scaleX),
		Y: flight.Distance((v.base-point.Y)/v.scaleY) - field.RingHeight/2,
	}
}

// OnControlTower reports whether a point of the widget is on the control tower.
func (s *Sky) OnControlTower(point fyne.Position) bool {
	return s.scene.Frame.Field != nil && s.view(s.Size()).controlTowerBox().Contains(point)
}

// At returns the tower nearest to a point of the widget, and the ring there, if
// any. A ring in the air is found from a little way off, as it is hard to hit.
func (s *Sky) At(point fyne.Position) (tower solver.Tower, ring solver.Ring) {
	frame := &s.scene.Frame
	if frame.Field == nil {
		return 0, 0
	}
	v := s.view(s.Size())
	off := func(t solver.Tower) float32 {
		return max(v.x(frame.Field.TowerX[t])-point.X, point.X-v.x(frame.Field.TowerX[t]))
	}
	for t := range solver.Tower(len(frame.Field.TowerX)) {
		if off(t) < off(tower) {
			tower = t
		}
	}
	for i := range frame.Field.RingWidths {
		if r := solver.Ring(i + 1); v.ring(r, frame.Rings[i]).Contains(point) {
			return tower, r
		}
	}
	for _, f := range frame.Flights {
		if r := f.Move.Ring; f.Airborne() && v.ring(r, frame.Rings[r-1]).Grow(14*v.unit).Contains(point) {
			ring = r
		}
	}
	return tower, ring
}
