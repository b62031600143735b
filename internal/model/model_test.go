package model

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
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/movelist"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
	"hanoi/solver"
)

const frame = time.Second / 60

// with runs a test in a bubble, which fails if a goroutine outlives the model.
func with(t *testing.T, rings, towers int, test func(t *testing.T, m *Model)) {
	synctest.Test(t, func(t *testing.T) {
		d := document.Solve(solver.Classic(rings, towers))
		m := New(d, d.Course.All(), course.Normal())
		defer m.Close()
		test(t, m)
	})
}

func watch(m *Model, d time.Duration) {
	for ; d > 0; d -= frame {
		time.Sleep(frame)
		synctest.Wait()
		m.Tick(frame)
	}
}

func settle(t *testing.T, m *Model) {
	t.Helper()
	for i := 0; m.Mode().Moving(); i++ {
		if i > 1e5 {
			t.Fatal("the model never comes to rest")
		}
		watch(m, frame)
	}
}

// expect waits for rest, and checks the picture.
func expect(t *testing.T, m *Model, mode playback.Mode, made uint64, position string) {
	t.Helper()
	settle(t, m)
	p, _ := solver.ParsePosition(position)
	s := m.Snapshot()
	if s.Mode != mode || s.Made != made || s.Frame.Rings != atc.NewFrame(s.Frame.Field, p).Rings {
		t.Fatalf("%v after %d moves at %v; want %v after %d at %s", s.Mode, s.Made, m.position(), mode, made, position)
	}
}

// says checks that the caption has some words.
func says(t *testing.T, m *Model, want string) {
	t.Helper()
	if c := m.Snapshot().Caption; !strings.Contains(c.Title+"|"+c.Detail, want) {
		t.Errorf("the caption is %q, %q; want %q", c.Title, c.Detail, want)
	}
}

// choose chooses towers by their letters.
func choose(m *Model, towers string) {
	for _, letter := range strings.ReplaceAll(towers, " ", "") {
		m.Choose(solver.Tower(letter - 'A'))
	}
}

func read(t *testing.T, text string) document.Document {
	t.Helper()
	d, err := document.Read(strings.NewReader(text), movelist.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

type buffer struct{ bytes.Buffer }

func (*buffer) Close() error { return nil }

// recorded flies for a while, and returns the recording.
func recorded(t *testing.T, m *Model, d time.Duration) string {
	var out buffer
	m.Record(&out, func(err error) { t.Error(err) })
	m.Toggle()
	watch(m, d)
	m.Reset()
	return out.String()
}

func TestTheMainButtonStartsPausesResumesAndRunsAgain(t *testing.T) {
	with(t, 2, 3, func(t *testing.T, m *Model) {
		for _, want := range []playback.Mode{playback.Running, playback.RunPaused, playback.Running} {
			m.Toggle()
			if m.Mode() != want {
				t.Fatalf("it is %v, want %v", m.Mode(), want)
			}
		}
		expect(t, m, playback.Ended, 3, "CC")
		m.Toggle()
		if s := m.Snapshot(); s.Mode != playback.Running || s.Made != 0 {
			t.Errorf("Run again is %v at move %d", s.Mode, s.Made)
		}
	})
}

func TestHandMovesQueueWhileOthersFly(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		for move := range strings.FieldsSeq("AC AB CB AC BA BC AC") {
			choose(m, move)
			watch(m, 100*time.Millisecond)
		}
		expect(t, m, playback.Ended, 7, "CCC")
		says(t, m, "Perfect: 7 moves!")
		if f := m.Snapshot().Frame; f.PeakAirborne < 2 || f.Landed != 7 || m.InProgress() {
			t.Errorf("the last run had %d moves, and %d at once", f.Landed, f.PeakAirborne)
		}
	})
}

func TestAnIllegalMoveChangesNothing(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		choose(m, "AC AC")
		expect(t, m, playback.Resting, 1, "CAA")
		says(t, m, "smaller ring 1")
		choose(m, "B")
		says(t, m, "Tower B is empty")
		m.Toggle()
		choose(m, "A")
		says(t, m, "The solver is flying")
	})
}

func TestAPickedRingGoesBackWhenThePositionChanges(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		choose(m, "AC A")
		if got := m.Snapshot().Picked; got != 2 {
			t.Errorf("ring %d is picked", got)
		}
		m.Back()
		m.Forward()
		if got := m.Snapshot().Picked; got != 0 {
			t.Errorf("ring %d is still picked", got)
		}
	})
}

func TestUndoInMidFlight(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		choose(m, "AC AB")
		watch(m, 800*time.Millisecond)
		m.Back()
		expect(t, m, playback.Resting, 1, "CAA")
		m.Forward()
		expect(t, m, playback.Resting, 2, "CBA")
		m.Back()
		choose(m, "CB")
		m.Forward() // the undone move is gone
		expect(t, m, playback.Resting, 2, "BAA")
	})
}

