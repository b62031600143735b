package judge

import (
	"fmt"
	"strings"
	"testing"

	"hanoi/internal/movelist"
	"hanoi/solver"
)

func judged(t *testing.T, text string, opt movelist.Options) *Report {
	t.Helper()
	l, err := movelist.Read(strings.NewReader(text), opt)
	if err != nil {
		t.Fatal(err)
	}
	return Judge(l)
}

// arrows turns "AC AB" into a list.
func arrows(moves string) (text string) {
	for m := range strings.FieldsSeq(moves) {
		text += m[:1] + " -> " + m[1:] + "\n"
	}
	return text
}

func position(letters string) solver.Position {
	p, _ := solver.ParsePosition(letters)
	return p
}

func TestTheHeadlineNamesThePuzzleAndAGuessIsPointedOut(t *testing.T) {
	for _, c := range []struct {
		moves             string
		opt               movelist.Options
		headline, caution string
	}{
		{"AC", movelist.Options{},
			"Optimal for 1 ring (inferred) from A (inferred) to C (inferred).", "--rings"},
		{"AC", movelist.Options{Rings: 3},
			"Unfinished for 3 rings from A (inferred) to C (inferred).", ""},
		{"AB AC BC AB CA CB AB", movelist.Options{},
			"Optimal for 3 rings (inferred) from A (inferred) to B (inferred).", "--goal CCC"},
		{"BC BA CA BC AB AC BC", movelist.Options{},
			"Optimal for 3 rings (inferred) from B (inferred) to C (inferred).", "--start AAA"},
		{"AC AB CB AC BA BC AC", movelist.Options{Goal: position("CCC")},
			"Optimal for 3 rings from A (inferred) to C.", ""},
		{"AB AD BD", movelist.Options{Start: position("AA")},
			"Optimal for 2 rings from A to D (inferred) on 4 towers (inferred).", ""},
	} {
		r := judged(t, arrows(c.moves), c.opt)
		cautions := strings.Join(r.Cautions(), " ")
		if r.Headline() != c.headline || !strings.Contains(cautions, c.caution) || c.caution == "" && cautions != "" {
			t.Errorf("%s: got %q with %q", c.moves, r.Headline(), cautions)
		}
	}
}

func TestTheCauseIsFound(t *testing.T) {
	for moves, want := range map[string]string{
		// Move 3 is legal, and makes move 4 illegal.
		"AC AB CA AC BA BC AC": "It leaves the shortest way at move 3 (ring 1 from C to A); " +
			"the shortest takes ring 1 from C to B.",
		"AC AB CB AC CB": "on tower B. The shortest way goes on with ring 1 from B to A.",
		"AB AC BC CA AC": "5 moves, where 3 would do. It leaves the shortest way at move 4 " +
			"(ring 1 from C to A), when it had already",
		"AC AB CB AC BA": "2 more would do. Every move so far is on the shortest way.",
	} {
		r := judged(t, arrows(moves), movelist.Options{})
		if got := r.Explanation() + " " + r.Cause(); !strings.Contains(got, want) {
			t.Errorf("%s: got %s", moves, got)
		}
	}
}

func TestEitherOfTwoShortestWaysIsNoDetour(t *testing.T) {
	opt := movelist.Options{Start: position("BA"), Goal: position("AB")}
	for _, moves := range []string{"BC AB CA", "AC BA CB"} {
		if r := judged(t, arrows(moves), opt); r.Verdict != Optimal || r.Detour != nil {
			t.Errorf("%s: %s, with the detour %+v", moves, r.Verdict, r.Detour)
		}
	}
}

// A student's solver, written out as a student would, and not by the table of slips.
type student func(self func(n int, a, b, c string), print func(n int, a, b string), n int, from, to, via string)

func (s student) output(rings int, format string) (text string) {
	print := func(n int, a, b string) { text += fmt.Sprintf(format, n, a, b) }
	var self func(n int, a, b, c string)
	self = func(n int, a, b, c string) {
		if n > 0 {
			s(self, print, n, a, b, c)
		}
	}
	self(rings, "A", "C", "B")
	return text
}

func TestAWellKnownSlipIsNamedOnlyIfEveryMoveMatches(t *testing.T) {
	type call = func(int, string, string, string)
	type show = func(int, string, string)
	for want, s := range map[string]student{
		"first recursive call has its target and spare": func(hanoi call, print show, n int, from, to, via string) {
			hanoi(n-1, from, to, via)
			print(n, from, to)
			hanoi(n-1, via, to, from)
		},
		"second recursive call has its source and spare": func(hanoi call, print show, n int, from, to, via string) {
			hanoi(n-1, from, via, to)
			print(n, from, to)
			hanoi(n-1, from, to, via)
		},
		"second recursive call has the same towers": func(hanoi call, print show, n int, from, to, via string) {
			hanoi(n-1, from, via, to)
			print(n, from, to)
			hanoi(n-1, from, via, to)
		},
		"without moving ring 1": func(hanoi call, print show, n int, from, to, via string) {
			if n > 1 {
				hanoi(n-1, from, via, to)
				print(n, from, to)
				hanoi(n-1, via, to, from)
			}
		},
		"moved twice": func(hanoi call, print show, n int, from, to, via string) {
			if n == 1 {
				print(n, from, to)
			}
			hanoi(n-1, from, via, to)
			print(n, from, to)
			hanoi(n-1, via, to, from)
		},
		"before both": func(hanoi call, print show, n int, from, to, via string) {
			print(n, from, to)
			hanoi(n-1, from, via, to)
			hanoi(n-1, via, to, from)
		},
		"after both": func(hanoi call, print show, n int, from, to, via string) {
			hanoi(n-1, from, via, to)
			hanoi(n-1, via, to, from)
			print(n, from, to)
		},
	} {
		for rings := 3; rings <= 6; rings++ {
			for _, format := range []string{"Move disk %d from %s to %s\n", "%[2]s -> %[3]s\n"} {
				text := s.output(rings, format)
				opt := movelist.Options{Rings: rings}
				if got := judged(t, text, opt).Slip; !strings.Contains(got, want) {
					t.Errorf("%d rings, %q: got %q, want %q", rings, format, got, want)
				}
				nearly := text[:len(text)-2] + map[bool]string{true: "A\n", false: "C\n"}[strings.HasSuffix(text, "C\n")]
				if got := judged(t, nearly, opt).Slip; got != "" {
					t.Errorf("%q with its last move changed: got %q", want, got)
				}
			}
		}
	}
}

func TestThePicture(t *testing.T) {
	want := "     |        |        |\n  ===3===   ==2==     =1=\n  ---A---  ---B---  ---C---\n"
	if got := judged(t, arrows("AC AB"), movelist.Options{Rings: 3}).Picture(); got != want {
		t.Errorf("got\n%s", got)
	}
	want = "  A | 10 9 8 7 6 5 4 3\n  B | 2\n  C | 1\n"
	if got := judged(t, arrows("AC AB"), movelist.Options{Rings: 10}).Picture(); got != want {
		t.Errorf("got\n%s", got)
	}
}
