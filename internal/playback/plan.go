package playback

import (
	"iter"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/course"
	"hanoi/internal/sim"
	"hanoi/internal/tape"
)

// A Plan is all that a session needs to know to fly.
type Plan struct {
	Course     course.Course
	Part       course.Part // where it starts, and where Run stops
	Conditions course.Conditions
	Tape       *tape.Tape // if set, this is replayed and nothing is flown
	Growing    bool       // more moves may be added, so the last is not the end
}

// endsAfter reports whether nothing more can follow the first k moves.
func (p Plan) endsAfter(k uint64) bool {
	if k < p.Course.Len() {
		return false
	}
	return !p.Growing || p.Course.After(k) == p.Course.Puzzle.Goal
}

// Frames yields the sky at every tick of the virtual clock, from the start of
// the plan's part to its end. The counters begin at zero.
func (p Plan) Frames() iter.Seq[atc.Frame] {
	if p.Tape != nil {
		return p.replayedFrames
	}
	return p.flownFrames
}

func (p Plan) flownFrames(yield func(atc.Frame) bool) {
	run := sim.Start(p.Course.Config(p.Part, p.Conditions))
	defer run.Stop()
	for yield(run.Frame()) && run.Frame().Ending.Outcome == "" {
		run.Step()
	}
}

func (p Plan) replayedFrames(yield func(atc.Frame) bool) {
	r := newReplay(p, p.Part.From, nil)
	start := r.Frame()
	r.Ask(p.Course, p.Part.To, true)
	onPlansClock := func(d time.Duration) time.Duration {
		return time.Duration(float64(d) / float64(p.Conditions.Speed))
	}
	for {
		f := r.Frame()
		f.Landed -= start.Landed
		f.Time = onPlansClock(f.Time - start.Time)
		f.Solo = onPlansClock(f.Solo)
		if p.Part.From > 0 {
			f.Solo = 0 // it would count the whole of flights that were already under way
		}
		if !yield(f) || f.Ending.Outcome != "" {
			return
		}
		r.Advance(flight.Tick)
	}
}
