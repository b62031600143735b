package document

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"hanoi/internal/disk"
	"hanoi/internal/movelist"
	"hanoi/internal/store"
)

// A gameFile is one window's view of game.txt, which all windows share.
//
// A window replaces or removes the file only if it holds exactly what that window
// last read or wrote. Any other game is moved aside under a name of its own.
type gameFile struct {
	folder    store.Folder
	tell      func(News)
	own       fingerprint // of what this window last read or wrote; zero for nothing
	shortened bool        // and that lacks the game's first moves
	damaged   bool        // resume found a file that is no game
}

func (g *gameFile) path() string { return g.folder.Path(store.GameFile) }

// resume returns the saved game, or nil if there is none that can be read.
func (g *gameFile) resume() *Document {
	file, err := os.Open(g.path())
	if err != nil {
		return nil // if it is there after all, the first save moves it aside
	}
	defer file.Close() //nolint:errcheck // only read
	taken := newFingerprinter()
	d, err := Read(io.TeeReader(file, taken), movelist.Options{})
	if err != nil || d.Kind != SavedGame {
		g.damaged = true
		return nil
	}
	g.own = taken.fingerprint()
	return &d
}

// tidy clears away what a crash has left, and a damaged game. If that fails, it
// is done by the first save.
func (g *gameFile) tidy() {
	if !exists(string(g.folder)) {
		return
	}
	_ = disk.InFolder(string(g.folder), func() error {
		if !g.damaged {
			return nil
		}
		return g.moveAside(Damaged)
	})
}

// save makes game.txt hold a game. For nil, it removes this window's game.
func (g *gameFile) save(p *Progress) error {
	if g.folder == "" || p == nil && g.own.none() {
		return nil
	}
	return disk.InFolder(string(g.folder), func() error {
		if p == nil {
			return g.remove()
		}
		if err := g.makeRoom(p); err != nil {
			return err
		}
		return g.write(g.path(), p)
	})
}

// makeRoom moves game.txt aside if it has moves that saving a game would lose.
func (g *gameFile) makeRoom(p *Progress) error {
	switch {
	case !exists(g.path()):
		return nil
	case !g.own.matches(g.path()):
		return g.moveAside(PutAside)
	case p.At > mostAutosaved && !g.shortened:
		return g.moveAside(Shortened)
	default:
		return nil
	}
}

// missing reports whether another window, which had resumed the same game, has discarded it.
func (g *gameFile) missing() bool { return g.folder != "" && !exists(g.path()) }

func (g *gameFile) remove() error {
	if g.own.matches(g.path()) {
		if err := disk.Remove(g.path()); err != nil {
			return err
		}
	}
	g.own = fingerprint{}
	return nil
}

func (g *gameFile) write(path string, p *Progress) error {
	saved := p.Game.Saved(p.At, mostAutosaved)
	taken := newFingerprinter()
	err := disk.Replace(path, func(out io.Writer) error { return writeGame(io.MultiWriter(out, taken), saved) })
	if err == nil {
		g.own = taken.fingerprint()
		g.shortened = saved.Shortened
	}
	return err
}

// secure makes sure that a game which was saved is still on the disk, as the
// window ends. Another window that resumed it may have discarded it.
func (g *gameFile) secure(p *Progress) error {
	if g.folder == "" || p == nil {
		return nil
	}
	return disk.InFolder(string(g.folder), func() error {
		switch {
		case g.isInSomeFile():
			return nil
		case exists(g.path()):
			return g.write(g.freeName(), p)
		default:
			return g.write(g.path(), p)
		}
	})
}

// isInSomeFile reports whether a game in the folder begins with all of this one.
func (g *gameFile) isInSomeFile() bool {
	entries, _ := os.ReadDir(string(g.folder)) // if it fails, the game is written again
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "game") && g.own.isPrefixOf(g.folder.Path(entry.Name())) {
			return true
		}
	}
	return false
}

func (g *gameFile) moveAside(why NewsKind) error {
	path := g.freeName()
	if err := disk.Rename(g.path(), path); err != nil {
		return err
	}
	g.tell(News{Kind: why, Path: path})
	return nil
}

// freeName returns a path such as game-2026-01-31-093000.txt that no file has.
func (g *gameFile) freeName() string {
	stem := time.Now().Format("game-2006-01-02-150405")
	path := g.folder.Path(stem + ".txt")
	for n := 2; exists(path); n++ {
		path = g.folder.Path(fmt.Sprintf("%s-%d.txt", stem, n))
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
