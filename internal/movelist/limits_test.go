package movelist_test

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/document"
	"hanoi/internal/judge"
	"hanoi/internal/movelist"
	"hanoi/internal/narrate"
	"hanoi/internal/words"
	"hanoi/solver"
)

// endless repeats a text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[e.at]
		e.at = (e.at + 1) % len(e.text)
	}
	return len(p), nil
}

func TestEndlessOutputEnds(t *testing.T) {
	l, err := movelist.Read(&endless{text: "A -> C\n"}, movelist.Options{})
	if err != nil || !l.Unread || l.Attempt.Fault.Index != 1 || l.Count > movelist.MaxAfterFault+10 {
		t.Errorf("one move for ever: got %+v, %v", l, err)
	}
	prose := io.MultiReader(strings.NewReader("A -> B\nA -> C\nB -> C\n"), &endless{text: "\n"})
	_, err = movelist.Read(prose, movelist.Options{})
	if err == nil || !strings.Contains(err.Error(), "with no move") {
		t.Errorf("blank lines for ever: got %v", err)
	}
}

func TestWhatComesAfterTheSampleIsStillRead(t *testing.T) {
	long := style{move: "Move disk $ from % to &", between: "\n", after: "\n", names: "A,B,C"}
	lines := strings.SplitAfter(long.print(solution(13)), "\n")
	with := func(line string) string { return strings.Join(slices.Insert(slices.Clone(lines), 6000, line), "") }
	oneLine := style{"[", "($, '%', '&')", ", ", "]", "Oslo,Lima,Cairo"}
	for name, c := range map[string]struct{ text, want string }{
		"a comment":    {with("Half way!\n"), "optimal 13 8191"},
		"a new tower":  {with("Move disk 1 from A to Q\n"), `refused: line 6001: "Q"`},
		"an error":     {with("Cannot move disk 1 from A to B\n"), "refused: line 6001"},
		"a wrong move": {with("Move disk 13 from A to B\n"), "illegal 6001"},
		"a total":      {with("") + "Total moves: 8,191\n", "optimal 13 8191"},
		"a false one":  {with("") + "Total moves: 8,192\n", "refused: line 8192"},
		"a second run": {with("") + "Again:\n" + long.print(solution(3)[:5]), "unfinished 3 5"},
		"much prose":   {strings.Repeat("Loading\n", 10_000) + with(""), "optimal 13 8191"},
		"one line":     {oneLine.print(solution(16)), "optimal 16 65535"},
	} {
		if got := outcome(c.text, movelist.Options{}); !is(got, c.want) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestBinaryIsRefused(t *testing.T) {
	if got := outcome("\x00\x01\x02", movelist.Options{}); !is(got, "refused: line 1: this is not text") {
		t.Errorf("got %s", got)
	}
}

func FuzzRead(f *testing.F) {
	for i, s := range styles() {
		if i%7 == 0 {
			f.Add(s.print(solution(3)), "")
		}
	}
	for _, c := range script(f) {
		f.Add(c.text, "")
	}
	f.Add("# towers: 4 start: AB goal: DD\nA B", "{from} {} {to}")
	f.Add("1:B\n2:C\n1:C", "{ring}:{to}")
	f.Fuzz(func(t *testing.T, text, format string) {
		opt := movelist.Options{Explain: func(int, movelist.Role, string) {}}
		if parsed, err := movelist.ParseFormat(format); err == nil {
			opt.Formats = append(opt.Formats, parsed)
		}
		l, err := movelist.Read(strings.NewReader(text), opt)
		if err != nil {
			return
		}
		r := judge.Judge(l.Attempt)
		if r.Fault != l.Attempt.Fault || r.Puzzle.Validate() != nil {
			t.Fatalf("the judge finds %+v in %+v; the reader found %+v", r.Fault, r.Puzzle, l.Attempt.Fault)
		}
		if r.Fault == nil && r.Legal != l.Count || r.Fault != nil && (r.Legal != r.Fault.Index || r.End != r.Fault.In) {
			t.Fatalf("%d legal moves end at %v; the list is %+v", r.Legal, r.End, l)
		}
		if said := narrate.VerdictInFull(document.Document{Judgement: r, List: l}); strings.Contains(said, "%!(") {
			t.Fatal(said)
		}
	})
}

// BenchmarkCheck reads and judges a solution, in a wording that has to be inferred.
// It also reports the memory that the list keeps.
func BenchmarkCheck(b *testing.B) {
	for _, c := range []struct {
		name   string
		rings  int
		format string
	}{
		{"20rings", 20, "Move disk %[2]d from %[3]v to %[4]v\n"},
		{"20ringsNumbered", 20, "%d: disk %d from %v to %v\n"},
		{"22rings", 22, "Move disk %[2]d from %[3]v to %[4]v\n"},
	} {
		b.Run(c.name, func(b *testing.B) {
			var text bytes.Buffer
			step := 0
			for m := range solver.Solve(solver.Classic(c.rings, 3)).Moves(0) {
				step++
				fmt.Fprintf(&text, c.format, step, m.Ring, m.From, m.To)
			}
			before := heap()
			var l *movelist.List
			for b.Loop() {
				var err error
				l, err = movelist.Read(bytes.NewReader(text.Bytes()), movelist.Options{})
				if err != nil || judge.Judge(l.Attempt).Verdict != judge.Optimal {
					b.Fatal(err)
				}
			}
			b.ReportMetric((heap()-before)/1e6, "MB-kept")
			runtime.KeepAlive(l)
			runtime.KeepAlive(&text)
		})
	}
}

func heap() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func TestTheTextMayGoBeyondWhatTheSampleShows(t *testing.T) {
	var thousands, lateTower strings.Builder
	for i, m := range solution(13) {
		fmt.Fprintf(&thousands, "Step %s: %v -> %v\n", words.Number(uint64(i+1)), m.From, m.To)
		fmt.Fprintf(&lateTower, "%v -> %v\n", m.From, m.To)
	}
	lateTower.WriteString("C -> D\nD -> C\n")
	if got := outcome(thousands.String(), movelist.Options{}); got != "optimal 13 8191" {
		t.Errorf("steps with thousands: got %s", got)
	}
	if got := outcome(lateTower.String(), movelist.Options{}); got != "solved 13 8193" {
		t.Errorf("a fourth tower: got %s", got)
	}
}
