package movelist

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/solver"
)

// outcome sums up what is made of a text: "optimal 3 7", "illegal 2" or "error: …".
func outcome(text string, given Given) string {
	l, err := Read(strings.NewReader(text), given)
	switch {
	case err != nil:
		return "error: " + err.Error()
	case l.Fault != nil:
		return fmt.Sprint(l.Verdict(), " ", l.Fault.Index+1)
	}
	return fmt.Sprint(l.Verdict(), " ", l.Puzzle.Start.Rings(), len(l.Moves))
}

func sample(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestSamples(t *testing.T) {
	for _, row := range strings.Split(strings.TrimSpace(sample(t, "expected.tsv")), "\n")[1:] {
		cells := strings.Split(row, "\t")
		rings, _ := strconv.Atoi(strings.TrimPrefix(cells[1], "--rings "))
		want := strings.ReplaceAll(strings.Join(cells[2:], " "), " -", "")
		if got := outcome(sample(t, cells[0]), Given{Rings: rings}); got != want {
			t.Errorf("%s: got %s, want %s", cells[0], got, want)
		}
	}
}

// A style prints moves: the text before, each move, what joins them, the text
// after, and the towers' names. In a move, # is the step, $ the ring, @ the ring
// from 0, % the source and & the target.
type style [5]string

func (s style) print(moves []solver.Move) string {
	names := strings.Split(s[4], ",")
	var lines []string
	for i, m := range moves {
		lines = append(lines, strings.NewReplacer(
			"##", "#", "#", fmt.Sprint(i+1), "$", fmt.Sprint(m.Ring), "@", fmt.Sprint(m.Ring-1), "%", names[m.From], "&", names[m.To],
		).Replace(s[1]))
	}
	return s[0] + strings.Join(lines, s[2]) + s[3]
}

func styles() (all []style) {
	for _, names := range []string{"A,B,C", "a,b,c", "1,2,3", "0,1,2", "X,Y,Z", "S,A,D", "left,middle,right", "Source,Auxiliary,Destination", "Oslo,Lima,Cairo"} {
		for _, move := range []string{
			"Move disk $ from % to &", "Disk $ moved from % to &.", "Move top disk from tower % to tower &", "% -> &", "%→&", "% --> &", "% => &",
			"#: % -> &", "#. % to &", "###) disk $: % > &", "% &", "%,&", "%\t&", "%-&", "$ % &", "# % &", "# $ % &", "% & $", "(%, &)", "('%', '&')",
			"Move $ from % to &", "Move disk @ from % to &", "Move to & from %", "& <- %", "Step #: disk $ (% -> &)", "move($, %, &)", "[#] % -> &",
			"Move #: disk $ from peg % to peg &", `{"to": "&", "from": "%", "disk": $}`, `{"source":"%","target":"&"}`, "Move 1 disk from % to &",
			"2026/01/02 10:11:12 INFO disk $ % -> &", "\x1b[32mMove disk $ from \x1b[1m%\x1b[0m to &", "    Take disc no. $ from the % rod and move it onto the & rod",
			"disk=$ from=% to=&", "Move disk $ from % to &   [3, 2] [] [1]", "Moving disk $: % ==> &", "Move disk [$] from [%] to [&]",
		} {
			all = append(all, style{"", move, "\n", "\n", names})
		}
		all = append(all,
			style{"[", `["%", "&"]`, ", ", "]", names},
			style{"moves = [", `($, '%', '&')`, ", ", "]", names},
			style{`{"disks": 4, "moves": [`, `{"disk":$,"from":"%","to":"&"}`, ",", `], "total": 15}`, names},
			style{"[\n", "  {\n    \"from\": \"%\",\n    \"to\": \"&\"\n  }", ",\n", "\n]\n", names},
			style{"[\n", "  [\n    \"%\",\n    \"&\"\n  ]", ",\n", "\n]\n", names},
			style{"[", "'%->&'", ", ", "]", names},
			style{"", "%->&", " ", "", names},
			style{"", "Move disk $ from % to &", ". ", ".", names},
			style{"step,disk,from,to\r\n", "#,$,%,&", "\r\n", "\r\n,,,\r\n", names},
			style{"to;from\r", "&;%", "\r", "", names},
			style{"| Move | Disk | Source | Target |\n|---|---|---|---|\n", "| # | $ | % | & |", "\n", "", names},
			style{"Welcome to Hanoi\nEnter the number of disks: ", "Move disk $ from % to &", "\n", "\nTotal moves: 15\nDone in 0.002 s\nPress Enter to exit", names},
			style{"Hanoi solver\nHow many? ", "% &", "\n", "\n15 moves", names},
			style{"Towers of Hanoi with 4 disks\n=====\n", "% -> &", "\n\n", "\n2^4 - 1 = 15", names},
		)
	}
	for _, move := range []string{
		"%&", "Move disk $ from source % to destination &", "Mover disco $ de % a &", "Bewege Scheibe $ von % nach &", "把$号盘从%移到&", "Tower % goes to Tower &",
		"tower% -> tower&", "D$ % &", "Take disk $ from % and put it on &", "Move disk $ from % to & using B", "Move a disk % &",
		"Move disk $ from % to &\nA: [3, 2]\nB: []\nC: [1]\n", "% -> &\n[4, 3] [2, 1] []", "hanoi(2, A, B, C)\nMoving 2 disks from A to B\nMove disk $ from % to &",
	} {
		all = append(all, style{"", move, "\n", "\n", "A,B,C"})
	}
	return append(all,
		style{"", "T% -> T&", "\n", "", "1,2,3"},
		style{"", "% &", ", ", "", "1,2,3"},
		style{"", "%.0,&.0", "\n", "", "1,2,3"},
		style{"[", "'%&'", ", ", "]", "A,B,C"},
		style{"Solving from A to C:\n", "% -> &", "\n", "\nAll moved from A to C", "A,B,C"},
		style{"Move 4 disks from A to C using B\n", "Move disk $ from % to &", "\n", "\nAll disks are on C", "A,B,C"},
	)
}

func solution(rings int) []solver.Move {
	return slices.Collect(solver.Solve(solver.Classic(rings, 3)).Moves(0))
}

func TestEveryStyleReadsTheSame(t *testing.T) {
	wrong := solution(4)
	wrong[6].From, wrong[6].To = wrong[6].To, wrong[6].From
	for _, s := range styles() {
		for want, moves := range map[string][]solver.Move{
			"optimal 4 15": solution(4), "unfinished 4 11": solution(4)[:11], "illegal ": wrong,
		} {
			if got := outcome(s.print(moves), Given{}); !strings.HasPrefix(got, want) {
				t.Errorf("%q: got %s, want %s", s, got, want)
			}
		}
	}
}

func TestNoStyleExcusesAWrongRing(t *testing.T) {
	wrong := solution(4)
	wrong[5].Ring = 3
	for _, s := range styles() {
		if got := outcome(s.print(wrong), Given{}); strings.Contains(strings.ReplaceAll(s[1], "@", "$"), "$") && got != "illegal 6" {
			t.Errorf("%q: got %s", s, got)
		}
	}
}

func TestDoubtfulTexts(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "error: no moves",
		"hello world\n":                         "error: no moves",
		"Welcome to Hanoi\n":                    "error: no moves",
		"\x00\x01\x02":                          "error: line 1: this is not text",
		"Enter number of disks: A -> B\nA -> C": "unfinished 2 2",
		"Enter n: 1 2\n1 2\n1 3\n2 3":           "illegal 2",
		"Moves: A->B, A->C":                     "unfinished 2 2",
		"X = [a-b, a-c, b-c].":                  "optimal 2 3",
		"A->B\nA->C\nAll disks moved from B to C":                                              "unfinished 2 2",
		"Source: A, Destination: B\nA->C\nB->C":                                                "illegal 2",
		"Tower of Hanoi (A -> C)":                                                              "error: no moves",
		"Move the stack from A to C\nMove from A to B\nMove from A to C\nMove from B to C":     "optimal 2 3",
		"Move from A to B\nMove from A to C\nMove from B to C\nMove the last disk from A to C": "illegal 4",
		"src -> aux1\nsrc -> aux2\nsrc -> dst\naux2 -> dst":                                    "unfinished 3 4",
		"A -> C\nC -> ":                                                 "error: line 2",
		"ring,from,to\n1,A,B\n2,A,C\nNaN,B,C":                           "error: line 4",
		"1 2 3\n1 -> 3\n1 2 3":                                          "illegal 2",
		"2 3\n1 2\n1 3\n2 3":                                            "optimal 2 3",
		"1.0e+00 2.0e+00\n1.0e+00 3.0e+00\n2.0e+00 3.0e+00":             "optimal 2 3",
		"A->B\nA: [2] B: [1] C: []\nA->C\nA: [] B: [1] C: [2]\nB->C":    "optimal 2 3",
		"Move disk 1 from A to C\nC -> A":                               "unfinished 1 2",
		`{"from":"A","to":"C","moves":[["A","B"],["A","C"],["B","C"]]}`: "optimal 2 3",
		"Move disk 1 to B\nMove disk 2 to C":                            "error: line 1 looks like a move",
		"Move disk 1 from red to blue":                                  "optimal 1 1",
		"1 2 3\nMove disk 1 from A to C\n1 2 3":                         "optimal 1 1",
		"ring,from,to\n#DIV/0!,A,B\n2,A,C\n1,B,C":                       "error: line 2",
		"A C":                                   "optimal 1 1",
		"Move disk 1 from A to C":               "optimal 1 1",
		"1 A B\n2 A C\n3 B C":                   "optimal 2 3",
		"7 A B\n3 A C\n5 B C":                   "error: line 2: the number 3 is neither",
		"disk 1 A B\ndisk 2 A C\ndisk 3 B C":    "illegal 3",
		"ring,from,to\n1,A,B\n2,A,C\n3,B,C":     "illegal 3",
		"A->C\nA->B\nA->C\nB->C":                "illegal 3",
		"A->B\nA->\nB->C":                       "error: line 2 looks like a move",
		"1 2\n1\n2 3":                           "error: line 2 looks like a move",
		"1 2\n1 3\n2 -3":                        "error: line 3",
		"A->B\nA->C\nB->Q":                      "error: line 3",
		"A to B\nA to None\nB to C":             "error: line 2",
		"left right\nleft middle\nrihgt middle": "error: line 3",
		"Move from A to B\nMove from A to C\nMove from B to":                        "error: line 3 looks like a move",
		"Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1":             "error: line 3 looks like a move",
		"Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 0 from B to C": "illegal 3",
		"3 disks:\nA->B\nA->C\nB->C":                                                "unfinished 3 3",
		"Up to 9 disks\nA->B\nA->C\nB->C":                                           "optimal 2 3",
		"Move 2 disks from A to C\nA->C\nA->B\nC->B":                                "unfinished 2 3",
		"A->B\nB->A":                         "unfinished 1 2",
		"# start: BBA goal: AAB\nB->C\nB->A": "unfinished 3 2",
		"# start: AAQ\nA->B":                 "error: line 1: start",
		"Move disk 1 from rod A to rod B\nMove disk 2 from A to C\nMove disk 1 from rod B to rod C": "optimal 2 3",
		"Traceback (most recent call last):\n  File \"h.py\", line 3, in hanoi\nRecursionError":     "error: no moves",
	} {
		if got := outcome(text, Given{}); !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestExplanations(t *testing.T) {
	for name, want := range map[string]string{
		"long-way-round.txt":   "26 moves, where 7 would do. It leaves the shortest way at move 1 (ring 1 from A to B); the shortest takes ring 1 from A to C.",
		"cut-short.txt":        "After 11 moves the rings are not at the goal; 4 more would do. Every move so far is on the shortest way.",
		"wrong-ring-named.txt": "Line 4, move 4 (A to C): ring 2 is on tower B, not on A, where the top ring is 3.",
	} {
		l, err := Read(strings.NewReader(sample(t, name)), Given{})
		if err != nil || l.Explain() != want {
			t.Fatalf("%s: got %v, %v", name, l.Explain(), err)
		}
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
		if err := WriteGame(&file, p, slices.Values(moves), towers > 5); err != nil {
			t.Fatal(err)
		}
		if l, err := Read(bytes.NewReader(file.Bytes()), Given{}); err != nil || l.Puzzle != p || !slices.Equal(l.Legal(), moves) || !l.Game || l.Helped != (towers > 5) {
			t.Fatalf("got %+v, %v from\n%s", l, err, &file)
		}
	}
}

// endless repeats a text for ever.
type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), len(p)/len(e))), nil
}

