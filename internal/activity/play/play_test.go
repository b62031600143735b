package play

import (
	"math"
	"strings"
	"testing"
	"time"

	"hanoi/internal/activity/deck"
	"hanoi/internal/activity/rig"
	"hanoi/internal/document"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/solver"
)

func moveRing(p *Play, from, to solver.Tower) {
	p.Choose(from)
	p.Choose(to)
}

func TestHandMovesQueueWhileOthersFly(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		for move := range strings.FieldsSeq("AC AB CB AC BA BC AC") {
			t.Type(move)
			t.Watch(100 * time.Millisecond)
		}
		t.Expect(playback.Ended, 7, "CCC")
		t.Says("Perfect: 7 moves!")
		if f := p.Snapshot().Frame; f.PeakAirborne < 2 || f.Landed != 7 || p.inProgress() {
			t.Errorf("the last run had %d moves, and %d at once", f.Landed, f.PeakAirborne)
		}
	})
}

func TestUndoInMidFlight(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		t.Type("AC AB")
		t.Watch(800 * time.Millisecond)
		p.Back()
		t.Expect(playback.Resting, 1, "CAA")
		p.Forward()
		t.Expect(playback.Resting, 2, "CBA")
		p.Back()
		t.Type("CB")
		p.Forward() // the undone move is gone
		t.Expect(playback.Resting, 2, "BAA")
	})
}

func TestHandMovesAfterTheSolverAndThenTheSolverAgain(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		p.Toggle()
		t.Watch(50 * time.Millisecond)
		p.Seek(3)
		p.Toggle()
		t.Type("BA")
		t.Expect(playback.Resting, 4, "ABA")
		p.Toggle()
		t.Expect(playback.Ended, 9, "CCC")
		t.Says("Solved in 9 moves, with the solver")
	})
}

func TestASingleMoveCanBePausedAndResumed(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		t.Type("AC")
		t.Watch(300 * time.Millisecond)
		p.Toggle()
		t.Says("Paused")
		p.Toggle()
		t.Expect(playback.Resting, 1, "CAA")
	})
}

func TestOnlyAGameWithoutHelpIsPerfect(t *testing.T) {
	rig.With(t, New, 2, 3, func(t *rig.Rig, p *Play) {
		t.Type("AB")
		p.Finish()
		t.Settle()
		p.Back()
		p.Back()
		t.Type("AC BC")
		t.Settle()
		t.Says("Perfect")

		p.Open(rig.Read(t, "# Hanoi ATC game, played with the solver\n# towers: 3 start: AA goal: CC\n"+
			"Move ring 1 from A to B\nMove ring 2 from A to C\n"))
		t.Type("BC")
		t.Settle()
		t.Says("Solved in 3 moves, with the solver")

		p.Open(document.Solve(solver.Classic(20, 3)))
		p.TakeOver(deck.Takeover{Document: p.Document(), At: 1<<20 - 2, Rule: rule.ATC})
		t.Type("BC")
		t.Settle()
		t.Says("Solved in 1,048,575 moves, with the solver")
	})
}

func TestFollowingHintsReachesTheGoal(t *testing.T) {
	rig.With(t, New, 4, 3, func(t *rig.Rig, p *Play) {
		p.SetSpeed(100)
		t.Type("AC")
		for range 15 {
			p.Hint()
			p.Hint()
			hint := p.Snapshot().Caption.Arrow
			moveRing(p, hint.From, hint.To)
		}
		t.Expect(playback.Ended, 16, "CCCC")
	})
}

func TestSixtyFourRingsKeepTheirCountWhenTheSolverFinishes(t *testing.T) {
	for _, opening := range []string{"", "AB", "AC"} { // none, the best, and a wasted move
		rig.With(t, New, 64, 3, func(t *rig.Rig, p *Play) {
			t.Type(opening)
			p.Finish()
			for _, k := range []uint64{1e12, 5, math.MaxUint64} {
				p.Seek(k)
				if s := p.Snapshot(); s.Course.Before+s.Made != k {
					t.Errorf("after %q, going to move %d shows %d", opening, k, s.Made)
				}
			}
			p.Finish()
			t.Settle()
			t.Says("Solved")
		})
	}
}

func TestTheSolverFliesOnPastTheLastMoveThatCanBeCounted(t *testing.T) {
	rig.With(t, New, 64, 3, func(t *rig.Rig, p *Play) {
		t.Type("AC")
		p.Finish()
		p.Seek(math.MaxUint64 - 2)
		t.Settle()
		t.Says("Solved, with the solver")
	})
}

func TestAMoveThatCannotBeQueuedIsRefused(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		t.Type(strings.Repeat("AB BA ", playback.MaxQueued))
		if p := p.Progress(); p.At != p.Game.Course().Len() || p.At > playback.MaxQueued+10 {
			t.Errorf("%d of %d moves are queued", p.At, p.Game.Course().Len())
		}
	})
}

func TestAGameWithNoMovesYetIsAGame(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		p.Open(rig.Read(t, "# Hanoi ATC game\n# towers: 3 start: AAA goal: CCC\n"))
		t.Says("Move all 3 rings to tower C")
	})
}

func TestAWinIsPerfectOnlyIfThatIsProved(t *testing.T) {
	rig.With(t, New, 9, 5, func(t *rig.Rig, p *Play) {
		p.SetSpeed(100)
		for move := range p.Plan().Course.Best.Moves(0) {
			moveRing(p, move.From, move.To)
		}
		t.Settle()
		t.Says("You solved it in 27 moves!")
	})
}

func TestTheWayOnTheMapAndTheHintsLeadToTheGoal(t *testing.T) {
	for name, next := range map[string]func(*Play) solver.Move{
		"map": func(p *Play) solver.Move { return p.Snapshot().Journey.Ahead[0] },
		"hints": func(p *Play) solver.Move {
			p.Hint()
			p.Hint()
			return *p.Look().Caption.Arrow
		},
	} {
		rig.With(t, New, 8, 4, func(t *rig.Rig, p *Play) {
			p.Open(rig.Read(t, "# Hanoi ATC game\n# towers: 4 start: ACBCACDC goal: DDDDDDDD\n"))
			t.Type("AC BD")
			for moves := 0; p.Settled() != p.Puzzle().Goal; moves++ {
				if moves > 500 {
					t.Fatalf("the %s lead round in a circle", name)
				}
				move := next(p)
				moveRing(p, move.From, move.To)
			}
			if j := p.Snapshot().Journey; j.Here() != p.Puzzle().Goal || j.Trail[0] != p.Puzzle().Start {
				t.Errorf("the map has the player at %v", j.Here())
			}
		})
	}
}
