package disk

import (
	"context"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockFile     = ".lock"
	lockPatience = 3 * time.Second
	lockRetry    = 5 * time.Millisecond
)

// InFolder makes a folder if it is missing, and does some work in it while no
// other copy of the program does. The system frees the lock of one that crashes.
//
// It first removes the drafts that a crash has left. Another copy's own saves
// in the folder hold the lock, so their drafts are not in use.
func InFolder(folder string, work func() error) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return cannotWrite(folder, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(folder, lockFile))
	locked, err := lock.TryLockContext(ctx, lockRetry)
	if errors.Is(err, context.DeadlineExceeded) {
		return cannotWrite(folder, errors.New("another Hanoi ATC window is using it"))
	}
	// Some network drives have no locks. Saving without one is better than not saving.
	if locked {
		defer lock.Close() //nolint:errcheck // the end of the process frees it too
		removeDrafts(folder)
	}
	return work()
}

func removeDrafts(folder string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be listed fails in the work
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), draftPrefix) && !unfinished.has(entry.Name()) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// Exists reports whether anything has a path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// WriteFolder makes a folder if it is missing, and replaces some files in it. Their names have forward slashes.
func WriteFolder(folder string, files map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return cannotWrite(folder, err)
		}
		if err := ReplaceText(path, files[name]); err != nil {
			return err
		}
	}
	return nil
}

// ReplaceText is Replace for a text that is at hand.
func ReplaceText(path, text string) error {
	return Replace(path, func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	})
}

// MakeFolder makes a folder if it is missing.
func MakeFolder(path string) error { return cannotWrite(path, os.MkdirAll(path, 0o777)) }
