package cli

import (
	"os"
	"strings"
	"testing"
)

func TestVariants(t *testing.T) {
	headless(t)
	for name, text := range map[string]string{
		"game.txt": "# Hanoi ATC game\n# version: 2 towers: ABC variant: cyclic start: AA goal: CC\n" +
			"Move ring 1 from A to B\n",
		"edited.txt": "# Hanoi ATC game\n# version: 2 towers: ABC variant: cyclic start: AA goal: CC\nA -> B\nB -> A\n",
		"broken.txt": "# Hanoi ATC game\n# version: 2 towers: ABC start: AA goal: CC\nMove ring 1 from A to C\n",
		"astray.txt": "A -> B\n",
		"late.txt":   "Solving\n\nA -> B\nB -> C\nA -> B\n\nC -> A\nB -> C\nA -> C\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		line string
		code int
		want string
	}{
		{"solve --variant neighbors --rings 40 --json", 0, `"moves":12157665459056928800,"shortest":true`},
		{"solve --variant neighbours --rings 40 --skip 12157665459056928799", 0, "Move ring 1 from B to C\n"},
		{"solve --variant AB,BA,BC,CB,CD,DC --rings 3 --json", 0, `"goal":"DDD","moves":19`},
		{"solve --variant cyclic --start CAB --goal BBA | check - --variant cyclic", 0, "Optimal for 3 rings"},
		{"solve --variant neighbours --rings 3 | check - --variant neighbours --json", 0, `"verdict":"optimal"`},
		{"solve --variant neighbours --rings 3 | check - --json", 0, `state it with --variant neighbours."],`},
		{"solve --variant neighbours --rings 3 | check - --json", 0, `"minimum":7,"moves":26`},
		{"solve --variant cyclic --rings 3 --goal BBB | check -", 0, "--variant cyclic."},
		{"solve --variant AB,BA,BC,CA,CB --rings 4 | check -", 0, "--variant AB,BA,BC,CA,CB."},
		{"solve --variant neighbours --rings 4 --towers 4 | check -", 0, "--variant neighbours."},
		{"solve --variant neighbours --rings 3 | check - --variant classic --json", 0, `{"expected"`},
		{"solve --rings 3 | check - --variant neighbours --json", 1, `"first_bad_move":1,`},
		{"solve --rings 3 | check - --variant neighbours", 1, "Illegal for 3 rings (inferred)"},
		{"check late.txt --variant neighbours", 1, "Line 7, move 4 (C to A): no ring may go from C to A, since a ring may"},
		{"run late.txt --variant neighbours --json", 1, `"moves":3`},
		{"check astray.txt --variant AB,AC --rings 1 --goal C", 1, "no allowed moves lead there"},
		{"check game.txt --json", 1, `"variant":"cyclic"`},
		{"check edited.txt", 1, "no ring may go from B to A"},
		{"check broken.txt", 2, "line 2: a game of version 2 has"},
		{"run --variant cyclic --rings 3 --record c.jsonl --json", 0, `"outcome":"solved","moves":21`},
		{"audit c.jsonl", 0, "Sound: 21 moves"},
		{"prove c.jsonl --rule none", 1, "c.jsonl"},
		{"run c.jsonl --variant classic", 2, "--variant cannot change a recording's puzzle"},
		{"prove --variant neighbours --rings 3", 0, "Safe"},
		{"prove --variant neighbours --rings 2 --rule none", 1, "--rings 2 --variant neighbours --schedule"},
		{"solve --variant neighbours --rings 41", 2, "too many rings"},
		{"run --variant cyclic --towers 5 --rings 9", 2, "at most 8 rings"},
		{"solve --variant AB,BC --rings 2", 2, "the goal cannot be reached"},
		{"check astray.txt --variant AB --goal C", 2, "the goal cannot be reached"},
		{"solve --variant AB,BB", 2, "starts and ends on one tower"},
		{"solve --variant AB,BD --towers 3", 2, "needs --towers 4"},
	} {
		code, stdout, stderr := hanoi(c.line)
		if code != c.code || !strings.Contains(stdout+stderr, c.want) {
			t.Errorf("%s: exit %d, %s%s; want %d, %s", c.line, code, stdout, stderr, c.code, c.want)
		}
	}
}

func TestARecordingIsHeldToItsVariant(t *testing.T) {
	headless(t)
	hanoi("run --variant cyclic --rings 2 --record c.jsonl")
	text, err := os.ReadFile("c.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for variant, want := range map[string]int{"neighbours": 1, "AB,BC": 1, "AB,BC,CA": 0, "AB,Q": 2} {
		changed := strings.Replace(string(text), `"variant":"cyclic"`, `"variant":"`+variant+`"`, 1)
		if err := os.WriteFile("changed.jsonl", []byte(changed), 0o600); err != nil {
			t.Fatal(err)
		}
		if code, stdout, stderr := hanoi("audit changed.jsonl"); code != want {
			t.Errorf("as %s: exit %d, %s%s", variant, code, stdout, stderr)
		}
		if code, _, stderr := hanoi("run changed.jsonl"); (code == 0) != (want == 0) {
			t.Errorf("flown as %s: exit %d, %s", variant, code, stderr)
		}
	}
}
