// Package tracing marks flights and holds in a Go execution trace.
package tracing

import (
	"context"
	"runtime/trace"
	"sync"
	"time"

	"hanoi/atc"
	"hanoi/flight"
)

// Annotate gives each flight of a run a task, and each of its holds a region.
//
// A region must begin and end on the flight's own goroutine, but it is ATC that
// declares a hold. So the events are passed on to the flight that they concern.
func Annotate(cfg *atc.Config) {
	var mu sync.Mutex
	news := map[flight.Number][]atc.Kind{}
	fly, observe := cfg.Fly, cfg.Observe

	cfg.Observe = func(e atc.Event) {
		observe(e)
		if e.Kind == atc.Hold || e.Kind == atc.Resume {
			mu.Lock()
			defer mu.Unlock()
			news[e.Flight] = append(news[e.Flight], e.Kind)
		}
	}
	cfg.Fly = func(plan flight.Plan, radio flight.Radio) {
		ctx, task := trace.NewTask(context.Background(), "flight")
		defer task.End()
		trace.Logf(ctx, "move", "%d: %v", plan.Number, plan.Move)

		var hold *trace.Region
		release := func() {
			if hold != nil {
				hold.End()
				hold = nil
			}
		}
		catchUp := func() {
			mu.Lock()
			defer mu.Unlock()
			for _, kind := range news[plan.Number] {
				release()
				if kind == atc.Hold {
					hold = trace.StartRegion(ctx, "hold")
				}
			}
			delete(news, plan.Number)
		}
		fly(plan, watched{radio, catchUp})
		catchUp()
		release()
	}
}

// A watched radio calls a function after each sleep.
type watched struct {
	flight.Radio
	woke func()
}

func (w watched) Sleep() (time.Duration, flight.Speed, bool) {
	defer w.woke()
	return w.Radio.Sleep()
}
