package model

import (
	"context"
	"sync/atomic"
	"time"

	"hanoi/internal/search"
)

// A job is a search that runs in the background, so that the window never waits for it.
// The zero job is none.
type job struct {
	cancel   context.CancelFunc
	finished chan func() // takes what is to be done with the result, on the model's goroutine
	progress *atomic.Pointer[search.Progress]
}

// A task does a job's work, and returns what is to be done with its result.
type task func(ctx context.Context, progress func(search.Progress)) (conclude func())

// start begins a job in place of any that is running. Wake is called from the job's
// goroutine when it has news, at most ten times a second and once at its end.
func (j *job) start(work task, wake func()) {
	j.stop()
	ctx, cancel := context.WithCancel(context.Background())
	finished := make(chan func(), 1)
	latest := &atomic.Pointer[search.Progress]{}
	latest.Store(&search.Progress{})
	*j = job{cancel: cancel, finished: finished, progress: latest}
	go func() {
		woken := time.Now()
		finished <- work(ctx, func(p search.Progress) {
			latest.Store(&p)
			if time.Since(woken) >= 100*time.Millisecond {
				woken = time.Now()
				wake()
			}
		})
		wake()
	}()
}

func (j *job) running() bool { return j.cancel != nil }

// stop gives up a job and its result.
func (j *job) stop() {
	if j.running() {
		j.cancel()
	}
	*j = job{}
}

// collect concludes a job that has finished.
func (j *job) collect() {
	select {
	case conclude := <-j.finished:
		j.stop()
		conclude()
	default:
	}
}

// Collect takes the results of the searches that have finished. It is to be called after Wake.
func (m *Model) Collect() {
	m.lab.sizing.collect()
	m.lab.advising.collect()
	m.lab.searching.collect()
}
