package repair_test

import (
	"os"
	"strings"
	"testing"

	"hanoi/internal/gocode/explore"
	"hanoi/internal/gocode/load"
	"hanoi/internal/pack"
	"hanoi/internal/repair"
)

func byID(t *testing.T, id string) *repair.Exercise {
	t.Helper()
	for _, e := range pack.Repairs() {
		if e.ID == id {
			return e
		}
	}
	t.Fatalf("there is no exercise %s", id)
	return nil
}

func outcome(t *testing.T, e *repair.Exercise, text string) string {
	t.Helper()
	switch r := e.Judge(t.Context(), load.Tidy(text), explore.Options{}); {
	case r.Mistakes != nil:
		return r.Mistakes[0].Message
	case r.TooSlow:
		return "slow"
	default:
		return string(r.Verdict)
	}
}

func TestEachStarterFailsAndEachSolutionPasses(t *testing.T) {
	failures := []string{
		"unfinished", "race", "collision", "deadlock", "panic", "deadlock", "misordered", "misordered", "misordered",
	}
	for i, e := range pack.Repairs() {
		if got := outcome(t, e, e.Starter); got != failures[i] {
			t.Errorf("the starter of %s is %s", e.ID, got)
		}
		r := e.Judge(t.Context(), e.Solution, explore.Options{})
		gain, _ := r.Gain()
		t.Logf("%s: gain %.2f, %d states", e.ID, gain, r.States)
		if !r.Met() || gain != r.Best || r.Left != nil {
			t.Errorf("the solution of %s gives %+v", e.ID, r)
		}
		if load.Tidy(e.Starter) != e.Starter || load.Tidy(e.Solution) != e.Solution {
			t.Errorf("%s is not tidy", e.ID)
		}
	}
}

// An attempt changes the starter or the solution. Each pair is a text, and what takes its place.
type attempt struct {
	name, from string
	pairs      []string
	want       string
}

const (
	starter  = "starter"
	solution = "solution"
	sleep    = "time.Sleep(time.Duration(m.N) * time.Minute)\n"
	bigLock  = "func fly(m Move) {\nbig.Lock()\ndefer big.Unlock()\n"
	fly      = "func fly(m Move) {\n"
	main     = "package main\n"
)

func withBigLock() attempt {
	return attempt{"one big lock", starter, []string{fly, "var big sync.Mutex\n" + bigLock}, "slow"}
}

// loop has the first goroutine fly all the moves.
func loop(body string) []string {
	return []string{
		fly,
		"func fly(m Move) {\nif m.N == 1 { for _, m := range moves { " + body + " } }\n}\nfunc unused(m Move) {\n",
	}
}

