// Package scenario says what to fly and how. The window, the run command and
// export all start from a Scenario.
package scenario

import (
	"fmt"
	"iter"
	"math"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/blackbox"
	"hanoi/internal/mistake"
	"hanoi/internal/sim"
	"hanoi/internal/tracing"
	"hanoi/internal/words"
	"hanoi/solver"
)

// NoLimit is the Limit that lets a course be flown to its end.
const NoLimit = math.MaxUint64

// A Scenario is a course, the part of it to fly, and the conditions.
type Scenario struct {
	Source
	Skip, Limit uint64

	Speed   flight.Speed
	Threads int
	Rule    mistake.Name
	Static  sim.Static
	Traced  bool // flights show in a Go execution trace
}

// New returns the scenario that solves a puzzle in normal conditions.
func New(p solver.Puzzle) Scenario {
	return Scenario{Source: Source{Course: Solved(p)}, Limit: NoLimit, Speed: 1, Threads: atc.MaxThreads, Rule: mistake.ATC}
}

// With returns the scenario that flies all of another source in the same
// conditions. A recording brings its own threads and rule.
func (s Scenario) With(source Source) Scenario {
	s.Source, s.Skip, s.Limit = source, 0, NoLimit
	if s.Tape != nil {
		s.Threads, s.Rule = s.Tape.Threads, s.Tape.Rule
	}
	return s
}

// End returns how many of the course's moves are made when the scenario is over.
func (s Scenario) End() uint64 { return s.Skip + min(s.Limit, s.Len()-s.Skip) }

// Config returns the run that flies the moves after the first from, up to move to.
func (s Scenario) Config(from, to uint64) atc.Config {
	puzzle := s.Puzzle
	puzzle.Start = s.After(from)
	cfg := atc.Config{
		Puzzle: puzzle, Moves: s.Moves(from, to), Skipped: s.Before + from,
		Threads: s.Threads, Speed: s.Speed, Lag: s.Static.Lag, Rule: s.Rule.New(), Fly: s.Static.Fly,
	}.WithDefaults()
	if s.Traced {
		tracing.Annotate(&cfg)
	}
	return cfg
}

// Frames yields the sky at every tick of the virtual clock. A recording is
// replayed, and anything else is flown.
func (s Scenario) Frames() iter.Seq[atc.Frame] {
	if s.Tape != nil {
		return s.replay
	}
	return func(yield func(atc.Frame) bool) {
		run := sim.Start(s.Config(s.Skip, s.End()))
		defer run.Stop()
		for f := run.Frame(); yield(f) && f.Ending.Outcome == ""; f = run.Frame() {
			run.Step()
		}
	}
}

func (s Scenario) replay(yield func(atc.Frame) bool) {
	player := s.Tape.Play(s.Skip)
	start := player.Frame()
	for f := start; ; f = player.Frame() {
		s.Trim(&f, s.End())
		now := f.Time
		f.Landed, f.Time = f.Landed-start.Landed, time.Duration(float64(f.Time-start.Time)/float64(s.Speed))
		if !yield(f) || f.Ending.Outcome != "" {
			return
		}
		player.Advance(now+time.Duration(float64(flight.Tick)*float64(s.Speed)), s.Cue(s.End()))
	}
}

// Cue returns how many landings to replay in order to reach move k. A tape's
// last move is followed by its ending, so there it sets no bound.
func (s Scenario) Cue(k uint64) uint64 {
	if k == s.Len() {
		return NoLimit
	}
	return k
}

// Trim ends a replayed frame that has reached the last move asked for.
func (s Scenario) Trim(f *atc.Frame, end uint64) {
	if f.Landed >= s.Cue(end) && f.Ending.Outcome == "" {
		f.Ending.Outcome = atc.Stopped
	}
}

// PerMove estimates the time from one landing to the next under ATC on a clear
// radio, by flying a few samples of the course.
func (s Scenario) PerMove() words.Seconds {
	const samples, size, slowest = 4, 48, 4 // slower flights only take more ticks to the same result
	scale := max(slowest/s.Speed, 1)
	s.Speed, s.Rule, s.Static, s.Traced = s.Speed*scale, mistake.ATC, sim.Static{}, false
	var flown time.Duration
	var landed uint64
	for i := range uint64(samples) {
		from, to := uint64(0), s.Len()
		if to > samples*size {
			from = to / (2*samples + 1) * (2*i + 1)
			to = from + size
		} else if i > 0 {
			break
		}
		f := sim.Fly(s.Config(from, min(to, s.Len())))
		flown, landed = flown+f.Time, landed+f.Landed
	}
	return words.Seconds(flown.Seconds() * float64(scale) / float64(max(landed, 1)))
}

// Describe says how a run ended, given its last frame and the moves then made.
func (s Scenario) Describe(f *atc.Frame, made uint64) (title, detail string) {
	switch outcome := f.Ending.Outcome; {
	case outcome.Failed():
		title = map[atc.Outcome]string{
			atc.Collision: "Collision", atc.Misordered: "Landed out of turn", atc.Deadlock: "Deadlock", atc.Stalled: "Stalled",
		}[outcome]
		if title == "" { // a recording can name any outcome
			title = words.Excerpt(string(outcome), 40)
		}
		return title, words.Excerpt(f.Ending.Reason, 300)
	case made == s.Len() && s.Verdict != "":
		return s.Verdict, s.Explanation
	case outcome == atc.Solved:
		title = "Solved in " + words.Count(s.Before+made, "move")
	default:
		title = "Stopped after move " + words.Number(s.Before+made)
	}
	if f.Solo > 0 && f.Time > 0 {
		detail = fmt.Sprintf("%s flown in %s. One at a time they take %s: a gain of %.2f×.",
			words.Count(f.Landed, "move"), words.Elapsed(f.Time), words.Elapsed(f.Solo), float64(f.Solo)/float64(f.Time))
	}
	return title, detail
}

// A Source is a course, and what is known about where it came from.
type Source struct {
	Course
	Name   string         // of its file
	Tape   *blackbox.Tape // if it is a recording
	Game   bool           // if it is a saved game
	Helped bool           // in which the solver made some moves

	// For a move list: how it is judged, and the illegal move that follows the course.
	Verdict, Explanation string
	Wrong                bool // it is illegal or unfinished
	Illegal              *solver.Move
}
