package ui

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/playback"
	"hanoi/internal/words"
	"hanoi/solver"
)

// playPage has what a player needs besides the sky.
func playPage(w *window) fyne.CanvasObject {
	s := w.session
	towers := func() int { return s.Scenario().Puzzle.Towers }
	pair := func(a, b *button) cell { return cell{row(cell{a, 0}, cell{b, 0}), 34} }
	return column(
		cell{w.note(func() string { return "Click two towers, drag a ring, or type two letters or numbers, such as A C." }), 38},
		cell{w.reading("Moves made", func() string { return words.Number(s.Made()) }), 22},
		cell{w.note(func() string { return playback.Par(s.Best()) }), 38},
		pair(w.button("Undo", theme.ContentUndoIcon(), s.Back), w.button("Redo", theme.ContentRedoIcon(), s.Forward)),
		pair(w.button("Hint", nil, s.Hint), w.button("Finish for me", nil, s.Finish)),
		pair(w.button("Shuffle", nil, w.shuffle), w.button("Position…", nil, w.askPosition)),
		pair(w.button("Open…", nil, w.askOpen), w.button("Save…", nil, w.askSave)),
		cell{row(
			cell{w.reading("Towers", func() string { return strconv.Itoa(towers()) }), 76},
			cell{w.slider(solver.MinTowers, solver.MaxTowers, func() float64 { return float64(towers()) }, func(n float64) {
				w.discarding(func() { s.SetPuzzle(solver.Classic(s.Scenario().Puzzle.Start.Rings(), int(n))) })
			}), 0},
		), 32},
	)
}

func (w *window) shuffle() { w.discarding(w.session.Shuffle) }

func (w *window) askPosition() {
	p := w.session.Scenario().Puzzle
	start, goal, towers := w.entry(p.Start.String()), w.entry(p.Goal.String()), w.entry(strconv.Itoa(p.Towers))
	w.form("Position", "Set", []*widget.FormItem{
		{Text: "Start", Widget: start, HintText: "Each ring's tower, smallest ring first"},
		{Text: "Goal", Widget: goal},
		{Text: "Towers", Widget: towers},
	}, func() (func(), error) {
		var err error
		if p.Towers, err = strconv.Atoi(strings.TrimSpace(towers.Text)); err != nil {
			return nil, fmt.Errorf("towers must be a number from %d to %d", solver.MinTowers, solver.MaxTowers)
		}
		if p.Start, err = solver.ParsePosition(strings.TrimSpace(start.Text)); err != nil {
			return nil, fmt.Errorf("start: %w", err)
		}
		if p.Goal, err = solver.ParsePosition(strings.TrimSpace(goal.Text)); err != nil {
			return nil, fmt.Errorf("goal: %w", err)
		}
		return func() { w.discarding(func() { w.session.SetPuzzle(p) }) }, p.Validate()
	})
}
