package trace

import (
	"cmp"
	"fmt"

	"hanoi/atc"
	"hanoi/internal/activity/deck"
	"hanoi/internal/judge"
	"hanoi/internal/narrate"
	"hanoi/internal/recursion"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
	"hanoi/internal/workshop"
)

// actions are what Recursion's views can ask for.
type actions interface {
	StepOver()
	GoToCall(recursion.Point)
	Seek(move uint64)
	SetLanguage(recursion.Language)
	SetThreads(int)
	ShowClassic()

	Read()
	Change()
	Write()
	ShowScript()
	ShowRings(int)
	ToConclusion()

	OpenLevel(*workshop.Level)
	isDone(*workshop.Level) bool
	Hint()
	GoOn()
	AskOpen()
	Main()
	Forward()
	StartAgain()
	edits
}

// A panel builds Recursion's views, which all show its latest snapshot.
type panel struct {
	view.Kit
	do  actions
	use view.Use
	now *Snapshot
}

// Layout implements activity.Flyer.
func (t *Trace) Layout(kit view.Kit, use view.Use) view.Layout {
	p := &panel{Kit: kit, do: t, use: use}
	look := func() *deck.Board {
		p.now = t.Snapshot()
		return &p.now.Board
	}
	look()
	side := view.Switch(p.side)
	if use == view.InWindow {
		side = view.Column(view.Switch(p.pages).Fixed(28), side.Rest())
	}
	return view.Layout{
		Look: look, Side: side, Foot: view.Switch(p.foot),
		Wide: true, TallFoot: true, TallSide: func() bool { return p.now.Subject != solvers || p.now.Traced },
	}
}

// pages returns the row of tabs.
func (p *panel) pages() view.Page {
	names := []string{"Read it", "Change it", "Write it", words.Excerpt(cmp.Or(p.now.ScriptName, "Your Python"), 14)}
	opens := []func(){p.do.Read, p.do.Change, p.do.Write, p.do.ShowScript}
	current := func() int {
		switch {
		case p.now.Subject == solvers:
			return 0
		case p.now.Subject == scripted:
			return 3
		case p.now.Level.Free:
			return 1
		default:
			return 2
		}
	}
	open := func(i int) {
		if i != current() {
			opens[i]()
		}
	}
	return view.Page{Name: p.now.ScriptName, Build: func() view.View { return p.Tabs(names, 15, current, open) }}
}

func (p *panel) foot() view.Page {
	switch s := p.now; {
	case s.RunsAway:
		return view.Page{Name: "stack", Build: p.growingStack}
	case s.Traced || s.Subject == solvers || s.Subject == built && s.Level.Counts():
		return view.Page{Name: "tree", Build: p.tree}
	default:
		return view.Page{Name: "first call", Build: p.firstCall}
	}
}

func (p *panel) side() view.Page {
	withButtons := func(build, buttons func() view.View) func() view.View {
		if p.use == view.OnSlide || p.use == view.InLesson {
			return build
		}
		return func() view.View { return view.Column(build().Rest(), buttons().Fixed(30)) }
	}
	switch {
	case p.now.Subject == built && p.use == view.InWindow:
		return view.Page{Name: fmt.Sprint("bench ", p.now.Level.Free), Build: p.bench}
	case p.now.Subject == built && p.use == view.InTask:
		return view.Page{Name: "task", Build: p.task}
	case p.now.Subject == built:
		return view.Page{Name: "editor", Build: p.editor}
	case p.now.Subject == scripted && p.now.ScriptName == "" && p.use == view.InWindow:
		return view.Page{Name: "no program", Build: p.noProgram}
	case p.now.Subject == scripted || p.now.Traced:
		return view.Page{Name: "program", Build: withButtons(p.program, p.programButtons)}
	case p.now.Listed:
		return view.Page{Name: "list", Build: withButtons(p.comparison, p.listButtons)}
	case p.now.Classic || p.use != view.InWindow:
		return view.Page{Name: "function", Build: withButtons(p.function, p.functionButtons)}
	default:
		return view.Page{Name: "other", Build: withButtons(p.otherFunction, p.functionButtons)}
	}
}

func (p *panel) function() view.View {
	code := view.Drawing(func(sheet view.Sheet) { drawCode(sheet, p.now) })
	return view.Column(code.Share(8), p.Clickable(p.drawStack).Share(5))
}

// otherFunction says why the function is not the classic one.
func (p *panel) otherFunction() view.View {
	why := view.Note(func() string { return narrate.NotClassic(p.now.Puzzle) })
	offer := p.Button("Show the classic one", p.do.ShowClassic)
	return view.Column(view.Row(why.Rest(), offer.Fixed(160)).Fixed(32), p.function().Rest())
}

func (p *panel) functionButtons() view.View {
	over := p.Button("Step over", p.do.StepOver).EnabledIf(func() bool { return p.now.Point.At(recursion.Calls) })
	if p.use == view.InTask {
		return view.Row(p.Button("Step", p.do.Forward).Rest(), over.Rest())
	}
	var threads []view.Choice
	for n := 1; n <= atc.MaxThreads; n++ {
		threads = append(threads, view.Choice{Text: words.Count(n, "thread"), Chosen: func() { p.do.SetThreads(n) }})
	}
	return view.Row(
		over.Rest(),
		p.languageButton(),
		p.MenuButton(func() string { return words.Count(p.now.Conditions.Threads, "thread") }, threads).Fixed(102),
	)
}

func (p *panel) languageButton() view.Cell {
	var languages []view.Choice
	for _, l := range recursion.Languages() {
		languages = append(languages, view.Choice{Text: l.Name(), Chosen: func() { p.do.SetLanguage(l) }})
	}
	return p.MenuButton(func() string { return fmt.Sprintf("In %s", p.now.Language.Name()) }, languages).Fixed(110)
}

func (p *panel) listButtons() view.View {
	report := func() *judge.Report { return p.now.Document.Judgement }
	detour := p.Button("To the first detour", func() { p.do.Seek(uint64(report().Detour.Index)) })
	illegal := p.Button("To the illegal move", func() { p.do.Seek(p.now.Course.Len()) })
	return view.Row(
		detour.EnabledIf(func() bool { return report().Detour != nil }).Rest(),
		illegal.EnabledIf(func() bool { return report().Verdict == judge.Illegal }).Rest(),
	)
}