func TestHandMovesAfterTheSolverAndThenTheSolverAgain(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		m.Toggle()
		watch(m, 50*time.Millisecond)
		m.Seek(3)
		m.Toggle()
		choose(m, "BA")
		expect(t, m, playback.Resting, 4, "ABA")
		m.Toggle()
		expect(t, m, playback.Ended, 9, "CCC")
		says(t, m, "Solved in 9 moves, with the solver")
	})
}

func TestASingleMoveCanBePausedAndResumed(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		choose(m, "AC")
		watch(m, 300*time.Millisecond)
		m.Toggle()
		says(t, m, "Paused")
		m.Toggle()
		expect(t, m, playback.Resting, 1, "CAA")
	})
}

func TestOnlyAGameWithoutHelpIsPerfect(t *testing.T) {
	with(t, 2, 3, func(t *testing.T, m *Model) {
		choose(m, "AB")
		m.Finish()
		settle(t, m)
		m.Back()
		m.Back()
		choose(m, "AC BC")
		settle(t, m)
		says(t, m, "Perfect")

		m.Open(read(t, "# Hanoi ATC game, played with the solver\n# towers: 3 start: AA goal: CC\n"+
			"Move ring 1 from A to B\nMove ring 2 from A to C\n"))
		choose(m, "BC")
		settle(t, m)
		says(t, m, "Solved in 3 moves, with the solver")

		m.Open(document.Solve(solver.Classic(20, 3)))
		m.Seek(1<<20 - 2)
		choose(m, "BC")
		settle(t, m)
		says(t, m, "Solved in 1,048,575 moves, with the solver")
	})
}

func TestFollowingHintsReachesTheGoal(t *testing.T) {
	with(t, 4, 3, func(t *testing.T, m *Model) {
		m.SetSpeed(100)
		choose(m, "AC")
		for range 15 {
			m.Hint()
			hint := m.Snapshot().Caption.Arrow
			m.Move(hint.From, hint.To)
		}
		expect(t, m, playback.Ended, 16, "CCCC")
	})
}

func TestSixtyFourRingsKeepTheirCountWhenTheSolverFinishes(t *testing.T) {
	for _, opening := range []string{"", "AB", "AC"} { // none, the best, and a wasted move
		with(t, 64, 3, func(t *testing.T, m *Model) {
			choose(m, opening)
			m.Finish()
			for _, k := range []uint64{1e12, 5, math.MaxUint64} {
				m.Seek(k)
				if s := m.Snapshot(); s.Course.Before+s.Made != k {
					t.Errorf("after %q, going to move %d shows %d", opening, k, s.Made)
				}
			}
			m.Finish()
			settle(t, m)
			says(t, m, "Solved")
		})
	}
}

func TestANoticeDoesNotHideHowTheRunEnded(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		m.SetRule(rule.None)
		m.Toggle()
		m.Hint()
		settle(t, m)
		says(t, m, "Collision")
		if aside := m.Snapshot().Aside; aside.Title != "" {
			t.Errorf("a hint from mid-flight is still shown: %q", aside.Title)
		}
		for want, notify := range map[string]func(){
			"Hint: ring 1 from A to C": m.Hint,
			"Saved":                    func() { m.Tell(narrate.Saved("a.txt")) },
		} {
			notify()
			says(t, m, "Collision")
			if aside := m.Snapshot().Aside; !strings.HasPrefix(aside.Title, want) {
				t.Errorf("the notice is %q, want %s", aside.Title, want)
			}
		}
	})
}

func TestLagAndLossKeepTheRunAndItsCounters(t *testing.T) {
	with(t, 4, 3, func(t *testing.T, m *Model) {
		m.Toggle()
		watch(m, 5*time.Second)
		before := m.Snapshot()
		m.SetStatic(sim.Static{Lag: 200 * time.Millisecond, Loss: 0.3})
		after := m.Snapshot()
		if before.Frame.Landed == 0 || after.Frame.Time != before.Frame.Time || after.Frame.Rings != before.Frame.Rings {
			t.Errorf("the clock went from %v to %v", before.Frame.Time, after.Frame.Time)
		}
		expect(t, m, playback.Ended, 15, "CCCC")
		says(t, m, "15 moves flown")
	})
}

