package document

import (
	"bytes"
	"cmp"
	"errors"
	"io"

	"hanoi/internal/disk"
	"hanoi/internal/game"
	"hanoi/internal/judge"
	"hanoi/internal/movelist"
	"hanoi/internal/savedgame"
)

// mostAutosaved bounds the game in progress, which is written after every move, to
// 2.4 MB. A file that the user asks for may be as long as can be opened again.
const mostAutosaved = 100_000

// A Progress is a game, and how many of its moves the player has made.
type Progress struct {
	Game game.Game
	At   uint64
}

// Game returns the game that a SavedGame holds.
func (d Document) Game() game.Game {
	g := game.Resume(d.Course, d.Helped)
	if d.Hinted {
		return g.WithHint()
	}
	return g
}

// SaveGame writes the moves made so far to a file.
func SaveGame(path string, p Progress) error {
	saved := p.Game.Saved(p.At, savedgame.MaxMoves)
	return disk.Replace(path, func(out io.Writer) error { return writeGame(out, saved) })
}

func writeGame(out io.Writer, saved game.Saved) error {
	g := savedgame.Game{Puzzle: saved.Puzzle, Moves: saved.Moves, Helped: saved.Helped, Hinted: saved.Hinted}
	return savedgame.Write(out, g)
}

// readGame reads a saved game. One that has been edited by hand is read again as a move
// list, and so is one about which the user has something to say or ask.
func readGame(in io.Reader, given movelist.Options) (Document, error) {
	var text bytes.Buffer
	g, err := savedgame.Read(io.TeeReader(io.LimitReader(in, movelist.MaxBytes), &text))
	var edit *savedgame.EditError
	if err != nil && !errors.As(err, &edit) {
		return Document{}, err
	}
	if err == nil && given.SaysNothing() {
		attempt := judge.Attempt{Puzzle: g.Puzzle, Moves: g.Moves}
		report := judge.Judge(attempt)
		list := &movelist.List{Attempt: attempt, Count: report.Legal, Run: 1, Runs: 1, Skipped: 1} // the title
		return Document{Kind: SavedGame, Judgement: report, List: list, Helped: g.Helped, Hinted: g.Hinted}, nil
	}
	if !g.Puzzle.Variant.IsClassic() { // a list cannot say these two as the game does
		given.Towers = cmp.Or(given.Towers, g.Puzzle.Towers)
		given.Variant = cmp.Or(given.Variant, &g.Puzzle.Variant)
	}
	d, err := readMoveList(io.MultiReader(&text, in), given)
	if err == nil && d.Judgement.Fault == nil {
		d.Kind = SavedGame
		d.Helped = g.Helped
		d.Hinted = g.Hinted
	}
	return d, err
}
