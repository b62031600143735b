package view

import (
	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/internal/sketch"
	"hanoi/internal/words"
	"hanoi/solver"
)

// newWin says how good a game was, and where it could have been better.
func newWin(do *Actions) View {
	next := switcher(do, func(s *model.Snapshot) page {
		if s.Score.Detour != nil {
			return page{"detour", func(do *Actions) View {
				return pair(textButton("Back to that move", do.GoToDetour), oneMoreRing(do))
			}}
		}
		return page{"none", func(do *Actions) View { return oneMoreRing(do).View }}
	})
	return column(
		cell{drawing(drawResult), 72},
		cell{note(verdict), 38},
		cell{next, buttonHeight},
		cell{newGuide(do), rest},
	)
}

func oneMoreRing(do *Actions) button {
	b := snapshotButton("One more ring", func(s *model.Snapshot) { do.SetRings(rings(s) + 1) })
	return b.highlightedIf(always).enabledIf(func(s *model.Snapshot) bool { return rings(s) < solver.MaxRings })
}

func drawResult(p sheet, s *model.Snapshot) {
	best := s.Course.Best.Len()
	yours := "Your moves"
	if s.Score.Helped {
		yours = "With the solver"
	}
	drawBars(p,
		bar{yours, words.Number(s.Score.Moves), float64(s.Score.Moves), p.colors.Accent},
		bar{parName(s), words.Number(best), float64(best), sketch.Mix(p.colors.Back, p.colors.Ink, 0.45)},
	)
}

// parName names the number that a game is measured against.
func parName(s *model.Snapshot) string {
	if s.Course.Best.Shortest() {
		return "Least possible"
	}
	return "The solver takes"
}

func verdict(s *model.Snapshot) string {
	switch {
	case s.Score.Detour != nil:
		return narrate.Detour(*s.Score.Detour)
	case s.Score.Helped:
		return "The solver made some of the moves. Try it on your own!"
	case s.Score.Moves < s.Course.Best.Len():
		return "You found a shorter way than the solver did."
	default:
		return "No detours: your way is as short as the solver's."
	}
}
