package play

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/activity/rig"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
	"hanoi/internal/store"
	"hanoi/solver"
)

func TestAWinCountsBeforeItLandsButOnlyInTheClassicPuzzle(t *testing.T) {
	rig.With(t, New, 2, 3, func(t *rig.Rig, p *Play) {
		p.Open(rig.Read(t, "# Hanoi ATC game\n# towers: 3 start: BC goal: CC\n"))
		t.Type("BC")
		if r := t.Reported(); r.Best != nil {
			t.Errorf("another puzzle gives %v", r)
		}
		p.Open(document.Solve(solver.Classic(2, 3)))
		t.Type("AB AC BC")
		if got := t.Reported().BestOf(store.Event{Rings: 2}); got != (store.Score{Moves: 3}) {
			t.Errorf("got %v", got)
		}
	})
}

func TestAGameThatCrashesIsNoResult(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		p.SetRule(rule.None)
		t.Type("AC AB CB AC BA BC AC")
		for p.Moving() {
			t.Reported()
			t.Watch(rig.Frame)
		}
		if s := p.Snapshot(); !s.Frame.Ending.Outcome.Failed() || s.Solved || t.Reported().Best != nil {
			t.Errorf("it ends as %s, with the results %v", s.Frame.Ending.Outcome, t.Reported())
		}
	})
}

func TestAHintIsRememberedAndChangesAfterAWrongMove(t *testing.T) {
	rig.With(t, New, 2, 3, func(t *rig.Rig, p *Play) {
		p.Hint()
		t.Says("Ring 2 needs C, so ring 1 must go to B")
		t.Type("AC")
		p.Hint()
		t.Says("Ring 2 needs C, so ring 1 must go to B|Your last move did not help")
		p.Hint()
		t.Says("Move ring 1 from C to B")
		p.Back()
		t.Type("AB AC BC")
		t.Settle()
		t.Says("Perfect, with hints")
		if got := t.Reported().BestOf(store.Event{Rings: 2}); got != (store.Score{Moves: 3, Hinted: true}) {
			t.Errorf("got %v", got)
		}
	})
}

func TestUndoingBackOntoTheGoalIsAWin(t *testing.T) {
	rig.With(t, New, 2, 3, func(t *rig.Rig, p *Play) {
		t.Type("AB AC BC")
		t.Settle()
		t.Type("CA")
		t.Settle()
		t.Says("Move all 2 rings")
		p.Back()
		t.Says("Perfect: 3 moves")
	})
}

func TestOnlyAChangedGameHasToBeKept(t *testing.T) {
	rig.With(t, New, 2, 3, func(t *rig.Rig, p *Play) {
		arranged := document.Solve(solver.Classic(2, 3).To(solver.Stack(2, 1)))
		arranged.Arranged = true
		for i, step := range []struct {
			do   func()
			want []bool // for each game that is handed over, whether there is one
		}{
			{p.Hint, nil},
			{func() { t.Type("AB") }, []bool{true}},
			{p.Hint, nil},
			{func() { p.Back(); t.Type("AC") }, []bool{true}},
			{p.Back, []bool{false}},
			{func() { t.Type("AB AC") }, []bool{true}},
			{func() { t.Type("BC") }, []bool{false}},
			{func() { p.Open(arranged) }, []bool{true}},
		} {
			t.Games = nil
			step.do()
			p.Report()
			if !slices.EqualFunc(t.Games, step.want, func(g *document.Progress, is bool) bool { return (g != nil) == is }) {
				t.Errorf("step %d: got %v", i, t.Games)
			}
		}
	})
}

func TestMovesByHandOutlastAStall(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, p *Play) {
		p.SetStatic(sim.Static{Loss: 1})
		t.Type("AC AB CB AC")
		t.Settle()
		t.Says("Stalled")
		p.Report()
		if len(t.Games) != 1 || t.Games[0].At != 4 {
			t.Errorf("the games to keep are %+v", t.Games)
		}
	})
}

func TestToLookAtAGameDoesNotChangeItsHints(t *testing.T) {
	hints := func(seed uint64, look bool) (given []solver.Move) {
		rig.With(t, New, 6, 4, func(t *rig.Rig, p *Play) {
			rng := rand.New(rand.NewPCG(seed, 0))
			for range 25 {
				here := p.Settled()
				from := here.Tower(solver.Ring(1 + rng.IntN(6)))
				if targets := p.Puzzle().Targets(here, from); len(targets) > 0 {
					moveRing(p, from, targets[rng.IntN(len(targets))])
				}
				if look {
					p.Snapshot()
				}
				now := p.Progress()
				_, advice := now.Game.Advise(now.At)
				next, _ := advice.Next()
				given = append(given, next)
			}
		})
		return given
	}
	for seed := range uint64(300) {
		if !slices.Equal(hints(seed, true), hints(seed, false)) {
			t.Errorf("seed %d: the hints differ", seed)
		}
	}
}

func BenchmarkAMoveByHandAfterEightMillion(b *testing.B) {
	c := course.Solve(solver.Classic(23, 3))
	detour := []solver.Move{{Ring: 1, From: 0, To: 1}, {Ring: 1, From: 1, To: 0}} // so that all moves are stored
	d := document.Document{Kind: document.MoveList, Course: c.Listed(slices.AppendSeq(detour, c.Moves(c.All())))}
	opt := deck.Options{Document: d, Plan: deck.PlanOf(d, course.Normal())}
	p := New(activity.Start{Options: opt, Host: activity.Alone{}})
	defer p.Close()
	for b.Loop() {
		p.TakeOver(deck.Takeover{Document: d, At: 8_000_000, Rule: rule.ATC})
		from := p.Settled().Tower(1)
		moveRing(p, from, (from+1)%3)
		p.Report()
		p.Snapshot()
	}
}
