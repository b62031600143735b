package playback

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/audit"
	"hanoi/internal/mistake"
	"hanoi/internal/movelist"
	"hanoi/internal/scenario"
	"hanoi/solver"
)

const (
	towerA solver.Tower = iota
	towerB
	towerC
)

const frame = time.Second / 60

// with runs a test in a bubble, which fails if a goroutine outlives the session.
func with(t *testing.T, rings, towers int, test func(t *testing.T, s *Session)) {
	synctest.Test(t, func(t *testing.T) {
		s := New(scenario.New(solver.Classic(rings, towers)))
		defer s.Close() //nolint:errcheck // tests that record check it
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
	for i := 0; s.Busy(); i++ {
		if watch(s, frame); i > 1e5 {
			t.Fatal("the session never comes to rest")
		}
	}
}

func expect(t *testing.T, s *Session, state State, made uint64, position string) {
	t.Helper()
	p, _ := solver.ParsePosition(position)
	if s.State() != state || s.Made() != made || s.Frame().Rings != atc.NewFrame(s.Frame().Field, p).Rings {
		t.Fatalf("state %d after %d moves at %v; want %d after %d at %s", s.State(), s.Made(), s.Position(), state, made, position)
	}
}

func TestStartWorksAfterEveryReset(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, s *Session) {
		for i := range 30 {
			expect(t, s, Ready, 0, "AAA")
			s.Toggle()
			if watch(s, time.Duration(i+2)*50*time.Millisecond); s.Frame().Airborne() == 0 {
				t.Fatalf("nothing flies after %d resets", i)
			}
			s.Reset()
		}
		s.Toggle()
		settle(t, s)
		expect(t, s, Finished, 7, "CCC")
		if s.Toggle(); s.State() != Flying || s.Made() != 0 {
			t.Error("Run again does not")
		}
	})
}

func TestANewRingCountLeavesNothingOfTheOldRun(t *testing.T) {
	with(t, 8, 3, func(t *testing.T, s *Session) {
		s.Toggle()
		watch(s, 3*time.Second)
		s.SetPuzzle(solver.Classic(2, 3))
		watch(s, time.Second)
		if expect(t, s, Ready, 0, "AA"); s.Frame().Threads() != 0 || len(s.Radio()) != 0 || s.Busy() {
			t.Errorf("%d threads and %v are left", s.Frame().Threads(), s.Radio())
		}
	})
}

func TestMotionIsEvenThroughPausesAndSpeedChanges(t *testing.T) {
	with(t, 1, 3, func(t *testing.T, s *Session) {
		s.Toggle()
		watch(s, 500*time.Millisecond) // the first of its reports come too late to glide between
		for i := range 40 {
			switch i {
			case 10:
				s.Toggle()
				watch(s, time.Minute)
				s.Toggle()
			case 30:
				s.SetSpeed(1.2)
			}
			before := s.Frame().Flights[0].At
			watch(s, frame)
			step, want := s.Frame().Flights[0].At-before, s.now.Speed.Stride(frame)
			if step > want || i < 30 && step < want*9/10 || s.Frame().Flights[0].At > s.sky.Flights[0].At {
				t.Errorf("frame %d: a step of %d, want %d", i, step, want)
			}
		}
	})
}

func TestDrawnRingsNeverOverlap(t *testing.T) {
	for _, speed := range []flight.Speed{1, 4, 15, 60} {
		with(t, 6, 3, func(t *testing.T, s *Session) {
			s.SetSpeed(speed)
			s.Toggle()
			for range 300 {
				if watch(s, frame); touching(s.Frame()) {
					t.Fatalf("%v: at %v", speed, s.Frame().Time)
				}
			}
		})
	}
}

func TestMemoryIsBoundedAndTheRadioReadable(t *testing.T) {
	with(t, 64, 3, func(t *testing.T, s *Session) {
		s.SetSpeed(15)
		s.Toggle()
		watch(s, 15*time.Second)
		lines := s.Radio()
		if len(s.past.frames) != pastFrames || len(s.Chart()) != ChartWidth || len(lines) != radioLines {
			t.Errorf("%d frames, %d samples, %d lines", len(s.past.frames), len(s.Chart()), len(lines))
		}
		holds := slices.DeleteFunc(lines, func(l Line) bool { return l.Kind != atc.Hold })
		if len(holds) < 2 || holds[1].Time-holds[0].Time < announceEvery/2 || s.Frame().Holds < 30 {
			t.Errorf("of %d holds, the radio has %v", s.Frame().Holds, holds)
		}
	})
}

