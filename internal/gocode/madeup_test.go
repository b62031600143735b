package gocode_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/gocode"
	"hanoi/internal/gocode/explore"
	"hanoi/internal/gocode/load"
	"hanoi/internal/gocode/machine"
)

// statements are what made-up programs are built from, by theme. An @ is the place of another statement.
var statements = [][]string{
	{"mu.Lock(); @; mu.Unlock()", "mu.Lock(); x++; mu.Unlock()", "if mu.TryLock() { @; mu.Unlock() } else { @ }",
		"other.Lock(); @; other.Unlock()", "mu.Lock(); if x == 2 { @ }; mu.Unlock()", "mu.Lock(); y = x; mu.Unlock()"},
	{"rw.RLock(); @; rw.RUnlock()", "rw.Lock(); x++; rw.Unlock()", "rw.RLock(); _ = x + 1; rw.RUnlock()",
		"if rw.TryRLock() { rw.RUnlock() } else { @ }", "rw.Lock(); @; rw.Unlock()"},
	{"slot <- 1; @; <-slot", "slot <- 1; x++; <-slot", "select { case slot <- 1: default: @ }",
		"select { case <-slot: @; default: }", "if len(slot) == 1 { @ }"},
	{"select { case c <- 1: @; case <-c: }", "select { case c <- 1: case <-done: }", "once.Do(func() { close(done) })",
		"select { case <-done: @; default: }", "once.Do(func() { x = 1; close(done) }); _ = x + 1",
		"select { case <-c: @; case <-time.After(1): }"},
	{"n.Add(1)", "if n.Load() == 1 { @ }", "if n.CompareAndSwap(0, 1) { x++ }", "n.Store(n.Load() + 1)",
		"for n.Load() == 1 { time.Sleep(1) }", "if n.Swap(2) == 1 { @ }"},
	{"group.Add(1); @; group.Done()", "group.Wait()", "group.Go(func() { @ })", "group.Wait(); _ = y + 1"},
	{"mu.Lock(); x++; cond.Signal(); mu.Unlock()", "mu.Lock(); for x == 0 { cond.Wait() }; mu.Unlock()",
		"mu.Lock(); x++; mu.Unlock(); cond.Broadcast()", "mu.Lock(); if x == 0 { cond.Wait() }; x--; mu.Unlock()"},
	{"if q := p.Load(); q != nil { _ = *q + 1 }", "{ v := 1; p.Store(&v) }", "{ v := 1; p.Store(&v); v++ }",
		"mu.Lock(); m[len(m)] = 1; mu.Unlock()", "mu.Lock(); for k := range m { x = k }; mu.Unlock()"},
}

var innermost = []string{"", "", "", "", "time.Sleep(1)", "y++", "_ = y + 1", "_ = x + 1", `panic("seen")`}

const madeUpHead = `package main
import ("sync"; "sync/atomic"; "time")
var (
	x, y int
	mu, other sync.Mutex
	rw sync.RWMutex
	cond = sync.NewCond(&mu)
	group sync.WaitGroup
	once sync.Once
	n atomic.Int32
	p atomic.Pointer[int]
	m = map[int]int{}
	c, slot, done = make(chan int), make(chan int, 1), make(chan int)
	_ = time.Second
)
func main() {
	var all sync.WaitGroup
`

func makeUp(random *rand.Rand) string {
	themes := [][]string{statements[random.IntN(len(statements))], statements[random.IntN(len(statements))]}
	var statement func(depth int) string
	statement = func(depth int) string {
		if depth > 1 || depth == 1 && random.IntN(4) > 0 {
			return innermost[random.IntN(len(innermost))]
		}
		theme := themes[random.IntN(2)]
		text := theme[random.IntN(len(theme))]
		for strings.Contains(text, "@") {
			text = strings.Replace(text, "@", statement(depth+1), 1)
		}
		return text
	}
	text := madeUpHead
	for range 2 {
		text += fmt.Sprintf("all.Go(func() {\n%s\n%s\n})\n", statement(0), statement(random.IntN(2)))
	}
	return text + statement(0) + "\nall.Wait()\n}\n"
}

// The two may find different failures of one program. But they must agree on whether it has any,
// and on whether it is only endless.
func TestTheReducedSearchAgreesWithThePlainOne(t *testing.T) {
	count := 150
	if *every {
		count = 5000
	}
	random := rand.New(rand.NewPCG(23, 0))
	seen := map[gocode.Verdict]int{}
	var reducedStates, plainStates int
	for range count {
		text := makeUp(random)
		loaded, err := load.Load(load.Source{Text: text})
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		plain := explore.Search(t.Context(), machine.Compile(loaded), explore.Options{Plain: true})
		program, _ := gocode.Load(load.Source{Text: text})
		proof := program.Prove(t.Context(), explore.Options{})
		isSafe, isEndless := plain.Finding == explore.Nothing, plain.Finding == explore.Endless
		if proof.Verdict == gocode.Unknown || isSafe != (proof.Verdict == gocode.Safe) ||
			isEndless != (proof.Verdict == gocode.Endless) {
			t.Fatalf("%s, but the plain search finds %d in\n%s", proof.Verdict, plain.Finding, text)
		}
		if isSafe && (plain.Leak != nil) != (proof.Left != nil) {
			t.Fatalf("they disagree on goroutines that are left in\n%s", text)
		}
		if proof.Verdict.Fails() {
			expectReplay(t, text, proof)
		}
		seen[proof.Verdict]++
		reducedStates += proof.States
		plainStates += plain.States
	}
	t.Logf("%v, in %d states against %d", seen, reducedStates, plainStates)
	for _, verdict := range []gocode.Verdict{gocode.Safe, gocode.Race, gocode.Deadlock, gocode.Panic} {
		if seen[verdict] < count/50 {
			t.Errorf("only %d are %s", seen[verdict], verdict)
		}
	}
}

// expectReplay plays a failure's schedule on a program that has not been searched.
func expectReplay(t *testing.T, text string, proof gocode.Proof) {
	t.Helper()
	fresh, _ := gocode.Load(load.Source{Text: text})
	run, err := fresh.Replay(t.Context(), proof.Run.Schedule)
	want := proof.Verdict
	if want == gocode.Endless {
		want = gocode.Stopped
	}
	if err != nil || run.Outcome != want || !slices.Equal(run.Lines(), proof.Run.Lines()) {
		t.Fatalf("the schedule %v of %s gives %+v, %v in\n%s", proof.Run.Schedule, proof.Verdict, run, err, text)
	}
}
