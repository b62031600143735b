package playback

import (
	"math"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/course"
	"hanoi/internal/tape"
	"hanoi/internal/words"
)

// replay is the engine that plays a tape. Its speed is a multiple of the pace at
// which the tape was recorded.
type replay struct {
	tape   *tape.Tape
	player *tape.Player
	speed  flight.Speed
	asked  uint64
	last   bool // the replay ends once that many moves have landed
}

func newReplay(plan Plan, k uint64, hear func(atc.Event)) *replay {
	r := &replay{tape: plan.Tape, speed: plan.Conditions.Speed, asked: k}
	r.player = plan.Tape.Play(r.stopAfter())
	r.player.Observe = hear
	return r
}

// stopAfter returns how many landings to play. The tape's last move is followed
// by its ending, so whoever asks for that move is played all that there is.
func (r *replay) stopAfter() uint64 {
	if r.asked > 0 && r.asked == uint64(len(r.tape.Moves)) {
		return math.MaxUint64
	}
	return r.asked
}

func (r *replay) arrived() bool { return r.player.Frame().Landed >= r.stopAfter() }

func (r *replay) Frame() atc.Frame {
	f := r.player.Frame()
	if r.last && r.arrived() && f.Ending.Outcome == "" {
		f.Ending.Outcome = atc.Stopped
	}
	r.tape.Rule.FillWaits(&f)
	return f
}

// Base is zero, because a tape's frames count all its moves wherever it is entered.
func (r *replay) Base() uint64 { return 0 }

func (r *replay) Reached() uint64 { return r.player.Frame().Landed }

func (r *replay) Advance(elapsed time.Duration) stride {
	elapsed = min(elapsed, time.Second) // a machine that wakes from sleep makes no jump
	onTape := time.Duration(float64(elapsed) * float64(r.speed))
	r.player.Advance(r.player.Frame().Time+onTape, r.stopAfter())
	return stride{time: onTape, speed: r.tape.Speed}
}

func (r *replay) Ask(_ Plan, to uint64, last bool) {
	r.asked = to
	r.last = last
}

func (r *replay) Room() int { return MaxQueued }

func (r *replay) Idle() bool { return !r.last && r.arrived() }

func (r *replay) Remaining(course.Course) words.Seconds {
	left := r.tape.Duration() - r.player.Frame().Time
	return words.Seconds(left.Seconds() / float64(r.speed))
}

func (r *replay) Tune(conditions course.Conditions) { r.speed = conditions.Speed }

// A tape moves only in Advance, and has no goroutines to hurry, pause, freeze or stop.

func (r *replay) Hurry(flight.Number, flight.Distance) {}
func (r *replay) SetPaused(bool)                       {}
func (r *replay) SetFrozen(flight.Number, bool) bool   { return false }
func (r *replay) Stop()                                {}
