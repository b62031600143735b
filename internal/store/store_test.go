package store

import (
	"maps"
	"os"
	"path/filepath"
	"testing"
)

// The file in testdata was stored by release 1.0, and must always open whole.
func TestPreferencesOfRelease10OpenWhole(t *testing.T) {
	want := Preferences{Rings: 4, Speed: 2, Width: 960, Height: 640, Theme: "light"}
	if got := Folder("testdata/release-1.0").Preferences(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestDamagedPreferencesGiveTheDefaults(t *testing.T) {
	for _, text := range []string{
		``, `null`, `[1,"a"]`, `{"rings":9,"spe`, `{"rings":"9"}`,
		`{"rings":65}`, `{"rings":0}`, `{"speed":0}`, `{"speed":101}`, `{"width":1e9}`, `{"height":-5}`,
	} {
		f := Folder(t.TempDir())
		if err := os.WriteFile(f.Path(preferencesFile), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := f.Preferences(); got != Defaults() {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func TestTwoWindowsKeepEachOthersPreferences(t *testing.T) {
	f := Folder(t.TempDir())
	atLaunch := f.Preferences()
	first, second, want := atLaunch, atLaunch, atLaunch
	first.Rings, want.Rings = 9, 9
	second.Theme, want.Theme = "light", "light"
	for _, p := range []Preferences{first, second} {
		if err := f.SavePreferences(atLaunch, p); err != nil {
			t.Fatal(err)
		}
	}
	if got := f.Preferences(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestResultsOnlyGetBetter(t *testing.T) {
	f := Folder(t.TempDir())
	if err := os.WriteFile(f.Path(resultsFile), []byte(`{"best":{"3":`), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, r := range []Results{Results{}.WithBest(3, 9).WithBest(4, 20), Results{}.WithBest(3, 7).WithBest(4, 21)} {
		if err := f.SaveResults(r); err != nil {
			t.Fatal(err)
		}
	}
	if got := f.Results().Best; !maps.Equal(got, map[int]uint64{3: 7, 4: 20}) {
		t.Errorf("got %v", got)
	}
	if aside, _ := filepath.Glob(f.Path("results-*.json")); len(aside) != 1 {
		t.Errorf("the damaged file is kept as %v", aside)
	}
}

func TestAFolderIsUsedOnceAWindowHasClosed(t *testing.T) {
	f := Folder(filepath.Join(t.TempDir(), "hanoi"))
	before := f.Unused()
	if err := f.SavePreferences(Defaults(), Defaults()); err != nil || !before || f.Unused() {
		t.Errorf("got %v, %v, %v", err, before, f.Unused())
	}
}
