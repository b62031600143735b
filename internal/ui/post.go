package ui

import (
	"context"

	"fyne.io/fyne/v2"
)

// onMainGoroutine is the real window's job.Post. Once Fyne's loop has stopped, it
// runs nothing.
//
// fyne.Do alone would then run the function on the caller's goroutine, while the
// main one is saving. An animation is only ever ticked by the loop, and one of no
// length is ticked once.
func onMainGoroutine(f func()) {
	once := &fyne.Animation{Tick: func(float32) { f() }}
	fyne.Do(once.Start)
}

// postAndWait posts a function and waits for it. If ctx is cancelled first, which must
// be done on Fyne's goroutine, the function is never run.
func (w *window) postAndWait(ctx context.Context, f func()) error {
	done := make(chan struct{})
	w.post(func() {
		if ctx.Err() == nil {
			f()
			close(done)
		}
	})
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