func TestTravel(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, s *Session) {
		s.Forward()
		s.Forward()
		settle(t, s)
		expect(t, s, Resting, 2, "CBA")
		s.Back()
		expect(t, s, Resting, 1, "CAA")
		s.Seek(7)
		expect(t, s, Finished, 7, "CCC")
		s.Back()
		s.Toggle()
		watch(s, time.Second)
		now := *s.Frame()
		if s.StepFrame(-5); s.Busy() || s.Frame().Rings == now.Rings {
			t.Error("stepping back shows the present")
		}
		if s.StepFrame(9); s.Frame().Rings != now.Rings {
			t.Error("stepping forward does not return to the present")
		}
		s.Toggle()
		settle(t, s)
		expect(t, s, Finished, 7, "CCC")
	})
	with(t, 64, 3, func(t *testing.T, s *Session) {
		s.Toggle()
		s.Seek(math.MaxUint64 - 2)
		settle(t, s)
		expect(t, s, Finished, math.MaxUint64, strings.Repeat("C", 64))
	})
}

func TestHandMovesQueueWhileOthersFly(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, s *Session) {
		for m := range solver.Solve(s.now.Puzzle).Moves(0) {
			s.Move(m.From, m.To)
			watch(s, 100*time.Millisecond)
		}
		settle(t, s)
		if expect(t, s, Finished, 7, "CCC"); s.Frame().PeakAirborne < 2 || s.Caption().Title != "Perfect: 7 moves!" || s.InProgress() {
			t.Errorf("peak %d, %+v", s.Frame().PeakAirborne, s.Caption())
		}
	})
}

func TestAnIllegalMoveChangesNothing(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, s *Session) {
		s.Move(towerA, towerC)
		s.Move(towerA, towerC)
		settle(t, s)
		if expect(t, s, Resting, 1, "CAA"); !strings.Contains(s.Caption().Detail, "smaller ring 1") {
			t.Errorf("got %+v", s.Caption())
		}
	})
}

func TestUndoInMidFlight(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, s *Session) {
		s.Move(towerA, towerC)
		s.Move(towerA, towerB)
		watch(s, 800*time.Millisecond)
		s.Back()
		expect(t, s, Resting, 1, "CAA")
		s.Forward()
		settle(t, s)
		expect(t, s, Resting, 2, "CBA")
		s.Back()
		s.Move(towerC, towerB)
		s.Forward() // the undone move is gone
		settle(t, s)
		expect(t, s, Resting, 2, "BAA")
	})
}

func TestHandMovesAfterTheSolverAndThenTheSolverAgain(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, s *Session) {
		s.Toggle()
		watch(s, 50*time.Millisecond)
		s.Seek(3)
		s.Toggle()
		s.Move(towerB, towerA)
		settle(t, s)
		expect(t, s, Resting, 4, "ABA")
		s.Toggle()
		settle(t, s)
		if expect(t, s, Finished, 9, "CCC"); !strings.Contains(s.Caption().Title, "with the solver") {
			t.Errorf("got %+v", s.Caption())
		}
	})
}

func TestASingleMoveCanBePausedAndResumed(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, s *Session) {
		s.Move(towerA, towerC)
		watch(s, 300*time.Millisecond)
		if s.Toggle(); s.State() != Paused || s.Caption().Title != "Paused" {
			t.Errorf("state %d, %+v", s.State(), s.Caption())
		}
		s.Toggle()
		settle(t, s)
		expect(t, s, Resting, 1, "CAA")
	})
}

func TestOnlyAGameWithoutHelpIsPerfect(t *testing.T) {
	finish := func(t *testing.T, s *Session, want string) {
		t.Helper()
		for m := range solver.Solve(solver.Puzzle{Towers: 3, Start: s.Position(), Goal: s.now.Puzzle.Goal}).Moves(0) {
			s.Move(m.From, m.To)
		}
		if settle(t, s); !strings.Contains(s.Caption().Title, want) {
			t.Errorf("got %q, want %q", s.Caption().Title, want)
		}
	}
	with(t, 2, 3, func(t *testing.T, s *Session) {
		s.Move(towerA, towerB)
		s.Finish()
		settle(t, s)
		s.Back()
		var saved bytes.Buffer
		if err := s.WriteGame(&saved); err != nil {
			t.Fatal(err)
		}
		s.Back()
		finish(t, s, "Perfect")
		game, _ := scenario.Read(&saved, movelist.Given{})
		s.Open(game)
		finish(t, s, "with the solver")

		s.SetPuzzle(solver.Classic(20, 3))
		s.Seek(1<<20 - 2)
		finish(t, s, "with the solver")
	})
}

