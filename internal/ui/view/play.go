package view

import (
	"strconv"

	"hanoi/internal/model"
	"hanoi/solver"
)

// newPlay answers "Can I solve it, and how well?"
func newPlay(do *Actions) View {
	return switcher(do, func(s *model.Snapshot) page {
		switch {
		case s.Setup != nil:
			return page{"setup", newSetup}
		case s.Score.Won:
			return page{"won", newWin}
		default:
			return page{"playing", newPlaying}
		}
	})
}

func newPlaying(do *Actions) View {
	way := textButton("", do.ToggleShortestWay).labelled(func(s *model.Snapshot) string {
		verb, name := "Show", "shortest"
		if s.ShortestWay {
			verb = "Hide"
		}
		if s.Puzzle.Towers > solver.MinTowers {
			name = "solver's"
		}
		return verb + " the " + name + " way"
	})
	setUp := textButton("Set up a puzzle", func() { do.SetUp(false) })
	return column(
		cell{newGuide(do), rest},
		cell{way.View, buttonHeight},
		cell{pair(textButton("Shuffle", do.Shuffle), setUp), buttonHeight},
		cell{towersSetting(do), 26},
	)
}

// newGuide shows the map, which only three towers have, or else the plan.
func newGuide(do *Actions) View {
	return switcher(do, func(s *model.Snapshot) page {
		if s.Puzzle.Towers > solver.MinTowers {
			return page{"plan", newPlan}
		}
		return page{"map", newMap}
	})
}

func towersSetting(do *Actions) View {
	towers := func(s *model.Snapshot) int { return s.Puzzle.Towers }
	text := func(s *model.Snapshot) string { return strconv.Itoa(towers(s)) }
	return row(
		cell{reading("Towers", text), 76},
		cell{slider(solver.MinTowers, solver.MaxTowers, towers, do.SetTowers), rest},
	)
}
