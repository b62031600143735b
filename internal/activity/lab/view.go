package lab

import (
	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/internal/narrate"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
	"hanoi/internal/sketch"
	"hanoi/internal/ui/control"
	"hanoi/internal/ui/view"
)

// actions are what the Lab's views can ask for, and stepper those of the page of steps.
type (
	actions interface {
		view.StripPointer
		SetPage(Page)
		SetRule(rule.Name)
		SetStatic(sim.Static)
		TryRandom()
		TryEvery()
		CancelSearch()
		StepThrough()
		ToggleAirspace()
		ToggleTimeline()
	}
	stepper interface {
		RunFlight(flight.Number)
		RunTo(flight.Number, flight.Distance)
		Preview(flight.Number, flight.Distance)
		Back()
		Finish()
		CopyCommand()
	}
)

// PointAtStrip implements view.StripPointer.
func (l *Lab) PointAtStrip(row int) { l.trial.PointAtStrip(row) }

// A panel builds the Lab's views, which all show its latest snapshot.
type panel struct {
	view.Kit
	do   actions
	step stepper
	now  *Snapshot
}

func (p *panel) board() *deck.Board { return &p.now.Board }

// Layout implements activity.Flyer.
func (l *Lab) Layout(kit view.Kit, use view.Use) view.Layout {
	p := &panel{Kit: kit, do: l, step: l.scheduler}
	layout := view.Layout{Look: func() *deck.Board {
		p.now = l.Snapshot()
		return p.board()
	}}
	layout.Look()
	switch use {
	case view.InWindow:
		layout.Side, layout.Foot = p.side(), view.Switch(p.foot)
	case view.InTask:
		layout.Side = p.steps()
		layout.Foot = view.Row(view.Drawing(p.drawSteps).Rest(), view.Centred(p.undo().View).Fixed(100))
	default:
		layout.Side = view.Column(p.Strips(p.board, l).Share(4), p.waits().Share(3))
		layout.Foot = view.Counters(p.board)
	}
	return layout
}

func (p *panel) side() view.View {
	pages := [pageCount]view.Page{
		RulePage:   {Name: "Rule", Build: p.rules},
		StepsPage:  {Name: "Steps", Build: p.steps},
		SearchPage: {Name: "Search", Build: p.search},
		RadioPage:  {Name: "Radio", Build: p.badRadio},
	}
	var names []string
	for _, page := range pages {
		names = append(names, page.Name)
	}
	tabs := p.Tabs(names, 14, func() int { return int(p.now.Page) }, func(tab int) { p.do.SetPage(Page(tab)) })
	current := view.Switch(func() view.Page {
		if needsRule := p.now.Page == StepsPage || p.now.Page == SearchPage; needsRule && !p.now.Conditions.Rule.Known() {
			return view.Page{Name: "unknown", Build: p.unknownRule}
		}
		return pages[p.now.Page]
	})
	return view.Column(tabs.Fixed(26), current.Rest())
}

func (p *panel) unknownRule() view.View {
	return view.Prose(func(colors sketch.Palette) []control.Paragraph {
		return view.CaptionText(narrate.NotOurRule(p.now.Conditions.Rule), 16, colors.Ink, colors)
	})
}

// foot has the scheduler's counters and buttons, or else those of a run.
func (p *panel) foot() view.Page {
	if p.now.Scheduling {
		return view.Page{Name: "scheduler", Build: p.stepsFoot}
	}
	return view.Page{Name: "counters", Build: func() view.View { return view.Counters(p.board) }}
}
