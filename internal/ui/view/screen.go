package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/internal/activity/deck"
	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
)

// The layout's lengths, in units.
const (
	// Margin is the room at the window's edges.
	Margin = 12
	// SideWidth is that of the panel beside the sky.
	SideWidth = 300

	toolbarHeight = 48
	captionHeight = 74
	footHeight    = 58
	stripHeight   = 56
)

// Controls are all that the toolbar, the timeline and the sky work.
type Controls interface {
	Transport
	Pointer
}

// A screen is an activity's views, each in its place.
type screen struct {
	Layout
	board *deck.Board

	head          View
	headHeight    float32 // in units
	captionHeight float32
	rules         View
	caption, sky  View
	extras        []extra
	content       *fyne.Container
	sideIsTall    bool
}

// An extra takes its room from the foot of the sky, while it is shown.
type extra struct {
	View
	shown func() bool
}

// Screen returns the screen of an activity in the window.
func (k Kit) Screen(l Layout, c Controls) View {
	s := k.newScreen(l, c)
	toolbar := l.Toolbar
	if toolbar.Content == nil {
		toolbar = k.newToolbar(s.now, c)
	}
	s.head = Column(toolbar.Fixed(36))
	s.headHeight = toolbarHeight
	s.extras = append(s.extras,
		extra{k.newTimeline(s.now, c), func() bool { return s.board.Timeline }},
		extra{newStrip(func() narrate.Caption { return s.board.Aside }), func() bool { return !s.board.Aside.Empty() }},
	)
	return s.assemble()
}

// Stage returns the screen of an activity under a lesson's words.
func (k Kit) Stage(l Layout, p Pointer) View {
	s := k.newScreen(l, p)
	s.captionHeight *= 0.65 // the lesson's own words come first
	return s.assemble()
}

// Slide returns a screen for an exported picture, which has nothing to click on.
func Slide(l Layout) View { return Inert().newScreen(l, nil).assemble() }

func (k Kit) newScreen(l Layout, p Pointer) *screen {
	s := &screen{Layout: l, board: l.Look(), head: Blank(), captionHeight: captionHeight}
	s.sideIsTall = l.TallSide != nil && l.TallSide()
	s.caption = newCaption(s.now)
	s.sky = k.newSky(s.now, p)
	if sky := s.sky; l.NoSky != nil {
		s.sky = Slot(func() View {
			if l.NoSky() {
				return l.InsteadOfSky
			}
			return sky
		})
	}
	s.rules = Drawing(s.drawRules)
	s.extras = []extra{{newStrip(k.Notice), func() bool { return !k.Notice().Empty() }}}
	return s
}

func (s *screen) now() *deck.Board { return s.board }

func (s *screen) assemble() View {
	s.content = container.New(control.LayoutFunc(s.layOut))
	for _, v := range s.parts() {
		s.content.Add(v.Content)
	}
	for _, e := range s.extras {
		s.content.Add(e.Content)
	}
	animate := func(m *deck.Motion) {
		s.sky.ShowMotion(m)
		s.Side.ShowMotion(m)
		s.Foot.ShowMotion(m)
	}
	return View{Content: s.content, Update: s.update, Animate: animate}
}

// parts are in the order in which Tab goes through them.
func (s *screen) parts() []View { return []View{s.rules, s.head, s.sky, s.caption, s.Side, s.Foot} }

func (s *screen) update() {
	s.board = s.Look()
	for _, v := range s.parts() {
		v.Update()
	}
	// Only now, or a page that has just gone would be drawn from a snapshot that is not for it.
	if s.TallSide != nil && s.TallSide() != s.sideIsTall {
		s.sideIsTall = !s.sideIsTall
		s.content.Refresh()
	}
	for _, e := range s.extras {
		shown := e.shown()
		if shown {
			e.Update()
		}
		if shown != e.Content.Visible() {
			s.setShown(e.Content, shown)
		}
	}
}

func (s *screen) setShown(o fyne.CanvasObject, shown bool) {
	if shown {
		o.Show()
	} else {
		control.Unfocus(o)
		o.Hide()
	}
	s.content.Refresh()
}

// foot returns the height of the foot in a screen of some height.
func (s *screen) foot(height float32) float32 {
	switch {
	case s.NoFoot:
		return 0
	case s.Roomy:
		return (height - s.headHeight*control.Unit()) * 0.34
	case s.TallFoot:
		return (height - s.headHeight*control.Unit()) * 0.31
	default:
		return footHeight * control.Unit()
	}
}

// drawRules draws the line over the foot.
func (s *screen) drawRules(p Sheet) {
	if !s.NoFoot && !s.sideIsTall {
		p.Fill(sketch.Box{Y: p.Size.Height - s.foot(p.Size.Height), W: p.Size.Width, H: 1}, p.Colors.Rule)
	}
}

func (s *screen) layOut(size fyne.Size) {
	u := control.Unit()
	edge := Margin * u
	inner := size.Width - 2*edge
	top := s.headHeight * u
	foot := s.foot(size.Height)
	bottom := size.Height - foot

	side := sketch.Box{X: size.Width - edge - SideWidth*u, Y: top + 6*u, W: SideWidth * u, H: bottom - top - 12*u}
	stage := sketch.Box{W: side.X - edge} // the column of the caption and the sky
	if s.Wide {
		side.X, side.W = edge, size.Width*0.42
		if s.Roomy {
			side.W = size.Width * 0.46
		}
		stage.X = side.X + side.W + edge
		stage.W = size.Width - stage.X
	}
	under := sketch.Box{X: edge, Y: bottom, W: inner, H: foot}
	if s.sideIsTall {
		side.H += foot
		under.X = stage.X + edge
		under.W = stage.W - 2*edge
	}
	sketch.Box{W: size.Width, H: size.Height}.Place(s.rules.Content)
	sketch.Box{X: edge, Y: 7 * u, W: inner, H: max(top-7*u, 0)}.Place(s.head.Content)
	side.Place(s.Side.Content)
	under.Place(s.Foot.Content)

	x, width := stage.X+edge, stage.W-2*edge
	caption := s.captionHeight * u
	if width < 620*u {
		caption *= 1.25 // its lines wrap
	}
	sketch.Box{X: x, Y: top + 2*u, W: width, H: caption}.Place(s.caption.Content)
	top += caption
	strip := stripHeight * u
	if width < 620*u {
		strip *= 1.3
	}
	for _, e := range s.extras {
		if e.Content.Visible() {
			bottom -= strip + 2*u
			sketch.Box{X: x, Y: bottom + 2*u, W: width, H: strip - 2*u}.Place(e.Content)
		}
	}
	sketch.Box{X: stage.X, Y: top, W: stage.W, H: bottom - top}.Place(s.sky.Content)
}
