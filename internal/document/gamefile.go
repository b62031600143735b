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
	folder  store.Folder
	tell    func(News)
	own     fingerprint // of what this window last read or wrote; zero for nothing
	damaged bool        // resume found a file that is no game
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
		if exists(g.path()) && !g.own.matches(g.path()) {
			if err := g.moveAside(PutAside); err != nil {
				return err
			}
		}
		return g.write(g.path(), p)
	})
}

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
	taken := newFingerprinter()
	err := disk.Replace(path, func(out io.Writer) error {
		return p.write(io.MultiWriter(out, taken), mostAutosavedHelp)
	})
	if err == nil {
		g.own = taken.fingerprint()
	}
	return err
}

// close makes sure that the window's last game is on the disk. Even a game that
// was saved may be gone: another window that resumed it may have discarded it.
func (g *gameFile) close(p *Progress, unsaved bool) error {
	if unsaved {
		return g.save(p)
	}
	if g.folder == "" || p == nil {
		return nil
	}
	return disk.InFolder(string(g.folder), func() error {
		switch {
		case g.keptSomewhere():
			return nil
		case exists(g.path()):
			return g.write(g.freeName(), p)
		default:
			return g.write(g.path(), p)
		}
	})
}

// keptSomewhere reports whether a game in the folder begins with all of this one.
func (g *gameFile) keptSomewhere() bool {
	entries, _ := os.ReadDir(string(g.folder)) // if it fails, the game is written again
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "game") && g.own.begins(g.folder.Path(entry.Name())) {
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
