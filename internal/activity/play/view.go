package play

import (
	"fyne.io/fyne/v2/theme"

	"hanoi/internal/activity/deck"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
	"hanoi/solver"
)

// actions are what Play's views can ask for.
type actions interface {
	Back()
	Forward()
	Finish()
	ToggleShortestWay()
	SetUp(ofGoal bool)
	CancelSetup()
	GoToDetour()
	Explain()
}

// A panel builds Play's views, which all show its latest snapshot.
type panel struct {
	view.Kit
	do  actions
	now *Snapshot
}

func (p *panel) board() *deck.Board { return &p.now.Board }

// drawing returns a view that is drawn from the snapshot.
func (p *panel) drawing(draw func(view.Sheet, *Snapshot)) view.View {
	return view.Drawing(func(sheet view.Sheet) { draw(sheet, p.now) })
}

// Layout implements activity.Flyer.
func (p *Play) Layout(kit view.Kit, use view.Use) view.Layout {
	views := &panel{Kit: kit, do: p}
	l := view.Layout{Look: func() *deck.Board {
		views.now = p.Snapshot()
		return views.board()
	}}
	l.Look()
	switch use {
	case view.InWindow:
		l.Side, l.Foot = view.Switch(views.side), views.foot()
	case view.InTask:
		l.Side, l.Foot = views.guide(), view.Row(views.drawing(drawMoves).Rest(), view.Centred(views.undo().View).Fixed(100))
	default:
		l.Side, l.Foot = views.guide(), views.drawing(drawMoves)
	}
	return l
}

func (p *panel) side() view.Page {
	switch {
	case p.now.Arranging:
		return view.Page{Name: "setup", Build: p.setup}
	case p.now.Solved:
		return view.Page{Name: "won", Build: p.win}
	default:
		return view.Page{Name: "playing", Build: p.playing}
	}
}

func (p *panel) playing() view.View {
	way := p.Button("", p.do.ToggleShortestWay).SelectedIf(func() bool { return p.now.ShortestWay })
	way = way.Labelled(func() string {
		if !p.now.Puzzle.Exact() {
			return "Show the solver's way"
		}
		return "Show the shortest way"
	})
	return view.Column(
		p.guide().Rest(),
		way.Line(),
		view.Pair(p.Button("Shuffle", p.Puzzles.Shuffle), p.Button("Set up a puzzle", func() { p.do.SetUp(false) })),
		p.TowersSetting(p.board).Fixed(30),
	)
}

// guide shows the map, which only three towers have, or else the plan.
func (p *panel) guide() view.View {
	return view.Switch(func() view.Page {
		switch {
		case p.now.Arranging: // there is no way yet
			return view.Page{Name: "nothing", Build: view.Blank}
		case p.now.Puzzle.Towers > solver.MinTowers:
			return view.Page{Name: "plan", Build: p.plan}
		default:
			return view.Page{Name: "map", Build: p.positions}
		}
	})
}

// setup sets a start and a goal.
func (p *panel) setup() view.View {
	start := p.Button("1. The start", func() { p.do.SetUp(false) }).SelectedIf(func() bool { return !p.now.OfGoal })
	goal := p.Button("2. The goal", func() { p.do.SetUp(true) }).SelectedIf(func() bool { return p.now.OfGoal })
	return view.Column(
		view.Heading("Set up a puzzle").Fixed(26),
		view.Pair(start, goal),
		view.FixedNote("Arrange the rings for the start, and then for the goal.").Fixed(42),
		p.TowersSetting(p.board).Fixed(30),
		view.Pair(p.Button("Shuffle the start", p.Puzzles.Shuffle), p.Button("Type it in…", p.Puzzles.AskPosition)),
		view.Blank().Rest(),
		p.Button("Cancel", p.do.CancelSetup).Line(),
	)
}

func (p *panel) undo() view.Button {
	return p.Button("Undo", p.do.Back).WithIcon(theme.ContentUndoIcon()).EnabledIf(func() bool { return p.now.CanGoBack })
}

// foot has the moves beside the least possible, and the buttons that change them.
func (p *panel) foot() view.View {
	redo := p.Button("Redo", p.do.Forward).WithIcon(theme.ContentRedoIcon())
	buttons := view.Row(
		p.undo().Rest(),
		redo.EnabledIf(func() bool { return p.now.CanStep }).Rest(),
		p.Button("Solve it for me", p.do.Finish).EnabledIf(func() bool { return p.now.CanFinish }).Fixed(122),
	)
	return view.Row(p.drawing(drawScore).Rest(), view.Centred(buttons).Fixed(view.SideWidth))
}

func drawMoves(p view.Sheet, s *Snapshot) {
	view.DrawCounter(p, "Moves", words.Number(s.Moves), 4*p.U, 340*p.U)
}

func drawScore(p view.Sheet, s *Snapshot) {
	if s.Arranging {
		return
	}
	x := 4 * p.U
	width := (p.Size.Width - 130*p.U) / 2
	if s.Course.Best.Len() < 1e9 {
		width = min(width, 170*p.U)
	}
	view.DrawCounter(p, "Moves", words.Number(s.Moves), x, width)
	view.DrawCounter(p, parName(s), words.Number(s.Course.Best.Len()), x+width, width)
	label := "Your best"
	if s.Best.Hinted {
		label = "Your best, with hints"
	}
	if s.Best.Moves > 0 {
		view.DrawCounter(p, label, words.Number(s.Best.Moves), x+2*width, p.Size.Width-2*width)
	}
}

// parName names the number that a game is measured against.
func parName(s *Snapshot) string {
	if s.Course.Best.Shortest() {
		return "Least possible"
	}
	return "The solver takes"
}
