package playback

import (
	"math"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/course"
	"hanoi/internal/sim"
	"hanoi/solver"
)

const frame = time.Second / 60

// A tally counts the runs, and the events of the latest by kind.
type tally struct {
	mu     sync.Mutex
	runs   int
	events map[atc.Kind]int
}

func (t *tally) Restart() {
	t.runs++
	t.events = map[atc.Kind]int{}
}

func (t *tally) Hear(e atc.Event) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.events[e.Kind]++
}

func (t *tally) Overhear(sim.Fate) {}

// frames returns the picture at each tick of a plan, on the virtual clock.
func frames(plan Plan) []atc.Frame {
	plan.Virtual = true
	s := New(plan, &tally{}, nil)
	defer s.Close()
	var all []atc.Frame
	for s.Run(); s.Mode().Moving(); {
		s.Tick(flight.Tick)
		all = append(all, s.engine.Frame())
	}
	return all
}

func heard(s *Session) *tally { return s.listener.(*tally) }

func classic(rings int) Plan {
	c := course.Solve(solver.Classic(rings, 3))
	return Plan{Course: c, Part: c.All(), Conditions: course.Normal()}
}

// with runs a test in a bubble, which fails if a goroutine outlives the session.
func with(t *testing.T, plan Plan, test func(t *testing.T, s *Session)) {
	synctest.Test(t, func(t *testing.T) {
		s := New(plan, &tally{}, nil)
		defer s.Close()
		test(t, s)
	})
}

func watch(s *Session, d time.Duration) {
	for ; d > 0; d -= frame {
		time.Sleep(frame)
		synctest.Wait()
		s.Tick(frame)
	}
}

func settle(t *testing.T, s *Session) {
	t.Helper()
	for i := 0; s.Mode().Moving(); i++ {
		if i > 1e5 {
			t.Fatal("the session never comes to rest")
		}
		watch(s, frame)
	}
}

func expect(t *testing.T, s *Session, mode Mode, made uint64, position string) {
	t.Helper()
	p, _ := solver.ParsePosition(position)
	if s.Mode() != mode || s.Made() != made || s.Frame().Rings != atc.NewFrame(s.Frame().Field, p).Rings {
		t.Fatalf("%v after %d moves; want %v after %d at %s", s.Mode(), s.Made(), mode, made, position)
	}
}

func TestEveryTransitionFromEveryMode(t *testing.T) {
	transitions := []func(*Session){(*Session).Step, (*Session).Run, (*Session).Pause, (*Session).Resume}
	step, run, pause := transitions[0], transitions[1], transitions[2]
	goTo := func(k uint64) func(*Session) {
		return func(s *Session) { s.GoTo(k) }
	}
	type way = []func(*Session)
	for _, c := range []struct {
		way  way
		from Mode
		to   [4]Mode // after Step, Run, Pause and Resume
	}{
		{way{}, Ready, [4]Mode{Stepping, Running, Ready, Ready}},
		{way{goTo(2)}, Resting, [4]Mode{Stepping, Running, Resting, Resting}},
		{way{step}, Stepping, [4]Mode{Stepping, Running, StepPaused, Stepping}},
		{way{step, pause}, StepPaused, [4]Mode{Stepping, Running, StepPaused, Stepping}},
		{way{run}, Running, [4]Mode{Resting, Running, RunPaused, Running}},
		{way{run, pause}, RunPaused, [4]Mode{Resting, Running, RunPaused, Running}},
		{way{goTo(7)}, Ended, [4]Mode{Ended, Ended, Ended, Ended}},
	} {
		for i, transition := range transitions {
			with(t, classic(3), func(t *testing.T, s *Session) {
				for _, do := range c.way {
					do(s)
				}
				from := s.Mode()
				transition(s)
				if from != c.from || s.Mode() != c.to[i] {
					t.Errorf("transition %d leads from %v to %v, want %v to %v", i, from, s.Mode(), c.from, c.to[i])
				}
				s.Run()
				settle(t, s)
				expect(t, s, Ended, 7, "CCC")
			})
		}
	}
}

