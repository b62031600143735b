package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"hanoi/atc"
	"hanoi/flight"
)

// textEvery is how often text may change. Fyne keeps a texture for a minute for
// each different string, so text that changed with every frame would eat memory.
const textEvery = 100 * time.Millisecond

// A clock has the window tick, but only while something moves.
type clock struct {
	ticker          *fyne.Animation // nil while nothing does
	ticked, updated time.Time
}

func (c *clock) follow(moving bool, tick func()) {
	if moving && c.ticker == nil {
		c.ticked = time.Now()
		c.ticker = fyne.NewAnimation(time.Hour, func(float32) { tick() })
		c.ticker.RepeatCount = fyne.AnimationRepeatForever
		c.ticker.Start()
	}
	if !moving && c.ticker != nil {
		c.ticker.Stop()
		c.ticker = nil
	}
}

// tick runs just before each frame is painted.
func (w *window) tick() {
	if w.stage == ended {
		return
	}
	now := time.Now()
	before := w.front.Motion()
	w.front.Tick(now.Sub(w.clock.ticked))
	w.clock.ticked = now
	after := w.front.Motion()
	// While changes are few enough to follow, the words change with the picture.
	changeSeen := statesOf(&after.Frame) != statesOf(&before.Frame) && w.speed() <= 2
	justEnded := after.Frame.Ending.Outcome != before.Frame.Ending.Outcome
	if !w.front.Moving() || changeSeen && w.cover == uncovered || justEnded || now.Sub(w.clock.updated) >= textEvery {
		w.update()
	} else {
		w.screen.ShowMotion(&after)
	}
}

// speed returns that of the activity that is open.
func (w *window) speed() flight.Speed {
	if flyer := w.tabs.current.flyer; flyer != nil {
		return flyer.Plan().Conditions.Speed
	}
	return w.puzzles.speed
}

// statesOf returns what the words on the screen say about each flight.
func statesOf(frame *atc.Frame) (states [atc.MaxThreads]atc.Flight) {
	for slot, f := range frame.Flights {
		states[slot] = atc.Flight{Plan: flight.Plan{Number: f.Number}, State: f.State, Behind: f.Behind}
	}
	return states
}
