package store

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestPreferences(t *testing.T) {
	for text, want := range map[string]Preferences{
		// As release 1.0 stores them.
		`{"rings":9,"speed":2.5,"width":900,"height":600,"theme":"light"}`: {9, 2.5, 900, 600, "light"},

		``: Defaults(), `null`: Defaults(), `[1,"a"]`: Defaults(), `{"rings":9,"spe`: Defaults(), `{"rings":"9"}`: Defaults(),
		`{"rings":65}`: Defaults(), `{"speed":0}`: Defaults(), `{"width":1e9}`: Defaults(), `{"height":-5}`: Defaults(),
	} {
		f := Folder(t.TempDir())
		if err := os.WriteFile(f.Path(preferencesFile), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := f.Preferences(); got != want {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	for _, failure := range []error{nil, errors.New("failed")} {
		err := Replace(path, func(w io.Writer) error {
			_, err := io.WriteString(w, map[bool]string{true: "old", false: "new"}[failure == nil])
			return errors.Join(err, failure)
		})
		text, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(dir); (err == nil) != (failure == nil) || string(text) != "old" || len(files) != 1 {
			t.Errorf("got %v, %q and %d files", err, text, len(files))
		}
	}
}
