package model

import (
	"math"
	"strings"
	"testing"
	"time"

	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/playback"
	"hanoi/internal/sim"
	"hanoi/solver"
)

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
		says(t, m, "Ring 2 cannot go on ring 1")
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

func TestTheSolverFliesOnPastTheLastMoveThatCanBeCounted(t *testing.T) {
	with(t, 64, 3, func(t *testing.T, m *Model) {
		choose(m, "AC")
		m.Finish()
		m.Seek(math.MaxUint64 - 2)
		settle(t, m)
		says(t, m, "Solved, with the solver")
	})
}

func TestMovesByHandOutlastAStall(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		m.SetStatic(sim.Static{Loss: 1})
		choose(m, "AC AB CB AC")
		settle(t, m)
		says(t, m, "Stalled")
		if game, _ := m.GameToKeep(); game == nil || game.At != 4 {
			t.Errorf("the game to keep is %+v", game)
		}
	})
}

func TestAMoveThatCannotBeQueuedIsRefused(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		choose(m, strings.Repeat("AB BA ", playback.MaxQueued))
		if p := m.Progress(); p.At != p.Game.Course().Len() || p.At > playback.MaxQueued+10 {
			t.Errorf("%d of %d moves are queued", p.At, p.Game.Course().Len())
		}
	})
}

func TestFinishGoesPastALimit(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, whole *Model) {
		m := New(whole.Document(), course.Part{To: 2}, course.Normal())
		defer m.Close()
		m.Finish()
		expect(t, m, playback.Ended, 7, "CCC")
	})
}

func TestAGameWithNoMovesYetIsAGame(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		m.Open(read(t, "# Hanoi ATC game\n# towers: 3 start: AAA goal: CCC\n"))
		says(t, m, "Move all 3 rings to tower C")
	})
}

func TestAWinIsPerfectOnlyIfThatIsProved(t *testing.T) {
	with(t, 5, 5, func(t *testing.T, m *Model) {
		m.SetSpeed(100)
		for move := range m.Plan().Course.Best.Moves(0) {
			m.Move(move.From, move.To)
		}
		settle(t, m)
		says(t, m, "You solved it in 11 moves!")
	})
}
