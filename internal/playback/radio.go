package playback

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/words"
)

const (
	radioLines = 9
	// However fast the run, about one hold a second is announced, and its end.
	// A burst after a quiet spell is let through whole.
	announceEvery = 900 * time.Millisecond
	announceBurst = 5
)

// A Line is something said on the radio.
type Line struct {
	Time time.Duration
	Kind atc.Kind
	Text string
}

// A radio turns events into lines that can be read at any speed. It hears on
// the run's observer goroutine and is read on the window's, hence the lock.
type radio struct {
	mu        sync.Mutex
	lines     []Line
	announced []flight.Number // flights whose hold was announced and has not ended
	busyUntil time.Time
	unsaid    uint64 // holds since the last one announced
}

// Radio returns the latest lines, oldest first.
func (s *Session) Radio() []Line {
	s.radio.mu.Lock()
	defer s.radio.mu.Unlock()
	return slices.Clone(s.radio.lines)
}

func (r *radio) hear(e atc.Event) {
	if e.Kind == atc.Position || e.Kind == atc.Clear {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.lines) == 0 && e.Kind == atc.Dispatch {
		r.say(e, "Airspace open")
	}
	switch e.Kind {
	case atc.Hold:
		now := time.Now()
		if r.busyUntil.Sub(now) > (announceBurst-1)*announceEvery {
			r.unsaid++
			return
		}
		r.busyUntil = now.Add(max(r.busyUntil.Sub(now), 0) + announceEvery)
		if r.unsaid > 0 { // one line more to read
			r.busyUntil = r.busyUntil.Add(announceEvery)
		}
		r.sayUnsaid(e)
		r.announced = append(r.announced, e.Flight)
		r.say(e, fmt.Sprintf("Ring %d holds %s for ring %d", e.Move.Ring, place(e), e.BehindRing))
	case atc.Resume, atc.Land:
		if i := slices.Index(r.announced, e.Flight); i >= 0 {
			r.announced = slices.Delete(r.announced, i, i+1)
			r.say(e, fmt.Sprintf("Ring %d cleared on to %v", e.Move.Ring, e.Move.To))
		}
	case atc.End:
		r.sayUnsaid(e)
		r.say(e, "Airspace closed: "+words.Excerpt(string(e.Ending.Outcome), 16))
	default:
	}
}

// place says where a ring holds.
func place(e atc.Event) string {
	switch e.Leg {
	case flight.Climb:
		return "over " + e.Move.From.String()
	case flight.Descent:
		return "over " + e.Move.To.String()
	default:
		return "in the lane"
	}
}

func (r *radio) sayUnsaid(e atc.Event) {
	if r.unsaid > 0 {
		e.Kind = ""
		r.say(e, "… and "+words.Count(r.unsaid, "more hold"))
		r.unsaid = 0
	}
}

func (r *radio) say(e atc.Event, text string) {
	r.lines = append(r.lines[max(0, len(r.lines)+1-radioLines):], Line{e.Time, e.Kind, text})
}
