package playback

import (
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/course"
	"hanoi/internal/sim"
	"hanoi/internal/words"
)

// virtual is the engine that flies on the virtual clock, for exports and lessons.
// It flies what it is first asked for, and takes no more after that.
type virtual struct {
	plan     Plan
	listener Listener

	run  *sim.Run // nil until it starts
	base uint64
	sky  atc.Frame
	owed time.Duration // that has passed, and is less than a tick
}

func newVirtual(plan Plan, k uint64, listener Listener) *virtual {
	return &virtual{plan: plan, listener: listener, base: k, sky: stillSky(plan, k)}
}

func (v *virtual) Ask(plan Plan, to uint64, _ bool) {
	cfg := plan.Course.Config(course.Part{From: v.base, To: to}, plan.Conditions)
	cfg.Fly = sim.NewDial(plan.Conditions.Static, v.listener.Overhear).Fly
	cfg.Observe = v.listener.Hear
	offThread(func() { v.run = sim.Start(cfg) })
	v.sky = v.run.Frame()
}

func (v *virtual) Advance(elapsed time.Duration) stride {
	offThread(func() {
		for v.owed += elapsed; v.owed >= flight.Tick; v.owed -= flight.Tick {
			v.run.Step()
		}
	})
	v.sky = v.run.Frame()
	return stride{time: elapsed, speed: v.plan.Conditions.Speed}
}

func (v *virtual) Stop() {
	if v.run != nil {
		offThread(func() { v.sky = v.run.Stop() })
	}
}

// offThread does something on another goroutine, and waits for it. A run's flights are coroutines, and
// Go ends the program if one is woken under another lock to a thread than it began under. The window's
// goroutine has one such lock, and one more while it handles a key.
func offThread(do func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		do()
	}()
	<-done
}

func (v *virtual) Frame() atc.Frame { return v.sky }
func (v *virtual) Base() uint64     { return v.base }
func (v *virtual) Reached() uint64  { return v.base + v.sky.Landed }
func (v *virtual) Idle() bool       { return false }

// Nothing can be asked of it move by move, or changed in mid-flight.

func (v *virtual) Room() int                             { return 0 }
func (v *virtual) Remaining(course.Course) words.Seconds { return 0 }
func (v *virtual) Hurry(flight.Number, flight.Distance)  {}
func (v *virtual) SetPaused(bool)                        {}
func (v *virtual) Tune(course.Conditions)                {}
func (v *virtual) SetFrozen(flight.Number, bool) bool    { return false }
