package airwaves

import (
	"slices"
	"time"

	"hanoi/atc"
	"hanoi/flight"
)

const (
	mostLines = 12
	// However fast the run, the transcript gets about one line in this time.
	// After a quiet spell, a burst of a few is let through whole.
	lineEvery = 600 * time.Millisecond
	burst     = 6
)

// A Line of the transcript is a call, or the end of the run.
type Line struct {
	Call
	Closed atc.Outcome // if it is the end
}

// A transcript follows a few flights from their first call to their landing, and passes over the others.
type transcript struct {
	lines    []Line
	followed []flight.Number
	unread   time.Duration // that a reader needs to catch up
	unsaid   Call          // the latest landing, if it was passed over
}

func (t *transcript) add(call Call) {
	place := slices.Index(t.followed, call.Flight)
	t.unsaid = Call{}
	switch {
	case place >= 0 && call.Kind == Landed:
		t.followed = slices.Delete(t.followed, place, place+1)
	case place >= 0:
	case call.Kind == Landed:
		t.unsaid = call
		return
	case call.Kind == GoOn || t.unread >= burst*lineEvery:
		return
	default:
		t.followed = append(t.followed, call.Flight)
	}
	t.unread += lineEvery
	t.write(Line{Call: call})
}

// close ends the transcript, with the last landing so that it agrees with the picture.
func (t *transcript) close(outcome atc.Outcome) {
	if t.unsaid.Kind == Landed {
		t.write(Line{Call: t.unsaid})
	}
	t.write(Line{Closed: outcome})
}

func (t *transcript) advance(elapsed time.Duration) { t.unread = max(t.unread-elapsed, 0) }

func (t *transcript) write(line Line) {
	if len(t.lines) == mostLines {
		t.lines = t.lines[1:]
	}
	t.lines = append(t.lines, line)
}
