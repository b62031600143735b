package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/atc"
	"hanoi/internal/model"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/render"
)

// A Screen is all the views, each in its place.
type Screen struct {
	Content *fyne.Container

	toolbar, tabs, rules View
	caption              View
	sky                  *sky
	aside, timeline      View // each takes its room from the sky while it is shown
	side, foot           View // the activity's own
}

// The layout's lengths, in units.
const (
	margin        = 12
	headHeight    = 86
	captionHeight = 78
	footHeight    = 60
	sideWidth     = 300
)

// NewScreen returns a screen that shows nothing until its first Update.
func NewScreen(do *Actions) *Screen {
	s := &Screen{
		toolbar:  newToolbar(do),
		tabs:     newTabs(do),
		rules:    drawing(drawRules),
		caption:  newCaption(),
		sky:      newSky(do),
		aside:    newAside(),
		timeline: newTimeline(do),
		side:     ofActivity(do, func(a activity) func(*Actions) View { return a.side }),
		foot:     ofActivity(do, func(a activity) func(*Actions) View { return a.foot }),
	}
	s.Content = container.New(control.LayoutFunc(s.layOut),
		s.rules.Content, s.toolbar.Content, s.tabs.Content, s.caption.Content, s.sky,
		s.aside.Content, s.side.Content, s.timeline.Content, s.foot.Content)
	return s
}

// drawRules draws the lines under the tabs and over the foot.
func drawRules(p sheet, _ *model.Snapshot) {
	p.Fill(sketch.Box{Y: headHeight*p.u - 1, W: p.size.Width, H: 1}, p.colors.Rule)
	p.Fill(sketch.Box{Y: p.size.Height - footHeight*p.u, W: p.size.Width, H: 1}, p.colors.Rule)
}

// Update brings all that is in view up to date.
func (s *Screen) Update(now *model.Snapshot) {
	for _, v := range []View{s.rules, s.toolbar, s.tabs, s.caption, s.side, s.foot} {
		v.Update(now)
	}
	s.sky.update(now)
	s.updateOptional(s.aside, now.Aside.Title != "", now)
	s.updateOptional(s.timeline, now.Timeline, now)
}

func (s *Screen) updateOptional(v View, shown bool, now *model.Snapshot) {
	if shown {
		v.Update(now)
	}
	if shown == v.Content.Visible() {
		return
	}
	if shown {
		v.Content.Show()
	} else {
		control.Unfocus(v.Content)
		v.Content.Hide()
	}
	s.Content.Refresh()
}

// ShowFrame moves only the rings and their bars, which is all that most frames need.
func (s *Screen) ShowFrame(f *atc.Frame) {
	s.sky.showFrame(f)
	s.side.animate(f)
}

// Scene returns what the sky shows, with its caption, as a picture of its own.
func (s *Screen) Scene() render.Scene {
	scene := s.sky.scene
	scene.Bare = false
	scene.Drag = nil
	scene.Title = s.sky.caption.Title
	scene.Detail = s.sky.caption.Detail
	return scene
}

// MenuPosition returns where the menu opens, under its button.
func (s *Screen) MenuPosition() fyne.Position {
	bar := s.tabs.Content
	return bar.Position().Add(bar.Size()).SubtractXY(menuWidth*control.Unit(), 0)
}

func (s *Screen) layOut(size fyne.Size) {
	u := control.Unit()
	edge := margin * u
	inner := size.Width - 2*edge
	top := headHeight * u
	bottom := size.Height - footHeight*u
	side := size.Width - edge - sideWidth*u
	left := side - 2*edge // the width of what stands over and under the sky

	sketch.Box{W: size.Width, H: size.Height}.Place(s.rules.Content)
	sketch.Box{X: edge, Y: 8 * u, W: inner, H: 36 * u}.Place(s.toolbar.Content)
	sketch.Box{X: edge, Y: 51 * u, W: inner, H: 34 * u}.Place(s.tabs.Content)
	sketch.Box{X: side, Y: top + 6*u, W: sideWidth * u, H: bottom - top - 12*u}.Place(s.side.Content)
	sketch.Box{X: edge, Y: bottom, W: inner, H: footHeight * u}.Place(s.foot.Content)

	sketch.Box{X: edge, Y: top + 2*u, W: left, H: captionHeight * u}.Place(s.caption.Content)
	top += (captionHeight + 2) * u
	if s.timeline.Content.Visible() {
		bottom -= 58 * u
		sketch.Box{X: edge, Y: bottom, W: left, H: 56 * u}.Place(s.timeline.Content)
	}
	if s.aside.Content.Visible() {
		bottom -= 54 * u
		sketch.Box{X: edge, Y: bottom, W: left, H: 50 * u}.Place(s.aside.Content)
	}
	sketch.Box{Y: top, W: side, H: bottom - top}.Place(s.sky)
}
