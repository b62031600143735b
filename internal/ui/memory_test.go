package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/internal/store"
)

// awaitsFile waits until a file holds some text, while the window stays open.
func (u *user) awaitsFile(path, text string) {
	u.Helper()
	for range 6000 {
		if got, _ := os.ReadFile(path); strings.Contains(string(got), text) {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	u.Fatalf("%q never comes in %s", text, path)
}

func TestPreferencesAreSavedWithoutAQuit(t *testing.T) {
	folder := store.Folder(t.TempDir())
	u := launch(t, options(3, folder))
	u.press(fyne.KeyUp)
	u.awaitsFile(folder.Path(store.PreferencesFile), `"rings":4`)
}

func TestOnlyASizeThatTheUserChoseIsRemembered(t *testing.T) {
	screen := fyne.NewSize(1920, 1080)
	for name, forced := range map[string]fyne.Size{"minimised": {}, "made full by the desktop": screen} {
		folder := store.Folder(t.TempDir())
		u := launch(t, options(3, folder))
		u.settings.screens = []fyne.Size{screen}
		u.win.Resize(fyne.NewSize(900, 600))
		u.settings.Layout(nil, forced)
		u.quit()
		if got := folder.Preferences(); got.Width != 900 || got.Height != 600 {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestADamagedFileIsAnnouncedAndKept(t *testing.T) {
	for file, want := range map[store.Thing]string{
		store.PreferencesFile: "The file of your settings is damaged",
		store.ResultsFile:     "The file of your results is damaged",
	} {
		folder := store.Folder(t.TempDir())
		const cutShort = `{"version": 1, "be`
		if err := os.WriteFile(folder.Path(file), []byte(cutShort), 0o600); err != nil {
			t.Fatal(err)
		}
		u := launch(t, options(1, folder))
		u.awaits(want)
		u.press(fyne.KeyUp, "++++++", "abacbc")
		u.rest()
		u.quit()
		paths, _ := filepath.Glob(filepath.Join(string(folder), "*"))
		isTheCopy := func(path string) bool {
			text, _ := os.ReadFile(path)
			return string(text) == cutShort
		}
		if !slices.ContainsFunc(paths, isTheCopy) {
			t.Errorf("%s is not among %v", file, paths)
		}
	}
}

func TestAResultThatCannotBeSavedIsSaidAndSavedLater(t *testing.T) {
	parent := filepath.Join(t.TempDir(), "config")
	folder := store.Folder(filepath.Join(parent, "hanoi-atc"))
	opt := options(1, folder)
	opt.Plan.Conditions.Speed = 100
	u := launch(t, opt)
	if err := os.WriteFile(parent, nil, 0o600); err != nil { // a file is in the folder's way
		t.Fatal(err)
	}
	u.press("ac")
	u.rest()
	for !slices.ContainsFunc(u.notices.trouble, func(n store.News) bool { return n.Thing == store.ResultsFile }) {
		u.receive()
	}
	u.sees("not saved")
	if err := os.Remove(parent); err != nil {
		t.Fatal(err)
	}
	u.quit()
	if got := folder.Results(); len(got.Best) != 1 || u.results[0].SaveErr != nil {
		t.Errorf("got %+v, with %v", got, u.results[0].SaveErr)
	}
}
