// Package process is the only code that catches signals or ends the process.
package process

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"hanoi/internal/disk"
)

// Forced is the exit code when a second signal cuts the work short. Shells use
// it for a program that Ctrl-C has killed.
const Forced = 130

// grace is how long the work may go on after a second signal. One Ctrl-C can
// arrive twice, from the terminal and from a parent process that passes it on.
const grace = 500 * time.Millisecond

// exiting is locked by the first caller of Exit, and never unlocked.
var exiting sync.Mutex

// Exit removes unfinished files and ends the process. If two goroutines call it,
// the first decides the exit code.
func Exit(code int) {
	exiting.Lock()
	disk.Abandon()
	os.Exit(code)
}

// Interruptible returns a context that is cancelled by Ctrl-C, by a request to
// terminate, or when the terminal closes. The work should then finish its files
// and return. If it is stuck, a second Ctrl-C or request ends the process.
//
// Calling stop gives the signals their usual effect again.
func Interruptible() (ctx context.Context, stop func()) {
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		if watch(signals, cancel, stopped) {
			Exit(Forced)
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		close(stopped)
		cancel()
	}
}

// watch calls interrupt at the first signal. It returns true if the process must
// be ended by force, and false once stopped is closed.
func watch(signals <-chan os.Signal, interrupt func(), stopped <-chan struct{}) (force bool) {
	var deadline <-chan time.Time // nil, and so never ready, until the second signal
	interrupted := false
	for {
		select {
		case s := <-signals:
			// A closing terminal and its shell each send a hang-up, and neither is impatient.
			if interrupted && s != syscall.SIGHUP && deadline == nil {
				deadline = time.After(grace)
			}
			interrupted = true
			interrupt()
		case <-deadline:
			return true
		case <-stopped:
			return false
		}
	}
}
