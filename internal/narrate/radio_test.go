package narrate

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/solver"
)

func hold(n int) atc.Event {
	move := solver.Move{Ring: 2, From: 0, To: 1}
	return atc.Event{Kind: atc.Hold, Flight: flight.Number(n), Move: move, Behind: 1, BehindRing: 1}
}

func said(r *Radio) (texts []string) {
	for _, line := range r.Lines() {
		texts = append(texts, line.Text)
	}
	return texts
}

func TestTheRadioAnnouncesAHoldAndItsEnd(t *testing.T) {
	var r Radio
	resume := hold(2)
	resume.Kind = atc.Resume
	end := atc.Event{Kind: atc.End, Ending: &atc.Ending{Outcome: atc.Solved}}
	for _, e := range []atc.Event{{Kind: atc.Dispatch}, {Kind: atc.Dispatch}, hold(2), resume, resume, end} {
		r.Hear(e)
	}
	want := []string{
		"Airspace open",
		"Ring 2 (#2) holds for ring 1 (#1)",
		"Ring 2 (#2) flies on",
		"Airspace closed: solved",
	}
	if got := said(&r); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	r.Restart()
	if got := said(&r); got != nil {
		t.Errorf("a new run has %q", got)
	}
}

func TestTheRadioCountsTheHoldsThatCouldNotBeRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r Radio
		for n := range 100 {
			r.Hear(hold(n))
		}
		time.Sleep(announceEvery)
		r.Hear(hold(100))
		if got := said(&r); len(got) != announceBurst+2 || got[announceBurst] != "… and 95 more holds" {
			t.Errorf("got %q", got)
		}
		for n := range 100 {
			time.Sleep(time.Second)
			r.Hear(hold(n))
		}
		if got := len(r.Lines()); got != radioLines {
			t.Errorf("it keeps %d lines", got)
		}
	})
}
