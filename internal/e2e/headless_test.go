//go:build linux

package e2e

import (
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestABuildWithoutCgoNeedsNoLibraryAndRunsTheCommands(t *testing.T) {
	dir := t.TempDir()
	headless := filepath.Join(dir, "hanoi")
	build := exec.Command("go", "build", "-o", headless, root)
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	file, err := elf.Open(headless)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close() //nolint:errcheck // only read
	if libraries, _ := file.ImportedLibraries(); len(libraries) > 0 {
		t.Errorf("it needs %v", libraries)
	}

	for _, c := range []struct{ line, want string }{
		{"./hanoi solve --rings 3 | ./hanoi check -", "Optimal"},
		{"./hanoi run --rings 2 --speed 100 --record run.jsonl --json", `"outcome":"solved"`},
		{"./hanoi audit run.jsonl --json", `"sound":true`},
		{"./hanoi prove --rings 2 --json", `"verdict":"safe"`},
		{"./hanoi; echo exit $?", "no window and no export, as it was made without cgo"},
		{"./hanoi export -o a.png; echo exit $?", "exit 2"},
	} {
		shell := exec.Command("sh", "-c", c.line)
		shell.Dir = dir
		if out, err := shell.CombinedOutput(); err != nil || !strings.Contains(string(out), c.want) {
			t.Errorf("%s: %v: %s", c.line, err, out)
		}
	}
}
