package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// answerOn runs a command with --json on a file, and returns its exit code, its object and its errors.
func answerOn(t *testing.T, name, text string, args ...string) (int, map[string]any, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	var out, errs bytes.Buffer
	code := Main(append(args, path, "--json"), nil, &out, &errs)
	var object map[string]any
	if err := json.Unmarshal(out.Bytes(), &object); err != nil && code != failure {
		t.Fatalf("%v in %q", err, &out)
	}
	return code, object, errs.String()
}

const carelessGo = "\ufeffpackage main\r\nimport \"fmt\"\r\nfunc main() {\r\n\tfmt.Println(len(moves))\r\n" +
	"\tdone := make(chan bool)\r\n\tfor _, m := range moves {\r\n" +
	"\t\tgo func() { m.Lift(); m.Cross(); m.Land(); done <- true }()\r\n\t}\r\n\tfor range moves { <-done }\r\n}\r\n"

func TestAGoProgramIsSearchedAndItsFailureReplayed(t *testing.T) {
	code, proof, _ := answerOn(t, "a.go", carelessGo, "prove", "--rings", "3")
	if code != negative || proof["verdict"] != "misordered" || fmt.Sprint(proof["lines"]) != "[7]" {
		t.Fatalf("exit %d, %v", code, proof)
	}
	schedule := strings.ReplaceAll(strings.Trim(fmt.Sprint(proof["schedule"]), "[]"), " ", ",")
	code, run, _ := answerOn(t, "a.go", carelessGo, "run", "--rings", "3", "--schedule", schedule)
	if code != negative || run["outcome"] != "misordered" || run["output"] != "7\n" || run["reason"] != proof["reason"] {
		t.Errorf("exit %d, %v", code, run)
	}
	code, proof, _ = answerOn(t, "a.go", carelessGo, "prove", "--rings", "1")
	if code != success || proof["verdict"] != "safe" || proof["gain"] != 1.0 {
		t.Errorf("exit %d, %v", code, proof)
	}
}

func TestAPythonProgramIsChecked(t *testing.T) {
	const text = "def h(n, a, b, c):\n  if n:\n    h(n-1, a, c, b)\n    print(a, '->', b)\n    h(n-1, c, a, b)\n"
	code, got, _ := answerOn(t, "a.py", text, "check", "--call", "h({n}, 'A', 'C', 'B')")
	if code != negative || got["rings"] != 2.0 || got["source_line"] != 5.0 ||
		got["call"] != "h(n=2, a='A', b='C', c='B')" {
		t.Errorf("exit %d, %v", code, got)
	}
}

func TestProgramsRefuseWhatIsNotForThem(t *testing.T) {
	for _, c := range []struct{ name, text, args, want string }{
		{"a.go", "package main\nfunc main() { x }", "prove", "a.go:2:15: undefined: x"},
		{"a.go", carelessGo, "prove --rule locks", "--rule cannot go with a Go program"},
		{"a.go", carelessGo, "run --rings 20", "flies 1 to 255 moves"},
		{"a.go", carelessGo, "run --schedule 9", `--schedule: step 1 is "9"`},
		{"a.txt", "A C", "check --call f()", "--call needs a FILE that is a Python program"},
		{"a.txt", "A C", "check --timeout 1s", "--timeout needs"},
		{"a.py", "", "check --python no-such", "--python no-such: there is no such program"},
	} {
		if code, _, errs := answerOn(
			t,
			c.name,
			c.text,
			strings.Fields(c.args)...); code != failure ||
			!strings.Contains(errs, c.want) {
			t.Errorf("%s: exit %d, %s", c.args, code, errs)
		}
	}
}
