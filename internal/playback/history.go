package playback

import (
	"time"

	"hanoi/atc"
)

// pastFrames is about ten seconds of them.
const pastFrames = 600

// A history keeps the frames that were last drawn.
type history struct {
	frames []atc.Frame // a ring buffer
	latest int
	back   int // how far before the latest the picture is
}

func (h *history) restart(f atc.Frame) { *h = history{frames: append(h.frames[:0], f)} }

func (h *history) add(f atc.Frame) {
	if h.latest = (h.latest + 1) % pastFrames; h.latest == len(h.frames) {
		h.frames = append(h.frames, f)
	}
	h.frames[h.latest] = f
}

func (h *history) current() *atc.Frame {
	return &h.frames[(h.latest-h.back+len(h.frames))%len(h.frames)]
}

// ChartWidth is how many samples the chart of threads keeps.
const ChartWidth = 240

// sampleEvery is in flying time at 1×, so that a slow run fills the chart with
// as many flights as a normal one.
const sampleEvery = 40 * time.Millisecond

// A Sample is what each slot was doing at one moment.
type Sample [atc.MaxThreads]atc.State

type chart struct {
	samples []Sample
	due     time.Duration
}

func (c *chart) add(f *atc.Frame, flown time.Duration) {
	if c.due -= flown; c.due > 0 {
		return
	}
	c.due = max(c.due+sampleEvery, 0)
	var sample Sample
	for slot := range sample {
		sample[slot] = f.Flights[slot].State
	}
	c.samples = append(c.samples[max(0, len(c.samples)+1-ChartWidth):], sample)
}

// Chart returns the recent samples, oldest first.
func (s *Session) Chart() []Sample { return s.chart.samples }
