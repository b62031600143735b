package search

import (
	"context"
	"flag"
	"math/rand/v2"
	"runtime"
	"testing"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/course"
	"hanoi/internal/rule"
	"hanoi/internal/schedule"
	"hanoi/internal/sim"
	"hanoi/solver"
)

var wide = flag.Bool("wide", false, "cross-check on 24 puzzles, and not only on the smallest")

func problem(name rule.Name, rings, towers int) Problem {
	c := course.Solve(solver.Classic(rings, towers))
	conditions := course.Normal()
	conditions.Rule = name
	return Problem{Config: func() atc.Config { return c.Config(c.All(), conditions) }, AnySlot: !name.SlotsMatter()}
}

func TestKnownResults(t *testing.T) {
	type fewest = map[atc.Outcome]int
	for _, c := range []struct {
		rule          rule.Name
		rings, towers int
		ordinary      atc.Outcome
		steps         fewest
		states        int // if it is safe
	}{
		{"none", 2, 3, atc.Collision, fewest{atc.Collision: 2, atc.Solved: 9}, 0},
		{"nearby", 2, 3, atc.Solved, fewest{atc.Collision: 6, atc.Misordered: 6}, 0},
		{"locks", 2, 3, atc.Solved, fewest{atc.Misordered: 8}, 0},
		{"locks", 3, 3, atc.Deadlock, fewest{atc.Misordered: 8, atc.Deadlock: 12}, 0},
		{"biglock", 3, 3, atc.Misordered, fewest{atc.Misordered: 18}, 0},
		{"last1/rest", 4, 3, atc.Collision, fewest{atc.Collision: 3}, 0},
		{"later/rest", 4, 3, atc.Deadlock, fewest{atc.Deadlock: 1}, 0},
		{"last3/rest", 7, 5, atc.Solved, fewest{atc.Collision: 9}, 0},
		{"last2/rest", 4, 4, atc.Solved, fewest{atc.Collision: 18}, 0},
		{"tickets", 4, 3, atc.Solved, nil, 113},
		{"earlier/rest", 4, 3, atc.Solved, nil, 362},
		{"earlier/rest", 8, 3, atc.Solved, nil, 11_925},
		{"earlier/rest", 7, 5, atc.Solved, nil, 17_194},
	} {
		p := problem(c.rule, c.rings, c.towers)
		if got := sim.Fly(p.Config()).Ending.Outcome; got != c.ordinary {
			t.Errorf("%+v: an ordinary run ends as %s", c, got)
		}
		r := Every(t.Context(), p)
		if c.states > 0 && (r.Verdict != Safe || r.States != c.states || r.Freezes == 0) {
			t.Errorf("%+v: got %+v", c, r)
		}
		if c.states == 0 && len(r.Schedule) != c.steps[atc.Outcome(r.Verdict)] {
			t.Errorf("%+v: the first failure is %+v", c, r)
		}
		if onlyFrozen := c.rule == "last2/rest"; onlyFrozen != (r.Frozen.Flight == 5) {
			t.Errorf("%+v: frozen at %+v", c, r.Frozen)
		}
		for outcome, steps := range c.steps {
			p.Want = outcome
			r := Every(t.Context(), p)
			if flown := schedule.Fly(p.Config(), r.Schedule).Ending; len(r.Schedule) != steps || flown.Outcome != outcome {
				t.Errorf("%+v: %v ends as %s", c, r.Schedule, flown.Outcome)
			}
		}
	}
}

// failsByChance makes runs in which the reports come in random order, from random distances.
func failsByChance(p Problem, runs int, rng *rand.Rand) bool {
	for range runs {
		r := schedule.Start(p.Config())
		laziness := map[flight.Number]int{}
		for !r.Done() {
			runnable := r.AppendRunnable(nil)
			step := runnable[rng.IntN(len(runnable))]
			if rng.IntN(1+laziness[step.Flight]) > 0 {
				continue
			}
			laziness[step.Flight] = rng.IntN(2) * rng.IntN(100) // so that it sometimes stands still for long
			f, end, _ := r.Check(step)
			if rng.IntN(2) == 0 {
				step.Stop = f.At + 1 + flight.Distance(rng.Int64N(int64(end-f.At)))
			}
			_ = r.Make(step)
		}
		if r.Frame().Ending.Outcome != atc.Solved {
			return true
		}
	}
	return false
}

