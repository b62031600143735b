package document

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"hanoi/internal/disk"
	"hanoi/internal/movelist"
	"hanoi/internal/savedgame"
	"hanoi/internal/store"
)

// KeepGame begins to keep one window's game in progress in a folder. To keep nil is to
// have no game. If resume is set, it also returns the game that was there, if any.
func KeepGame(folder store.Folder, resume bool, tell func(store.News)) (*store.Keeper[*Progress], *Document) {
	file := &gameFile{folder: folder, path: folder.Path(store.GameFile), tell: tell}
	var resumed *Document

	if resume {
		resumed = file.resume()
	}
	if resumed != nil {
		file.last = &Progress{Game: resumed.Game(), At: resumed.Course.Len()}
	}
	return store.StartKeeper(store.GameFile, file, file.last, tell), resumed
}

// A gameFile is one window's view of game.txt, which all windows share.
//
// A window replaces or removes a file only if it holds exactly what that window last
// read or wrote. Any other game is moved aside under a name of its own, and if its window
// is still open, that goes on saving it there. So each game has one file.
type gameFile struct {
	folder    store.Folder
	tell      func(store.News)
	path      string      // where this window saves
	last      *Progress   // the game that it last read or wrote
	own       fingerprint // of what it last read or wrote; zero for nothing
	shortened bool        // and that lacks the game's first moves
	damaged   bool        // resume found a file that is no game
	tooNew    bool        // or rather none of this release
}

func (g *gameFile) usualPath() string { return g.folder.Path(store.GameFile) }

// resume returns the saved game, or nil if there is none that can be read.
func (g *gameFile) resume() *Document {
	file, err := os.Open(g.path)
	if err != nil {
		g.damaged = disk.Exists(g.path)
		return nil
	}
	defer file.Close() //nolint:errcheck // only read
	taken := newFingerprinter()
	d, err := Read(io.TeeReader(file, taken), movelist.Options{})
	if err != nil || d.Kind != SavedGame {
		g.damaged = true
		_, g.tooNew = errors.AsType[*savedgame.VersionError](err)
		return nil
	}
	g.own = taken.fingerprint()
	return &d
}

// Inspect clears away what a crash has left, and a damaged game.
func (g *gameFile) Inspect() error {
	if !disk.Exists(string(g.folder)) {
		return nil
	}
	return disk.InFolder(string(g.folder), func() error {
		switch {
		case g.tooNew:
			return g.moveAside(store.TooNew)
		case g.damaged:
			return g.moveAside(store.Damaged)
		default:
			return nil
		}
	})
}

// Lost reports whether another window, which had resumed the same game, has discarded it
// or gone another way with it.
func (g *gameFile) Lost() bool {
	return !g.own.none() && !g.own.isPrefixOf(g.path) && g.find(g.own.isPrefixOf) == ""
}

// Save stores a game. For nil, it removes this window's game.
func (g *gameFile) Save(p *Progress) error {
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
		return g.write(p)
	})
}

// find returns the path of a game in the folder that passes a test, or "".
func (g *gameFile) find(passes func(path string) bool) string {
	entries, _ := os.ReadDir(string(g.folder)) // if it fails, the game is written again
	for _, entry := range entries {
		path := filepath.Join(string(g.folder), entry.Name())
		if strings.HasPrefix(entry.Name(), "game") && passes(path) {
			return path
		}
	}
	return ""
}

// follow finds this window's game after another window has put it aside. It reports whether
// g.path then holds it.
func (g *gameFile) follow() bool {
	if g.own.none() {
		return false
	}
	if g.own.matches(g.path) {
		return true
	}
	aside := g.find(g.own.matches)
	if aside != "" {
		g.path = aside
	}
	return aside != ""
}

// makeRoom chooses g.path, and clears it of any moves that saving a game would lose.
func (g *gameFile) makeRoom(p *Progress) error {
	before := g.path
	isOwn := g.follow()
	if g.path != before {
		g.tell(store.News{Thing: store.GameFile, Kind: store.Displaced, Path: g.path})
	}
	if isOwn && p.At > mostAutosaved && !g.shortened {
		return g.moveAside(store.Shortened)
	}
	if isOwn {
		return g.comeBack()
	}
	g.path = g.usualPath()
	switch {
	case !disk.Exists(g.path):
		return nil
	case p == g.last: // no move was made here, so the other window's game is the one to resume
		g.path = g.folder.PathAside(store.GameFile)
		return nil
	default:
		return g.moveAside(store.PutAside)
	}
}

// comeBack takes a game that was put aside back to game.txt once that is free, so that it is resumed.
func (g *gameFile) comeBack() error {
	if disk.Exists(g.usualPath()) {
		return nil
	}
	if err := disk.Rename(g.path, g.usualPath()); err != nil {
		return err
	}
	g.path = g.usualPath()
	return nil
}

func (g *gameFile) remove() error {
	if g.own.matches(g.path) {
		if err := disk.Remove(g.path); err != nil {
			return err
		}
	}
	g.own = fingerprint{}
	return nil
}

func (g *gameFile) write(p *Progress) error {
	saved := p.Game.Saved(p.At, mostAutosaved)
	taken := newFingerprinter()
	err := disk.Replace(g.path, func(out io.Writer) error { return writeGame(io.MultiWriter(out, taken), saved) })
	if err == nil {
		g.own = taken.fingerprint()
		g.last = p
		g.shortened = saved.Shortened
	}
	return err
}

// moveAside gives the file at g.path a name of its own.
func (g *gameFile) moveAside(why store.NewsKind) error {
	aside := g.folder.PathAside(store.GameFile)
	if err := disk.Rename(g.path, aside); err != nil {
		return err
	}
	g.tell(store.News{Thing: store.GameFile, Kind: why, Path: aside})
	return nil
}
