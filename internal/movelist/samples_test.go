package movelist_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/internal/judge"
	"hanoi/internal/movelist"
	"hanoi/solver"
)

// outcome sums up what is made of a text: "optimal 3 7", "illegal 2" or "refused: …".
func outcome(text string, opt movelist.Options) string {
	l, err := movelist.Read(strings.NewReader(text), opt)
	switch {
	case err != nil:
		return "refused: " + err.Error()
	case l.Attempt.Fault != nil:
		return fmt.Sprint(judge.Illegal, " ", l.Attempt.Fault.Index+1)
	}
	return fmt.Sprint(judge.Judge(l.Attempt).Verdict, " ", l.Attempt.Puzzle.Rings(), l.Count)
}

// is reports whether an outcome is the one wanted. Of a refusal, some words are enough.
func is(got, want string) bool {
	if words, refusal := strings.CutPrefix(want, "refused"); refusal {
		return strings.HasPrefix(got, "refused") && strings.Contains(got, strings.TrimPrefix(words, ": "))
	}
	return got == want
}

func sample(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func solution(rings int) []solver.Move {
	return slices.Collect(solver.Solve(solver.Classic(rings, 3)).Moves(0))
}

// resaved are the ways in which an editor or a shell saves the same text.
var resaved = map[string]func(string) string{
	"as it is":         func(text string) string { return text },
	"CR LF":            func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
	"CR":               func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
	"no last line end": func(text string) string { return strings.TrimRight(text, "\n") },
	"trailing spaces":  func(text string) string { return strings.ReplaceAll(text, "\n", " \t\n") },
	"blank lines":      func(text string) string { return "\n\n" + text + "\n\n" },
}

func TestSamples(t *testing.T) {
	for _, folder := range []string{".", "hard"} {
		rows := strings.Split(strings.TrimSpace(sample(t, folder+"/expected.tsv")), "\n")
		for _, row := range rows[1:] {
			cells := strings.Split(row, "\t")
			name, verdict, firstBad := cells[0], cells[2], cells[5]
			rings, _ := strconv.Atoi(strings.TrimPrefix(cells[1], "--rings "))
			text := sample(t, folder+"/"+name)
			for how, resave := range resaved {
				if strings.Contains(text, "\r") && how != "as it is" {
					continue
				}
				got := outcome(resave(text), movelist.Options{Rings: rings})
				right := got == strings.Join(cells[2:5], " ")
				switch verdict {
				case "illegal":
					right = got == "illegal "+firstBad
				case "refused":
					right = is(got, "refused")
				case "not optimal":
					right = !strings.HasPrefix(got, "optimal") && !strings.HasPrefix(got, "solved")
				}
				if !right {
					t.Errorf("%s, %s: got %s, want %v", name, how, got, cells[2:])
				}
			}
		}
	}
}
