package document

import (
	"io"

	"hanoi/internal/disk"
	"hanoi/internal/game"
	"hanoi/internal/movelist"
)

// How many moves that were not made by hand are written out as a game's past.
const (
	// The game in progress is written after every move, so it must stay small: 2.4 MB.
	mostAutosavedHelp = 100_000
	// A file that the user asks for must only be short enough to be opened again.
	mostSavedHelp = movelist.MaxMoves / 2
)

// A Progress is a game, and how many of its moves the player has made.
type Progress struct {
	Game game.Game
	At   uint64
}

// Game returns the game that a SavedGame holds.
func (d Document) Game() game.Game { return game.Resume(d.Course, d.Helped) }

// SaveGame writes the moves made so far to a file, as a move list.
func SaveGame(path string, p Progress) error {
	return disk.Replace(path, func(out io.Writer) error { return p.write(out, mostSavedHelp) })
}

func (p Progress) write(out io.Writer, mostHelp uint64) error {
	saved := p.Game.Saved(p.At, mostHelp)
	return movelist.WriteGame(out, saved.Puzzle, saved.Moves, saved.Helped)
}
