package lab

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/internal/activity/rig"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/schedule"
	"hanoi/internal/tape"
	"hanoi/solver"
)

func TestEveryChallengeIsSolvedByItsOwnSolution(t *testing.T) {
	fewest := []int{2, 9, 6, 8, 12, 9, 18, 0}
	for i, c := range pack.Challenges() {
		rig.With(t, New, 5, 3, func(t *rig.Rig, l *Lab) {
			l.SetSpeed(100)
			l.SetChallenge(c)
			t.Think()
			solution := l.Snapshot().Fewest.Schedule
			for _, step := range solution {
				if step.Stop == 0 {
					l.scheduler.RunFlight(step.Flight)
				} else {
					l.scheduler.RunTo(step.Flight, step.Stop)
					t.Settle()
				}
			}
			t.Settle()
			if c.Want == "" {
				l.Finish()
				t.Think()
				if l.met() {
					t.Error("it is met with no step made")
				}
				t.Type("111")
				t.Settle()
				l.Finish()
				t.Think()
			}

			if s := l.Snapshot(); !s.Met || !t.Reported().IsDone(c.ID) || s.Caption.Detail != c.After {
				t.Errorf("%s: %+v", c.ID, s.Caption)
			}
			if len(solution) != fewest[i] {
				t.Errorf("%s takes %d steps", c.ID, len(solution))
			}
		})
	}
}

func TestHintsLeadToTheEndFromWhereverThePlayerStands(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	deadEnds := 0
	for _, c := range pack.Challenges()[:7] {
		for range 3 {
			rig.With(t, New, 5, 3, func(t *rig.Rig, l *Lab) {
				l.SetSpeed(100)
				l.SetChallenge(c)
				for range rng.IntN(8) {
					if runnable := l.Snapshot().Runnable; len(runnable) > 0 {
						l.scheduler.RunFlight(runnable[rng.IntN(len(runnable))])
					}
				}
				for tries := 0; !l.met(); tries++ {
					t.Settle()
					l.Hint()
					t.Think()
					switch hint := l.Snapshot().Hint; {
					case tries > 60:
						t.Fatalf("%s: the hints lead nowhere", c.ID)
					case hint.Flight != 0:
						l.scheduler.RunFlight(hint.Flight)
					case !l.met():
						deadEnds++
						l.Back()
					}
				}
			})
		}
	}
	if deadEnds == 0 {
		t.Error("no dead end was tried")
	}
}

func TestASolutionThatIsShownDoesNotCount(t *testing.T) {
	rig.With(t, New, 5, 3, func(t *rig.Rig, l *Lab) {
		l.SetChallenge(pack.Challenges()[0])
		t.Type("111222333") // too late for a collision
		l.Finish()
		t.Think()
		t.Settle()
		t.Says("Collision! Ring 2 flew into ring 1")
		l.Back()
		t.Type("2")
		t.Settle()
		if t.Reported().Done != nil || l.Look().Main.Label != "Try again" {
			t.Error("it counts")
		}
		l.Reset()
		t.Type("12")
		t.Settle()
		l.scheduler.CopyCommand()
		if l.Look().Main.Label != "Go on" || t.Copied != "hanoi run --rule none --rings 2 --schedule 1,2" {
			t.Errorf("got %v and %q", l.Look().Main, t.Copied)
		}
	})
}

func TestAStepCanBeEndedInMidAirAndMoved(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, l *Lab) {
		l.SetPage(StepsPage)
		for want, do := range []func(){
			func() {
				t.Type("1")
				t.Watch(5 * rig.Frame)
				l.Freeze()
			},
			func() {
				before := l.scheduler.made()[0].Stop
				l.StepFrame(1)
				if after := l.scheduler.made()[0].Stop; after <= before {
					t.Errorf("it slid from %d to %d", before, after)
				}
			},
			func() { l.scheduler.RunTo(1, 1000) },
		} {
			do()
			t.Settle()
			steps, f := l.scheduler.made(), l.Snapshot().Frame.Flights[0]
			if len(steps) != 1 || steps[0].Stop == 0 || f.At != steps[0].Stop || want == 2 && f.At != 1000 {
				t.Errorf("%d: the steps are %v, and the ring is at %d", want, steps, f.At)
			}
		}
		t.Type("5")
		t.Says("Move 5 has to wait")
	})
}

func TestACounterexampleIsReadyToStepThrough(t *testing.T) {
	rig.With(t, New, 2, 3, func(t *rig.Rig, l *Lab) {
		l.SetRule(rule.Locks)
		l.TryEvery()
		t.Think()
		l.StepThrough()
		t.Says("step 1 of 8")
		for range 7 {
			l.Forward()
		}
		t.Settle()
		t.Says("step 8 of 8: run move 3")
		l.Toggle()
		t.Settle()
		t.Says("Out of turn!")

		l.SetThreads(1) // another experiment
		if b := l.Snapshot(); !b.Finding.Empty() || b.StepsMade != 0 || b.StepsAhead != 0 {
			t.Errorf("got %+v", b)
		}
	})
}

