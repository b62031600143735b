// Package search looks for a schedule that makes a rule fail.
//
// The first pass, in whole.go, tries every order of whole steps. That is not enough,
// since a real flight can stop anywhere. So where it finds nothing, the second pass,
// in freeze.go, freezes each flight in turn all along its route. A rule is safe on a
// puzzle if both find nothing.
package search

import (
	"context"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/schedule"
)

// Limits on a search. At any of them its verdict is Unknown.
const (
	MaxStates  = 4_000_000
	MaxFreezes = 500_000
	// maxWaiting bounds the states whose steps are still to be tried. Each is a whole controller.
	maxWaiting = 100_000
	// QuickStates is the limit for a quick search, and for a puzzle that is plainly too
	// large for the others. That is still searched for an early failure.
	QuickStates = 50_000
)

// A Problem is what to search.
type Problem struct {
	// Config is called for each run, so that each can have a fresh rule.
	Config func() atc.Config
	// AnySlot promises that the rule's answers depend on neither the flights' slots nor their Behind.
	AnySlot bool
	// From are steps that every schedule begins with. They must be possible.
	From []schedule.Step
	// Want is the outcome to look for. By default it is any failure.
	Want  atc.Outcome
	Quick bool
	// Progress, if set, is called now and then.
	Progress func(Progress)
}

// Progress says how far a search has come.
type Progress struct {
	States, Freezes int
	Share           float64 // an estimate, from 0 to 1
}

// A Verdict is Safe, Unknown, or the outcome that was looked for.
type Verdict string

// The verdicts that are no outcome.
const (
	Safe    Verdict = "safe"
	Unknown Verdict = "unknown"
)

// A Limit is what ended a search early.
type Limit int

// The limits.
const (
	NoLimit Limit = iota
	Cancelled
	TooManyStates
	TooLarge // the puzzle has more than MaxFreezes places to freeze a flight
)

// A Result is what a search has found.
type Result struct {
	Verdict Verdict
	Limit   Limit // why it is Unknown
	States  int   // of whole steps
	Freezes int   // runs of the second pass

	Schedule []schedule.Step // the shortest that was found, with the problem's From
	Ending   atc.Ending
	Frozen   Stretch // where the schedule's flight has to be frozen, if whole steps do not do
}

// Found reports whether the result has a schedule.
func (r Result) Found() bool { return r.Verdict != Safe && r.Verdict != Unknown }

// A Stretch is a part of one flight's route.
type Stretch struct {
	Flight      flight.Number
	First, Last flight.Distance
}

// A searcher is one search.
type searcher struct {
	Problem
	ctx    context.Context
	start  *schedule.Run
	size   size
	result Result
}

// Every searches every schedule.
func Every(ctx context.Context, p Problem) Result {
	r, _ := EveryState(ctx, p)
	return r
}

// EveryState is Every, and also returns the states that the first pass has reached.
func EveryState(ctx context.Context, p Problem) (Result, States) {
	s := &searcher{Problem: p, ctx: ctx, size: sizeOf(p.Config())}
	s.start, _ = schedule.Follow(p.Config(), p.From) // they are possible
	most := MaxStates
	if p.Quick || s.size.freezes > MaxFreezes {
		most = QuickStates
	}
	first := s.breadthFirst(schedule.Step{}, most)
	s.result.States = len(first.seen)
	switch {
	case first.found:
		s.conclude(first.steps)
	case first.limit != Cancelled && s.size.freezes > MaxFreezes:
		s.result.Limit = TooLarge
	case first.limit != NoLimit:
		s.result.Limit = first.limit
	default:
		s.secondPass()
	}
	switch {
	case s.result.Verdict != "":
	case s.result.Limit != NoLimit:
		s.result.Verdict = Unknown
	default:
		s.result.Verdict = Safe
	}
	return s.result, first.seen
}

// wanted reports whether a run has ended in the way that is looked for.
func (p *Problem) wanted(r *schedule.Run) bool {
	if !r.Done() {
		return false
	}
	outcome := r.Frame().Ending.Outcome
	return outcome == p.Want || p.Want == "" && outcome.Failed()
}

// conclude takes the steps that were found after the problem's From.
func (s *searcher) conclude(steps []schedule.Step) {
	s.result.Schedule = append(append([]schedule.Step{}, s.From...), steps...)
	r, _ := schedule.Follow(s.Config(), s.result.Schedule) // they have been made before
	s.result.Ending = r.Frame().Ending
	s.result.Verdict = Verdict(s.result.Ending.Outcome)
	if !s.wanted(r) {
		s.result.Verdict = Unknown // the rule has answered otherwise this time
	}
}

// report tells of progress, and reports whether the search is to go on.
func (s *searcher) report(states int, share float64) bool {
	if s.Progress != nil {
		s.Progress(Progress{States: states, Freezes: s.result.Freezes, Share: min(share, 1)})
	}
	return s.ctx.Err() == nil
}

// size is how large a puzzle is. Counting stops just beyond MaxFreezes.
type size struct{ moves, freezes int }

func sizeOf(cfg atc.Config) (s size) {
	field := flight.NewField(cfg.Puzzle.Start.Rings(), cfg.Puzzle.Towers)
	for plan := range field.Plans(cfg.Puzzle.Start, cfg.Skipped, cfg.Moves) {
		s.moves++
		s.freezes += int(plan.Route.Length() / field.Margin)
		if s.freezes > MaxFreezes {
			break
		}
	}
	return s
}

// TooLargeFor reports whether a run is too large ever to be called safe.
func TooLargeFor(cfg atc.Config) bool { return sizeOf(cfg).freezes > MaxFreezes }
