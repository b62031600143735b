package play

import (
	"hanoi/internal/narrate"
	"hanoi/internal/ui/view"
	"hanoi/internal/words"
	"hanoi/solver"
)

// win says how good a game was, and offers what to do next.
func (p *panel) win() view.View {
	roomForRing := func() bool { return p.now.Puzzle.Rings() < solver.MaxRings }
	roomForTower := func() bool { return p.now.Puzzle.Towers < solver.MaxTowers }
	first := view.Switch(func() view.Page {
		if p.now.Detour != nil {
			build := func() view.View { return p.Button("Back to that move", p.do.GoToDetour).View }
			return view.Page{Name: "detour", Build: build}
		}
		return view.Page{Name: "why", Build: func() view.View { return p.Button("See why it works", p.do.Explain).View }}
	})
	moreRings := p.Button("One more ring", func() { p.Puzzles.Grow(1, 0, func() {}) }).Bright().EnabledIf(roomForRing)
	moreTowers := p.Button("One more tower", func() { p.Puzzles.Grow(0, 1, func() {}) }).EnabledIf(roomForTower)
	return view.Column(
		p.drawing(drawResult).Fixed(72),
		view.Note(func() string { return verdict(p.now) }).Fixed(38),
		view.Row(moreRings.Rest(), first.Rest()).Fixed(view.ButtonHeight),
		view.Pair(p.Button("A shuffled start", p.Puzzles.Shuffle), moreTowers),
		p.guide().Rest(),
	)
}

func drawResult(p view.Sheet, s *Snapshot) {
	best := s.Course.Best.Len()
	yours := "Your moves"
	if s.Helped {
		yours = "With the solver"
	}
	view.DrawBars(p,
		view.Bar{Name: yours, Value: words.Number(s.Moves), Amount: float64(s.Moves), Color: p.Colors.Accent},
		view.Bar{Name: parName(s), Value: words.Number(best), Amount: float64(best), Color: p.Colors.Faint},
	)
}

func verdict(s *Snapshot) string {
	switch {
	case s.Detour != nil:
		return narrate.Detour(*s.Detour)
	case s.Helped:
		return "The solver made some of the moves. Try it on your own!"
	case s.Moves < s.Course.Best.Len():
		return "You found a shorter way than the solver did."
	default:
		return "No detours: your way is as short as the solver's."
	}
}
