package gocode_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"hanoi/internal/gocode"
	"hanoi/internal/gocode/explore"
	"hanoi/internal/gocode/load"
	"hanoi/internal/narrate"
)

// whole puts a line before a program's body, which imports what that uses.
func whole(body string) string {
	head := "package main"
	for _, name := range load.Packages() {
		if regexp.MustCompile(`\b` + path.Base(name) + `\.[A-Z]`).MatchString(body) {
			head += fmt.Sprintf("; import %q", name)
		}
	}
	return head + "\n" + body
}

func mustLoad(t *testing.T, text string) *gocode.Program {
	t.Helper()
	p, err := gocode.Load(load.Source{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEachProgramGetsItsVerdict(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/programs.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range archive.Files {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			text := whole(string(f.Data))
			first, _, _ := strings.Cut(string(f.Data), "\n")
			verdict, words, _ := strings.Cut(strings.TrimPrefix(first, "// "), ": ")
			proof := mustLoad(t, text).Prove(t.Context(), explore.Options{MostBytes: 1 << 22})
			c := narrate.GoProof(proof)
			said := fmt.Sprintf("%s. %s %s", c.Title, c.Detail, narrate.GoLeft(proof.Left))
			if string(proof.Verdict) != verdict || !strings.Contains(said, words) {
				t.Fatalf("%s: %s", proof.Verdict, said)
			}
			if proof.Verdict.Fails() {
				expectReplay(t, text, proof)
			}
		})
	}
}

func TestItPrintsWhatTheRealGoDoes(t *testing.T) {
	const name = "testdata/language.go"
	want, err := exec.Command("go", "run", name).Output()
	if err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(name)
	run := mustLoad(t, string(text)).Ordinary(t.Context())
	if run.Outcome != gocode.Solved || run.Output != string(want) {
		t.Errorf("%+v, and it prints\n%s\nand not\n%s", run.Ending, run.Output, want)
	}
}

func TestWhatCannotBeSearchedIsRefusedAtItsLine(t *testing.T) {
	doubling := "const a0 = \"xx\"\n"
	for i := range 60 {
		doubling += fmt.Sprintf("const a%d = a%d + a%d\n", i+1, i, i)
	}
	generic := "type a[T any] struct{}\ntype b[T any] struct{}\nfunc main() { f0[int]() }\nfunc f30[T any]() {}\n"
	for i := range 30 {
		generic += fmt.Sprintf("func f%d[T any]() { f%d[a[T]](); f%[2]d[b[T]]() }\n", i, i+1)
	}
	for body, want := range map[string]string{
		generic:                    "more than 2000 types",
		"func main() {\nx := 1\n}": "line 3: declared and not used: x",
		"func main() {":            "line 2: expected '}', found 'EOF'",
		"import \"os\"\nfunc main() { os.Exit(1) }":       `line 2: the package "os" cannot be searched`,
		"var m sync.Map\nfunc main() {}":                  "line 2: undefined: sync.Map (if Go has it",
		"func main() {\n_ = time.Now()\n}":                "line 3: undefined: time.Now (if Go has it",
		"func main() {\nvar c complex128\n_ = c\n}":       "line 4: complex numbers",
		"func helper() {}":                                "function main is undeclared",
		"func f()\nfunc main() {}":                        "line 2: missing function body",
		"//hanoi:fly AA AB AB\nfunc main() { _ = moves }": "line 2: //hanoi:fly: move 2, A to B",
		"//hanoi:fly AA A\nfunc main() { _ = moves }":     `line 2: //hanoi:fly: move 1 is "A"`,
		"//line other.go:99\nfunc main() { y() }":         "line 3: undefined: y",
		strings.Repeat("//\n", load.MostBytes):            "larger than the limit",
		"var _ = " + strings.Repeat("(", 120_000):         "line 2: exceeded max nesting depth",
		"var _ = " + strings.Repeat("1+", 50_000) + "1":   "line 2: this is nested deeper",
		doubling + "func main() { println(len(a60)) }":    "is too large",
	} {
		_, err := gocode.Load(load.Source{Text: whole(body)})
		if _, typed := errors.AsType[load.Errors](err); !typed || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", body, err, want)
		}
	}
}

func TestASearchThatIsStoppedKnowsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	program := mustLoad(t, whole("func main() { for i := 0; ; i++ {} }"))
	proof := program.Prove(ctx, explore.Options{Progress: func(int) { cancel() }})
	if proof.Verdict != gocode.Unknown || proof.Doubt != gocode.Interrupted {
		t.Errorf("got %+v", proof)
	}
}

func TestAScheduleThatCannotBeFollowedSaysWhatCan(t *testing.T) {
	program := mustLoad(t, whole("func main() { c := make(chan int); go func() { c <- 1 }(); <-c }"))
	for schedule, want := range map[string]string{
		"main,7":        `step 2 is "7", but what can go on there is 1`,
		"main,1,main,1": "comes after the run has ended",
	} {
		if _, err := program.Replay(t.Context(), gocode.ParseSchedule(schedule)); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", schedule, err)
		}
	}
}
