package ui

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"hanoi/internal/movelist"
	"hanoi/internal/playback"
	"hanoi/internal/scenario"
	"hanoi/internal/store"
	"hanoi/solver"
)

// A keeper has the game in progress saved after every move, so that it survives
// even a crash. It removes or replaces only a game that this window has shown.
type keeper struct {
	folder store.Folder
	owns   bool
	moves  uint64
	at     solver.Position
}

func (k *keeper) restore(s *playback.Session) {
	game, err := scenario.Open(k.folder.Path(store.GameFile), movelist.Given{})
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil || !game.Game:
		k.setAside(s, "The saved game is damaged")
	default:
		s.Open(game)
		k.owns, k.moves, k.at = true, s.Standing(), s.Position()
	}
}

// setAside gives a saved game, if there is one, a name that the next will not take.
func (k *keeper) setAside(s *playback.Session, why string) {
	path := k.folder.Path(time.Now().Format("game-2006-01-02-150405.txt"))
	if os.Rename(k.folder.Path(store.GameFile), path) == nil {
		s.Tell(why, "It is kept as "+path)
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
	moves, at := s.Standing(), s.Position()
	if k.owns && moves == k.moves && at == k.at {
		return nil
	}
	if k.moves, k.at = moves, at; !k.owns {
		k.setAside(s, "An earlier game is put aside")
	}
	err := k.folder.Save(store.GameFile, s.WriteGame)
	k.owns = k.owns || err == nil
	return err
}
