package watch

import (
	"slices"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
)

// sightTimes are how long each sight is pointed out. Together they are about as long as the first run.
var sightTimes = [...]time.Duration{
	narrate.ThePuzzle:  5 * time.Second,
	narrate.TheOverlap: 7 * time.Second,
	narrate.TheThreads: 6 * time.Second,
	narrate.TheRule:    9 * time.Second,
	narrate.TheWayOn:   7 * time.Second,
}

// A tour explains the first run, one thing at a time.
type tour struct {
	on    bool
	sight narrate.Sight
	shown time.Duration
	// A hold is over too soon to be read about, so the tour pauses the run at one. This is its flight, or 0.
	stoppedAt flight.Number
}

func (t *tour) next() {
	t.shown = 0
	t.stoppedAt = 0
	t.sight++
	t.on = int(t.sight) < len(sightTimes)
}

// isTouring reports whether what flies is what the tour speaks of.
func (w *Watch) isTouring() bool {
	c := w.Plan().Conditions
	usual := c.Rule == rule.ATC && c.Threads == atc.MaxThreads && c.Speed <= deck.FastestReadable
	flies := w.Mode() == playback.Running || w.isAtTheStop()
	return w.tour.on && usual && flies && w.Puzzle().IsClassic() && w.Puzzle().Rings() > 2
}

func (w *Watch) isAtTheStop() bool { return w.tour.stoppedAt != 0 && w.Mode() == playback.RunPaused }

// tickTour lets some time pass in the tour.
func (w *Watch) tickTour(elapsed time.Duration) {
	t := &w.tour
	switch {
	case t.stoppedAt != 0 && !w.isAtTheStop(): // the user has gone on
		t.next()
	case !w.isTouring():
	case t.sight == narrate.TheThreads && t.shown >= sightTimes[t.sight]:
		if held := plainHold(w.Session.Frame()); held != 0 {
			t.next()
			t.stoppedAt = held
			w.Session.Pause()
		}
	case t.shown >= sightTimes[t.sight]:
		w.Session.Resume()
		t.next()
	case w.isAtTheStop():
		w.Deliver(elapsed)
		t.shown += elapsed
	default:
		t.shown += elapsed
	}
}

// plainHold returns a flight that holds for one which is in the air too, or 0.
func plainHold(frame *atc.Frame) flight.Number {
	for _, f := range frame.Line() {
		if ahead := frame.Slot(f.Behind); f.State == atc.Holding && ahead >= 0 && frame.Flights[ahead].Airborne() {
			return f.Number
		}
	}
	return 0
}

// showTour puts the tour's words on a board, unless the user has asked about something.
func (w *Watch) showTour(b *deck.Board) {
	isFrozen := func(f *atc.Flight) bool { return f.Frozen }
	if slices.ContainsFunc(b.Frame.Line(), isFrozen) {
		return
	}
	var held *atc.Flight
	if slot := b.Frame.Slot(w.tour.stoppedAt); slot >= 0 {
		held = &b.Frame.Flights[slot]
	}
	if said := w.Say(b, narrate.Tour(w.tour.sight, w.Facts(b), held)); said && held != nil {
		b.Focus = held.Number
	}
}
