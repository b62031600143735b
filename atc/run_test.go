package atc

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/flight"
	"hanoi/solver"
)

// Each test runs in a synctest bubble, which fails if a goroutine outlives it.

func after(r *Run, d time.Duration) Frame {
	time.Sleep(d)
	synctest.Wait()
	r.order(func(*loop) {})
	return <-r.Frames()
}

func TestLiveRunsSolve(t *testing.T) {
	for threads := 1; threads <= MaxThreads; threads++ {
		synctest.Test(t, func(t *testing.T) {
			cfg, landings := classic(4, 3), 0
			cfg.Threads, cfg.Speed = threads, 5
			cfg.Observe = func(e Event) {
				if e.Kind == Land {
					landings++
				}
			}
			f := Start(t.Context(), cfg).Wait()
			if f.Ending.Outcome != Solved || f.Landed != 15 || landings != 15 || f.PeakThreads != threads || f.Threads() != 0 {
				t.Errorf("%d threads: %v, %d landed, %d seen, peak %d", threads, f.Ending, f.Landed, landings, f.PeakThreads)
			}
			if threads == 1 && f.Time != f.Solo {
				t.Errorf("one thread took %v, but one at a time is said to take %v", f.Time, f.Solo)
			}
		})
	}
}

func TestStoppingLeavesNoGoroutineBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for i := range 60 {
			r := Start(t.Context(), classic(64, 3))
			time.Sleep(time.Duration(i) * 37 * time.Millisecond)
			r.SetFrozen(1, i%3 == 0)
			r.SetPaused(i%2 == 0)
			if f := r.Stop(); f.Ending.Outcome != Stopped {
				t.Fatalf("got %v", f.Ending)
			}
			r.SetPaused(false) // must not block
		}
	})
}

func TestPauseStopsTheClockAndResumeMakesNoJump(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := Start(t.Context(), classic(5, 3))
		defer r.Stop()
		before := after(r, 500*time.Millisecond)
		r.SetPaused(true)
		if paused := after(r, time.Hour); paused.Time != before.Time || paused.Rings != before.Rings {
			t.Errorf("the run went on: %v, then %v", before.Time, paused.Time)
		}
		r.SetPaused(false)
		moved := after(r, time.Millisecond).Flights[0].At - before.Flights[0].At
		if moved != flight.Speed(1).Stride(flight.Tick) {
			t.Errorf("moved %d on resuming", moved)
		}
	})
}

func TestSpeedChangesTheStrideAndNothingElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := Start(t.Context(), classic(5, 3))
		defer r.Stop()
		before := after(r, 100*time.Millisecond)
		r.SetSpeed(2)
		moved := after(r, 10*flight.Tick).Flights[0].At - before.Flights[0].At
		if moved != 10*flight.Speed(2).Stride(flight.Tick) {
			t.Errorf("moved %d", moved)
		}
	})
}

func TestAFrozenFlightHoldsTheOthersUpWithoutStalling(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := Start(t.Context(), classic(3, 3))
		before := after(r, 500*time.Millisecond)
		r.SetFrozen(1, true)
		f := after(r, 40*time.Second)
		if f.Flights[0].At != before.Flights[0].At || f.Flights[1].State != Holding || f.Ending.Outcome != "" {
			t.Errorf("got %+v", f.Flights[:2])
		}
		r.SetFrozen(1, false)
		if end := r.Wait().Ending; end.Outcome != Solved {
			t.Errorf("got %v", end)
		}
	})
}

func TestAnIllegalMoveEndsTheRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cfg := classic(3, 3)
		cfg.Moves = func(yield func(solver.Move) bool) {
			for yield(solver.Move{Ring: 1, From: 0, To: 2}) {
			}
		}
		if f := Start(t.Context(), cfg).Wait(); f.Ending.Outcome != Stopped || f.Landed != 1 {
			t.Errorf("got %v after %d moves", f.Ending, f.Landed)
		}
	})
}

func Example() {
	puzzle := solver.Classic(3, 3)
	run := Start(context.Background(), Config{Puzzle: puzzle, Moves: solver.Solve(puzzle).Moves(0), Speed: 100})
	last := run.Wait()
	fmt.Println(last.Ending.Outcome, "in", last.Landed, "moves")
	// Output: solved in 7 moves
}