func TestFollowingHintsReachesTheGoal(t *testing.T) {
	for towers := 3; towers <= 5; towers++ {
		with(t, 6, towers, func(t *testing.T, s *Session) {
			s.SetSpeed(100)
			s.Shuffle()
			for range s.Best().Len() {
				if s.Hint(); s.Caption().Arrow != nil {
					s.Move(s.Caption().Arrow.From, s.Caption().Arrow.To)
				}
			}
			if settle(t, s); s.Frame().Ending.Outcome != atc.Solved {
				t.Errorf("%+v: stuck at %v", s.now.Puzzle, s.Position())
			}
		})
	}
}

func TestSixtyFourRingsCanBeFinishedAfterAWastedMove(t *testing.T) {
	with(t, 64, 3, func(t *testing.T, s *Session) {
		s.Move(towerA, towerC)
		s.Finish()
		s.Seek(math.MaxUint64)
		if s.Frame().Ending.Outcome != atc.Solved {
			t.Errorf("ends at %v", s.Position())
		}
	})
}

type tape struct{ bytes.Buffer }

func (*tape) Close() error { return nil }

func TestOnlyTheFirstRunIsRecordedAndItReplays(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, s *Session) {
		var out tape
		s.Record(&out)
		s.Toggle()
		watch(s, 4*time.Second)
		made := s.Made()
		s.Reset()
		s.Toggle()
		settle(t, s)
		if v, err := audit.Read(bytes.NewReader(out.Bytes())); err != nil || !v.Sound || v.Outcome != "stopped" || v.Moves != made {
			t.Fatalf("got %+v, %v; want %d moves", v, err, made)
		}
		source, err := scenario.Read(&out, movelist.Given{})
		if err != nil {
			t.Fatal(err)
		}
		s.Open(source)
		s.Forward()
		if settle(t, s); s.Made() != 1 || s.State() != Resting {
			t.Errorf("a step replays %d moves", s.Made())
		}
		s.Toggle()
		if settle(t, s); s.Made() != made || s.State() != Finished || len(s.Radio()) < 3 {
			t.Errorf("the replay ends after %d moves, with %v", s.Made(), s.Radio())
		}
	})
}

// TestAnyOrderOfActions presses buttons at random. Whatever has been done, what
// is drawn must be what the moves so far lead to, and the solver can finish it.
func TestAnyOrderOfActions(t *testing.T) {
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 0))
		with(t, 1+rng.IntN(4), 3+rng.IntN(2), func(t *testing.T, s *Session) {
			s.SetSpeed(25)
			if seed%3 == 0 {
				var out tape
				s.Seek(seed % 2)
				s.Record(&out)
				s.Toggle()
				watch(s, time.Duration(rng.IntN(600))*time.Millisecond)
				s.Reset()
				if source, err := scenario.Read(&out, movelist.Given{}); err == nil {
					s.Open(source)
				}
			}
			tower := func() solver.Tower { return solver.Tower(rng.IntN(s.now.Puzzle.Towers)) }
			move := func() { s.Move(tower(), tower()) }
			actions := []func(){
				s.Toggle, s.Toggle, s.Reset, s.Back, s.Forward, s.Forward, s.Hint, s.Finish, move, move, move, move, move,
				func() { s.Seek(rng.Uint64N(20)) },
				func() { s.StepFrame(rng.IntN(9) - 6) },
				func() { s.FreezeLeader(); watch(s, frame); s.FreezeLeader() },
				func() { s.SetConditions(func(s *scenario.Scenario) { s.Threads = 1 + rng.IntN(6) }) },
				func() {
					s.SetConditions(func(s *scenario.Scenario) { s.Rule = mistake.Names[rng.IntN(2)*rng.IntN(4)] })
				},
			}
			for range 40 {
				actions[rng.IntN(len(actions))]()
				watch(s, time.Duration(rng.IntN(3)*rng.IntN(4))*frame)
				s.Caption()
				s.Remaining()
				flying := slices.ContainsFunc(s.Frame().Flights[:], func(f atc.Flight) bool { return f.At > 0 })
				if !flying && s.Current() == s.Made() && s.Frame().Rings != atc.NewFrame(s.Frame().Field, s.now.After(s.Made())).Rings {
					t.Fatalf("seed %d: the picture is not that of move %d", seed, s.Made())
				}
			}
			s.SetConditions(func(s *scenario.Scenario) { s.Rule = mistake.ATC })
			s.Finish()
			if settle(t, s); s.Position() != s.now.Puzzle.Goal {
				t.Fatalf("seed %d: the solver ends at %v", seed, s.Position())
			}
		})
	}
}
