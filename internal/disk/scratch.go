package disk

import (
	"os"
	"path/filepath"
	"regexp"
)

// InScratch does some work in a new folder that has some files, and then removes it with all that is in it.
func InScratch(files map[string][]byte, work func(folder string) error) error {
	folder, err := os.MkdirTemp("", "hanoi-")
	if err != nil {
		return cannotWrite(os.TempDir(), err)
	}
	defer os.RemoveAll(folder) //nolint:errcheck // the system clears what is left

	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			return cannotWrite(folder, err)
		}
	}
	return work(folder)
}

var unsafeInName = regexp.MustCompile(`[^\pL\pN_-]`)

// SafeName returns someone's name for a file, without its extension, as every system takes it.
func SafeName(stem string) string {
	const longest = 50
	name := []rune(unsafeInName.ReplaceAllString(stem, "_"))
	return string(name[:min(len(name), longest)])
}
