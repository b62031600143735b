//go:build linux

package cli

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"strings"
	"testing"

	"hanoi/atc"
	"hanoi/internal/audit"
	"hanoi/internal/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folder returns the contents of every file in the working folder.
func folder(t *testing.T) map[string]string {
	entries, err := os.ReadDir(".")
	must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		text, _ := os.ReadFile(entry.Name())
		files[entry.Name()] = string(text)
	}
	return files
}

func TestARefusedCommandTouchesNothing(t *testing.T) {
	headless(t)
	const list = "A->B\nA->C\nB->C\n"
	must(t, os.WriteFile("list.txt", []byte(list), 0o644))
	must(t, os.WriteFile("list.gif", []byte(list), 0o644))
	must(t, os.WriteFile("old.jsonl", []byte("old"), 0o644))
	must(t, os.WriteFile("marked.png", []byte("old"), 0o444))
	must(t, os.Symlink("list.txt", "soft.png"))
	must(t, os.Link("list.txt", "hard.png"))
	before := folder(t)

	for line, want := range map[string]string{
		"export -o marked.png":                     "cannot write marked.png: it is read-only",
		"export -o missing/a.png":                  "cannot write missing/a.png: no such file",
		"export list.gif -o list.gif":              "-o would write over list.gif, which is the input",
		"export list.txt -o soft.png":              "which is the input",
		"export list.txt -o hard.png":              "which is the input",
		"export - -o hard.png":                     "which is the input",
		"run --record marked.png":                  "--record: cannot write marked.png: it is read-only",
		"run --record old.jsonl --trace missing/t": "--trace: cannot write missing/t",
		"run --record new.jsonl --trace missing/t": "--trace: cannot write missing/t",
		"run --trace old.jsonl --record missing/r": "--record: cannot write missing/r",
		"run --record new --trace ./new":           "which is also written by --record",
		"run --record old.jsonl --skip 99":         "--skip 99",
		"run - --record list.txt":                  "--record would write over list.txt, which is the input",
		"run - --trace soft.png":                   "which is the input",
		"run soft.png --record hard.png":           "which is the input",
		"--record old.jsonl":                       "no display",
	} {
		stdin, err := os.Open("list.txt")
		must(t, err)
		var out, errs bytes.Buffer
		code := Main(strings.Fields(line), stdin, &out, &errs)
		must(t, stdin.Close())
		if code != failure || !strings.Contains(errs.String(), want) {
			t.Errorf("hanoi %s: exit %d with %q, want %q", line, code, &errs, want)
		}
		if after := folder(t); !maps.Equal(before, after) {
			t.Fatalf("hanoi %s leaves %q", line, after)
		}
	}
}

func TestAFullDiskIsAnError(t *testing.T) {
	headless(t)
	for _, line := range []string{
		"run --rings 2 --speed 100 --trace /dev/full",
		"run --rings 2 --record /dev/full",
		"run --rings 30 --limit 4000000 --record /dev/full", // and it stops at once
	} {
		code, _, errs := hanoi(line)
		if code != failure || !strings.Contains(errs, "cannot write /dev/full: no space left on device") {
			t.Errorf("hanoi %s: exit %d with %q", line, code, errs)
		}
	}
}

func TestTheSummaryDoesNotWriteOverARecordingOnStdout(t *testing.T) {
	headless(t)
	stdout, err := os.Create("out")
	must(t, err)
	code := Main(strings.Fields("run --rings 2 --record out"), nil, stdout, os.Stderr)
	must(t, stdout.Close())
	recording, summary, _ := strings.Cut(folder(t)["out"], "Solved in 3 moves")
	v, err := audit.Read(strings.NewReader(recording))
	if code != success || err != nil || !v.Sound || summary == "" {
		t.Errorf("exit %d; the audit says %+v, %v", code, v, err)
	}
}

func TestARecordingOfAnUnknownRuleFliesAnewUnderATCAndSaysSo(t *testing.T) {
	headless(t)
	hanoi("run --rings 2 --record r.jsonl")
	other := strings.Replace(folder(t)["r.jsonl"], `"atc"`, `"honour"`, 1)
	must(t, os.WriteFile("r.jsonl", []byte(other), 0o644))
	code, out, errs := hanoi("run r.jsonl")
	if code != success || !strings.Contains(out, "Solved") || !strings.Contains(errs, `rule, "honour"`) {
		t.Errorf("exit %d with %q and %q", code, out, errs)
	}
	code, out, errs = hanoi("prove r.jsonl")
	if code != failure || out != "" || !strings.Contains(errs, "cannot search that") {
		t.Errorf("prove: exit %d with %q and %q", code, out, errs)
	}
}

func TestTheWindowDoesNotRecordOverItsOwnFiles(t *testing.T) {
	headless(t)
	t.Setenv("DISPLAY", "unused") // it is refused before a window is opened
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	own := store.UserFolder()
	must(t, os.Mkdir(string(own), 0o700))
	t.Chdir(string(own))
	must(t, os.WriteFile(own.Path(store.GameFile), []byte("old"), 0o600))
	for _, path := range own.Files() {
		code, _, errs := hanoi("--record " + path)
		if code != failure || !strings.Contains(errs, "which the window keeps") {
			t.Errorf("%s: exit %d with %q", path, code, errs)
		}
	}
	if files := folder(t); !maps.Equal(files, map[string]string{string(store.GameFile): "old"}) {
		t.Errorf("the folder holds %q", files)
	}
}

type closedStream struct{}

func (closedStream) Write([]byte) (int, error) { return 0, errors.New("the handle is invalid") }

func TestWithNothingToSayNoStdoutIsNeeded(t *testing.T) {
	c := &call{stdout: closedStream{}}
	if err := c.conclude(&atc.Frame{Ending: atc.Ending{Outcome: atc.Stopped}}, nil, ""); err != nil {
		t.Error(err)
	}
}

func TestTheFindersArgumentIsPassedOver(t *testing.T) {
	headless(t)
	if _, _, errs := hanoi("-psn_0_123456"); !strings.Contains(errs, "no display") {
		t.Errorf("got %q", errs)
	}
}

func TestAVerdictStandsIfItsRecordingFails(t *testing.T) {
	code, out, errs := hanoi("prove --rule none --record /dev/full")
	if code != failure || !strings.Contains(out, "Collision") || !strings.Contains(errs, "no space left") {
		t.Errorf("exit %d with %q and %q", code, out, errs)
	}
}

func TestTheCommandThatProvePrintsReplays(t *testing.T) {
	headless(t)
	hanoi("run --rings 3 --threads 1 --record one.jsonl")
	must(t, os.WriteFile("-x.txt", []byte("A->B\nA->C\nB->C\n"), 0o644))
	for _, line := range []string{"prove one.jsonl --rule none --threads 6", "prove --rule none -- -x.txt"} {
		_, out, _ := hanoi(line)
		_, command, _ := strings.Cut(out, "  hanoi ")
		if code, out, errs := hanoi("run " + command); code != negative || !strings.Contains(out, "Collision") {
			t.Errorf("%s: run %s: exit %d with %q and %q", line, command, code, out, errs)
		}
	}
}
