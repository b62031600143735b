package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/internal/sketch"
	"hanoi/internal/words"
)

// Tabs names the pages beside the sky, in order.
var Tabs = []string{"radio", "threads", "recursion", "lab", "play"}

// A panel shows one page at a time. A page is built when it is first shown, and
// only the one in view is kept up to date.
type panel struct {
	w       *window
	box     *fyne.Container
	strip   *tabStrip
	current int
	pages   [5]page
}

type page struct {
	content fyne.CanvasObject
	follow  func()
}

func newPanel(w *window) *panel {
	p := &panel{w: w}
	p.strip = &tabStrip{panel: p}
	p.strip.draw = p.strip.paint
	p.strip.ExtendBaseWidget(p.strip)
	p.box = container.New(freehand(func(size fyne.Size) {
		u := unit()
		sketch.Box{W: size.Width, H: size.Height}.Place(p.strip)
		sketch.Box{X: 10 * u, Y: 42 * u, W: size.Width - 20*u, H: size.Height - 48*u}.Place(p.pages[p.current].content)
	}))
	p.open(max(0, slices.Index(Tabs, w.opt.Tab)))
	w.followers = append(w.followers, func() { p.pages[p.current].follow() })
	return p
}

func (p *panel) open(tab int) {
	p.current = tab
	if page := &p.pages[tab]; page.content == nil {
		build := [...]func(*window) fyne.CanvasObject{radioPage, threadsPage, recursionPage, labPage, playPage}[tab]
		page.follow = p.w.gather(func() { page.content = build(p.w) })
	}
	p.w.win.Canvas().Unfocus()
	p.box.Objects = []fyne.CanvasObject{p.strip, p.pages[tab].content}
	p.box.Refresh()
}

// A tabStrip is the row of names and the panel's edge. Fyne's own tabs would
// fold half of them into a menu at this width.
type tabStrip struct {
	drawing
	panel *panel
	ends  []float32 // of each name's share of the width
}

func (t *tabStrip) paint(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
	u := unit()
	pad.Fill(sketch.Box{Y: 4 * u, W: 1, H: size.Height - 12*u}, colors.Rule)
	x := 14 * u
	t.ends = t.ends[:0]
	for i, tab := range Tabs {
		font := sketch.Font{Size: 14 * u, Color: colors.Muted}
		if i == t.panel.current {
			font.Color = colors.Ink
		}
		width := pad.Text(words.Sentence(tab), x, 16*u, font)
		if i == t.panel.current {
			pad.Fill(sketch.Box{X: x, Y: 29 * u, W: width, H: 2 * u}, colors.Accent)
		}
		x += width + 15*u
		t.ends = append(t.ends, x-7*u)
	}
}

func (t *tabStrip) Tapped(e *fyne.PointEvent) {
	if tab, _ := slices.BinarySearch(t.ends, e.Position.X); e.Position.Y < 38*unit() {
		t.panel.w.do(func() { t.panel.open(min(tab, len(Tabs)-1)) })
	}
}
