package watch

import (
	"time"

	"hanoi/internal/narrate"
)

// sightTimes are how long each sight is pointed out. Together they are about as long as the first run.
var sightTimes = [...]time.Duration{
	narrate.ThePuzzle:  4 * time.Second,
	narrate.TheOverlap: 6500 * time.Millisecond,
	narrate.TheThreads: 7 * time.Second,
	narrate.TheRule:    7 * time.Second,
	narrate.TheWayOn:   6 * time.Second,
}

// A tour explains the first run, one thing at a time.
type tour struct {
	on    bool
	sight narrate.Sight
	shown time.Duration
}

func (t *tour) tick(elapsed time.Duration) {
	t.shown += elapsed
	if t.shown < sightTimes[t.sight] {
		return
	}
	t.shown = 0
	t.sight++
	t.on = int(t.sight) < len(sightTimes)
}
