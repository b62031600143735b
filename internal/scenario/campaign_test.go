package scenario

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/audit"
	"hanoi/internal/blackbox"
	"hanoi/internal/sim"
	"hanoi/solver"
)

var runs = flag.Uint64("runs", 300, "how many runs the campaign flies")

// draw returns the scenario of a seed.
func draw(seed uint64) Scenario {
	rng := rand.New(rand.NewPCG(seed, 0))
	between := func(least, most float64) float64 { return least * math.Pow(most/least, rng.Float64()) }
	rings, towers := int(between(1, 65)), 3+rng.IntN(2)*rng.IntN(6)
	position := func() solver.Position {
		letters := make([]byte, rings)
		for i := range letters {
			letters[i] = 'A' + byte(rng.IntN(towers))
		}
		p, _ := solver.ParsePosition(string(letters))
		return p
	}
	p := solver.Classic(rings, towers)
	if rng.IntN(3) == 0 {
		p.Start, p.Goal = position(), position()
	}
	s := New(p)
	s.Speed, s.Threads = flight.Speed(math.Round(between(1, 1000))/10), min(1+rng.IntN(9), atc.MaxThreads)
	s.Static.Seed = seed
	if rng.IntN(3) > 0 {
		s.Static.Lag = time.Duration(between(5, 5000)) * time.Millisecond
	}
	if rng.IntN(3) > 0 {
		s.Static.Loss = math.Round(100-between(5, 100)) / 100
	}
	// A slow run is cut shorter, as each of its moves takes more ticks.
	if s.Limit = uint64(min(8+8*s.Speed, 32)); s.Len() > s.Limit {
		s.Skip = min(rng.Uint64N(s.Len()), s.Len()-s.Limit)
	}
	return s
}

func command(s Scenario) string {
	return fmt.Sprintf("hanoi run --towers %d --start %v --goal %v --skip %d --limit %d --speed %g --threads %d --lag %v --loss %g --seed %d --record run.jsonl; hanoi audit run.jsonl",
		s.Puzzle.Towers, s.Puzzle.Start, s.Puzzle.Goal, s.Skip, s.Limit, float64(s.Speed), s.Threads, s.Static.Lag, s.Static.Loss, s.Static.Seed)
}

func audited(s Scenario) (last atc.Frame, broken error) {
	cfg := s.Config(s.Skip, s.End())
	auditor := audit.New(blackbox.Header(cfg, s.Rule))
	cfg.Observe = func(e atc.Event) {
		if broken == nil {
			broken = auditor.Check(blackbox.Event(e))
		}
	}
	last = sim.Fly(cfg)
	return last, broken
}

func TestCampaign(t *testing.T) {
	var next, moves atomic.Uint64
	t.Cleanup(func() { t.Logf("%d runs, %d moves", *runs, moves.Load()) })
	for worker := range runtime.GOMAXPROCS(0) {
		t.Run(fmt.Sprint("worker", worker), func(t *testing.T) {
			t.Parallel()
			for seed := next.Add(1); seed <= *runs; seed = next.Add(1) {
				s := draw(seed)
				last, broken := audited(s)
				solved := last.Ending.Outcome == atc.Solved
				if broken != nil || last.Landed != s.End()-s.Skip || solved != (s.After(s.End()) == s.Puzzle.Goal) {
					t.Fatalf("%s after %d moves: %v\n%s", last.Ending.Outcome, last.Landed, broken, command(s))
				}
				moves.Add(last.Landed)
			}
		})
	}
}
