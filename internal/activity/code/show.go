package code

import (
	"time"

	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/internal/gocode"
	"hanoi/internal/gocode/machine"
)

// How long the way to a moment takes at 1×.
const (
	stepTime    = 550 * time.Millisecond
	briefTime   = 110 * time.Millisecond // of one that only leads to the others
	leadIn      = 6 * time.Second        // is the most for all but the last few of a schedule
	longestWait = 2 * time.Second        // of an ordinary run
	impactTime  = 600 * time.Millisecond
	cheerTime   = 2200 * time.Millisecond
)

// lastFew is how many moments at a schedule's end are never hurried.
const lastFew = 5

// A show plays a run, moment by moment and both ways.
type show struct {
	run   *gocode.Run
	poses poses
	haste float64 // by which the lead-in is sped up

	at      int     // the moment that is shown, or that it is on its way to
	way     float64 // from the one before, up to 1
	playing bool
	taken   int // the first moment of the step that the user has last chosen

	finale     deck.Finale
	finaleTime time.Duration
}

func newShow(run *gocode.Run) *show {
	s := &show{run: run, poses: posesOf(run), haste: 1, way: 1, taken: len(run.Moments)}
	var total time.Duration
	for at := 1; at <= s.last()-lastFew; at++ {
		total += s.timeTo(at)
	}
	if !run.IsTimed || run.Sky == nil {
		s.haste = max(1, float64(total)/float64(leadIn))
	}
	return s
}

func (s *show) last() int { return len(s.run.Moments) - 1 }

func (s *show) moment() gocode.Moment { return s.run.Moments[s.at] }

func (s *show) isAtEnd() bool { return s.at == s.last() && s.way >= 1 }

func (s *show) isMoving() bool { return s.playing || s.way < 1 || s.finale.Kind != deck.NoFinale }

// timeTo returns how long the way to a moment takes while the run is playing.
func (s *show) timeTo(at int) time.Duration {
	m := s.run.Moments[at]
	if s.run.IsTimed && s.run.Sky != nil {
		return min(m.Time-s.run.Moments[at-1].Time, longestWait)
	}
	whole := stepTime
	if m.Action == machine.Starts || m.Action == machine.Ends || m.Action == machine.Adds {
		whole = briefTime
	}
	if at > s.last()-lastFew {
		return whole
	}
	return time.Duration(float64(whole) / s.haste)
}

// play plays on, or from the start if it is at the end.
func (s *show) play() {
	if s.isAtEnd() {
		s.goTo(0)
	}
	s.playing = s.last() > 0
}

func (s *show) goTo(at int) {
	s.at, s.way, s.playing = max(0, min(at, s.last())), 1, false
	s.finale = deck.Finale{}
}

// forward sets out for the next moment.
func (s *show) forward() {
	if s.at == s.last() {
		s.goTo(s.at)
		return
	}
	s.goTo(s.at + 1)
	s.way = 0
}

func (s *show) cheer() { s.finale, s.finaleTime = deck.Finale{Kind: deck.Cheer}, cheerTime }

func (s *show) tick(elapsed time.Duration, speed flight.Speed) {
	if s.finale.Kind != deck.NoFinale {
		s.finale.Done += float64(elapsed) / float64(s.finaleTime)
	}
	if s.finale.Done >= 1 {
		s.finale = deck.Finale{}
	}
	wasAtEnd := s.isAtEnd()
	left := float64(elapsed) * float64(speed)
	for s.way < 1 || s.playing {
		if s.way >= 1 {
			s.at, s.way = s.at+1, 0
		}
		takes := float64(stepTime) * 0.6
		if s.playing {
			takes = float64(s.timeTo(s.at))
		}
		needed := (1 - s.way) * takes
		if needed > left {
			s.way += left / takes
			return
		}
		left -= needed
		s.way = 1
		s.playing = s.playing && s.at < s.last()
	}
	if !wasAtEnd && s.isAtEnd() && s.run.Outcome == gocode.Collision {
		s.finale, s.finaleTime = deck.Finale{Kind: deck.Impact}, impactTime
	}
}

// motion returns the sky as it is now.
func (s *show) motion() deck.Motion {
	if s.run.Sky == nil {
		return deck.Motion{}
	}
	frame := s.poses.frame(s.at, s.way)
	if s.isAtEnd() {
		frame.Ending = ending(s.run, &frame)
	}
	return deck.Motion{Frame: frame, Finale: s.finale}
}
