package atc

import (
	"context"
	"time"

	"hanoi/flight"
)

// A Run is a puzzle being flown by real goroutines. It has channels of its own,
// so no message can reach it from another run. Its methods may be called from
// any goroutine, and do nothing once it has ended.
type Run struct {
	cancel context.CancelFunc
	over   <-chan struct{} // closed when the event loop takes no more orders
	orders chan func(*loop)
	frames chan Frame
	done   chan struct{}
	last   Frame // written before done is closed
}

// eventBacklog is how far Observe may fall behind. Past that ATC waits for it,
// since an event may not be dropped and no queue may grow without end.
const eventBacklog = 1 << 12

// Start begins a run. It goes on until it ends, ctx is cancelled or Stop is called.
func Start(ctx context.Context, cfg Config) *Run {
	cfg = cfg.WithDefaults()
	ctx, cancel := context.WithCancel(ctx)
	r := &Run{
		cancel: cancel,
		over:   ctx.Done(),
		orders: make(chan func(*loop)),
		frames: make(chan Frame, 1),
		done:   make(chan struct{}),
	}
	l := newLoop(cfg, r)
	plans := l.control.Frame().Field.Plans(cfg.Puzzle.Start, cfg.Skipped, cfg.Moves)

	dispatched, observed := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(dispatched)
		dispatch(ctx, cfg, plans, l.inbox)
	}()
	go func() {
		defer close(observed)
		for e := range l.events {
			cfg.Observe(e)
		}
	}()
	go func() {
		defer close(r.done)
		l.run(ctx)
		r.last = l.control.Frame()
		cancel()
		close(l.events)
		<-observed
		<-dispatched
	}()
	return r
}

// Frames holds the latest frame, if it has not been taken yet. The last one has
// an Outcome.
func (r *Run) Frames() <-chan Frame { return r.frames }

// Wait returns the last frame, once all the run's goroutines have ended.
func (r *Run) Wait() Frame {
	<-r.done
	return r.last
}

// Stop ends the run, and waits like Wait.
func (r *Run) Stop() Frame {
	r.cancel()
	return r.Wait()
}

// SetPaused stops the run and its clock, or lets them go on.
func (r *Run) SetPaused(paused bool) {
	r.order(func(l *loop) { l.setPaused(paused) })
}

// SetSpeed changes the stride of every flight from its next tick on.
func (r *Run) SetSpeed(s flight.Speed) {
	r.order(func(l *loop) {
		l.control.setSpeed(s)
		l.setPace()
	})
}

// SetLag changes how late ATC expects a message to be, as Config.Lag does. The
// radio has changed, so ATC begins to count its silence anew.
func (r *Run) SetLag(lag time.Duration) {
	r.order(func(l *loop) { l.control.setLag(lag) })
}

// SetFrozen blocks one flight's goroutine, or releases it.
func (r *Run) SetFrozen(n flight.Number, frozen bool) {
	r.order(func(l *loop) {
		l.control.setFrozen(n, frozen)
		l.setPace()
	})
}

// order has the event loop do something, and waits for the frame that shows it.
func (r *Run) order(do func(*loop)) {
	obeyed := make(chan struct{})
	obey := func(l *loop) {
		do(l)
		l.publish()
		close(obeyed)
	}
	select {
	case r.orders <- obey:
		<-obeyed
	case <-r.over:
	}
}
