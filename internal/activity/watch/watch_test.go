package watch

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/atc"
	"hanoi/internal/activity"
	"hanoi/internal/activity/deck"
	"hanoi/internal/activity/rig"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
	"hanoi/solver"
)

func TestTheMainButtonStartsPausesResumesAndRunsAgain(t *testing.T) {
	rig.With(t, New, 2, 3, func(t *rig.Rig, w *Watch) {
		for _, want := range []playback.Mode{playback.Running, playback.RunPaused, playback.Running} {
			w.Toggle()
			if w.Mode() != want {
				t.Fatalf("it is %v, want %v", w.Mode(), want)
			}
		}
		t.Expect(playback.Ended, 3, "CC")
		w.Toggle()
		if s := w.Snapshot(); s.Mode != playback.Running || s.Made != 0 {
			t.Errorf("Run again is %v at move %d", s.Mode, s.Made)
		}
	})
}

func TestANoticeDoesNotHideHowTheRunEnded(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, w *Watch) {
		w.SetRule(rule.None)
		w.Toggle()
		w.Hint()
		t.Settle()
		t.Says("Collision")
		if aside := w.Snapshot().Aside; aside.Title != "" {
			t.Errorf("a hint from mid-flight is still shown: %q", aside.Title)
		}
		for want, notify := range map[string]func(){
			"Ring 3 needs C": w.Hint,
			"Saved":          func() { w.Tell(narrate.Saved("a.txt")) },
		} {
			notify()
			t.Says("Collision")
			if aside := w.Snapshot().Aside; !strings.HasPrefix(aside.Title, want) {
				t.Errorf("the notice is %q, want %s", aside.Title, want)
			}
		}
	})
}

func TestLagAndLossKeepTheRunAndItsCounters(t *testing.T) {
	rig.With(t, New, 4, 3, func(t *rig.Rig, w *Watch) {
		w.Toggle()
		t.Watch(5 * time.Second)
		before := w.Snapshot()
		w.SetStatic(sim.Static{Lag: 200 * time.Millisecond, Loss: 0.3})
		after := w.Snapshot()
		if before.Frame.Landed == 0 || after.Frame.Time != before.Frame.Time || after.Frame.Rings != before.Frame.Rings {
			t.Errorf("the clock went from %v to %v", before.Frame.Time, after.Frame.Time)
		}
		t.Expect(playback.Ended, 15, "CCCC")
		t.Says("15 moves flown")
	})
}

func TestARecordingReplaysUnderItsOwnRuleWhichStaysItsOwn(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, w *Watch) {
		w.Open(rig.Read(t, rig.Recording(3, rule.Locks)))
		w.Open(document.Solve(solver.Classic(3, 3)))
		if got := w.Plan().Conditions.Rule; got != rule.ATC {
			t.Errorf("the next puzzle flies under %s", got)
		}

		w.Open(rig.Read(t, strings.Replace(rig.Recording(3, rule.ATC), `"rule":"atc"`, `"rule":"honour"`, 1)))
		t.Says("under the rule “honour”")
		w.Toggle()
		t.Says("Rule: honour")
		t.Settle()
		t.Says("7 moves flown in 7.3 s. One at a time they take 12.0 s")

		w.SetThreads(2)
		t.Says("does not have the recording's rule, “honour”")
		w.Toggle()
		t.Expect(playback.Ended, 7, "CCC")
		w.Reset()
		if plan := w.Plan(); plan.Conditions.Rule != rule.ATC || plan.Tape != nil {
			t.Errorf("after a reset, it flies under %s", plan.Conditions.Rule)
		}
	})
}

func TestAMoveByHandIsHandedOverAndChangesNothingHere(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, w *Watch) {
		w.Seek(3)
		t.Type("AB")
		t.Says("Ring 3 cannot go on ring 1")
		t.Type("BA")
		t.Expect(playback.Resting, 3, "BBA")
		if len(t.Takeovers) != 1 || t.Takeovers[0].At != 3 || t.Takeovers[0].Move.To != 0 {
			t.Errorf("got %+v", t.Takeovers)
		}
	})
}

func TestTheTourSaysEachThingOnceAndInTurn(t *testing.T) {
	touring := func(start activity.Start) *Watch {
		start.Tour = true
		return New(start)
	}
	rig.With(t, touring, 6, 3, func(t *rig.Rig, w *Watch) {
		w.Toggle()
		for _, want := range []string{"every ring to tower C", "not cheating", "is a thread"} {
			t.Says(want)
			t.Watch(6300 * time.Millisecond)
		}
		for w.Mode() == playback.Running {
			t.Watch(rig.Frame)
		}
		t.Watch(8 * time.Second)
		b := w.Look()
		held := b.Frame.Flights[b.Frame.Slot(b.Focus)]
		t.Says(fmt.Sprintf("Ring %d has an amber outline", held.Move.Ring))
		if held.State != atc.Holding || !w.Moving() {
			t.Errorf("the tour stands at %+v", held)
		}
		t.Watch(2 * time.Second)
		t.Says("Press Learn")
		t.Watch(7 * time.Second)
		t.Says("overlap")
	})
}

func TestTheControlTowerSaysWhatItKnows(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, w *Watch) {
		w.PointAtControlTower()
		t.Says("no flight in line")
		w.Toggle()
		t.Watch(2 * rig.Frame)
		t.Says("knows of 6 moves in line")
		t.Says("Its last decision: “Ring 1, cleared to land on C.”")
	})
}

func TestWithATCOffTwoRingsMeetInTheLaneAndThatIsShownAgain(t *testing.T) {
	d := document.Solve(headOn())
	opt := deck.Options{Document: d, Plan: deck.PlanOf(d, course.Normal()), Still: func() bool { return false }}
	opt.Plan.Conditions.Rule = rule.None
	opt.Plan.Conditions.Speed = 0.4
	rig.From(t, New, opt, func(t *rig.Rig, w *Watch) {
		var kinds []deck.FinaleKind
		for w.Toggle(); w.Moving(); t.Watch(rig.Frame) {
			kinds = append(kinds, w.Motion().Finale.Kind)
		}
		want := []deck.FinaleKind{deck.NoFinale, deck.Impact, deck.Replay, deck.Impact}
		if !slices.Equal(slices.Compact(kinds), want) {
			t.Errorf("got %v", kinds)
		}
		f := w.Motion().Frame
		for _, r := range f.Ending.Rings {
			if f.Ending.Outcome != atc.Collision || f.Rings[r-1].Y != f.Field.LaneY || f.Time < time.Second {
				t.Errorf("%s after %v, with ring %d at %v", f.Ending.Outcome, f.Time, r, f.Rings[r-1])
			}
		}
	})
}
