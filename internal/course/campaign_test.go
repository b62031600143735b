package course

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
	"hanoi/internal/sim"
	"hanoi/internal/tape"
	"hanoi/solver"
)

var runs = flag.Uint64("runs", 300, "how many runs the campaign flies")

// A trial is one run of the campaign.
type trial struct {
	course Course
	part   Part
	Conditions
}

func classic(rings int) trial {
	c := Solve(solver.Classic(rings, 3))
	return trial{c, c.All(), Normal()}
}

// draw returns the trial of a seed.
func draw(seed uint64) trial {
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
	s := trial{course: Solve(p), Conditions: Normal()}
	s.Speed = flight.Speed(math.Round(between(1, 1000)) / 10)
	s.Threads = min(1+rng.IntN(9), atc.MaxThreads)
	s.Static.Seed = seed
	if rng.IntN(3) > 0 {
		s.Static.Lag = time.Duration(between(5, 5000)) * time.Millisecond
	}
	if rng.IntN(3) > 0 {
		s.Static.Loss = math.Round(100-between(5, 100)) / 100
	}
	// A slow run is cut shorter, as each of its moves takes more ticks.
	limit := uint64(min(8+8*s.Speed, 32))
	var skip uint64
	if moves := s.course.Len(); moves > limit {
		skip = min(rng.Uint64N(moves), moves-limit)
	}
	s.part = s.course.Part(skip, limit)
	return s
}

func (s trial) config() atc.Config { return s.course.Config(s.part, s.Conditions) }

// String returns the commands that repeat the trial.
func (s trial) String() string {
	p := s.course.Puzzle
	return fmt.Sprintf("hanoi run --towers %d --start %v --goal %v --skip %d --limit %d --rule %s "+
		"--speed %g --threads %d --lag %v --loss %g --seed %d --record run.jsonl; hanoi audit run.jsonl",
		p.Towers, p.Start, p.Goal, s.part.From, s.part.Len(), s.Rule,
		float64(s.Speed), s.Threads, s.Static.Lag, s.Static.Loss, s.Static.Seed)
}

func (s trial) audited(fly func(atc.Config) atc.Frame) (last atc.Frame, broken error) {
	cfg := s.config()
	auditor := audit.New(tape.Header(cfg, s.Rule))
	cfg.Observe = func(e atc.Event) {
		if broken == nil {
			broken = auditor.Check(tape.Event(e))
		}
	}
	last = fly(cfg)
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
				last, broken := s.audited(sim.Fly)
				solved := last.Ending.Outcome == atc.Solved
				reachesGoal := s.course.After(s.part.To) == s.course.Puzzle.Goal
				if broken != nil || last.Landed != s.part.Len() || solved != reachesGoal {
					t.Fatalf("%s after %d moves: %v\n%v", last.Ending.Outcome, last.Landed, broken, s)
				}
				moves.Add(last.Landed)
			}
		})
	}
}
