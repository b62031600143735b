// Package store is the folder in which the window remembers things, and the
// preferences, results and work in it. Package document looks after the saved game there.
//
// All JSON is read in object.go, and all saving is done by a Keeper.
package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hanoi/internal/disk"
)

// A Folder holds all that the window remembers. The empty one keeps nothing.
type Folder string

// UserFolder returns the user's folder.
func UserFolder() Folder {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return Folder(filepath.Join(dir, "hanoi"))
}

// A Thing is a kind of thing that is stored. Its value is the name of its file.
type Thing string

// The things in a folder.
const (
	PreferencesFile Thing = "preferences.json"
	ResultsFile     Thing = "results.json"
	WorkFile        Thing = "work.json"
	GameFile        Thing = "game.txt"
)

// Path returns where a thing is stored.
func (f Folder) Path(thing Thing) string {
	if f == "" {
		return ""
	}
	return filepath.Join(string(f), string(thing))
}

// Files returns the paths of the files that a window writes in the folder.
func (f Folder) Files() []string {
	return []string{f.Path(PreferencesFile), f.Path(ResultsFile), f.Path(WorkFile), f.Path(GameFile)}
}

// Unused reports whether no window has stored anything in the folder yet.
func (f Folder) Unused() bool { return !slices.ContainsFunc(f.Files(), disk.Exists) }

// PathAside returns a path that no file has, such as game-2026-01-31-093000.txt.
func (f Folder) PathAside(thing Thing) string {
	extension := filepath.Ext(string(thing))
	stem := strings.TrimSuffix(f.Path(thing), extension) + time.Now().Format("-2006-01-02-150405")
	path := stem + extension
	for n := 2; disk.Exists(path); n++ {
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	return path
}

// News is something that has happened to a stored thing, which the user should know.
type News struct {
	Thing Thing
	Kind  NewsKind
	Path  string   // where it now is
	Keys  []string // that have bad values
	Err   error
}

// A NewsKind says what News is about.
type NewsKind int

// The kinds of news.
const (
	Damaged   NewsKind = iota // it could not be read, and is now at Path
	TooNew                    // a later release wrote it, and it is now at Path
	BadValues                 // those of some Keys are not used
	PutAside                  // another window's was in the way, and is now at Path
	Displaced                 // another window has put this one's aside, and it goes on at Path
	Shortened                 // it is too long to be saved whole, and its beginning is at Path
	NotSaved                  // saving fails with Err, and will be tried again
	Recovered                 // it works again
)
