package atctest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/schedule"
	"hanoi/internal/search"
	"hanoi/internal/sim"
	"hanoi/internal/tape"
	"hanoi/internal/words"
	"hanoi/solver"
)

// replays is how many random schedules check that the search has seen what a real run does.
const replays = 100

// A trial is the search of one rule on one puzzle.
type trial struct {
	puzzle  solver.Puzzle
	newRule func() atc.Rule
}

func (t trial) config(rule atc.Rule) atc.Config {
	return atc.Config{Puzzle: t.puzzle, Moves: solver.Solve(t.puzzle).Moves(0), Rule: rule}
}

// realRun returns a run as a program would start it, with one fresh rule.
func (t trial) realRun() atc.Config {
	if stateful, ok := t.newRule().(Stateful); ok {
		return t.config(onlyStateful{stateful})
	}
	return t.config(onlyRule{t.newRule()})
}

// onlyRule and onlyStateful hide a rule's other methods, so that it is never its own referee.
type (
	onlyRule     struct{ atc.Rule }
	onlyStateful struct{ Stateful }
)

func searchPuzzle(newRule func() atc.Rule, p solver.Puzzle) error {
	t := trial{puzzle: p, newRule: newRule}
	examiner := newExaminer(newRule)
	if !search.TooLargeFor(t.realRun()) {
		t.replay(func() atc.Config { return t.config(examiner.realRule()) }, func(*schedule.Run) {})
	}
	if examiner.fault != nil {
		return examiner.fault
	}

	problem := search.Problem{Config: func() atc.Config { return t.config(examiner.searchedRule()) }}
	result, states := search.EveryState(context.Background(), problem)
	switch {
	case examiner.fault != nil:
		return examiner.fault
	case result.Found():
		return t.counterexample(result)
	case result.Limit != search.NoLimit:
		return fmt.Errorf("%w: %s (no failure in %s)", ErrTooLarge, describe(p), words.Count(result.States, "state"))
	}
	unseen := result.Verdict != search.Safe
	t.replay(t.realRun, func(r *schedule.Run) {
		_, seen := states[string(r.AppendState(nil, false))]
		unseen = unseen || !seen && !r.Done() || r.Frame().Ending.Outcome.Failed()
	})
	if unseen {
		return errUnrepeatable
	}
	return t.ordinaryRuns()
}

// ordinaryRuns flies the puzzle as a program would, with each number of threads. There
// a flight reports every few pixels, and so from places at which the search never stops.
func (t trial) ordinaryRuns() error {
	for threads := 1; threads <= atc.MaxThreads; threads++ {
		cfg := t.realRun()
		cfg.Threads = threads
		var recording tape.Memory
		tape.Record(&cfg, ruleName, &recording, func(error) {}) // memory cannot fail
		if end := sim.Fly(cfg).Ending; end.Outcome.Failed() {
			steps := []string{"an ordinary run, with " + words.Count(threads, "thread")}
			return &Counterexample{t.puzzle, end.Outcome, end.Reason, steps, recording.Bytes()}
		}
	}
	return nil
}

// ruleName stands for the rule in a recording.
const ruleName = "custom"

var errUnrepeatable = fmt.Errorf("%w: a replay went otherwise than the search. Its answers must not depend on "+
	"the clock, on chance, or on anything that its copies share", ErrUnsearchable)

// replay makes random schedules with the clock running, and has each state looked at.
func (t trial) replay(config func() atc.Config, look func(*schedule.Run)) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range replays {
		r := schedule.Start(config())
		for step := 1; step <= search.LongestRandom && !r.Done(); step++ {
			runnable := r.AppendRunnable(nil)
			r.Advance(time.Duration(step) * time.Second)
			_ = r.Make(runnable[rng.IntN(len(runnable))]) // it can be made
			look(r)
		}
	}
}

// counterexample flies a result once more with a fresh rule, and puts it in words.
func (t trial) counterexample(result search.Result) error {
	c := &Counterexample{Puzzle: t.puzzle, Outcome: result.Ending.Outcome, Reason: result.Ending.Reason}
	r := schedule.Start(t.realRun())
	for _, step := range result.Schedule {
		f, to, err := r.Check(step)
		if err != nil {
			return errUnrepeatable
		}
		c.Steps = append(c.Steps, inWords(&f, to, step))
		_ = r.Make(step) // it has been checked
	}
	if r.Frame().Ending.Outcome != c.Outcome {
		return errUnrepeatable
	}
	c.Recording = tape.OfSchedule(t.realRun(), ruleName, result.Schedule)
	return c
}

// inWords says what a step sets out to do.
func inWords(f *atc.Flight, to flight.Distance, step schedule.Step) string {
	leg := f.Route.Leg(f.At)
	does := map[flight.Leg]string{
		flight.Climb: fmt.Sprintf("move %d (ring %d) climbs from %v", f.Number, f.Move.Ring, f.Move.From),
		flight.Cruise: fmt.Sprintf("move %d (ring %d) cruises from %v towards %v",
			f.Number, f.Move.Ring, f.Move.From, f.Move.To),
		flight.Descent: fmt.Sprintf("move %d (ring %d) comes down on %v", f.Number, f.Move.Ring, f.Move.To),
	}[leg]
	switch {
	case step.Stop != 0:
		return fmt.Sprintf("%s, and is frozen on the way", does)
	case to < f.Route.End(leg):
		return fmt.Sprintf("%s, as far as it is cleared", does)
	default:
		return does
	}
}

func describe(p solver.Puzzle) string {
	size := fmt.Sprintf("%s on %d towers", words.Count(p.Rings(), "ring"), p.Towers)
	if !p.Variant.IsClassic() {
		size = fmt.Sprintf("%s, variant %v", size, p.Variant)
	}
	if p.IsFirstToLast() {
		return size
	}
	return fmt.Sprintf("%s, from %v to %v", size, p.Start, p.Goal)
}
