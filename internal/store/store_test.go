package store

import (
	"os"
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
