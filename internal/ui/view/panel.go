package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/internal/model"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/words"
)

// tabs are the pages beside the sky, in order. The tab strip, the T key and the
// --tab flag all follow this table.
var tabs = []struct {
	name  string
	build func(*Actions) View
}{
	{"radio", newRadio},
	{"threads", newThreads},
	{"recursion", newRecursion},
	{"lab", newLab},
	{"play", newPlay},
}

// TabNames lists the tabs.
func TabNames() []string {
	var names []string
	for _, tab := range tabs {
		names = append(names, tab.name)
	}
	return names
}

// A panel shows one tab's page. A page is built when it is first shown, and only
// the one in view is kept up to date.
type panel struct {
	do    *Actions
	box   *fyne.Container
	strip *tabStrip
	pages map[int]View
	page  View // the one in view
}

func newPanel(do *Actions) View {
	p := &panel{do: do, strip: newTabStrip(do), pages: map[int]View{}}
	p.box = container.New(control.LayoutFunc(p.layOut), p.strip)
	return View{Content: p.box, Update: p.update}
}

func (p *panel) layOut(size fyne.Size) {
	u := control.Unit()
	sketch.Box{W: size.Width, H: size.Height}.Place(p.strip)
	if p.page.Content != nil {
		sketch.Box{X: 10 * u, Y: 42 * u, W: size.Width - 20*u, H: size.Height - 48*u}.Place(p.page.Content)
	}
}

func (p *panel) update(s *model.Snapshot) {
	page, built := p.pages[s.Tab]
	if !built {
		page = tabs[s.Tab].build(p.do)
		p.pages[s.Tab] = page
	}
	page.Update(s)
	if page.Content != p.page.Content {
		p.page = page
		p.strip.current = s.Tab
		p.box.Objects = []fyne.CanvasObject{p.strip, page.Content}
		p.box.Refresh()
	}
}

// A tabStrip is the row of names and the panel's edge. Fyne's own tabs would
// fold half of them into a menu at this width.
type tabStrip struct {
	control.Drawing
	do      *Actions
	current int
	ends    []float32 // of each name's share of the width
}

func newTabStrip(do *Actions) *tabStrip {
	t := &tabStrip{do: do}
	t.Draw = t.draw
	t.ExtendBaseWidget(t)
	return t
}

func (t *tabStrip) draw(pad *sketch.Pad, size fyne.Size, colors sketch.Palette) {
	u := control.Unit()
	pad.Fill(sketch.Box{Y: 4 * u, W: 1, H: size.Height - 12*u}, colors.Rule)
	x := 14 * u
	t.ends = t.ends[:0]
	for i, tab := range tabs {
		font := sketch.Font{Size: 14 * u, Color: colors.Muted}
		if i == t.current {
			font.Color = colors.Ink
		}
		width := pad.Text(words.Sentence(tab.name), x, 16*u, font)
		if i == t.current {
			pad.Fill(sketch.Box{X: x, Y: 29 * u, W: width, H: 2 * u}, colors.Accent)
		}
		x += width + 15*u
		t.ends = append(t.ends, x-7*u)
	}
}

// Tapped implements fyne.Tappable.
func (t *tabStrip) Tapped(e *fyne.PointEvent) {
	if e.Position.Y < 38*control.Unit() {
		tab, _ := slices.BinarySearch(t.ends, e.Position.X)
		t.do.OpenTab(min(tab, len(tabs)-1))
	}
}
