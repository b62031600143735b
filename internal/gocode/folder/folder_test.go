package folder

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"hanoi/internal/gocode/load"
	"hanoi/internal/pack"
	"hanoi/internal/repair"
)

// goRun saves an answer to an exercise, and runs it with the real Go.
func goRun(t *testing.T, e *repair.Exercise, text string) (string, error) {
	t.Helper()
	source, _ := e.Source(text, 0)
	files, err := Files(source)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("go", "run", "-race", ".")
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "CGO_ENABLED=1")
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func TestTheRealGoFliesEverySolution(t *testing.T) {
	for _, e := range pack.Repairs() {
		t.Run(e.ID, func(t *testing.T) {
			t.Parallel()
			if out, err := goRun(t, e, e.Solution); err != nil || !strings.HasSuffix(out, "every ring has landed\n") {
				t.Errorf("%v:\n%s", err, out)
			}
		})
	}
}

func TestTheRealGoCatchesARaceAndACollision(t *testing.T) {
	count, lane := pack.Repairs()[1], pack.Repairs()[2]
	if out, err := goRun(t, count, count.Starter); err == nil || !strings.Contains(out, "DATA RACE") {
		t.Errorf("%v:\n%s", err, out)
	}
	const inTheWay = "package main\nfunc fly(m Move) { m.Lift(); time.Sleep(time.Second); m.Cross(); m.Land() }"
	if out, err := goRun(t, lane, load.Tidy(inTheWay)); err == nil || !strings.Contains(out, "collision: ring") {
		t.Errorf("%v:\n%s", err, out)
	}
}
