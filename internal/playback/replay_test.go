package playback

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/atc"
	"hanoi/internal/audit"
	"hanoi/internal/course"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
	"hanoi/internal/tape"
	"hanoi/solver"
)

type buffer struct{ bytes.Buffer }

func (*buffer) Close() error { return nil }

func recordTo(t *testing.T, s *Session) *buffer {
	out := &buffer{}
	s.recorder = NewRecorder(out, func(err error) { t.Error(err) })
	s.GoTo(s.Cursor())
	return out
}

// replaying returns the plan that replays a recording.
func replaying(t *testing.T, recording []byte) Plan {
	t.Helper()
	loaded, err := tape.Load(bytes.NewReader(recording))
	if err != nil {
		t.Fatal(err)
	}
	c := course.Solve(loaded.Puzzle)
	c.Before = loaded.Skipped
	c = c.Listed(loaded.Moves)
	return Plan{Course: c, Part: c.All(), Conditions: course.Normal(), Tape: loaded}
}

func TestAReplayShowsWhatWasFlown(t *testing.T) {
	for _, name := range rule.Ladder() {
		c := course.Solve(solver.Classic(4, 4))
		plan := Plan{Course: c, Part: c.Part(2, 100), Conditions: course.Normal()}
		plan.Conditions.Rule = name
		plan.Conditions.Static.Lag = 100 * time.Millisecond
		var out buffer
		cfg := c.Config(plan.Part, plan.Conditions)
		tape.Record(&cfg, name, &out, func(err error) { t.Error(err) })
		sim.Fly(cfg)

		flown := frames(plan)
		replayed := frames(replaying(t, out.Bytes()))
		same := func(a, b atc.Frame) bool {
			counters := a.Landed == b.Landed && a.Holds == b.Holds && a.PeakAirborne == b.PeakAirborne
			return counters && a.Rings == b.Rings && a.Solo == b.Solo && a.Ending.Reason == b.Ending.Reason
		}
		if !slices.EqualFunc(flown, replayed, same) {
			t.Errorf("%s: %d frames were flown, and the %d replayed differ", name, len(flown), len(replayed))
		}
	}
}

func TestOnlyTheFirstRunIsRecordedAndItReplays(t *testing.T) {
	with(t, classic(3), func(t *testing.T, s *Session) {
		out := recordTo(t, s)
		s.Run()
		watch(s, 4*time.Second)
		made := s.Made()
		s.GoTo(0)
		s.Run()
		settle(t, s)
		v, err := audit.Read(bytes.NewReader(out.Bytes()))
		if err != nil || !v.Sound || v.Outcome != "stopped" || v.Moves != made {
			t.Fatalf("got %+v, %v; want %d moves", v, err, made)
		}
		s.Load(replaying(t, out.Bytes()), 0)
		s.Step()
		settle(t, s)
		if s.Made() != 1 || s.Mode() != Resting {
			t.Errorf("a step replays %d moves", s.Made())
		}
		s.Run()
		settle(t, s)
		if s.Made() != made || s.Mode() != Ended || heard(s).events[atc.Land] != int(made) {
			t.Errorf("the replay ends after %d moves, with %v", s.Made(), heard(s).events)
		}
	})
}

func TestASessionThatNeverFlewLeavesAWholeRecording(t *testing.T) {
	with(t, classic(3), func(t *testing.T, s *Session) {
		out := recordTo(t, s)
		s.Close()
		v, err := audit.Read(out)
		if err != nil || !v.Sound || v.Outcome != "stopped" {
			t.Errorf("got %+v, %v", v, err)
		}
	})
}

func TestAReplayEndsWithTheLiveRunsGainEvenIfItsSpeedChanged(t *testing.T) {
	with(t, classic(4), func(t *testing.T, s *Session) {
		out := recordTo(t, s)
		s.Run()
		watch(s, 2*time.Second)
		s.Tune(20, sim.Static{})
		settle(t, s)
		live := *s.Frame()

		plan := replaying(t, out.Bytes())
		plan.Conditions.Speed = 3
		s.Load(plan, 0)
		s.Run()
		settle(t, s)
		if got := s.Frame(); got.Solo != live.Solo || got.Time != live.Time.Truncate(time.Millisecond) {
			t.Errorf("replayed %v in %v, flown %v in %v", got.Solo, got.Time, live.Solo, live.Time)
		}

		// Release 1.0 did not record a change of speed, so it would seem a gain of 10×.
		untold := regexp.MustCompile(`,"speed":20`).ReplaceAll(out.Bytes(), nil)
		s.Load(replaying(t, untold), 15)
		if got := s.Frame(); got.Solo != 0 || got.Ending.Outcome != atc.Solved {
			t.Errorf("with the change untold, it ends as %q with %v", got.Ending.Outcome, got.Solo)
		}
	})
}

func TestAPartOfARecordingCountsFromItsOwnStartAtItsOwnSpeed(t *testing.T) {
	plan := classic(4)
	var out buffer
	cfg := plan.Course.Config(plan.Part, plan.Conditions)
	tape.Record(&cfg, rule.ATC, &out, func(err error) { t.Error(err) })
	sim.Fly(cfg)
	part := replaying(t, out.Bytes())
	part.Part = course.Part{From: 3, To: 8}
	slow := frames(part)
	part.Conditions.Speed = 4
	fast := frames(part)
	last := fast[len(fast)-1]
	if fast[0].Landed != 3 || last.Landed != 8 || len(slow)/len(fast) != 3 && len(slow)/len(fast) != 4 {
		t.Errorf("%d and %d frames, ending with %d moves and %v", len(slow), len(fast), last.Landed, last.Solo)
	}
}

func TestMovesOutOfOrderAreRefused(t *testing.T) {
	with(t, classic(2), func(t *testing.T, s *Session) {
		out := recordTo(t, s)
		s.Run()
		settle(t, s)
		_, err := tape.Load(bytes.NewReader(bytes.ReplaceAll(out.Bytes(), []byte(`"move":2`), []byte(`"move":5`))))
		if err == nil || !strings.Contains(err.Error(), "move 5 is out of order") {
			t.Errorf("got %v", err)
		}
	})
}
