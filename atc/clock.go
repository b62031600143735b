package atc

import (
	"fmt"
	"time"

	"hanoi/flight"
)

const (
	holdAfter = 150 * time.Millisecond // of standing still, at 1×
	patience  = 30 * time.Second       // with a silent radio, beyond its lag
)

// Advance sets the time for the messages that follow. It also notices what only
// time can show: holds, and a radio that has gone silent.
func (c *Controller) Advance(now time.Duration) {
	if c.Done() {
		return
	}
	c.sky.Time = now
	c.noticeHolds()
	c.noticeSilence()
}

// noticeHolds declares a hold for each ring that has stood in the air for long
// enough to be seen waiting.
func (c *Controller) noticeHolds() {
	longEnough := max(time.Duration(float64(holdAfter)/float64(c.speed)), 2*flight.Tick)
	for slot := range c.sky.Flights {
		f := &c.sky.Flights[slot]
		waiting := f.State == Flying && f.Blocked() && f.Behind != 0
		if waiting && c.sky.Time-c.changed[slot] > longEnough {
			f.State = Holding
			c.sky.Holds++
			c.emit(Hold, f)
		}
	}
}

// noticeSilence ends a run whose reports no longer get through.
func (c *Controller) noticeSilence() {
	if c.expectsSilence() {
		c.heard = c.sky.Time
		return
	}
	limit := patience + c.lag
	if c.sky.Time-c.heard < limit {
		return
	}
	reason := fmt.Sprintf("ATC has heard nothing for %v, so it gave up. "+
		"No guarantee broke: the radio is too bad to go on.", limit)
	c.end(Ending{Outcome: Stalled, Reason: reason})
}

// expectsSilence reports whether there is no flight, or a frozen one.
func (c *Controller) expectsSilence() bool {
	for slot := range c.sky.Flights {
		if c.sky.Flights[slot].Frozen {
			return true
		}
	}
	return c.sky.Threads() == 0
}

// setLag changes how long the radio may be silent, and counts the silence from now.
func (c *Controller) setLag(lag time.Duration) {
	c.lag = lag
	c.heard = c.sky.Time
}
