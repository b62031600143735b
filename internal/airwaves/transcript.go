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

// A transcript has the latest lines twice: all of them, and as many as can be read while they come.
// For those it follows a few flights from their first call to their landing, and passes over the others.
type transcript struct {
	all, readable []Line
	followed      []flight.Number
	unread        time.Duration // that a reader needs to catch up
}

func (t *transcript) add(call Call) {
	t.all = appendLine(t.all, Line{Call: call})
	place := slices.Index(t.followed, call.Flight)
	switch {
	case place >= 0 && call.Kind == Landed:
		t.followed = slices.Delete(t.followed, place, place+1)
	case place >= 0:
	case call.Kind == Landed || call.Kind == GoOn || t.unread >= burst*lineEvery:
		return
	default:
		t.followed = append(t.followed, call.Flight)
	}
	t.unread += lineEvery
	t.readable = appendLine(t.readable, Line{Call: call})
}

func (t *transcript) close(outcome atc.Outcome) { t.all = appendLine(t.all, Line{Closed: outcome}) }

func (t *transcript) advance(elapsed time.Duration) { t.unread = max(t.unread-elapsed, 0) }

func appendLine(lines []Line, line Line) []Line {
	if len(lines) == mostLines {
		lines = slices.Delete(lines, 0, 1)
	}
	return append(lines, line)
}
