package workshop

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"hanoi/assets"
	"hanoi/internal/recursion"
	"hanoi/solver"
)

var every = flag.Bool("every", false, "try every arrangement, and not a sample")

// levels returns our own. Package pack, which reads them for the program, imports this one.
var levels = sync.OnceValue(func() (all []*Level) {
	var file struct{ Function []Script }
	if err := toml.Unmarshal([]byte(assets.Pack("functions")), &file); err != nil {
		panic(err)
	}
	for _, script := range file.Function {
		l, _ := script.Level()
		all = append(all, l)
	}
	return all
})

func level(t *testing.T, id string) *Level {
	t.Helper()
	at := slices.IndexFunc(levels(), func(l *Level) bool { return l.ID == id })
	if at < 0 {
		t.Fatalf("no level %s", id)
	}
	return levels()[at]
}

func program(t *testing.T, lines string) recursion.Program {
	t.Helper()
	if !strings.HasPrefix(lines, "def") {
		lines = "def hanoi:|" + lines
	}
	p, err := recursion.ParseProgram(strings.ReplaceAll(lines, "|", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// build makes a level's solution from its own lines and tiles, as a student would.
func build(t *testing.T, l *Level) Draft {
	t.Helper()
	d := l.Start
	unused := len(d.Program)
	for d.IsUsed(d.Places()[0]) {
		d = d.Moved(d.Places()[0], Place{unused, len(d.Unused)})
	}
	for part, f := range l.Solution {
		for line, want := range f.Body {
			best, mostFixed := -1, -1
			for i, s := range d.Unused {
				fixed, fits := 0, s.Form == want.Form
				for slot, kind := range s.Form.Takes() {
					tile := want.Slots[slot].Tile
					if s.Slots[slot].Open {
						fits = fits && slices.Contains(l.TilesFor(kind), tile)
					} else {
						fits = fits && s.Slots[slot].Tile == tile
						fixed++
					}
				}
				if fits && fixed > mostFixed {
					best, mostFixed = i, fixed
				}
			}
			if best < 0 {
				t.Fatalf("%s: no line can be made into %v", l.ID, want)
			}
			place := Place{part, line}
			d = d.Moved(Place{unused, best}, place)
			for slot := range want.Form.Takes() {
				d = d.With(Blank{place, slot}, want.Slots[slot].Tile)
			}
		}
	}
	return d
}

func TestEachLevelCanBeBuiltAndIsNotYet(t *testing.T) {
	for _, l := range levels() {
		d := build(t, l)
		if v := l.Judge(d.Program); !v.Proved || v.Wasteful != 0 || len(d.Unused) == 0 {
			t.Errorf("%s: %+v, with %d lines to spare", l.ID, v, len(d.Unused))
		}
		passes := len(l.Start.Unfilled()) == 0 && l.Judge(l.Start.Program).Passes()
		if passes != l.Free || len(l.Hints) == 0 && !l.Free {
			t.Errorf("%s passes untouched: %v; it has %d hints", l.ID, passes, len(l.Hints))
		}
		if back, ok := l.Resume(d.String()); !ok || back.String() != d.String() {
			t.Errorf("%s: stored\n%v\nand got back\n%v", l.ID, d, back)
		}
	}
}

func TestWorkThatIsNotTheLevelsIsNotResumed(t *testing.T) {
	l := level(t, "order")
	for _, text := range []string{"", "junk", "def other:", "def hanoi:\n other(n, src, dst, via)",
		"def hanoi:\n return 2 * moves(n-1) + 1", "def hanoi:\n move(_, _)"} {
		if d, ok := l.Resume(text); ok || d.String() != l.Start.String() {
			t.Errorf("%q was resumed", text)
		}
	}
}

func TestTheSmallestWrongCallIsBlamed(t *testing.T) {
	const base, first, move, last = "if n == 0: return|", "hanoi(n-1, src, via, dst)|", "move(src, dst)|",
		"hanoi(n-1, via, dst, src)|"
	for _, c := range []struct {
		lines           string
		rings           int
		kind            recursion.FaultKind
		call            string
		blamed, earlier int
		ring            solver.Ring
	}{
		{base + first + move + "hanoi(n-1, via, src, dst)", 2, recursion.Misplaces, "n=2, src=A, dst=C, via=B", 3, -1, 1},
		{base + "hanoi(n-1, src, dst, via)|" + move + last, 2, recursion.BreaksRule, "n=2, src=A, dst=C, via=B", 2, 1, 1},
		{"if n == 1: return|" + first + move + last, 1, recursion.Misplaces, "n=1, src=A, dst=C, via=B", -1, -1, 1},
		{base + move + first + last, 2, recursion.Misleads, "n=2, src=A, dst=C, via=B", 3, 1, 1},
		{base + "hanoi(n-1, src, via, via)|" + move + last, 3, recursion.Misleads, "n=3, src=A, dst=C, via=B", 1, -1, 0},
		{first + move + last, 1, recursion.Stopped, "n=-12, src=A, dst=B, via=C", 0, -1, 0},
	} {
		l, p := level(t, "free"), program(t, c.lines)
		if v := l.Judge(p); v.FailsAt != c.rings {
			t.Errorf("%s: %+v", c.lines, v)
			continue
		}
		f := l.Run(p, c.rings).Fault
		line := func(s *recursion.Step) int {
			if s == nil {
				return -1
			}
			return int(s.Line)
		}
		got := fmt.Sprint(f.Kind, f.Call, line(f.Blamed), line(f.Earlier), f.Ring)
		if want := fmt.Sprintf("%d hanoi(%s) %d %d %d", c.kind, c.call, c.blamed, c.earlier, c.ring); got != want {
			t.Errorf("%s:\n got %s\nwant %s", c.lines, got, want)
		}
	}
}

func TestRightAnswersThatAreNotTheStoredOne(t *testing.T) {
	for _, c := range []struct {
		level, lines string
		wasteful     int
	}{
		{"free", "if n == 1: move(src, dst); return|hanoi(n-1, src, via, dst)|move(src, dst)|hanoi(n-1, via, dst, src)", 0},
		{"free", "if n == 0: return|hanoi(n-1, src, dst, via)|move(src, via)|hanoi(n-1, dst, src, via)|move(via, dst)|" +
			"hanoi(n-1, src, dst, via)", 1},
		{"cyclic", "def far:|near(n, src, via, dst)|near(n, via, dst, src)|def near:|if n == 0: return|" +
			"far(n-1, src, via, dst)|move(src, dst)|far(n-1, via, dst, src)", 2},
		{"count", "def moves:|if n == 1: return 1|return 2 * moves(n-1) + 1", 0},
	} {
		if v := level(t, c.level).Judge(program(t, c.lines)); !v.Proved || v.Wasteful != c.wasteful {
			t.Errorf("%s: %+v", c.lines, v)
		}
	}
}

// This one is right for four rings, and the induction must not be fooled by that.
func TestTheProofCanFail(t *testing.T) {
	p := program(t, "def big:|if n == 0: return|small(3, src, via, dst)|move(src, dst)|small(3, via, dst, src)|"+
		"def small:|if n == 0: return|small(n-1, src, via, dst)|move(src, dst)|small(n-1, via, dst, src)")
	if l := level(t, "free"); l.Run(p, 4).Fault != nil || l.prove(p) {
		t.Error("want it right for four rings, and not proved")
	}
}

// plainly reports whether a function solves the puzzle, with lists for towers and nothing of the judge's.
func plainly(body []recursion.Statement, rings int) bool {
	var towers [3][]int
	for r := rings; r > 0; r-- {
		towers[0] = append(towers[0], r)
	}
	move := func(from, to int) bool {
		a, b := towers[from], towers[to]
		if from == to || len(a) == 0 || len(b) > 0 && b[len(b)-1] < a[len(a)-1] {
			return false
		}
		towers[from], towers[to] = a[:len(a)-1], append(b, a[len(a)-1])
		return true
	}
	var hanoi func(n, depth int, named [3]int) bool
	hanoi = func(n, depth int, named [3]int) bool {
		for _, s := range body {
			tower := func(i int) int { return named[strings.Index("src dst via", string(s.Slots[i].Tile))/4] }
			switch {
			case s.Form == recursion.Recurse:
				if depth > 60 || !hanoi(s.Slots[1].Tile.Value(n), depth+1, [3]int{tower(2), tower(3), tower(4)}) {
					return false
				}
			case s.Form == recursion.MoveRing:
				if !move(tower(0), tower(1)) {
					return false
				}
			case n == s.Slots[0].Tile.Value(0):
				return s.Form == recursion.Stop || move(tower(1), tower(2))
			}
		}
		return true
	}
	return hanoi(rings, 0, [3]int{0, 2, 1}) && len(towers[2]) == rings
}

// fillings returns a line with its blanks filled in every way.
func fillings(l *Level, s recursion.Statement) []recursion.Statement {
	all := []recursion.Statement{s}
	for i, kind := range s.Form.Takes() {
		if !s.Slots[i].Open {
			continue
		}
		var next []recursion.Statement
		for _, filled := range all {
			for _, tile := range l.TilesFor(kind) {
				filled.Slots[i].Tile = tile
				next = append(next, filled)
			}
		}
		all = next
	}
	return all
}

// arrange visits each order of each choice of lines, with each filling. Lines that are alike are not told apart.
func arrange(l *Level, body, left []recursion.Statement, visit func([]recursion.Statement)) {
	visit(body)
	for i, s := range left {
		if slices.Index(left, s) < i {
			continue
		}
		rest := slices.Delete(slices.Clone(left), i, i+1)
		for _, filled := range fillings(l, s) {
			arrange(l, append(body, filled), rest, visit)
		}
	}
}

func compare(t *testing.T, l *Level, body []recursion.Statement) (passes bool) {
	t.Helper()
	const most = 10
	failsAt := 1
	for failsAt <= most && plainly(body, failsAt) {
		failsAt++
	}
	p := recursion.Program{{Name: "hanoi", Body: body}}
	v := l.Judge(p)
	if v.Proved != (failsAt > most) || !v.Proved && v.FailsAt != failsAt {
		t.Fatalf("%v%+v, but brute force fails at %d", p, v, failsAt)
	}
	return v.Proved
}

func TestJudgeAgreesWithBruteForce(t *testing.T) {
	for _, id := range []string{"order", "base-case", "from-nothing"} {
		l := level(t, id)
		lines := l.Start.statements()
		tried, right := 0, 0
		visit := func(body []recursion.Statement) {
			tried++
			if compare(t, l, body) {
				right++
			}
		}
		if id != "from-nothing" || *every {
			arrange(l, nil, lines, visit)
		} else {
			sample(l, visit)
		}
		t.Logf("%s: %d arrangements, of which %d are right", id, tried, right)
		if right == 0 {
			t.Errorf("%s: none is right", id)
		}
	}
}

// sample visits the solution with a few changes, which is where the hard cases are.
func sample(l *Level, visit func([]recursion.Statement)) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		body := slices.Clone(l.Solution[0].Body)
		for range random.IntN(4) {
			s := &body[random.IntN(len(body))]
			slot := random.IntN(len(s.Form.Takes()))
			if tiles := l.TilesFor(s.Form.Takes()[slot]); len(tiles) > 0 {
				s.Slots[slot].Tile = tiles[random.IntN(len(tiles))]
			}
		}
		if a, b := random.IntN(8), random.IntN(len(body)); a < len(body) {
			body[a], body[b] = body[b], body[a]
		}
		if random.IntN(30) == 0 || l.Judge(recursion.Program{{Name: "hanoi", Body: body}}).FailsAt != 0 {
			visit(body)
		}
	}
}

func TestAnyArrangementRunsAndIsExplained(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 1500 {
		l := levels()[random.IntN(len(levels()))]
		if l.Counts() {
			continue
		}
		d := build(t, l)
		for range 1 + random.IntN(3) {
			places := d.Places()
			from := places[random.IntN(len(places))]
			d = d.Moved(from, d.Beside(from, 1-2*random.IntN(2)))
		}
		for _, b := range d.Blanks() {
			if tiles := l.TilesFor(d.Takes(b)); d.Tile(b) == "" || random.IntN(8) == 0 {
				d = d.With(b, tiles[random.IntN(len(tiles))])
			}
		}
		run := l.Run(d.Program, 1+random.IntN(4))
		end := run.Puzzle.Start
		for _, m := range run.Moves {
			end, _ = run.Puzzle.Apply(end, m)
		}
		solved := run.Halt == NoHalt && end == run.Puzzle.Goal
		if solved != (run.Fault == nil) || recursion.Last(run.Trace).Made() != uint64(len(run.Moves)) {
			t.Fatalf("%v solved: %v, fault: %+v", d, solved, run.Fault)
		}
	}
}
