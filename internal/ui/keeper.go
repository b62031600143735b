package ui

import (
	"errors"
	"io/fs"
	"os"

	"hanoi/internal/movelist"
	"hanoi/internal/playback"
	"hanoi/internal/scenario"
	"hanoi/internal/store"
	"hanoi/solver"
)

// A keeper has the game in progress saved after every move, so that it survives
// even a crash. It removes only a game that this window has shown.
type keeper struct {
	folder store.Folder
	owns   bool
	moves  uint64
	at     solver.Position
}

func (k *keeper) restore(s *playback.Session) {
	path := k.folder.Path(store.GameFile)
	game, err := scenario.Open(path, movelist.Given{})
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil || !game.Game:
		// It is set aside, or the next game would be saved over it.
		if os.Rename(path, path+".damaged") == nil {
			s.Tell("The saved game is damaged", "It has been kept as "+path+".damaged")
		}
	default:
		s.Open(game)
		k.owns, k.at = true, s.Position()
		k.moves, _ = s.Score()
	}
}

func (k *keeper) keep(s *playback.Session) error {
	if !s.InProgress() {
		if !k.owns || k.folder == "" {
			return nil
		}
		k.owns = false
		return os.Remove(k.folder.Path(store.GameFile))
	}
	moves, _ := s.Score()
	if k.owns && moves == k.moves && s.Position() == k.at {
		return nil
	}
	k.moves, k.at = moves, s.Position()
	err := k.folder.Save(store.GameFile, s.WriteGame)
	k.owns = k.owns || err == nil
	return err
}
