package movelist_test

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/judge"
	"hanoi/internal/movelist"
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
	if err != nil || !l.Unread || l.Fault.Index != 1 || l.Count > movelist.MaxAfterFault+10 {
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

func TestASavedGameOpensWhole(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		towers, letters := 3+rng.IntN(6), make([]byte, 2+2*rng.IntN(64))
		for i := range letters {
			letters[i] = 'A' + byte(rng.IntN(towers))
		}
		p := solver.Puzzle{Towers: towers}
		p.Start, _ = solver.ParsePosition(string(letters[:len(letters)/2]))
		p.Goal, _ = solver.ParsePosition(string(letters[len(letters)/2:]))
		var moves []solver.Move
		for at, tries := p.Start, rng.IntN(20); tries > 0; tries-- {
			from := solver.Tower(rng.IntN(towers))
			m := solver.Move{Ring: at.Top(from), From: from, To: solver.Tower(rng.IntN(towers))}
			if next, err := at.Apply(m); err == nil {
				at, moves = next, append(moves, m)
			}
		}
		var file bytes.Buffer
		if err := movelist.WriteGame(&file, p, slices.Values(moves), towers > 5); err != nil {
			t.Fatal(err)
		}
		l, err := movelist.Read(bytes.NewReader(file.Bytes()), movelist.Options{})
		if err != nil || l.Puzzle != p || !slices.Equal(slices.Collect(l.Legal()), moves) {
			t.Fatalf("got %+v, %v from\n%s", l, err, &file)
		}
		if !l.Game || l.Helped != (towers > 5) || l.Fault != nil {
			t.Fatalf("got %+v from\n%s", l, &file)
		}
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
		p, count := l.Puzzle.Start, 0
		for m := range l.Legal() {
			count++
			p, err = p.Apply(m)
			if err != nil || int(m.To) >= l.Puzzle.Towers {
				t.Fatalf("%v is passed as legal: %v", m, err)
			}
		}
		if p != l.End || l.Fault == nil && count != l.Count || l.Fault != nil && count != l.Fault.Index {
			t.Fatalf("%d legal moves end at %v; the list is %+v", count, p, l)
		}
		r := judge.Judge(l)
		said := r.Headline() + r.Explanation() + r.Cause() + r.Picture() + strings.Join(r.Inferred(), "")
		if r.Puzzle.Validate() != nil || strings.Contains(said, ": <nil>") {
			t.Fatalf("%+v: %s", r.Puzzle, said)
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
				if err != nil || judge.Judge(l).Verdict != judge.Optimal {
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
