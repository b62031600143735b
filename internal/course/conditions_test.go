package course

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
)

func TestTheSameSeedGivesTheSameEvents(t *testing.T) {
	events := func(seed uint64) (all []atc.Event) {
		s := classic(3)
		s.Static = sim.Static{Lag: 300 * time.Millisecond, Loss: 0.3, Seed: seed}
		cfg := s.config()
		cfg.Observe = func(e atc.Event) {
			e.Ending = nil // a pointer
			all = append(all, e)
		}
		sim.Fly(cfg)
		return all
	}
	if !slices.Equal(events(7), events(7)) || slices.Equal(events(7), events(8)) {
		t.Error("the events do not depend on the seed alone")
	}
}

func TestABadRadioOnBothClocks(t *testing.T) {
	for static, want := range map[sim.Static]atc.Outcome{
		{Lag: 5 * time.Second, Loss: 0.95}: atc.Solved,
		{Lag: 40 * time.Second}:            atc.Solved,
		{Lag: 2 * time.Second, Loss: 1}:    atc.Stalled,
	} {
		synctest.Test(t, func(t *testing.T) {
			s := classic(2)
			s.Static = static
			live := func(cfg atc.Config) atc.Frame { return atc.Start(t.Context(), cfg).Wait() }
			for _, fly := range []func(atc.Config) atc.Frame{sim.Fly, live} {
				last, broken := s.audited(fly)
				if last.Ending.Outcome != want || (broken == nil) != (want == atc.Solved) {
					t.Errorf("%+v: %v; the audit says %v", static, last.Ending, broken)
				}
				if want == atc.Stalled && last.Time.Round(time.Second) != 32*time.Second {
					t.Errorf("stalled after %v", last.Time)
				}
			}
		})
	}
}

func TestWrongRulesFailOnlyWithCompany(t *testing.T) {
	for name, want := range map[rule.Name]atc.Outcome{
		rule.None:   atc.Collision,
		rule.Nearby: atc.Collision,
		rule.Locks:  atc.Deadlock,
	} {
		s := classic(5)
		s.Rule = name
		end := sim.Fly(s.config()).Ending
		if end.Outcome != want || len(end.Rings) < 2 || !strings.HasSuffix(end.Reason, name.Idea()) {
			t.Errorf("%s: got %+v", name, end)
		}
		s.Threads, s.Speed = 1, 5
		last, broken := s.audited(sim.Fly)
		if last.Ending.Outcome != atc.Solved || broken != nil {
			t.Errorf("%s with one thread: %+v, %v", name, last.Ending, broken)
		}
	}
}

func TestEveryRunUnderAWrongRuleEndsWithItsCauseInSight(t *testing.T) {
	seen := map[atc.Outcome]bool{}
	for seed := range uint64(240) {
		s := draw(seed)
		s.Rule = []rule.Name{rule.None, rule.Nearby, rule.Locks}[seed%3]
		s.Static = sim.Static{}
		s.Speed = max(s.Speed, 2)
		run := sim.Start(s.config())
		for run.Step() {
			if run.Frame().Time > time.Hour {
				t.Fatalf("no end: %v", s)
			}
		}
		last := run.Frame()
		end := last.Ending
		seen[end.Outcome] = true
		body := func(i int) flight.Rect { return last.Field.Body(end.Rings[i], last.Rings[end.Rings[i]-1]) }
		if end.Outcome == atc.Collision && (s.Rule == rule.Locks || !body(0).Overlaps(body(1))) {
			t.Errorf("%s: %v", end.Reason, s)
		}
	}
	if !seen[atc.Collision] || !seen[atc.Misordered] || !seen[atc.Deadlock] {
		t.Errorf("saw only %v", seen)
	}
}
