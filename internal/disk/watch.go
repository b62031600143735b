package disk

import (
	"context"
	"os"
	"time"
)

// lookEvery is how often a file is looked at, to see whether it has been saved.
const lookEvery = 300 * time.Millisecond

// A Version tells one save of a file from another. It is zero if there is no file.
type Version struct {
	saved time.Time
	size  int64
}

// VersionOf returns a file's version as it is now.
func VersionOf(path string) Version {
	info, err := os.Stat(path)
	if err != nil {
		return Version{}
	}
	return Version{saved: info.ModTime(), size: info.Size()}
}

// AwaitSave returns once a file has another version than a known one and has kept it for a moment, or ctx ends.
func AwaitSave(ctx context.Context, path string, known Version) {
	for before := known; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(lookEvery):
		}
		now := VersionOf(path)
		if now != known && now == before {
			return
		}
		before = now
	}
}
