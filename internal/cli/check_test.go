package cli

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
)

// given runs a command on a text, and returns all that it prints.
func given(text, line string) (code int, said string) {
	var out bytes.Buffer
	code = Main(strings.Fields(line), strings.NewReader(text), &out, &out)
	return code, out.String()
}

// countdown is what a solver with no base case prints, before its first call ever returns.
func countdown(from, step int) (text string) {
	for i := range 900 {
		text += fmt.Sprintf("Move disk %d from A to %c\n", from+i*step, "CB"[i%2])
	}
	return text + "RecursionError: maximum recursion depth exceeded\n"
}

func TestWhatIsSaidOfAText(t *testing.T) {
	const (
		source = "package main\n\nfunc main() {\n\tprintln(\"disk 1 from A to C\")\n}\n"
		game   = "# Hanoi ATC game\n# towers: 3 start: AA goal: CC\nMove ring 1 from A to B\n"
		won    = game + "Move ring 2 from A to C\nMove ring 1 from B to C\n"
	)
	headless(t)
	for _, c := range []struct {
		text, line string
		code       int
		want       string
	}{
		{source, "check -", 2, "seems to be a program and not what it prints.\nRun it"},
		{source, "prove -", 2, "seems to be a program"},
		{source, "run -", 2, "seems to be a program"},
		{" \n", "check -", 2, "the text is empty\n"},
		{"A -> C\n", "run -", 0, "For 1 ring from A to C (inferred), this list is optimal"},
		{"take 1 from 0 to 1\ntake 2 from 0 to 1\ntake 1 from 2 to 1\n", "check -", 1,
			"Line 2, move 2 (A to B): ring 2 cannot go on top of the smaller ring 1 on tower B."},
		{countdown(3, -1), "check -", 1, "Illegal for 3 rings"},
		{countdown(3, -1), "check -", 1, "Line 4 is the first to name a ring that does not exist, ring 0."},
		{countdown(-1, -1), "check -", 1, "Line 1, move 1 (A to C): there is no ring -1."},
		{countdown(3, 1), "check -", 1, "Illegal for 3 rings"},
		{"A -> C\nA -> C\n", "check - --json", 1, `"expected":"ring 2 from A to B"`},
		{"", "solve --start BA --goal CC --limit 2", 0,
			"Move ring 2 from A to C  # towers: 3 start: BA goal: CC\nMove ring 1 from B to C\n"},

		{won, "check -", 0, "Optimal for 2 rings from A to C.\n"},
		{won, "check - --goal BB", 1, "Unfinished for 2 rings from A to B.\n"},
		{won, "check - --explain", 0, "3  move"},
		{"# Hanoi ATC game\n# towers: 3 start: AA goal: CC\n", "check - --explain", 1, "Unfinished for 2 rings"},
		{won + "# well done, me\n", "check -", 0, "Optimal for 2 rings from A to C.\n"},
		{game + "Move ring 2 from A to B\n", "check -", 1, "Line 4, move 2"},
		{won + "# variant: cyclic\n", "check -", 2, `line 6: a saved game has no setting "variant"`},
		{won + "# variant: cyclic\n", "run - --rings 2", 2, `no setting "variant"`},
		{won + "# version: 3\n", "check -", 2, "needs a newer Hanoi ATC"},
	} {
		if code, said := given(c.text, c.line); code != c.code || !strings.Contains(said, c.want) {
			t.Errorf("%s of %.40q: exit %d with\n%s", c.line, c.text, code, said)
		}
	}
}
