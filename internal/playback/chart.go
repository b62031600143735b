package playback

import (
	"time"

	"hanoi/atc"
	"hanoi/flight"
)

// ChartWidth is how many samples the chart of threads keeps.
const ChartWidth = 240

// sampleEvery is in flying time at 1×, so that a slow run fills the chart with
// as many flights as a normal one.
const sampleEvery = 40 * time.Millisecond

// A Sample is what each slot was doing at one moment.
type Sample [atc.MaxThreads]atc.State

// A chart keeps the recent samples of a run.
type chart struct {
	samples []Sample
	due     time.Duration // until the next sample
}

// add takes the frame that follows some flying at some speed.
func (c *chart) add(f *atc.Frame, flown time.Duration, speed flight.Speed) {
	c.due -= time.Duration(float64(flown) * float64(speed))
	if c.due > 0 {
		return
	}
	c.due = max(c.due+sampleEvery, 0)
	var sample Sample
	for slot := range sample {
		sample[slot] = f.Flights[slot].State
	}
	if len(c.samples) == ChartWidth {
		c.samples = c.samples[1:]
	}
	c.samples = append(c.samples, sample)
}

// Chart returns the samples of the run.
func (s *Session) Chart() []Sample { return s.chart.samples }
