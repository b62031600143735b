package watch

import (
	"hanoi/internal/activity/deck"
	"hanoi/internal/ui/view"
)

// actions are what Watch's views can ask for.
type actions interface {
	view.StripPointer
	ToggleChart()
	SetThreads(int)
	Run()
	PlayIt()
	SwitchATCOff()
	ShowPath()
}

// A panel builds Watch's views, which all show its latest snapshot.
type panel struct {
	view.Kit
	do  actions
	now *Snapshot
}

func (p *panel) board() *deck.Board { return &p.now.Board }

// Layout implements activity.Flyer.
func (w *Watch) Layout(kit view.Kit, use view.Use) view.Layout {
	p := &panel{Kit: kit, do: w}
	look := func() *deck.Board {
		p.now = w.Snapshot()
		return p.board()
	}
	look()
	side := p.slide
	if use == view.InWindow {
		side = p.side
	}
	return view.Layout{Look: look, Side: side(), Foot: view.Counters(p.board)}
}

const lineHeading = "In line: a thread for each move"

func (p *panel) side() view.View {
	title := view.Drawing(func(sheet view.Sheet) { view.DrawHeading(sheet, p.page().Name) })
	chart := p.Button("", p.do.ToggleChart).Labelled(func() string {
		if p.now.ShowsChart {
			return "Line"
		}
		return "Chart"
	})
	return view.Column(view.Row(title.Rest(), chart.Fixed(62)).Fixed(26), view.Switch(p.page).Rest())
}

// page chooses what stands beside the sky. A page's name is its heading.
func (p *panel) page() view.Page {
	withRadio := func(build func() view.View, shares float32) func() view.View {
		return func() view.View { return view.Column(build().Share(shares), view.Radio(p.board).Rest()) }
	}
	switch {
	case p.now.ShowsChart:
		return view.Page{Name: "Threads over time", Build: p.threads}
	case p.now.Finished:
		return view.Page{Name: "How long it took", Build: withRadio(p.finish, 3.6)}
	case p.now.Hurried:
		return view.Page{Name: "How each thread spends its time", Build: withRadio(p.shares, 2)}
	default:
		return view.Page{Name: lineHeading, Build: withRadio(p.strips, 2.6)}
	}
}

func (p *panel) strips() view.View { return p.Strips(p.board, p.do) }

// slide has the strips or the chart, with no buttons.
func (p *panel) slide() view.View {
	if p.now.ShowsChart {
		return view.Column(view.Heading("Threads over time").Fixed(26), p.chart().Rest(), view.Drawing(drawLegend).Fixed(20))
	}
	return view.Column(view.Heading(lineHeading).Fixed(26), p.strips().Rest())
}
