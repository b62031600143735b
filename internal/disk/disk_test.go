//go:build unix

package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// inScratch works in an empty folder that holds "old", with that text.
func inScratch(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("old", []byte("old"), 0o644))
}

func text(s string) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := io.WriteString(out, s)
		return err
	}
}

// holds checks every file in the folder, each given as "name=text".
func holds(t *testing.T, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(".")
	must(t, err)
	var got []string
	for _, entry := range entries {
		contents, _ := os.ReadFile(entry.Name())
		got = append(got, entry.Name()+"="+string(contents))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func permissions(t *testing.T, path string) fs.FileMode {
	info, err := os.Stat(path)
	must(t, err)
	return info.Mode().Perm()
}

func TestNewFilesFollowTheUmaskAndOldOnesKeepTheirPermissions(t *testing.T) {
	inScratch(t)
	must(t, os.Chmod("old", 0o664))
	for umask, want := range map[int]fs.FileMode{0o077: 0o600, 0o002: 0o664, 0o022: 0o644} {
		before := syscall.Umask(umask)
		err := errors.Join(Replace("new", text("a")), Replace("old", text("b")))
		syscall.Umask(before)
		must(t, err)
		if got := permissions(t, "new"); got != want {
			t.Errorf("umask %o: a new file has %v", umask, got)
		}
		if got := permissions(t, "old"); got != 0o664 {
			t.Errorf("umask %o: the old file has %v", umask, got)
		}
		holds(t, "new=a", "old=b")
		must(t, Remove("new"))
	}
}

func TestAFailedWriteLeavesTheOldFileAndNamesIt(t *testing.T) {
	inScratch(t)
	err := Replace("old", func(out io.Writer) error {
		must(t, text("half")(out))
		must(t, out.(io.Closer).Close()) // so that the next write fails, with the draft's name
		return text("more")(out)
	})
	if err == nil || !strings.HasPrefix(err.Error(), "cannot write old: ") || strings.Contains(err.Error(), draftPrefix) {
		t.Errorf("got %v", err)
	}
	holds(t, "old=old")
}

func TestWhatCannotBeWrittenIsRefusedUntouched(t *testing.T) {
	inScratch(t)
	must(t, os.Chmod("old", 0o444))
	for path, want := range map[string]string{
		"old":       "cannot write old: it is read-only",
		"missing/a": "cannot write missing/a: no such file or directory",
		"old/a":     "cannot write old/a: not a directory",
	} {
		_, streamErr := OpenStream(path)
		for _, err := range []error{Replace(path, text("new")), CheckReplace(path), streamErr} {
			if err == nil || err.Error() != want {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
	if err := Replace(".", text("new")); !errors.Is(err, errNotPlain) {
		t.Errorf("a folder: got %v", err)
	}
	must(t, CheckReplace("new"))
	holds(t, "old=old")
}

func TestAFileIsSyncedWholeBeforeItTakesTheOldOnesPlace(t *testing.T) {
	inScratch(t)
	var seen []string
	syncFile = func(file *os.File) error {
		synced, _ := os.ReadFile(file.Name())
		old, _ := os.ReadFile("old")
		seen = append(seen, string(synced)+" beside "+string(old))
		return syscall.EIO
	}
	t.Cleanup(func() { syncFile = (*os.File).Sync })
	err := Replace("old", text("new"))
	if !errors.Is(err, syscall.EIO) || !slices.Equal(seen, []string{"new beside old"}) {
		t.Errorf("synced %q, with %v", seen, err)
	}
	holds(t, "old=old")
}

func TestADraftThatIsStillBeingWrittenIsNotClearedAway(t *testing.T) {
	inScratch(t)
	must(t, Replace("old", func(out io.Writer) error {
		return errors.Join(InFolder(".", func() error { return nil }), text("new")(out))
	}))
	holds(t, ".lock=", "old=new")
}

func TestALinkStaysALink(t *testing.T) {
	inScratch(t)
	must(t, os.Symlink("old", "a"))
	must(t, os.Symlink("unmade", "b"))
	must(t, Replace("a", text("1")))
	must(t, Replace("b", text("2")))
	holds(t, "a=1", "b=2", "old=1", "unmade=2")
}

func TestAStreamChangesNothingUntilItIsWritten(t *testing.T) {
	inScratch(t)
	for _, path := range []string{"old", "new"} {
		s, err := OpenStream(path)
		must(t, err)
		must(t, s.Close())
	}
	holds(t, "old=old")
	for _, path := range []string{"old", "new"} {
		s, err := OpenStream(path)
		must(t, err)
		must(t, text("x")(s))
		must(t, s.Close())
	}
	holds(t, "new=x", "old=x")
}

func TestTheEndOfTheProcessLeavesNoUnfinishedFile(t *testing.T) {
	inScratch(t)
	t.Cleanup(func() { unfinished.abandoned = false })
	_, err := OpenStream("unused")
	must(t, err)
	err = Replace("old", func(out io.Writer) error {
		must(t, text("half")(out))
		Abandon()
		holds(t, "old=old")
		return nil
	})
	if err == nil || Replace("late", text("a")) == nil {
		t.Error("a file was written after the end")
	}
	holds(t, "old=old")
}

func TestOnlyOneAtATimeWorksInAFolderAndCrashedDraftsGo(t *testing.T) {
	inScratch(t)
	must(t, os.WriteFile(draftPrefix+"crashed", nil, 0o600))
	var workers sync.WaitGroup
	for range 8 {
		workers.Go(func() {
			err := InFolder(".", func() error {
				before, err := os.ReadFile("old")
				return errors.Join(err, Replace("old", text(string(before)+"+")))
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	workers.Wait()
	holds(t, ".lock=", "old=old++++++++")
}
