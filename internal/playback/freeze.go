package playback

import (
	"hanoi/atc"
	"hanoi/solver"
)

// Freeze blocks the goroutine that flies a ring, or releases it. It reports
// whether there is one.
func (s *Session) Freeze(r solver.Ring) bool {
	if s.mode == Ended {
		return false
	}
	for slot, f := range s.engine.Frame().Flights {
		if f.Move.Ring == r && (f.Airborne() || f.Frozen) {
			return s.setFrozen(slot, f, !f.Frozen)
		}
	}
	return false
}

func (s *Session) setFrozen(slot int, f atc.Flight, frozen bool) bool {
	if !s.engine.SetFrozen(f.Number, frozen) {
		return false
	}
	shown := &s.past.current().Flights[slot]
	if shown.Number == f.Number {
		shown.Frozen = frozen
	}
	return true
}

// FreezeLeader releases a frozen ring, or else freezes the earliest in the air.
func (s *Session) FreezeLeader() {
	var leader atc.Flight
	for _, f := range s.engine.Frame().Flights {
		if f.Frozen {
			leader = f
			break
		}
		if f.Airborne() && (leader.Number == 0 || f.Number < leader.Number) {
			leader = f
		}
	}
	s.Freeze(leader.Move.Ring)
}
