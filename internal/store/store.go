// Package store keeps what the window remembers, and writes files safely.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"hanoi/flight"
	"hanoi/solver"
)

// Preferences are the settings that last from one launch to the next.
//
// Fyne's own preferences are not used: they are saved during its shutdown, which
// can hang, and some damaged files make them panic.
type Preferences struct {
	Rings  int          `json:"rings"`
	Speed  flight.Speed `json:"speed"`
	Width  float32      `json:"width"`
	Height float32      `json:"height"`
	Theme  string       `json:"theme,omitempty"` // "dark" or "light"; by default the system's
}

// The smallest window.
const (
	MinWidth  = 800
	MinHeight = 520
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
	const largest = 8192
	p := Defaults()
	text, err := os.ReadFile(f.Path(preferencesFile))
	if err != nil || json.Unmarshal(text, &p) != nil ||
		p.Rings < 1 || p.Rings > solver.MaxRings || p.Speed < flight.MinSpeed || p.Speed > flight.MaxSpeed ||
		min(p.Width, p.Height) < 1 || max(p.Width, p.Height) > largest {
		return Defaults()
	}
	p.Width, p.Height = max(p.Width, MinWidth), max(p.Height, MinHeight)
	return p
}

// SavePreferences saves them.
func (f Folder) SavePreferences(p Preferences) error {
	return f.Save(preferencesFile, func(w io.Writer) error { return json.NewEncoder(w).Encode(p) })
}

// Save replaces a file of the folder.
func (f Folder) Save(name string, write func(io.Writer) error) error {
	if f == "" {
		return nil
	}
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return err
	}
	return Replace(f.Path(name), write)
}

// Replace writes a file whole or not at all: if write fails, what was at the
// path stays as it is.
func Replace(path string, write func(io.Writer) error) error {
	mode := fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		if mode = info.Mode(); !mode.IsRegular() {
			return fmt.Errorf("cannot write %s: it is not a plain file", path)
		}
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".hanoi-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(temp.Name()) //nolint:errcheck // it is gone if all went well
	if err := errors.Join(write(temp), temp.Close()); err != nil {
		return err
	}
	if err := os.Chmod(temp.Name(), mode); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}
