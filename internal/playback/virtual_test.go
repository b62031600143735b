package playback

import (
	"runtime"
	"testing"
	"time"

	"hanoi/internal/airwaves"
	"hanoi/internal/course"
	"hanoi/solver"
)

func TestAVirtualRunGoesOnUnderAnyLockToAThread(t *testing.T) {
	c := course.Solve(solver.Classic(3, 3))
	s := New(Plan{Course: c, Part: c.All(), Conditions: course.Normal(), Virtual: true}, &airwaves.Airwaves{}, nil)
	s.Run()
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	s.Tick(2 * time.Second)
	if last := s.Close(); last.Landed == 0 {
		t.Errorf("nothing has landed after %v", last.Time)
	}
}
