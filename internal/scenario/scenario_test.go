package scenario

import (
	"bytes"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/audit"
	"hanoi/internal/blackbox"
	"hanoi/internal/mistake"
	"hanoi/internal/movelist"
	"hanoi/internal/sim"
	"hanoi/solver"
)

type closer struct{ io.Writer }

func (closer) Close() error { return nil }

func record(t *testing.T, s Scenario, fly func(atc.Config) atc.Frame) (*bytes.Buffer, atc.Frame) {
	var out bytes.Buffer
	cfg := s.Config(s.Skip, s.End())
	blackbox.Record(&cfg, s.Rule, closer{&out}, func(err error) { t.Error(err) })
	return &out, fly(cfg)
}

func TestTheSameSeedGivesTheSameRecording(t *testing.T) {
	s := New(solver.Classic(3, 3))
	s.Static = sim.Static{Lag: 300 * time.Millisecond, Loss: 0.3, Seed: 7}
	first, _ := record(t, s, sim.Fly)
	again, _ := record(t, s, sim.Fly)
	s.Static.Seed++
	other, _ := record(t, s, sim.Fly)
	if first.String() != again.String() || first.String() == other.String() {
		t.Error("the recording does not depend on the seed alone")
	}
}

func TestABadRadioOnBothClocks(t *testing.T) {
	for static, want := range map[sim.Static]atc.Outcome{
		{Lag: 5 * time.Second, Loss: 0.95}: atc.Solved,
		{Lag: 40 * time.Second}:            atc.Solved,
		{Lag: 2 * time.Second, Loss: 1}:    atc.Stalled,
	} {
		synctest.Test(t, func(t *testing.T) {
			s := New(solver.Classic(2, 3))
			s.Static = static
			live := func(cfg atc.Config) atc.Frame { return atc.Start(t.Context(), cfg).Wait() }
			for _, fly := range []func(atc.Config) atc.Frame{sim.Fly, live} {
				recording, last := record(t, s, fly)
				v, err := audit.Read(recording)
				if last.Ending.Outcome != want || err != nil || v.Sound != (want == atc.Solved) {
					t.Errorf("%+v: %v; audit %+v, %v", static, last.Ending, v, err)
				}
				if want == atc.Stalled && last.Time.Round(time.Second) != 32*time.Second {
					t.Errorf("stalled after %v", last.Time)
				}
			}
		})
	}
}

func TestMistakesFailOnlyWithCompany(t *testing.T) {
	for rule, want := range map[mistake.Name]atc.Outcome{mistake.None: atc.Collision, mistake.Nearby: atc.Collision, mistake.Locks: atc.Deadlock} {
		s := New(solver.Classic(5, 3))
		s.Rule = rule
		if end := sim.Fly(s.Config(0, s.Len())).Ending; end.Outcome != want || len(end.Rings) < 2 || !strings.Contains(end.Reason, "broke") {
			t.Errorf("%s: got %+v", rule, end)
		}
		s.Threads, s.Speed = 1, 5
		if last, broken := audited(s); last.Ending.Outcome != atc.Solved || broken != nil {
			t.Errorf("%s with one thread: %+v, %v", rule, last.Ending, broken)
		}
	}
}

func TestEveryMistakenRunEndsWithItsCauseInSight(t *testing.T) {
	seen := map[atc.Outcome]bool{}
	for seed := range uint64(240) {
		s := draw(seed)
		s.Rule, s.Static, s.Speed = mistake.Names[1+seed%3], sim.Static{}, max(s.Speed, 2)
		var last atc.Frame
		for last = range s.Frames() {
			if last.Time > time.Hour {
				t.Fatalf("no end: %s --rule %s", command(s), s.Rule)
			}
		}
		end := last.Ending
		body := func(i int) flight.Rect { return last.Field.Body(end.Rings[i], last.Rings[end.Rings[i]-1]) }
		if seen[end.Outcome] = true; end.Outcome == atc.Collision && (s.Rule == mistake.Locks || !body(0).Overlaps(body(1))) {
			t.Errorf("%s: %s --rule %s", end.Reason, command(s), s.Rule)
		}
	}
	if !seen[atc.Collision] || !seen[atc.Misordered] || !seen[atc.Deadlock] {
		t.Errorf("saw only %v", seen)
	}
}

func TestAReplayShowsWhatWasFlown(t *testing.T) {
	for _, rule := range mistake.Names {
		s := New(solver.Classic(4, 4))
		s.Rule, s.Skip, s.Static = rule, 2, sim.Static{Lag: 100 * time.Millisecond}
		recording, _ := record(t, s, sim.Fly)
		source, err := Read(recording, movelist.Given{})
		if err != nil {
			t.Fatal(err)
		}
		flown, replayed := slices.Collect(s.Frames()), slices.Collect(s.With(source).Frames())
		if !slices.EqualFunc(flown, replayed, func(a, b atc.Frame) bool {
			return a.Rings == b.Rings && a.Landed == b.Landed && a.Holds == b.Holds && a.PeakAirborne == b.PeakAirborne && a.Ending.Reason == b.Ending.Reason
		}) {
			t.Errorf("%s: %d frames were flown, and the %d replayed differ", rule, len(flown), len(replayed))
		}
	}
}

// The files in testdata were stored by release 1.0, and must always open.
func TestStoredFilesStillOpen(t *testing.T) {
	game, err := Open("testdata/game-1.0.txt", movelist.Given{})
	if err != nil || !game.Game || game.Puzzle.Towers != 4 || game.Puzzle.Goal.String() != "DDD" || game.After(game.Len()).String() != "BDA" {
		t.Errorf("got %+v, %v", game, err)
	}
	tape, err := Open("testdata/recording-1.0.jsonl", movelist.Given{})
	if err != nil || tape.Len() != 3 || tape.Tape.Play(3).Frame().Ending.Outcome != atc.Solved {
		t.Errorf("got %+v, %v", tape, err)
	}
}

func FuzzRecording(f *testing.F) {
	seed, err := os.ReadFile("testdata/recording-1.0.jsonl")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(seed)
	f.Fuzz(func(t *testing.T, text []byte) {
		v, auditErr := audit.Read(bytes.NewReader(text))
		tape, err := blackbox.Load(bytes.NewReader(text))
		if err != nil {
			return
		}
		if auditErr != nil {
			t.Fatalf("it can be replayed, but not audited: %v", auditErr)
		}
		if last := tape.Play(NoLimit).Frame(); last.Ending.Outcome == "" || v.Sound && last.Landed != v.Moves {
			t.Fatalf("the replay ends as %q after %d moves; the audit says %+v", last.Ending.Outcome, last.Landed, v)
		}
	})
}

func TestTheEstimateIsCloseToTheRun(t *testing.T) {
	s := New(solver.Classic(9, 3))
	s.Speed = 2
	estimate, flown := float64(s.PerMove())*float64(s.Len()), sim.Fly(s.Config(0, s.Len())).Time.Seconds()
	if estimate < 0.9*flown || estimate > 1.1*flown {
		t.Errorf("estimated %.0f s for a run of %.0f s", estimate, flown)
	}
}
