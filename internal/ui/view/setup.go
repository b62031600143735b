package view

import "hanoi/internal/model"

// newSetup sets a start and a goal.
func newSetup(do *Actions) View {
	ofGoal := func(s *model.Snapshot) bool { return s.Setup.OfGoal }
	ofStart := func(s *model.Snapshot) bool { return !s.Setup.OfGoal }
	start := textButton("1. The start", func() { do.SetUp(false) }).highlightedIf(ofStart)
	goal := textButton("2. The goal", func() { do.SetUp(true) }).highlightedIf(ofGoal)
	return column(
		cell{heading("Set up a puzzle"), 26},
		cell{pair(start, goal), buttonHeight},
		cell{fixedNote("Arrange the rings for the start, and then for the goal."), 42},
		cell{towersSetting(do), 30},
		cell{pair(textButton("Shuffle the start", do.Shuffle), textButton("Type it in…", do.AskPosition)), buttonHeight},
		cell{blank(), rest},
		cell{textButton("Cancel", do.CancelSetup).View, buttonHeight},
	)
}
