package narrate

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
	// After a quiet spell, a burst of a few is let through whole.
	announceEvery = 900 * time.Millisecond
	announceBurst = 5
)

// A Line is something said on the radio.
type Line struct {
	Time time.Duration
	Kind atc.Kind // of the event that it tells of; empty for a count of holds
	Text string
}

// A Radio is a playback.Listener that turns events into lines, few enough to be
// read at any speed. It hears on the run's goroutine and is read on the window's,
// so it has a lock.
type Radio struct {
	mu         sync.Mutex
	transcript transcript
}

// Restart forgets the old run.
func (r *Radio) Restart() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.transcript = transcript{}
}

// Hear takes an event.
func (r *Radio) Hear(e atc.Event) {
	if e.Kind == atc.Position || e.Kind == atc.Clear {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.transcript.add(e)
}

// Lines returns the latest lines, oldest first.
func (r *Radio) Lines() []Line {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.transcript.lines)
}

type transcript struct {
	lines     []Line
	announced []flight.Number // flights whose hold was announced and has not ended
	readBy    time.Time       // when a reader will have caught up with what was said
	unsaid    uint64          // holds since the last one announced
}

func (t *transcript) add(e atc.Event) {
	switch e.Kind {
	case atc.Dispatch:
		if len(t.lines) == 0 {
			t.say(e, "Airspace open")
		}
	case atc.Hold:
		t.hold(e)
	case atc.Resume, atc.Land:
		if i := slices.Index(t.announced, e.Flight); i >= 0 {
			t.announced = slices.Delete(t.announced, i, i+1)
			t.say(e, callSign(e)+" flies on")
		}
	case atc.End:
		t.sayUnsaid(e)
		t.say(e, "Airspace closed: "+words.Excerpt(string(e.Ending.Outcome), 16))
	default:
	}
}

// hold announces a hold, or only counts it if the reader is too far behind.
func (t *transcript) hold(e atc.Event) {
	behind := max(time.Until(t.readBy), 0)
	if behind > (announceBurst-1)*announceEvery {
		t.unsaid++
		return
	}
	behind += announceEvery
	if t.unsaid > 0 {
		behind += announceEvery // their count is one more line to read
	}
	t.readBy = time.Now().Add(behind)
	t.sayUnsaid(e)
	t.announced = append(t.announced, e.Flight)
	t.say(e, fmt.Sprintf("%s holds for ring %d (%s)", callSign(e), e.BehindRing, words.Tag(e.Behind)))
}

func callSign(e atc.Event) string {
	return fmt.Sprintf("Ring %d (%s)", e.Move.Ring, words.Tag(e.Flight))
}

func (t *transcript) sayUnsaid(e atc.Event) {
	if t.unsaid > 0 {
		e.Kind = ""
		t.say(e, "… and "+words.Count(t.unsaid, "more hold"))
		t.unsaid = 0
	}
}

func (t *transcript) say(e atc.Event, text string) {
	if len(t.lines) == radioLines {
		t.lines = t.lines[1:]
	}
	t.lines = append(t.lines, Line{Time: e.Time, Kind: e.Kind, Text: text})
}