func TestACancelledSearchIsNotSafe(t *testing.T) {
	rig.With(t, New, 10, 3, func(t *rig.Rig, l *Lab) {
		l.TryEvery()
		l.CancelSearch()
		t.Think()
		if f := l.Snapshot().Finding; f.Safe || !strings.Contains(f.Detail, "stopped before its end") {
			t.Errorf("got %+v", f)
		}
	})
}

func TestAKeyTooManyLeavesTheWin(t *testing.T) {
	rig.With(t, New, 5, 3, func(t *rig.Rig, l *Lab) {
		l.SetChallenge(pack.Challenges()[0])
		t.Type("12")
		t.Settle()
		t.Type("2")
		l.Hint()
		t.Think()
		t.Says("Challenge solved!")
	})
}

func TestAChallengeIsNotLeftUnasked(t *testing.T) {
	rig.With(t, New, 5, 3, func(t *rig.Rig, l *Lab) {
		for _, change := range []func(){func() { l.SetRule(rule.Locks) }, func() { l.SetThreads(2) }} {
			l.SetChallenge(pack.Challenges()[0])
			if l.AtStake(document.Document{}) != narrate.LeaveChallenge() {
				t.Error("another puzzle is not asked about")
			}
			change()
		}
		if len(t.Asked) != 2 || l.Snapshot().Challenge != nil {
			t.Errorf("it has asked %q", t.Asked)
		}
	})
}

func TestAClickOnABarTakesItsRingThere(t *testing.T) {
	rig.With(t, New, 5, 3, func(t *rig.Rig, l *Lab) {
		l.SetChallenge(pack.Challenges()[6])
		t.Type("111 222 333 444")
		t.Settle()
		fifth := func() atc.Flight { return *l.Look().Frame.Line()[0] }
		length := new(fifth()).Route.Length()
		for _, at := range []flight.Distance{length / 2, length / 10, length * 9 / 10} {
			l.scheduler.Preview(5, at)
			shown := l.Look().Preview
			l.scheduler.RunTo(5, at)
			t.Settle()
			if f := fifth(); f.Number != 5 || f.At != at || shown.At != at {
				t.Errorf("move %d is at %d, and was shown at %d; want %d", f.Number, f.At, shown.At, at)
			}
		}
	})
}

func TestQuickStepsTakeAsLongOnTheClockAsSlowOnes(t *testing.T) {
	rig.With(t, New, 5, 3, func(t *rig.Rig, l *Lab) {
		l.SetChallenge(pack.Challenges()[1])
		t.Type("111 22")
		l.Back()
		t.Type("22 33")
		l.SetSpeed(1)
		t.Type("3")
		t.Settle()
		got := l.Look().Frame
		want := schedule.Fly(l.experiment().Config(), l.scheduler.made())
		if got.Time != want.Time || got.Solo != want.Solo || got.Time < got.Solo {
			t.Errorf("it took %v, and %v one at a time; want %v and %v", got.Time, got.Solo, want.Time, want.Solo)
		}
	})
}

func TestAHintDoesNotPromiseWhatTheSearchCannotDo(t *testing.T) {
	rig.With(t, New, 20, 3, func(t *rig.Rig, l *Lab) {
		l.SetPage(StepsPage)
		l.Hint()
		t.Think()
		t.Says("too large to search")
	})
}

func TestAnOutsideRuleIsNotSearchedAsThoughItWereOurs(t *testing.T) {
	rig.With(t, New, 2, 3, func(t *rig.Rig, l *Lab) {
		l.Open(rig.Read(t, strings.Replace(rig.Recording(2, rule.None), `"rule":"none"`, `"rule":"custom"`, 1)))
		l.TryEvery()
		l.TryRandom()
		l.SetPage(StepsPage)
		t.Think()
		if s := l.Snapshot(); !s.Finding.Empty() || s.Scheduling {
			t.Errorf("it finds %q", s.Finding.Title)
		}
	})
}

func TestAGivenScheduleIsRecordedAndReplaysWithItsLocksAndWaits(t *testing.T) {
	var out tape.Memory
	d := document.Solve(solver.Classic(3, 3))
	opt := deck.Options{Document: d, Plan: deck.PlanOf(d, course.Normal())}
	opt.Plan.Conditions.Rule = rule.Locks
	steps, _ := schedule.Parse("1,1,1,1,2,2,2,2,3,3,6,3")
	opt.Plan.Script = &playback.Script{Steps: steps, Final: true}
	opt.Recorder = playback.NewRecorder(&out, func(err error) { t.Error(err) })
	rig.From(t, New, opt, func(t *rig.Rig, l *Lab) {
		l.Toggle()
		t.Settle()
		live := l.Look().Frame

		l.Open(rig.Read(t, out.String()))
		heights := map[flight.Distance]bool{}
		for l.Toggle(); l.Mode().Moving(); t.Watch(rig.Frame) {
			heights[l.Look().Frame.Rings[0].Y] = true
		}
		replayed := l.Look().Frame
		if live.Ending.Outcome != atc.Deadlock || !reflect.DeepEqual(replayed.Ending, live.Ending) || len(heights) < 20 {
			t.Errorf("%+v replays as %+v, through %d heights", live.Ending, replayed.Ending, len(heights))
		}
		if got := rule.Locks.Holders(&replayed); got[rule.Lane] != 3 || got[1] != 6 {
			t.Errorf("the holders are %v", got)
		}
	})
}