func TestEndlessOutputEnds(t *testing.T) {
	if _, err := Read(endless("ok\n"), Given{}); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for i, s := range styles() {
		if i%7 == 0 {
			f.Add(s.print(solution(3)))
		}
	}
	f.Add("# towers: 4 start: AB goal: DD\nA B")
	f.Fuzz(func(t *testing.T, text string) {
		l, err := Read(strings.NewReader(text), Given{})
		if err != nil {
			return
		}
		p := l.Puzzle.Start
		for _, m := range l.Legal() {
			p, err = p.Apply(m)
			if err != nil || int(m.To) >= l.Puzzle.Towers {
				t.Fatalf("%v is passed as legal: %v", m, err)
			}
		}
		if p != l.End || l.Explain() == "" || l.Picture() == "" || l.Skipped < 0 {
			t.Fatalf("the list ends at %v, not %v, with %d lines skipped", p, l.End, l.Skipped)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for _, rings := range []int{20, 23} {
		b.Run(fmt.Sprint(rings, "rings"), func(b *testing.B) {
			var text bytes.Buffer
			if err := Write(&text, solver.Solve(solver.Classic(rings, 3)).Moves(0), ""); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				if l, err := Read(bytes.NewReader(text.Bytes()), Given{}); err != nil || l.Verdict() != Optimal {
					b.Fatal(err)
				}
			}
		})
	}
}
