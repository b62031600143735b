package playback

import (
	"hanoi/atc"
	"hanoi/internal/course"
	"hanoi/internal/schedule"
	"hanoi/internal/search"
	"hanoi/internal/tape"
)

// A Plan is all that a session needs to know to fly.
type Plan struct {
	Course     course.Course
	Part       course.Part // where it starts, and where Run stops
	Conditions course.Conditions
	Tape       *tape.Tape // if set, this is replayed and nothing is flown
	Growing    bool       // more moves may be added, so the last is not the end
	// Virtual has the flights run on the virtual clock, so that the same ticks always give the same frames.
	Virtual bool
	// Script, if set, has the part flown one step at a time. Then a session counts
	// steps wherever it otherwise counts moves: to stand after k is to have made k steps.
	Script *Script
}

// A Script is the steps of a schedule. They must all be possible.
type Script struct {
	Steps []schedule.Step
	Final bool // the run ends after the last, if nothing else has ended it
}

// Config returns the run that flies the plan's part.
func (p Plan) Config() atc.Config { return p.Course.Config(p.Part, p.Conditions) }

// Origin returns the count at which a session starts.
func (p Plan) Origin() uint64 {
	if p.Script != nil {
		return 0
	}
	return p.Part.From
}

// length returns the highest count that a session can go to.
func (p Plan) length() uint64 {
	if p.Script != nil {
		return uint64(len(p.Script.Steps))
	}
	return p.Course.Len()
}

// stop returns the count up to which a session runs by itself, from count k on.
func (p Plan) stop(k uint64) uint64 {
	if p.Script != nil || k > p.Part.To {
		return p.length()
	}
	return p.Part.To
}

// endsAfter reports whether nothing more can follow the first k moves or steps.
func (p Plan) endsAfter(k uint64) bool {
	if p.Script != nil {
		return p.Script.Final && k == p.length()
	}
	if k < p.Course.Len() {
		return false
	}
	return !p.Growing || p.Course.After(k) == p.Course.Puzzle.Goal
}

// Problem returns the plan as something to search.
func (p Plan) Problem() search.Problem {
	return search.Problem{Config: p.Config, AnySlot: !p.Conditions.Rule.SlotsMatter()}
}
