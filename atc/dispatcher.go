package atc

import (
	"context"
	"iter"

	"hanoi/flight"
)

// A departure tells ATC of a new flight, and how to reach it.
type departure struct {
	slot  int
	plan  flight.Plan
	radio *radio
}

// dispatch keeps the slots filled: when one is free, the next move gets a new
// goroutine, even if its ring is still busy or buried. It returns when the last
// of those goroutines has ended.
func dispatch(ctx context.Context, cfg Config, plans iter.Seq[flight.Plan], atc inbox) {
	free := make(chan int, cfg.Threads)
	for slot := range cfg.Threads {
		free <- slot
	}
	for plan := range plans {
		slot := <-free
		d := departure{slot: slot, plan: plan, radio: newRadio(ctx, atc.reports, plan.Route.Length())}
		if !send(ctx, atc.departures, d) {
			free <- d.slot
			break
		}
		go func() {
			cfg.Fly(plan, d.radio)
			send(ctx, atc.retired, d.slot)
			free <- d.slot
		}()
	}
	close(atc.departures)
	for range cfg.Threads {
		<-free
	}
}

// send delivers a message, unless the run ends first.
func send[T any](ctx context.Context, to chan<- T, message T) bool {
	if ctx.Err() != nil {
		return false
	}
	select {
	case to <- message:
		return true
	case <-ctx.Done():
		return false
	}
}
