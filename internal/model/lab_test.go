package model

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"

	"hanoi/atc"
	"hanoi/internal/challenge"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/internal/schedule"
)

// think waits for the searches, also for those that a result starts.
func think(m *Model) {
	for m.lab.sizing.running() || m.lab.advising.running() || m.lab.searching.running() {
		synctest.Wait()
		m.Collect()
	}
}

func run(m *Model, digits string) {
	for _, digit := range digits {
		m.RunByDigit(int(digit - '0'))
	}
}

func TestEveryChallengeIsSolvedByItsOwnSolution(t *testing.T) {
	fewest := []int{2, 9, 6, 8, 12, 9, 18, 0}
	for i, c := range challenge.All() {
		with(t, 5, 3, func(t *testing.T, m *Model) {
			m.SetSpeed(100)
			m.SetChallenge(i + 1)
			think(m)
			solution := m.Snapshot().Bench.Fewest.Schedule
			for _, step := range solution {
				if step.Stop == 0 {
					m.RunFlight(step.Flight)
				} else {
					m.RunTo(step.Flight, step.Stop)
				}
			}
			settle(t, m)
			if c.Want == "" {
				m.ShowMe()
				think(m)
			}
			results, better := m.ResultsToKeep()
			if s := m.Snapshot(); !s.Bench.Met || !better || !results.IsDone(c.ID) || s.Aside.Detail != c.Lesson {
				t.Errorf("%s: %+v", c.ID, s.Bench)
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
	for i, c := range challenge.All()[:7] {
		for range 3 {
			with(t, 5, 3, func(t *testing.T, m *Model) {
				m.SetSpeed(100)
				m.SetChallenge(i + 1)
				for range rng.IntN(8) {
					if runnable := m.Snapshot().Bench.Runnable; len(runnable) > 0 {
						m.RunFlight(runnable[rng.IntN(len(runnable))])
					}
				}
				for tries := 0; !m.challengeMet(); tries++ {
					settle(t, m)
					m.Hint()
					think(m)
					switch hint := m.Snapshot().Bench.Hint; {
					case tries > 60:
						t.Fatalf("%s: the hints lead nowhere", c.ID)
					case hint.Flight != 0:
						m.RunFlight(hint.Flight)
					case !m.challengeMet():
						deadEnds++
						m.Back()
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
	with(t, 5, 3, func(t *testing.T, m *Model) {
		m.SetChallenge(1)
		run(m, "111222333") // too late for a collision
		m.ShowMe()
		think(m)
		settle(t, m)
		says(t, m, "Collision! Ring 2 (move 2) flew into ring 1")
		m.Back()
		run(m, "2")
		settle(t, m)
		if _, better := m.ResultsToKeep(); better || m.MainAction() != TryAgain {
			t.Error("it counts")
		}
		m.Reset()
		run(m, "12")
		settle(t, m)
		if m.MainAction() != NextChallenge || m.Command() != "hanoi run --rule none --rings 2 --schedule 1,2" {
			t.Errorf("got %v and %q", m.MainAction(), m.Command())
		}
	})
}

func TestAStepCanBeEndedInMidAirAndMoved(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		m.SetLabPage(StepsPage)
		for want, do := range []func(){
			func() {
				run(m, "1")
				watch(m, 5*frame)
				m.FreezeLeader()
			},
			func() { m.StepFrame(1) },
			func() { m.RunTo(1, 1000) },
		} {
			do()
			settle(t, m)
			steps, f := m.stepsMade(), m.Snapshot().Frame.Flights[0]
			if len(steps) != 1 || steps[0].Stop == 0 || f.At != steps[0].Stop || want == 2 && f.At != 1000 {
				t.Errorf("%d: the steps are %v, and the ring is at %d", want, steps, f.At)
			}
		}
		run(m, "5")
		says(t, m, "Move 5 has to wait")
	})
}

func TestACounterexampleIsReadyToStepThrough(t *testing.T) {
	with(t, 2, 3, func(t *testing.T, m *Model) {
		m.SetRule(rule.Locks)
		m.TryEvery()
		think(m)
		m.StepThrough()
		says(t, m, "step 1 of 8")
		for range 7 {
			m.Forward()
		}
		settle(t, m)
		says(t, m, "step 8 of 8: run move #3")
		m.Toggle()
		settle(t, m)
		says(t, m, "Out of turn!")

		m.SetThreads(1) // another experiment
		if b := m.Snapshot().Bench; b.Finding != nil || b.Steps != 0 || b.Ahead != 0 {
			t.Errorf("got %+v", b)
		}
	})
}

func TestACancelledSearchIsNotSafe(t *testing.T) {
	with(t, 10, 3, func(t *testing.T, m *Model) {
		m.TryEvery()
		m.CancelSearch()
		think(m)
		if f := m.Snapshot().Bench.Finding; f.Safe || !strings.Contains(f.Detail, "stopped before its end") {
			t.Errorf("got %+v", f)
		}
	})
}

func TestAGivenScheduleIsRecordedAndReplaysWithItsLocksAndWaits(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		m.SetRule(rule.Locks)
		steps, _ := schedule.Parse("1,1,1,1,2,2,2,2,3,3,6,3")
		m.Schedule(playback.Script{Steps: steps, Final: true})
		var out buffer
		m.Record(&out, func(err error) { t.Error(err) })
		m.Toggle()
		settle(t, m)
		live := m.Snapshot().Frame

		m.Open(read(t, out.String()))
		m.Toggle()
		heights := map[int64]bool{}
		for m.Mode().Moving() {
			watch(m, frame)
			heights[int64(m.Snapshot().Frame.Rings[0].Y)] = true
		}
		replayed := m.Snapshot().Frame
		if live.Ending.Outcome != atc.Deadlock || replayed.Ending.Reason != live.Ending.Reason || len(heights) < 20 {
			t.Errorf("%+v replays as %+v, through %d heights", live.Ending, replayed.Ending, len(heights))
		}
		for _, f := range live.Flights {
			if f.Blocked() && replayed.Flights[replayed.Slot(f.Number)].Behind != f.Behind {
				t.Errorf("in the replay, move %d does not wait for move %d", f.Number, f.Behind)
			}
		}
		if got := rule.Locks.Holders(&replayed); got[rule.Lane] != 3 || got[1] != 6 {
			t.Errorf("the holders are %v", got)
		}
	})
}
