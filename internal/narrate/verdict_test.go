package narrate

import (
	"fmt"
	"strings"
	"testing"

	"hanoi/internal/document"
	"hanoi/internal/movelist"
	"hanoi/solver"
)

func judged(t *testing.T, text string, opt movelist.Options) document.Document {
	t.Helper()
	d, err := document.Check(strings.NewReader(text), opt)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// arrows turns "AC AB" into a list.
func arrows(moves string) (text string) {
	for m := range strings.FieldsSeq(moves) {
		text += m[:1] + " -> " + m[1:] + "\n"
	}
	return text
}

func positionOf(letters string) solver.Position {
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
		{"AC AB CB AC BA BC AC", movelist.Options{Goal: positionOf("CCC")},
			"Optimal for 3 rings from A (inferred) to C.", ""},
		{"AB AD BD", movelist.Options{Start: positionOf("AA")},
			"Optimal for 2 rings from A to D (inferred) on 4 towers (inferred).", ""},
	} {
		r := judged(t, arrows(c.moves), c.opt).Judgement
		cautions := strings.Join(VerdictCautions(r), " ")
		if verdictHeadline(r) != c.headline || !strings.Contains(cautions, c.caution) || c.caution == "" && cautions != "" {
			t.Errorf("%s: got %q with %q", c.moves, verdictHeadline(r), cautions)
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
		d := judged(t, arrows(moves), movelist.Options{})
		if got := VerdictExplanation(d) + " " + faultCause(d.Judgement); !strings.Contains(got, want) {
			t.Errorf("%s: got %s", moves, got)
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
				if got := VerdictSlip(judged(t, text, opt).Judgement.Slip); !strings.Contains(got, want) {
					t.Errorf("%d rings, %q: got %q, want %q", rings, format, got, want)
				}
				nearly := text[:len(text)-2] + map[bool]string{true: "A\n", false: "C\n"}[strings.HasSuffix(text, "C\n")]
				if got := VerdictSlip(judged(t, nearly, opt).Judgement.Slip); got != "" {
					t.Errorf("%q with its last move changed: got %q", want, got)
				}
			}
		}
	}
}

func TestThePicture(t *testing.T) {
	want := "     |        |        |\n  ===3===   ==2==     =1=\n  ---A---  ---B---  ---C---\n"
	if got := drawTowers(positionOf("CBA"), 3); got != want {
		t.Errorf("got\n%s", got)
	}
	want = "  A | 10 9 8 7 6 5 4 3\n  B | 2\n  C | 1\n"
	if got := drawTowers(positionOf("CBAAAAAAAA"), 3); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestTheCaptionSaysFirstWhichPuzzleWasGuessed(t *testing.T) {
	stated := movelist.Options{Start: positionOf("AA"), Goal: positionOf("CC")}
	for _, c := range []struct {
		moves         string
		opt           movelist.Options
		title, detail string
	}{
		{"AC", movelist.Options{}, "For 1 ring from A to C (inferred), this list is optimal", "stopped early"},
		// A solver for 4 rings that drops ring 1.
		{"AC AB CB AC BA BC AC", movelist.Options{},
			"For 3 rings from A to C (inferred), this list is optimal", "7 moves"},
		{"AC AB CB", movelist.Options{Rings: 2}, "For 2 rings from A to B (inferred), this list is optimal", "3 moves"},
		{"AB AD BD", movelist.Options{}, "For 2 rings from A to D on 4 towers (inferred), this list is optimal", ""},
		{"AB AB", movelist.Options{}, "For 2 rings from A to C (inferred), this list is illegal", "Line 2, move 2"},
		{"AB AC BC", stated, "This list is optimal", "the least possible"},
		{"AB AC", stated, "This list is unfinished", "1 more would do"},
	} {
		got := Verdict(judged(t, arrows(c.moves), c.opt))
		illegal := strings.HasSuffix(c.title, "illegal")
		if got.Title != c.title || !strings.Contains(got.Detail, c.detail) || got.Alarm != illegal {
			t.Errorf("%s: got %+v", c.moves, got)
		}
	}
}
