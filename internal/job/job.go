// Package job does slow work in the background, so that the window never waits for it.
package job

import (
	"context"
	"time"
)

// reportEvery is how often the owner of a job is told of its progress, at the most.
const reportEvery = 100 * time.Millisecond

// A Post has a function run soon on the goroutine that owns a job. Any goroutine may call it.
type Post func(func())

// A Job does one piece of work at a time, whose progress is a P and whose result is an R.
// Its methods belong to one goroutine, and the zero Job is idle.
type Job[P, R any] struct {
	current *attempt[P] // nil while it is idle
}

type attempt[P any] struct {
	cancel   context.CancelFunc
	progress P
}

// Start begins some work in place of any other. Unless the job is stopped first, done is given the result.
func (j *Job[P, R]) Start(post Post, work func(ctx context.Context, report func(P)) R, done func(R)) {
	j.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	own := &attempt[P]{cancel: cancel}
	j.current = own
	go func() {
		reported := time.Now()
		result := work(ctx, func(progress P) {
			if time.Since(reported) >= reportEvery {
				reported = time.Now()
				post(func() { own.progress = progress })
			}
		})
		post(func() {
			if j.current == own {
				j.Stop()
				done(result)
			}
		})
	}()
}

// Running reports whether a result is still to come.
func (j *Job[P, R]) Running() bool { return j.current != nil }

// Progress returns the latest that the work has reported.
func (j *Job[P, R]) Progress() (progress P) {
	if j.Running() {
		progress = j.current.progress
	}
	return progress
}

// Cancel asks the work to end early. Its result still comes.
func (j *Job[P, R]) Cancel() {
	if j.Running() {
		j.current.cancel()
	}
}

// Stop gives up the work and its result.
func (j *Job[P, R]) Stop() {
	j.Cancel()
	j.current = nil
}
