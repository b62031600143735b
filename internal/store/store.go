// Package store is the folder in which the window remembers things, and the
// preferences and results in it. Package document looks after the saved game there.
package store

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"

	"hanoi/flight"
	"hanoi/internal/disk"
	"hanoi/solver"
)

// Preferences are the settings that last from one launch to the next.
//
// Fyne's own preferences are not used: some damaged files make them panic.
type Preferences struct {
	Rings    int          `json:"rings"`
	Speed    flight.Speed `json:"speed"`
	Width    float32      `json:"width"`
	Height   float32      `json:"height"`
	Theme    string       `json:"theme,omitempty"`    // "dark" or "light"; by default the system's
	Language string       `json:"language,omitempty"` // of the code in Recursion; by default Go
	Zoom     int          `json:"zoom,omitempty"`     // of the text, in percent; 0 stands for 100
}

// The smallest window.
const (
	MinWidth  = 800
	MinHeight = 520
)

// The range of the zoom, in percent.
const (
	MinZoom = 80
	MaxZoom = 200
)

// Defaults are the preferences of a first launch.
func Defaults() Preferences { return Preferences{Rings: 5, Speed: 1, Width: 1100, Height: 700} }

// A Folder holds the preferences and the game in progress. The empty one keeps nothing.
type Folder string

// UserFolder returns the user's folder.
func UserFolder() Folder {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return Folder(filepath.Join(dir, "hanoi"))
}

// The files in a folder.
const (
	preferencesFile = "preferences.json"
	resultsFile     = "results.json"
	GameFile        = "game.txt"
)

// Path returns where a file of the folder is.
func (f Folder) Path(name string) string {
	if f == "" {
		return ""
	}
	return filepath.Join(string(f), name)
}

// Preferences returns the saved preferences, or the defaults if they are
// missing or damaged.
func (f Folder) Preferences() Preferences {
	p := Defaults()
	text, err := os.ReadFile(f.Path(preferencesFile))
	if err != nil || json.Unmarshal(text, &p) != nil || !p.valid() {
		return Defaults()
	}
	p.Width = max(p.Width, MinWidth)
	p.Height = max(p.Height, MinHeight)
	return p
}

func (p Preferences) valid() bool {
	const largest = 8192
	rings := p.Rings >= 1 && p.Rings <= solver.MaxRings
	speed := p.Speed >= flight.MinSpeed && p.Speed <= flight.MaxSpeed
	size := min(p.Width, p.Height) >= 1 && max(p.Width, p.Height) <= largest
	zoom := p.Zoom == 0 || p.Zoom >= MinZoom && p.Zoom <= MaxZoom
	return rings && speed && size && zoom
}

// Unused reports whether no window has stored anything in the folder yet.
func (f Folder) Unused() bool {
	return !slices.ContainsFunc(f.Files(), func(path string) bool {
		_, err := os.Stat(path)
		return err == nil
	})
}

// SavePreferences saves what has changed between two sets of preferences. The
// rest stays as it is on the disk, where another window may have changed it.
func (f Folder) SavePreferences(before, now Preferences) error {
	if f == "" || before == now && !f.Unused() {
		return nil
	}
	return disk.InFolder(string(f), func() error {
		p := f.Preferences()
		takeIfChanged(&p.Rings, before.Rings, now.Rings)
		takeIfChanged(&p.Speed, before.Speed, now.Speed)
		takeIfChanged(&p.Width, before.Width, now.Width)
		takeIfChanged(&p.Height, before.Height, now.Height)
		takeIfChanged(&p.Theme, before.Theme, now.Theme)
		takeIfChanged(&p.Zoom, before.Zoom, now.Zoom)
		takeIfChanged(&p.Language, before.Language, now.Language)
		return disk.Replace(f.Path(preferencesFile), func(out io.Writer) error {
			return json.NewEncoder(out).Encode(p)
		})
	})
}

func takeIfChanged[T comparable](saved *T, before, now T) {
	if now != before {
		*saved = now
	}
}

// Files returns the paths of the files that a window writes in the folder.
func (f Folder) Files() []string {
	return []string{f.Path(preferencesFile), f.Path(resultsFile), f.Path(GameFile)}
}
