package model

import (
	"bytes"
	"errors"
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
	"hanoi/internal/store"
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
	for i := 0; m.Moving(); i++ {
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
			"Ring 3 needs C": m.Hint,
			"Saved":          func() { m.Tell(narrate.Saved("a.txt")) },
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
		m.Reset()
		if plan := m.Plan(); plan.Conditions.Rule != rule.ATC || plan.Tape != nil {
			t.Errorf("after a reset, it flies under %s", plan.Conditions.Rule)
		}
	})
}

func TestThatTheGameIsNotSavedStaysInViewUntilItIs(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		m.TellOfSavedGame(store.News{Kind: store.NotSaved, Err: errors.New("the disk is full")})
		choose(m, "AC AB")
		if got := m.Snapshot().Aside; !strings.Contains(got.Detail, "The disk is full") {
			t.Errorf("got %+v", got)
		}
		m.TellOfSavedGame(store.News{Kind: store.Recovered})
		if got := m.Snapshot().Aside; got.Title != "" {
			t.Errorf("got %+v", got)
		}
	})
}
