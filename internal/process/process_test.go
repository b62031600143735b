package process

import (
	"os"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyASecondInterruptForcesTheEnd(t *testing.T) {
	const hangUp = syscall.SIGHUP
	for _, c := range []struct {
		name    string
		signals []os.Signal
		work    time.Duration // that is left after them
		forced  bool
	}{
		{"no signal", nil, time.Hour, false},
		{"one Ctrl-C", []os.Signal{os.Interrupt}, time.Hour, false},
		{"two hang-ups", []os.Signal{hangUp, hangUp}, time.Hour, false},
		{"two Ctrl-Cs, and quick work", []os.Signal{os.Interrupt, os.Interrupt}, grace / 2, false},
		{"two Ctrl-Cs, and stuck work", []os.Signal{os.Interrupt, os.Interrupt}, time.Hour, true},
		{"a hang-up, then terminate", []os.Signal{hangUp, syscall.SIGTERM}, time.Hour, true},
	} {
		synctest.Test(t, func(t *testing.T) {
			signals := make(chan os.Signal, len(c.signals))
			for _, s := range c.signals {
				signals <- s
			}
			stopped := make(chan struct{})
			defer time.AfterFunc(c.work, func() { close(stopped) }).Stop()
			interrupted := false
			forced := watch(signals, func() { interrupted = true }, stopped)
			if forced != c.forced || interrupted != (len(c.signals) > 0) {
				t.Errorf("%s: interrupted %v, forced %v", c.name, interrupted, forced)
			}
		})
	}
}