func TestStartWorksAfterEveryReset(t *testing.T) {
	with(t, classic(3), func(t *testing.T, s *Session) {
		for i := range 30 {
			expect(t, s, Ready, 0, "AAA")
			s.Run()
			watch(s, time.Duration(i+2)*50*time.Millisecond)
			if s.Frame().Airborne() == 0 {
				t.Fatalf("nothing flies after %d resets", i)
			}
			s.GoTo(0)
		}
		s.Run()
		settle(t, s)
		expect(t, s, Ended, 7, "CCC")
		if events := heard(s).events; events[atc.Land] != 7 || events[atc.End] != 1 {
			t.Errorf("of the last run, the listener heard %v", events)
		}
	})
}

func TestANewPlanLeavesNothingOfTheOldRun(t *testing.T) {
	with(t, classic(8), func(t *testing.T, s *Session) {
		s.Run()
		watch(s, 3*time.Second)
		s.Load(classic(2), 0)
		watch(s, time.Second)
		expect(t, s, Ready, 0, "AA")
		if s.Frame().Threads() != 0 || len(heard(s).events) != 0 || len(s.Chart()) != 0 {
			t.Errorf("%d threads and %v are left", s.Frame().Threads(), heard(s).events)
		}
	})
}

func TestTravel(t *testing.T) {
	with(t, classic(3), func(t *testing.T, s *Session) {
		s.Step()
		s.Step()
		settle(t, s)
		expect(t, s, Resting, 2, "CBA")
		s.Back()
		expect(t, s, Resting, 1, "CAA")
		s.Seek(7)
		expect(t, s, Ended, 7, "CCC")
		s.Back()
		s.Run()
		watch(s, time.Second)
		now := *s.Frame()
		s.StepFrame(-5)
		if s.Mode() != RunPaused || s.FramesBack() != 5 || s.Frame().Rings == now.Rings {
			t.Error("stepping back shows the present")
		}
		s.StepFrame(9)
		if s.Frame().Rings != now.Rings {
			t.Error("stepping forward does not return to the present")
		}
		s.Resume()
		settle(t, s)
		expect(t, s, Ended, 7, "CCC")
	})
	with(t, classic(64), func(t *testing.T, s *Session) {
		s.Run()
		s.Seek(math.MaxUint64 - 2)
		settle(t, s)
		expect(t, s, Ended, math.MaxUint64, strings.Repeat("C", 64))
	})
}

func TestRunStopsAtTheEndOfThePartUnlessItBeginsBeyond(t *testing.T) {
	plan := classic(3)
	plan.Part = course.Part{From: 1, To: 3}
	with(t, plan, func(t *testing.T, s *Session) {
		expect(t, s, Ready, 1, "CAA")
		s.Run()
		settle(t, s)
		expect(t, s, Ended, 3, "BBA")
		s.GoTo(4)
		s.Run()
		settle(t, s)
		expect(t, s, Ended, 7, "CCC")
	})
}

func TestStaticChangesInMidFlightWithoutARestart(t *testing.T) {
	with(t, classic(4), func(t *testing.T, s *Session) {
		s.Run()
		watch(s, 3*time.Second)
		before := *s.Frame()
		s.Tune(1, sim.Static{Lag: 5 * time.Second, Loss: 1})
		watch(s, 200*time.Millisecond)
		silent := *s.Frame()
		watch(s, 33*time.Second) // longer than ATC would wait without that lag
		if s.Mode() != Running || s.Frame().Rings != silent.Rings {
			t.Fatalf("with all messages lost it is %v, and the rings moved or it gave up", s.Mode())
		}
		s.Tune(1, sim.Static{})
		settle(t, s)
		expect(t, s, Ended, 15, "CCCC")
		if last := s.Frame(); heard(s).runs != 1 || last.Landed != 15 || last.Holds < before.Holds {
			t.Errorf("%d runs, and the last counts %d moves and %d holds", heard(s).runs, last.Landed, last.Holds)
		}
	})
}

