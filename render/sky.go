// Package render draws the sky: a frame from ATC goes in, and shapes come out.
// World units become pixels only here, so resizing the sky changes no flight.
package render

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hanoi/atc"
	"hanoi/internal/sketch"
	"hanoi/solver"
)

// A Scene is a frame, and what to point out in it. Only Frame is required.
type Scene struct {
	Frame    atc.Frame
	Goal     solver.Position // is marked
	Airspace bool            // shows what each flight owns, and who waits for whom

	Title, Detail string
	Alarm         bool         // the title and the arrow are about a fault
	Arrow         *solver.Move // a move to point out

	Picked solver.Ring    // is outlined
	Drag   *fyne.Position // where the picked ring is being dragged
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
			p := painter{pad, &s.scene, newView(s.scene.Frame.Field, size), sketch.Colors(s)}
			p.paint()
		}
	})
}

// At returns the tower nearest to a point of the widget, and the ring there, if
// any. A ring in the air is found from a little way off, as it is hard to hit.
func (s *Sky) At(point fyne.Position) (tower solver.Tower, ring solver.Ring) {
	frame := &s.scene.Frame
	if frame.Field == nil {
		return 0, 0
	}
	v := newView(frame.Field, s.Size())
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