var attempts = map[string][]attempt{
	"wait": {
		{"a sleep", starter, []string{"go fly(m)\n\t}", "go fly(m)\n}\ntime.Sleep(time.Hour)"}, "unfinished"},
		{"one big lock", solution, []string{fly, "var big sync.Mutex\n" + bigLock}, "slow"},
		{"a copy", solution, []string{fly, fly + "wg := wg\n"}, "race"},
		{"a special case", solution, []string{"wg.Add(1)", "if m.N == 1 { wg.Add(3) }"}, "deadlock"},
		{"no goroutines", starter, []string{"go fly", "fly"}, "slow"},
		{"no work", starter, []string{"go fly(m)", "_ = m"}, "unfinished"},
		{"Add in the goroutine", solution, []string{"wg.Add(1)", "", fly, fly + "wg.Add(1)\n"}, "unfinished"},
	},
	"count": {
		{"a sleep", starter, []string{"landed++", sleep + "landed++"}, "race"},
		withBigLock(),
		{"a copy", solution, []string{fly, fly + "mu := mu\n"}, "race"},
		{"a special case", starter, []string{"landed++", "if m.N == 1 { landed = 3 }"}, "panic"},
		{"no goroutines", starter, loop("unused(m)"), "slow"},
		{"no work", starter, []string{"landed++", ""}, "panic"},
	},
	"lane": {
		{"a sleep", starter, []string{"m.Lift()", sleep + "m.Lift()"}, "collision"},
		withBigLock(),
		{"a copy", solution, []string{fly, fly + "lane := lane\n"}, "collision"},
		{
			"a special case",
			solution,
			[]string{"lane.Lock()", "if len(moves) == 3 { lane.Lock(); defer lane.Unlock() }", "\tlane.Unlock()\n", ""},
			"collision",
		},
		{"no goroutines", starter, loop("unused(m)"), "slow"},
		{"no work", starter, loop("_ = m"), "unfinished"},
		{
			"the lines that are offered",
			starter,
			[]string{"m.Lift()", "m.Lift()\nlane.Lock()", "m.Land()", "lane.Unlock()\nm.Land()"},
			"safe",
		},
	},
	"let-go": {
		{"a sleep", starter, []string{"m.Lift()", sleep + "m.Lift()"}, "deadlock"},
		{"one big lock", solution, []string{fly, "var big sync.Mutex\n" + bigLock}, "slow"},
		{"a copy", starter, []string{"lane.Lock()", "lane := lane\nlane.Lock()"}, "collision"},
		{"a special case", starter, []string{"return //", "if m.N == 3 { lane.Unlock() }\nreturn //"}, "deadlock"},
		{"no goroutines", solution, loop("unused(m)"), "slow"},
		{"no work", starter, []string{"return //", "//"}, "panic"},
		{"an unlock on each way out", starter, []string{"return //", "lane.Unlock()\nreturn //"}, "safe"},
	},
	"two": {
		{"a sleep", starter, []string{fly, fly + sleep}, "panic"},
		withBigLock(),
		{"a copy", solution, []string{fly, fly + "places := make(chan bool, 2)\n"}, "panic"},
		{"a special case", solution, []string{"bool, 2", "bool, 6-len(moves)"}, "panic"},
		{"no goroutines", starter, loop("unused(m)"), "slow"},
		{"no work", starter, []string{"takeOff(m)", "m.Lift()"}, "this exercise is to be done without Lift"},
	},
	"head-on": {
		{"a sleep", starter, []string{fly, fly + sleep}, "deadlock"},
		withBigLock(),
		{"one lock for the lane", solution, []string{"way(left, right)", "way(0*left, 0*right)"}, "slow"},
		{"a copy", starter, []string{fly, fly + "over := over\n"}, "collision"},
		{"a special case", starter, []string{fly, fly + "from, to := m.From, m.To\nif m.N == 2 { from, to = to, from }\n",
			"way(m.From, m.To)", "way(from, to)"}, "deadlock"},
		{"no goroutines", starter, loop("unused(m)"), "slow"},
		{"no work", starter, []string{"over[t].Lock()", "_ = t", "over[t].Unlock()", "_ = t"}, "collision"},
	},
	"turns": {
		{"a sleep", starter, []string{"mu.Lock()", sleep + "mu.Lock()"}, "misordered"},
		{"a copy", solution, []string{"sync.NewCond(&mu)", "sync.NewCond(new(mu))"}, "panic"},
		{"a special case", solution, []string{"turn != m.N", "turn != m.N && m.N <= 3"}, "misordered"},
		{
			"no goroutines",
			starter,
			[]string{"mu.Lock()", "for _, m := range moves { m.Lift() }"},
			"this exercise is to be done without Lift",
		},
		{"no work", starter, []string{"mu.Lock()", "", "mu.Unlock()", ""}, "misordered"},
		{"an if", solution, []string{"for turn", "if turn"}, "misordered"},
		{"a Signal", solution, []string{"Broadcast", "Signal"}, "deadlock"},
	},
	"baton": {
		{"a sleep", starter, []string{"<-baton", sleep + "<-baton"}, "misordered"},
		{
			"one big lock",
			starter,
			[]string{main, main + "var big sync.Mutex\n"},
			"this exercise is to be done without the package sync",
		},
		{"a copy", starter, []string{"<-baton", "baton := make(chan bool, 1)\nbaton <- true\n<-baton"}, "misordered"},
		{"a special case", solution, []string{"len(moves) + 2", "5"}, "panic"},
		{"no goroutines", starter, []string{"<-baton", "m.Cross()"}, "this exercise is to be done without Cross"},
		{"no work", starter, []string{"<-baton", ""}, "misordered"},
	},
	"tower": {
		{"a sleep", starter, []string{"r.cleared <-", "time.Sleep(time.Hour)\nr.cleared <-"}, "misordered"},
		{
			"one big lock",
			starter,
			[]string{main, main + "var big sync.Mutex\n"},
			"this exercise is to be done without the package sync",
		},
		{"one at a time", solution, []string{" && crosses(earlier, m)", ""}, "slow"},
		{"a copy", solution, []string{"landed[m.N] = true", "slices.Clone(landed)[m.N] = true"}, "deadlock"},
		{"a special case", solution, []string{"crosses(earlier, m)", "earlier.N != 2 && m.N != 2"}, "misordered"},
		{
			"no goroutines",
			starter,
			[]string{"r.cleared <- true", "r.move.Land()"},
			"this exercise is to be done without Land",
		},
		{"no work", starter, []string{"count < len(moves)", "false"}, "unfinished"},
	},
}

func TestTheUsualWrongFixesDoNotPass(t *testing.T) {
	for id, all := range attempts {
		e := byID(t, id)
		for _, a := range all {
			original := e.Starter
			if a.from == solution {
				original = e.Solution
			}
			text := strings.NewReplacer(a.pairs...).Replace(original)
			if got := outcome(t, e, text); got != a.want || text == original {
				t.Errorf("%s, with %s, is %s", id, a.name, got)
			}
		}
	}
}

func TestTheLastExerciseShowsOurOwnLoop(t *testing.T) {
	source, err := os.ReadFile("../../atc/loop.go")
	if shows := byID(t, "tower").Shows; err != nil || shows == "" || !strings.Contains(string(source), shows) {
		t.Errorf("it shows what is not in the source: %v", err)
	}
}
