package playback

import (
	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/words"
	"hanoi/solver"
)

// cursor returns the move that a step counts from.
func (s *Session) cursor() uint64 {
	if s.auto || s.State() == Finished {
		return s.base + s.sky.Landed
	}
	return s.fed
}

// Seek goes to the position after k moves. If rings were flying, they go on from there.
func (s *Session) Seek(k uint64) {
	flying := s.Automatic()
	if s.jump(min(k, s.now.Len())); flying {
		s.flyOn()
	}
}

// Back stops, one move earlier. In a game it is undo.
func (s *Session) Back() { s.jump(max(s.cursor(), 1) - 1) }

// Forward flies one more move, or skips to the next landing if many are flying.
// In a game it is redo.
func (s *Session) Forward() {
	switch k := s.cursor(); {
	case k == s.now.Len() || len(s.feed) >= maxQueued:
	case s.auto || s.State() == Finished:
		s.jump(k + 1)
	default:
		s.fly(k+1, k+1 == s.now.Len() && (!s.game.on || s.now.After(k+1) == s.now.Puzzle.Goal))
	}
}

// StepFrame pauses, and goes some frames back (negative) or forward through the recent past.
func (s *Session) StepFrame(by int) {
	if s.Busy() {
		s.setPaused(true)
	}
	s.past.back = max(0, min(s.past.back-by, len(s.past.frames)-1))
}

// Current returns how many moves lie before the earliest one that has not landed.
func (s *Session) Current() uint64 {
	k := s.Made()
	for _, f := range s.Frame().Flights {
		if f.Active() {
			k = min(k, uint64(f.Number)-1-s.now.Before)
		}
	}
	return k
}

// A pace is an estimate of the time for a move, and what it was made for.
type pace struct {
	speed   flight.Speed
	threads int
	length  uint64
	perMove words.Seconds
}

// Remaining estimates how long the rest of the course would take.
func (s *Session) Remaining() words.Seconds {
	if tape := s.now.Tape; tape != nil {
		return words.Seconds((tape.Duration() - s.Frame().Time).Seconds() / float64(s.now.Speed))
	}
	if want := (pace{s.now.Speed, s.now.Threads, s.now.Len(), s.pace.perMove}); want != s.pace {
		s.pace, s.pace.perMove = want, s.now.PerMove()
	}
	return s.pace.perMove * words.Seconds(s.now.Len()-s.Made())
}

// Freeze blocks the goroutine that flies a ring, or releases it. It reports
// whether there is one.
func (s *Session) Freeze(r solver.Ring) bool {
	if s.run == nil {
		return false
	}
	for slot, f := range s.sky.Flights {
		if f.Move.Ring == r && (f.Airborne() || f.Frozen) {
			s.run.SetFrozen(f.Number, !f.Frozen)
			s.sky.Flights[slot].Frozen = !f.Frozen
			if shown := &s.past.current().Flights[slot]; shown.Number == f.Number {
				shown.Frozen = !f.Frozen
			}
			return true
		}
	}
	return false
}

// FreezeLeader releases a frozen ring, or else freezes the earliest in the air.
func (s *Session) FreezeLeader() {
	var leader atc.Flight
	for _, f := range s.sky.Flights {
		if f.Frozen || f.Airborne() && !leader.Frozen && (leader.Number == 0 || f.Number < leader.Number) {
			leader = f
		}
	}
	s.Freeze(leader.Move.Ring)
}
