package view

import (
	"fyne.io/fyne/v2/theme"

	"hanoi/internal/model"
	"hanoi/internal/words"
)

// newScore is Play's foot: the moves beside the least possible, and the buttons that change them.
func newScore(do *Actions) View {
	canFinish := func(s *model.Snapshot) bool { return s.CanFinish }
	buttons := row(
		cell{textButton("Undo", do.Back).withIcon(theme.ContentUndoIcon()).enabledIf(canGoBack).View, rest},
		cell{textButton("Redo", do.Forward).withIcon(theme.ContentRedoIcon()).enabledIf(canStep).View, rest},
		cell{textButton("Solve it for me", do.Finish).enabledIf(canFinish).View, 122},
	)
	return row(cell{drawing(drawScore), rest}, cell{centred(buttons), sideWidth})
}

func drawScore(p sheet, s *model.Snapshot) {
	if s.Setup != nil {
		return
	}
	x := 4 * p.u
	width := (p.size.Width - 110*p.u) / 2
	if s.Course.Best.Len() < 1e9 {
		width = min(width, 170*p.u)
	}
	drawCounter(p, "Moves", words.Number(s.Score.Moves), x, width)
	drawCounter(p, parName(s), words.Number(s.Course.Best.Len()), x+width, width)
	switch {
	case s.Score.Best > 0:
		drawCounter(p, "Your best", words.Number(s.Score.Best), x+2*width, 106*p.u)
	case s.Score.Ranked:
		drawCounter(p, "Your best", "–", x+2*width, 106*p.u)
	}
}
