package deck

import (
	"math"
	"time"

	"hanoi/atc"
	"hanoi/flight"
)

// A FinaleKind is how the end of a run is marked.
type FinaleKind int

// The kinds.
const (
	NoFinale FinaleKind = iota
	Impact              // two rings have just hit each other
	Replay              // the moments before that, in slow motion
	Cheer
)

// A Finale is what is being shown of the end of a run. It is only a picture: the run is over.
type Finale struct {
	Kind FinaleKind
	Done float64 // how much of it, from 0 to 1
}

// How long each kind lasts.
var finaleTimes = map[FinaleKind]time.Duration{
	Impact: 600 * time.Millisecond,
	Replay: 1800 * time.Millisecond,
	Cheer:  2200 * time.Millisecond,
}

// replayedFrames is how many are shown again. At 60 a second, that is a quarter of their speed.
const replayedFrames = 27

// A finale plays some kinds, one after another.
type finale struct {
	kinds  []FinaleKind
	shown  time.Duration // of the first
	frames []atc.Frame   // that lead up to the end
}

func (f *finale) playing() bool { return len(f.kinds) > 0 }

func (f *finale) tick(elapsed time.Duration) {
	f.shown += elapsed
	if f.playing() && f.shown >= finaleTimes[f.kinds[0]] {
		f.kinds = f.kinds[1:]
		f.shown = 0
	}
}

// beginFinale marks the end of the run.
func (d *Deck) beginFinale() {
	if d.isStill() {
		return
	}
	switch outcome := d.Session.Frame().Ending.Outcome; outcome {
	case atc.Collision, atc.Misordered:
		d.finale = finale{kinds: []FinaleKind{Impact}, frames: d.Session.Recent(replayedFrames)}
		if d.Plan().Conditions.Speed <= FastestReadable && len(d.finale.frames) > 1 {
			d.finale.kinds = []FinaleKind{Impact, Replay, Impact}
		}
	default:
	}
}

// Cheer celebrates, straight after any impact.
func (d *Deck) Cheer() {
	switch {
	case d.isStill():
	case d.finale.playing():
		d.finale.kinds = []FinaleKind{d.finale.kinds[0], Cheer}
	default:
		d.finale = finale{kinds: []FinaleKind{Cheer}}
	}
}

func (d *Deck) isStill() bool { return d.still == nil || d.still() }

// show puts the finale in a picture.
func (f *finale) show(m *Motion) {
	if !f.playing() {
		return
	}
	m.Finale = Finale{Kind: f.kinds[0], Done: float64(f.shown) / float64(finaleTimes[f.kinds[0]])}
	if m.Finale.Kind != Replay {
		return
	}
	whole, part := math.Modf(m.Finale.Done * float64(len(f.frames)-1))
	before, after := &f.frames[int(whole)], &f.frames[int(whole)+1]
	between := func(a, b flight.Distance) flight.Distance { return a + flight.Distance(float64(b-a)*part) }
	m.Frame.Flights = before.Flights
	for i, from := range before.Rings {
		to := after.Rings[i]
		m.Frame.Rings[i] = flight.Point{X: between(from.X, to.X), Y: between(from.Y, to.Y)}
	}
}
