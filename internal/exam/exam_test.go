package exam_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/tools/txtar"

	"hanoi/internal/exam"
	"hanoi/internal/movelist"
	"hanoi/internal/narrate"
	"hanoi/internal/recursion"
	"hanoi/solver"
)

// examine uses the Python that HANOI_TEST_PYTHON names, or the usual one.
func examine(t *testing.T, text string, opt exam.Options) (*exam.Report, error) {
	t.Helper()
	opt.Path = filepath.Join(t.TempDir(), "my solver.py")
	opt.Python = os.Getenv("HANOI_TEST_PYTHON")
	if err := os.WriteFile(opt.Path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return exam.Examine(t.Context(), opt)
}

func mustExamine(t *testing.T, text string, opt exam.Options) *exam.Report {
	t.Helper()
	r, err := examine(t, text, opt)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func programs(t *testing.T) map[string]string {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/programs.txt")
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]string{}
	for _, f := range archive.Files {
		all[f.Name] = string(f.Data)
	}
	return all
}

func comment(text, key string) string {
	if m := regexp.MustCompile("# " + key + ": (.*)").FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}

func summary(run *exam.Run) string {
	said := string(run.Verdict)
	if run.Rings > 0 && run.Verdict != exam.Silent {
		said += fmt.Sprintf(" rings=%d", run.Rings)
	}
	if run.Line() > 0 {
		said += fmt.Sprintf(" line=%d", run.Line())
	}
	if run.Sure && run.Fault != nil && run.Fault.Kind != recursion.Stopped {
		said += fmt.Sprintf(" call=%v", run.Fault.Call)
	}
	return said
}

func TestEachProgramGetsItsVerdict(t *testing.T) {
	for name, text := range programs(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := mustExamine(t, text, exam.Options{Call: comment(text, "call")})
			if got, want := summary(r.Telling), comment(text, "want"); got != want {
				t.Errorf("got %s, want %s:\n%s", got, want, narrate.ScriptInFull(r))
			}
			for _, run := range r.Runs {
				walk(t, run)
			}
		})
	}
}

// walk steps through a run and back. It must meet the same lines both ways, and make the legal moves.
func walk(t *testing.T, run *exam.Run) {
	t.Helper()
	var seen []string
	p := recursion.Start(run.Trace)
	for ; !p.AtEnd(); p = p.Next() {
		seen = append(seen, narrate.OwnStep(p, recursion.Python).Title)
		if p.At(recursion.Moves) && p.Current().Step().Move != run.Moves[p.Made()-1] {
			t.Fatalf("move %d is %v", p.Made(), p.Current().Step().Move)
		}
	}
	if run.Verdict.Good() && p.Made() != uint64(len(run.Moves)) {
		t.Errorf("the trace has %d of %d moves", p.Made(), len(run.Moves))
	}
	for i := len(seen) - 1; i >= 0; i-- {
		p = p.Previous()
		if got := narrate.OwnStep(p, recursion.Python).Title; got != seen[i] {
			t.Fatalf("step %d is %q forwards and %q backwards", i, seen[i], got)
		}
	}
}

func TestAMoveIsTiedToTheLineThatMakesIt(t *testing.T) {
	for name, want := range map[string]string{
		"asks":              "line 5 of tower(k=2, a='A', b='C', c='B'), 2 deep",
		"one line of moves": "line 5 of h(n=2, a='A', b='C', c='B'), 2 deep",
		"a generator":       "line 6 of steps(n=2, a='A', b='C', c='B'), 2 deep",
		"no recursion":      "line 5 of my solver.py, 1 deep",
	} {
		run := mustExamine(t, programs(t)[name], exam.Options{Puzzle: movelist.Options{Rings: 2}}).Telling
		p := recursion.AtMove(run.Trace, 2)
		got := fmt.Sprintf("line %d of %v, %d deep", p.Current().Step().Line+1, p.Current().Call, len(p.Stack))
		if got != want {
			t.Errorf("%s: move 2 is at %s", name, got)
		}
	}
}

func TestVariablesAreThoseOfTheMoment(t *testing.T) {
	run := mustExamine(t, programs(t)["states only, with pauses"], exam.Options{}).Run(3)
	got := fmt.Sprint(recursion.AtMove(run.Trace, 4).Current().Step().Variables)
	if !strings.Contains(got, "{A []} {B [2, 1]} {C [3]}") {
		t.Errorf("at move 4 the variables are %s", got)
	}
}

func TestWhatIsStatedIsJudged(t *testing.T) {
	neighbours := solver.Neighbours()
	for _, c := range []struct {
		program string
		stated  movelist.Options
		want    string
	}{
		{"asks", movelist.Options{Rings: 1}, "optimal rings=1"},
		{"asks", movelist.Options{Goal: solver.Stack(2, 1)}, "unfinished rings=2 line=7 call=my solver.py"},
		{"asks", movelist.Options{Variant: &neighbours}, "illegal rings=1 line=5 call=tower(k=1, a='A', b='C', c='B')"},
		{"the long way", movelist.Options{Variant: &neighbours}, "optimal rings=5"},
		{"own count, and a wait for Enter", movelist.Options{Rings: 5}, "unfinished rings=5"},
	} {
		r := mustExamine(t, programs(t)[c.program], exam.Options{Puzzle: c.stated})
		if got := summary(r.Telling); got != c.want {
			t.Errorf("%s: got %s, want %s", c.program, got, c.want)
		}
	}
}

func TestAProgramIsReadAsWindowsSavesIt(t *testing.T) {
	text := strings.ReplaceAll(programs(t)["first call keeps the target"]+"# größer\n", "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, saved := range []string{text, "\ufeff" + text, wide} {
		r := mustExamine(t, saved, exam.Options{})
		if r.Telling.Line() != 5 || r.Source.Lines[8] != "# größer" {
			t.Errorf("got %s, with lines %q", summary(r.Telling), r.Source.Lines)
		}
	}
}

func TestAWrongCallIsTheUsersMistakeAndNoVerdict(t *testing.T) {
	_, err := examine(t, programs(t)["returns its moves"], exam.Options{Call: "hanoi({n})"})
	if err == nil || !strings.Contains(err.Error(), "NameError") {
		t.Errorf("got %v", err)
	}
}

func TestTheWordsSayWhatToDo(t *testing.T) {
	for name, want := range map[string]string{
		"returns its moves":           `--call "plan({n})"`,
		"no return":                   "with n = 1, 0, -1, -2… Line 4 looks like a base case, but no return follows it.",
		"skips its base case":         "Line 8 takes n from 2 to 0.",
		"Python 2":                    "Python cannot read line 3. SyntaxError: Missing parentheses",
		"first call keeps the target": "Line 5 puts ring 1 in the way.",
	} {
		if got := narrate.ScriptInFull(mustExamine(t, programs(t)[name], exam.Options{})); !strings.Contains(got, want) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestWhatCannotBeJudgedIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		programs(t)["asks for the towers too, and is called"]:    `line 6 needs more input than the count of rings`,
		"def f(n):\n  if n:\n    f(n - 1); print('*' * n)\nf(3)": "what it prints cannot be read",
	} {
		if _, err := examine(t, text, exam.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
