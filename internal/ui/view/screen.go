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
	arrangement          arrangement
}

// The layout's lengths, in units.
const (
	margin        = 12
	headHeight    = 86
	lessonHeight  = 168
	captionHeight = 78
	footHeight    = 60
	sideWidth     = 300
)

// NewScreen returns a screen that shows nothing until its first Update.
func NewScreen(do *Actions) *Screen {
	s := &Screen{
		toolbar:  newToolbar(do),
		tabs:     newTabs(do),
		caption:  newCaption(),
		sky:      newSky(do),
		aside:    newAside(),
		timeline: newTimeline(do),
		side:     ofActivity(do, func(a activity) func(*Actions) View { return a.side }),
		foot:     ofActivity(do, func(a activity) func(*Actions) View { return a.foot }),
	}
	return s.assemble()
}

// NewSlide returns a screen for an exported picture, which has nothing to click on.
func NewSlide() *Screen {
	do := &Actions{}
	s := &Screen{
		toolbar:  blank(),
		tabs:     blank(),
		caption:  newCaption(),
		sky:      newSky(do),
		aside:    blank(),
		timeline: blank(),
		side:     ofActivity(do, func(a activity) func(*Actions) View { return a.slide }),
		foot:     ofActivity(do, func(a activity) func(*Actions) View { return a.slideFoot }),
	}
	s.arrangement.slide = true
	return s.assemble()
}

func (s *Screen) assemble() *Screen {
	s.rules = drawing(s.drawRules)
	s.Content = container.New(control.LayoutFunc(s.layOut),
		s.rules.Content, s.toolbar.Content, s.tabs.Content, s.caption.Content, s.sky,
		s.aside.Content, s.side.Content, s.timeline.Content, s.foot.Content)
	return s
}

// An arrangement is what the layout depends on, besides the size.
type arrangement struct {
	slide, lesson, wide, tree bool
}

// head returns the height of the toolbar and tabs.
func (a arrangement) head() float32 {
	if a.slide {
		return 4 * control.Unit()
	}
	if a.lesson {
		return lessonHeight * control.Unit()
	}
	return headHeight * control.Unit()
}

// foot returns the height of the foot in a window of some height.
func (a arrangement) foot(height float32) float32 {
	if a.tree {
		return (height - a.head()) * 0.33
	}
	return footHeight * control.Unit()
}

// drawRules draws the lines under the tabs and over the foot.
func (s *Screen) drawRules(p sheet, _ *model.Snapshot) {
	if !s.arrangement.slide {
		p.Fill(sketch.Box{Y: s.arrangement.head() - 1, W: p.size.Width, H: 1}, p.colors.Rule)
	}
	p.Fill(sketch.Box{Y: p.size.Height - s.arrangement.foot(p.size.Height), W: p.size.Width, H: 1}, p.colors.Rule)
}

// Update brings all that is in view up to date.
func (s *Screen) Update(now *model.Snapshot) {
	before := s.arrangement
	s.arrangement.wide = activities[now.Activity].wide
	s.arrangement.tree = now.Trace != nil
	for _, v := range []View{s.rules, s.toolbar, s.tabs, s.caption, s.side, s.foot} {
		v.Update(now)
	}
	if s.arrangement != before {
		s.layOut(s.Content.Size())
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
	top := s.arrangement.head()
	foot := s.arrangement.foot(size.Height)
	bottom := size.Height - foot

	side := sketch.Box{X: size.Width - edge - sideWidth*u, Y: top + 6*u, W: sideWidth * u, H: bottom - top - 12*u}
	stage := sketch.Box{W: side.X} // the column of the caption and the sky
	if s.arrangement.wide {
		side.X, side.W = edge, size.Width*0.45
		stage = sketch.Box{X: side.X + side.W, W: size.Width - side.X - side.W}
	}
	sketch.Box{W: size.Width, H: size.Height}.Place(s.rules.Content)
	sketch.Box{X: edge, Y: 8 * u, W: inner, H: 36 * u}.Place(s.toolbar.Content)
	sketch.Box{X: edge, Y: 51 * u, W: inner, H: max(34*u, top-57*u)}.Place(s.tabs.Content)
	side.Place(s.side.Content)
	sketch.Box{X: edge, Y: bottom, W: inner, H: foot}.Place(s.foot.Content)

	x, width := stage.X+edge, stage.W-2*edge
	caption := captionHeight * u
	if s.arrangement.lesson {
		caption *= 0.65 // the lesson's own words come first
	}
	sketch.Box{X: x, Y: top + 2*u, W: width, H: caption}.Place(s.caption.Content)
	top += caption + 2*u
	if s.timeline.Content.Visible() {
		bottom -= 58 * u
		sketch.Box{X: x, Y: bottom, W: width, H: 56 * u}.Place(s.timeline.Content)
	}
	if s.aside.Content.Visible() {
		bottom -= 58 * u
		sketch.Box{X: x, Y: bottom, W: width, H: 54 * u}.Place(s.aside.Content)
	}
	sketch.Box{X: stage.X, Y: top, W: stage.W, H: bottom - top}.Place(s.sky)
}
