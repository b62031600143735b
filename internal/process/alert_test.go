package process

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestOnlyAProgramFromTheFinderShowsAlerts(t *testing.T) {
	null, err := os.Open(os.DevNull)
	if err != nil {
		t.Fatal(err)
	}
	file, err := os.Create(filepath.Join(t.TempDir(), "errors"))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		system string
		parent int
		stderr *os.File
		alerts bool
	}{{"darwin", 1, null, true}, {"darwin", 1, file, false}, {"darwin", 500, null, false}, {"linux", 1, null, false}} {
		if _, alerts := stderrOn(c.system, c.parent, c.stderr).(finderAlert); alerts != c.alerts {
			t.Errorf("%+v: got %v", c, alerts)
		}
	}
}

func TestAnAlertsTextIsAnArgumentAndNoScript(t *testing.T) {
	var args []string
	alert := finderAlert{run: func(cmd *exec.Cmd) error {
		args = cmd.Args
		return nil
	}}
	_, _ = fmt.Fprintln(alert, `hanoi: no "OpenGL"`)
	if args[len(args)-1] != `No "OpenGL".` || strings.Contains(args[2], "OpenGL") {
		t.Errorf("got %q", args)
	}
}