func TestAFrozenRingStaysWhereItIs(t *testing.T) {
	with(t, classic(3), func(t *testing.T, s *Session) {
		if s.Freeze(1) {
			t.Error("a ring freezes on the ground")
		}
		s.Run()
		watch(s, time.Second)
		s.FreezeLeader()
		watch(s, 200*time.Millisecond)
		at := s.Frame().Rings[0]
		watch(s, time.Minute)
		if s.Frame().Rings[0] != at || !s.Frame().Flights[0].Frozen {
			t.Errorf("ring 1 went from %v to %v", at, s.Frame().Rings[0])
		}
		s.FreezeLeader()
		settle(t, s)
		expect(t, s, Ended, 7, "CCC")
	})
}

func TestMemoryIsBounded(t *testing.T) {
	plan := classic(64)
	plan.Conditions.Speed = 15
	with(t, plan, func(t *testing.T, s *Session) {
		s.Run()
		watch(s, 15*time.Second)
		if len(s.past.frames) != pastFrames || len(s.Chart()) != ChartWidth {
			t.Errorf("%d frames and %d samples", len(s.past.frames), len(s.Chart()))
		}
		s.GoTo(0)
		for range 2 * MaxQueued {
			s.Step()
		}
		if !s.Full() || s.Committed() > MaxQueued+atc.MaxThreads+1 {
			t.Errorf("%d steps are queued", s.Committed())
		}
	})
}

func TestMotionIsEvenThroughPausesAndSpeedChanges(t *testing.T) {
	with(t, classic(1), func(t *testing.T, s *Session) {
		s.Run()
		watch(s, 500*time.Millisecond) // the first of its reports come too late to glide between
		for i := range 40 {
			switch i {
			case 10:
				s.Pause()
				watch(s, time.Minute)
				s.Resume()
			case 30:
				s.Tune(1.2, sim.Static{})
			}
			before := s.Frame().Flights[0].At
			watch(s, frame)
			drawn, reported := s.Frame().Flights[0].At, s.engine.Frame().Flights[0].At
			step, want := drawn-before, s.plan.Conditions.Speed.Stride(frame)
			if step > want || i < 30 && step < want*9/10 || drawn > reported {
				t.Errorf("frame %d: a step of %d, want %d", i, step, want)
			}
		}
	})
}

// overlapping returns two rings that overlap, by arithmetic of its own.
func overlapping(f *atc.Frame) (a, b int, found bool) {
	widths := f.Field.RingWidths
	apart := func(d flight.Distance) flight.Distance { return max(d, -d) }
	for a := range widths {
		for b := range a {
			sideBySide := 2*apart(f.Rings[a].X-f.Rings[b].X) >= widths[a]+widths[b]
			oneAbove := apart(f.Rings[a].Y-f.Rings[b].Y) >= f.Field.RingHeight
			if !sideBySide && !oneAbove {
				return a + 1, b + 1, true
			}
		}
	}
	return 0, 0, false
}

// On a fast screen the picture lags behind the reports, and a ring that lags could
// be caught up by one that does not.
func TestDrawnRingsNeverOverlap(t *testing.T) {
	for _, speed := range []flight.Speed{1, 4, 15, 60} {
		for _, interval := range []time.Duration{frame, 4 * time.Millisecond} {
			c := course.Solve(solver.Classic(9, 4))
			plan := Plan{Course: c, Part: c.All(), Conditions: course.Normal()}
			plan.Conditions.Speed = speed
			with(t, plan, func(t *testing.T, s *Session) {
				s.Run()
				for range 400 {
					time.Sleep(interval)
					synctest.Wait()
					s.Tick(interval)
					if a, b, found := overlapping(s.Frame()); found {
						t.Fatalf("%v, every %v: rings %d and %d overlap at %v", speed, interval, a, b, s.Frame().Time)
					}
				}
			})
		}
	}
}