// TestNoRuleThatIsCalledSafeFailsByChance is the cross-check of the two passes.
func TestNoRuleThatIsCalledSafeFailsByChance(t *testing.T) {
	puzzles, runs := [][2]int{{2, 3}, {3, 3}, {4, 3}, {3, 4}, {4, 4}}, 60
	if *wide {
		puzzles, runs = nil, 1000
		for rings := 2; rings <= 7; rings++ {
			puzzles = append(puzzles, [2]int{rings, 3}, [2]int{rings, 4}, [2]int{rings, 5}, [2]int{rings, 6})
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	safe, frozen, confirmed := 0, 0, 0
	for _, name := range append(rule.AllBuilt(), rule.Ladder()...) {
		for _, size := range puzzles {
			p := problem(name, size[0], size[1])
			switch r := Every(t.Context(), p); {
			case r.Verdict == Unknown:
				t.Errorf("%s on %v: no verdict", name, size)
			case r.Verdict == Safe:
				safe++
				if failsByChance(p, runs, rng) {
					t.Errorf("%s on %v is called safe, and fails", name, size)
				}
			case r.Frozen.Flight != 0:
				frozen++
				if failsByChance(p, 3000, rng) {
					confirmed++
				}
				t.Logf("%s on %v fails only in the second pass", name, size)
			}
		}
	}
	t.Logf("%d safe; %d fail only in the second pass, of which chance finds %d", safe, frozen, confirmed)
	if safe == 0 || confirmed == 0 {
		t.Error("the cross-check has shown nothing")
	}
}

func TestSlotsMakeNoDifferenceWhereThatIsPromised(t *testing.T) {
	for _, name := range append(rule.AllBuilt(), rule.Ladder()...) {
		p := problem(name, 4, 3)
		merged := Every(t.Context(), p)
		p.AnySlot = false
		if exact := Every(t.Context(), p); exact.Verdict != merged.Verdict || len(exact.Schedule) != len(merged.Schedule) {
			t.Errorf("%s: %+v, but slot by slot %+v", name, merged, exact)
		}
	}
}

func TestASearchThatIsCutShortIsNeverSafe(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if r := Every(cancelled, problem(rule.ATC, 3, 3)); r.Verdict != Unknown || r.Limit != Cancelled {
		t.Errorf("cancelled at once: %+v", r)
	}

	late, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := problem(rule.ATC, 3, 3)
	p.Progress = func(now Progress) {
		if now.Freezes > 0 {
			cancel()
		}
	}
	if r := Every(late, p); r.Verdict != Unknown || r.Freezes == 0 {
		t.Errorf("cancelled in the second pass: %+v", r)
	}

	for _, towers := range []int{3, 8} {
		r := Every(t.Context(), problem(rule.ATC, 64, towers))
		if r.Limit != TooLarge || r.States > QuickStates+atc.MaxThreads {
			t.Errorf("64 rings on %d towers: %+v", towers, r)
		}
	}
	if r := Every(t.Context(), problem(rule.None, 64, 3)); r.Verdict != Verdict(atc.Collision) {
		t.Errorf("an early failure of 64 rings: %+v", r)
	}
}

func TestRandomSchedules(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	p := problem(rule.Locks, 2, 3)
	tally := Random(t.Context(), p, 100, rng)
	flown := schedule.Fly(p.Config(), tally.Shortest).Ending
	if tally.Tried != 100 || tally.Failed == 0 || tally.Failed > 50 || flown.Reason != tally.Ending.Reason {
		t.Errorf("got %+v", tally)
	}
	if tally := Random(t.Context(), problem(rule.ATC, 64, 3), 2, rng); tally.Failed != 0 || tally.Cut != 2 {
		t.Errorf("got %+v", tally)
	}
}

// BenchmarkFirstPass also measures the heap near the end of the pass, with its queue.
func BenchmarkFirstPass(b *testing.B) {
	for name, p := range map[string]Problem{
		"atc,8,3":          problem(rule.ATC, 8, 3),
		"earlier-rest,8,3": problem("earlier/rest", 8, 3),
		"earlier-rest,7,5": problem("earlier/rest", 7, 5),
		"atc,12,6":         problem(rule.ATC, 12, 6),
	} {
		b.Run(name, func(b *testing.B) {
			pass := func() int {
				s := &searcher{Problem: p, ctx: b.Context(), start: schedule.Start(p.Config())}
				return len(s.breadthFirst(schedule.Step{}, MaxStates).seen)
			}
			states := 0
			for b.Loop() {
				states += pass()
			}
			b.ReportMetric(float64(states)/b.Elapsed().Seconds(), "states/s")

			before := heap()
			var perState float64
			p.Progress = func(now Progress) { perState = (heap() - before) / float64(now.States) }
			pass()
			b.ReportMetric(perState, "B/state")
		})
	}
}

func heap() float64 {
	runtime.GC()
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return float64(m.HeapAlloc)
}
