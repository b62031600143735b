package e2e

import (
	"go/build"
	"slices"
	"strings"
	"testing"
)

func imports(t *testing.T, dir string) []string {
	t.Helper()
	p, err := build.ImportDir("../../"+dir, 0)
	if err != nil {
		t.Fatal(err)
	}
	return p.Imports
}

func TestImportsRunOneWay(t *testing.T) {
	for dir, allowed := range map[string][]string{
		"solver":             {},
		"flight":             {"hanoi/solver"},
		"atc":                {"hanoi/solver", "hanoi/flight"},
		"render":             {"hanoi/solver", "hanoi/flight", "hanoi/atc", "hanoi/internal/sketch", "fyne.io/fyne/v2", "fyne.io/fyne/v2/widget"},
		"internal/recording": {"golang.org/x/text/encoding/unicode", "golang.org/x/text/transform"},
		"internal/audit":     {"hanoi/internal/recording"},
	} {
		for _, path := range imports(t, dir) {
			if standard := !strings.Contains(path, ".") && !strings.HasPrefix(path, "hanoi"); !standard && !slices.Contains(allowed, path) {
				t.Errorf("%s imports %s", dir, path)
			}
		}
	}
}

func TestATCAndFlightsTakeNoLocks(t *testing.T) {
	for _, path := range append(imports(t, "atc"), imports(t, "flight")...) {
		if strings.HasPrefix(path, "sync") {
			t.Errorf("%s is imported", path)
		}
	}
}