func TestARecordingReplaysUnderItsOwnRuleAndWithItsGain(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		var out buffer
		m.Record(&out, func(err error) { t.Error(err) })
		m.Toggle()
		settle(t, m)
		live := m.Snapshot().Caption

		m.Open(read(t, strings.Replace(out.String(), `"rule":"atc"`, `"rule":"honour"`, 1)))
		says(t, m, "under the rule “honour”")
		m.Toggle()
		says(t, m, "Rule: honour")
		settle(t, m)
		if replayed := m.Snapshot().Caption; replayed != live || !strings.Contains(live.Detail, "a gain of 1.") {
			t.Errorf("the run ended with %+v, and its replay with %+v", live, replayed)
		}

		m.SetThreads(2)
		says(t, m, "does not have the recording's rule, “honour”")
		m.Toggle()
		expect(t, m, playback.Ended, 7, "CCC")
		if got := m.Plan().Conditions.Rule; got != rule.ATC {
			t.Errorf("it flew under %s", got)
		}
	})
}

func TestOnlyAChangedGameHasToBeKept(t *testing.T) {
	with(t, 2, 3, func(t *testing.T, m *Model) {
		for i, step := range []struct {
			do            func()
			game, changed bool
		}{
			{m.Hint, false, false},
			{func() { choose(m, "AB") }, true, true},
			{m.Hint, true, false},
			{func() { m.Back(); choose(m, "AC") }, true, true},
			{m.Back, false, true},
			{func() { choose(m, "AB AC") }, true, true},
			{func() { choose(m, "BC") }, false, true},
		} {
			step.do()
			game, changed := m.GameToKeep()
			if (game != nil) != step.game || changed != step.changed {
				t.Errorf("step %d: got %v, %v", i, game != nil, changed)
			}
		}
	})
}

// TestAnyOrderOfActions presses buttons at random. Whatever has been done, what
// is drawn must be what the moves so far lead to, and the solver can finish it.
func TestAnyOrderOfActions(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		with(t, 1+rng.IntN(4), 3+rng.IntN(2), func(t *testing.T, m *Model) {
			m.SetSpeed(25)
			m.Display.Timeline = true
			if seed%3 == 0 {
				m.Seek(seed % 2)
				if recording := recorded(t, m, time.Duration(rng.IntN(600))*time.Millisecond); recording != "" {
					m.Open(read(t, recording))
				}
			}
			actions := randomActions(m, rng)
			for range 40 {
				actions[rng.IntN(len(actions))]()
				watch(m, time.Duration(rng.IntN(3)*rng.IntN(4))*frame)
				s := m.Snapshot()
				flying := slices.ContainsFunc(s.Frame.Flights[:], func(f atc.Flight) bool { return f.At > 0 })
				want := atc.NewFrame(s.Frame.Field, s.Course.After(s.Made))
				if !flying && s.Current() == s.Made && s.Frame.Rings != want.Rings {
					t.Fatalf("seed %d: the picture is not that of move %d", seed, s.Made)
				}
			}
			m.SetRule(rule.ATC)
			m.Finish()
			settle(t, m)
			if m.position() != m.Plan().Course.Puzzle.Goal {
				t.Fatalf("seed %d: the solver ends at %v", seed, m.position())
			}
		})
	}
}

func randomActions(m *Model, rng *rand.Rand) []func() {
	tower := func() solver.Tower { return solver.Tower(rng.IntN(m.Plan().Course.Puzzle.Towers)) }
	move := func() { m.Move(tower(), tower()) }
	return []func(){
		m.Toggle, m.Toggle, m.Reset, m.Back, m.Forward, m.Forward, m.Hint, m.Finish,
		move, move, move, move, move,
		func() { m.Choose(tower()) },
		func() { m.Seek(rng.Uint64N(20)) },
		func() { m.StepFrame(rng.IntN(9) - 6) },
		func() { m.SetThreads(1 + rng.IntN(6)) },
		func() { m.SetRule(rule.Names()[rng.IntN(2)*rng.IntN(len(rule.Names()))]) },
		func() { m.SetStatic(sim.Static{Lag: time.Duration(rng.IntN(2)) * 50 * time.Millisecond}) },
		func() {
			m.FreezeLeader()
			watch(m, frame)
			m.FreezeLeader()
		},
	}
}

func BenchmarkAMoveByHandAfterEightMillion(b *testing.B) {
	c := course.Solve(solver.Classic(23, 3))
	detour := []solver.Move{{Ring: 1, From: 0, To: 1}, {Ring: 1, From: 1, To: 0}} // so that all moves are stored
	d := document.Document{Kind: document.MoveList, Course: c.Listed(slices.AppendSeq(detour, c.Moves(c.All())))}
	m := New(d, d.Course.All(), course.Normal())
	defer m.Close()
	for b.Loop() {
		m.Seek(8_000_000)
		from := m.position().Tower(1)
		m.Move(from, (from+1)%3)
		m.GameToKeep()
		m.Snapshot()
	}
}
