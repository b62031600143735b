//go:build linux

package python

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func start(ctx context.Context, t *testing.T, text string, timeout time.Duration) (*Run, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "json.py") // the tracer must not import it
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	source, err := ReadSource(path)
	if err != nil {
		t.Fatal(err)
	}
	python, err := Find(t.Context(), os.Getenv("HANOI_TEST_PYTHON"))
	if err != nil {
		t.Fatal(err)
	}
	return python.Run(ctx, Job{Source: source, Rings: 3, Timeout: timeout})
}

func run(t *testing.T, text string, timeout time.Duration) *Run {
	t.Helper()
	r, err := start(t.Context(), t, text, timeout)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestEveryRunEnds(t *testing.T) {
	const short, long = 2 * time.Second, time.Minute
	for _, c := range []struct {
		text    string
		timeout time.Duration
		want    string
	}{
		{"x = 1\nwhile x:\n  x += 1\n  x -= 1", short, "time 2"},
		{"import time\ntime.sleep(999)", short, "time 2"},
		{"x = 1\nx = 9**9**(8 + x)", short, "time 2"},
		{"while 1:\n  try:\n    while 1: pass\n  except BaseException: pass", short, "time 3"},
		{"import threading\nthreading.Thread(target=threading.Event().wait).start()", short, "time 0"},
		{"while 1:\n  print('x' * 9999)", long, "flood 1"},
		{"def f():\n  try: f()\n  except RecursionError: f()\nf()", long, "deep 2"},
		{"x = 1\nx = bytes(2**33) + b'.'", long, "crash 2"},
		{"import os\nos.abort()", long, "crash 2"},
		{"import sys\nsys.exit(3)", long, "crash 2"},
		{"import sys\nsys.exit()", long, "done 0"},
		{"import os\nos._exit(0)", long, "done 0"},
		{"x = 1\n\x00", long, "syntax"},
	} {
		t.Run(c.text, func(t *testing.T) {
			t.Parallel()
			end := run(t, c.text, c.timeout).Ending
			if got := fmt.Sprint(end.How, " ", end.Line); !strings.HasPrefix(got, c.want) {
				t.Errorf("got %+v, want %s", end, c.want)
			}
		})
	}
}

const parent = `import os, subprocess, sys, time
nap = [sys.executable, "-c", "import time; time.sleep(99)"]
print(os.getpid(), subprocess.Popen(nap).pid, subprocess.Popen(nap, start_new_session=True).pid)
child = os.fork()
if child == 0:
    time.sleep(99)
print(child)
`

func TestNoProcessIsLeft(t *testing.T) {
	for _, last := range []string{"", "time.sleep(99)", "1/0"} {
		pids := strings.Fields(string(run(t, parent+last, 3*time.Second).Output))
		if len(pids) != 4 {
			t.Fatalf("the program has printed %q", pids)
		}
		for _, pid := range pids {
			for tries := 0; isAlive(pid); tries++ {
				if tries == 1000 {
					t.Fatalf("after %q, process %s of %s lives on", last, pid, pids)
				}
				time.Sleep(10 * time.Millisecond)
			}
		}
	}
}

// isAlive is false for a process that has ended, even if nobody has waited for it.
func isAlive(pid string) bool {
	command, _ := os.ReadFile(filepath.Join("/proc", pid, "cmdline"))
	return len(command) > 0
}

func TestARunCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := start(ctx, t, "while 1: pass", time.Hour); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestALongRunIsFollowedOnlySoFar(t *testing.T) {
	r := run(t, "for i in range(40000):\n  print(i)", time.Minute)
	last := r.Events[len(r.Events)-1]
	if last.Kind != Enough || len(r.Events) > mostEvents+5 || !strings.HasSuffix(string(r.Output), "\n39999\n") {
		t.Errorf("%d events, the last %+v, and %d bytes", len(r.Events), last, len(r.Output))
	}
}

func TestWithNoPythonTheMessageSaysHowToGetIt(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := Find(t.Context(), ""); err == nil || !strings.Contains(err.Error(), "python.org") {
		t.Errorf("got %v", err)
	}
	if _, err := Find(t.Context(), "/bin/true"); err == nil || !strings.Contains(err.Error(), "not Python 3.9") {
		t.Errorf("got %v", err)
	}
}
