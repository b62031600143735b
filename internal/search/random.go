package search

import (
	"context"
	"math/rand/v2"

	"hanoi/atc"
	"hanoi/internal/schedule"
)

// LongestRandom is how many steps a random schedule has at most.
const LongestRandom = 10_000

// A Tally is what has come of some random schedules.
type Tally struct {
	Tried, Failed int
	Cut           int             // were stopped after LongestRandom steps
	Shortest      []schedule.Step // of those that failed
	Ending        atc.Ending      // of that one
}

// Random tries some schedules in which each whole step is chosen by chance.
func Random(ctx context.Context, p Problem, count int, rng *rand.Rand) (t Tally) {
	var runnable []schedule.Step
	for t.Tried < count && ctx.Err() == nil {
		r := schedule.Start(p.Config())
		var steps []schedule.Step
		for runnable = r.AppendRunnable(runnable[:0]); len(runnable) > 0 && len(steps) < LongestRandom; {
			step := runnable[rng.IntN(len(runnable))]
			_ = r.Make(step) // it can be made
			steps = append(steps, step)
			runnable = r.AppendRunnable(runnable[:0])
		}
		t.Tried++
		switch {
		case !r.Done():
			t.Cut++
		case p.wanted(r):
			t.Failed++
			if t.Failed == 1 || len(steps) < len(t.Shortest) {
				t.Shortest = steps
				t.Ending = r.Frame().Ending
			}
		}
		if p.Progress != nil {
			p.Progress(Progress{Share: float64(t.Tried) / float64(count)})
		}
	}
	return t
}
