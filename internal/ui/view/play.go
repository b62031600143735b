package view

import (
	"strconv"

	"fyne.io/fyne/v2/theme"

	"hanoi/internal/model"
	"hanoi/internal/narrate"
	"hanoi/internal/words"
	"hanoi/solver"
)

// newPlay has what a player needs besides the sky.
func newPlay(do *Actions) View {
	made := func(s *model.Snapshot) string { return words.Number(s.Made) }
	par := func(s *model.Snapshot) string { return narrate.Par(s.Course.Best) }
	pair := func(left, right View) cell { return cell{row(cell{left, rest}, cell{right, rest}), 34} }
	return column(
		cell{fixedNote("Click two towers, drag a ring, or type two letters or numbers, such as A C."), 38},
		cell{reading("Moves made", made), 22},
		cell{note(par), 38},
		pair(button("Undo", theme.ContentUndoIcon(), do.Back), button("Redo", theme.ContentRedoIcon(), do.Forward)),
		pair(button("Hint", nil, do.Hint), button("Finish for me", nil, do.Finish)),
		pair(button("Shuffle", nil, do.Shuffle), button("Position…", nil, do.AskPosition)),
		pair(button("Open…", nil, do.AskOpen), button("Save…", nil, do.AskSave)),
		cell{towersSetting(do), 32},
	)
}

func towersSetting(do *Actions) View {
	towers := func(s *model.Snapshot) int { return s.Course.Puzzle.Towers }
	text := func(s *model.Snapshot) string { return strconv.Itoa(towers(s)) }
	return row(
		cell{reading("Towers", text), 76},
		cell{slider(solver.MinTowers, solver.MaxTowers, towers, do.SetTowers), rest},
	)
}
