package document

import (
	"io"

	"hanoi/internal/disk"
	"hanoi/internal/game"
	"hanoi/internal/movelist"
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
func (d Document) Game() game.Game { return game.Resume(d.Course, d.Helped) }

// SaveGame writes the moves made so far to a file, as a move list.
func SaveGame(path string, p Progress) error {
	saved := p.Game.Saved(p.At, movelist.MaxMoves)
	return disk.Replace(path, func(out io.Writer) error { return writeGame(out, saved) })
}

func writeGame(out io.Writer, saved game.Saved) error {
	return movelist.WriteGame(out, saved.Puzzle, saved.Moves, saved.Helped)
}
