package store

import (
	"errors"
	"os"
	"path/filepath"

	"hanoi/internal/disk"
)

func (f Folder) packFolder() string { return filepath.Join(string(f), "packs") }

// Packs returns the paths of the teachers' packs that are kept.
func (f Folder) Packs() []string {
	entries, _ := os.ReadDir(f.packFolder()) // with no folder there are none
	var paths []string
	for _, entry := range entries {
		if f != "" && filepath.Ext(entry.Name()) == ".toml" {
			paths = append(paths, filepath.Join(f.packFolder(), entry.Name()))
		}
	}
	return paths
}

// KeepPack keeps a copy of a pack, in place of any with the same id.
func (f Folder) KeepPack(id, text string) error {
	if f == "" {
		return errors.New("there is no folder to keep it in")
	}
	return disk.WriteFolder(f.packFolder(), map[string]string{id + ".toml": text})
}

// RemovePack removes the copy of a pack.
func (f Folder) RemovePack(id string) error {
	return disk.Remove(filepath.Join(f.packFolder(), id+".toml"))
}
