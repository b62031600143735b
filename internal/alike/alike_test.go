package alike

import (
	"strings"
	"testing"
)

const python = `def hanoi(n, a, c, b):
    if n == 0:
        return
    hanoi(n - 1, a, b, c)
    print(f"{a} -> {c}")
    hanoi(n - 1, b, c, a)

n = int(input())
hanoi(n, "A", "C", "B")
`

const golang = `package main

import "sync"

type lane struct{ mu sync.Mutex }

func fly(m Move, l *lane) {
	l.mu.Lock()
	m.Cross()
	l.mu.Unlock()
}

func main() {
	for _, m := range moves {
		go fly(m, &lane{})
	}
}
`

func TestACopyIsAlike(t *testing.T) {
	const disguised = "# my own work\ndef solve(k,\n    x, y, z):\n\t'''Moves them.'''\n\tif k==0: return  # none\n" +
		"\tsolve(k-1,x,z,y); print(f'{x} -> {y}')\n\n\tsolve(k-1,z,y,x)\ncount=int(input())\nsolve(count,'A','C','B')"
	if Of(python, ".py") != Of(disguised, ".py") {
		t.Error("the Python is not")
	}
	renamed := strings.NewReplacer(
		"mu",
		"guard",
		"fly",
		"go1",
		"(m Move",
		"(\n\tone Move",
		"m.Cross()",
		"one.Cross() // over",
		`import "sync"`,
		"import (\n\t\"sync\"\n)",
		"*lane)",
		"*lane, /* shared */\n)",
	).Replace(
		golang,
	)
	if Of(golang, ".go") != Of(renamed, ".go") {
		t.Error("the Go is not")
	}
}

func TestAnotherProgramIsNot(t *testing.T) {
	for _, change := range [][]string{
		{"a, b, c)", "a, c, b)"}, {"== 0", "== 1"}, {"{a} -> {c}", "{c} -> {a}"}, {"    print", "        print"},
		{"Lock", "Unlock", "Unlock", "Lock"}, {"go fly", "fly"}, {"Mutex", "RWMutex"},
	} {
		r := strings.NewReplacer(change...)
		if Of(python, ".py") == Of(r.Replace(python), ".py") && Of(golang, ".go") == Of(r.Replace(golang), ".go") {
			t.Errorf("%q changes nothing", change)
		}
	}
	if Of("# to do\n", ".py") != (Print{}) {
		t.Error("a file with no code has a print")
	}
}

func FuzzOf(f *testing.F) {
	f.Add(python)
	f.Add(golang)
	f.Fuzz(func(t *testing.T, text string) {
		for _, extension := range []string{".py", ".go"} {
			if Of(text, extension) != Of(text+"\n", extension) && !strings.HasSuffix(text, `\`) {
				t.Errorf("a last line end changes %q", text)
			}
		}
	})
}
