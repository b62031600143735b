package atctest_test

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"hanoi/atc"
	"hanoi/atc/atctest"
	"hanoi/flight"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
	"hanoi/internal/tape"
	"hanoi/solver"
)

type ruleFunc func(*atc.Frame, int) (flight.Distance, flight.Number)

func (r ruleFunc) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	return r(sky, slot)
}

func always(r atc.Rule) func() atc.Rule { return func() atc.Rule { return r } }

// hidden has a rule's Clear, and none of its other methods.
type hidden struct{ atc.Rule }

// blind is its own referee, and sees nothing.
type blind struct{ ownRingOnly }

func (blind) Stuck(*atc.Frame, bool) atc.Ending { return atc.Ending{} }
func (blind) Fly(_ *atc.Frame, _ int, to flight.Distance) (flight.Distance, atc.Ending) {
	return to, atc.Ending{}
}

var (
	clearsNothing = ruleFunc(func(*atc.Frame, int) (flight.Distance, flight.Number) { return 0, 0 })
	clearsTooMuch = ruleFunc(func(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
		limit, behind := oneAtATime{}.Clear(sky, slot)
		return 1000 * limit, behind
	})
	recklessAtTakeOff = ruleFunc(func(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
		for _, f := range sky.Flights {
			if f.Airborne() && f.At < f.Limit && f.At%sky.Field.Margin != 0 && f.At < 2*sky.Field.Margin {
				return ownRingOnly{}.Clear(sky, slot)
			}
		}
		return oneAtATime{}.Clear(sky, slot)
	})
	// skipsAMove lets ring 1 make its second move before its first.
	skipsAMove = ruleFunc(func(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
		if sky.Flights[slot].Number == 3 {
			return 1 << 40, 0
		}
		return 0, 0
	})
)

func TestEveryRuleIsWatchedInAnOrdinaryRun(t *testing.T) {
	for want, r := range map[atc.Outcome]atc.Rule{
		atc.Collision:  ownRingOnly{},
		atc.Deadlock:   clearsNothing,
		atc.Misordered: skipsAMove,
		atc.Solved:     clearsTooMuch,
	} {
		p := solver.Classic(3, 3)
		cfg := atc.Config{Puzzle: p, Moves: solver.Solve(p).Moves(0), Rule: r, Speed: 100}
		if got := sim.Fly(cfg).Ending; got.Outcome != want {
			t.Errorf("on the virtual clock: got %+v, want %s", got, want)
		}
		if got := atc.Start(t.Context(), cfg).Wait().Ending; got.Outcome.Failed() != want.Failed() {
			t.Errorf("with goroutines: got %+v, want %s", got, want)
		}
	}
}

func TestCounterexamples(t *testing.T) {
	for name, c := range map[string]struct {
		newRule func() atc.Rule
		outcome atc.Outcome
		steps   int
	}{
		"its own blind referee":        {always(blind{}), atc.Collision, 1},
		"clears nothing":               {always(clearsNothing), atc.Deadlock, 0},
		"fails only between the steps": {always(recklessAtTakeOff), "", 1},
		"keeps state":                  {rule.Locks.New, atc.Misordered, 8},
	} {
		var found *atctest.Counterexample
		if err := atctest.Search(c.newRule); !errors.As(err, &found) {
			t.Fatalf("%s: got %v", name, err)
		}
		replay, err := tape.Load(strings.NewReader(string(found.Recording)))
		if err != nil {
			t.Fatal(err)
		}
		replayed := replay.Play(1 << 30).Frame().Ending.Outcome
		if found.Outcome != cmp.Or(c.outcome, found.Outcome) || len(found.Steps) != c.steps || replayed != found.Outcome {
			t.Errorf("%s: %v; the recording ends as %s", name, found, replayed)
		}
	}
	err := atctest.Search(rule.Name("last2/rest").New, solver.Classic(4, 4))
	if err == nil || !strings.Contains(err.Error(), "frozen on the way") {
		t.Errorf("got %v", err)
	}
}

// turns lets one flight go at a time, in order. It remembers which have started.
type turns struct {
	started map[flight.Number]bool
	shallow bool // its clones share the map
	silent  bool // it appends no state
}

func (r *turns) Clear(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
	f := &sky.Flights[slot]
	before := sky.Slot(f.Number - 1)
	if f.Number > 1 && (!r.started[f.Number-1] || before >= 0 && sky.Flights[before].Active()) {
		return 0, f.Number - 1
	}
	r.started[f.Number] = true
	return f.Route.Length(), 0
}

func (r *turns) Clone() atc.Rule {
	clone := *r
	if !r.shallow {
		clone.started = maps.Clone(r.started)
	}
	return &clone
}

func (r *turns) AppendState(state []byte) []byte {
	if r.silent {
		return state
	}
	return fmt.Append(state, len(r.started))
}

func newTurns(r turns) func() atc.Rule {
	return func() atc.Rule {
		r.started = map[flight.Number]bool{}
		return new(r)
	}
}

func TestSafeRulesPass(t *testing.T) {
	atctest.Check(t, always(atc.RightOfWay{}), solver.Classic(3, 3))
	atctest.Check(t, always(clearsTooMuch), solver.Classic(3, 3))
	atctest.Check(t, newTurns(turns{}), solver.Classic(3, 3))
}

func TestWhatCannotBeSearchedIsRefused(t *testing.T) {
	either := func(first func(*atc.Frame) bool) atc.Rule {
		return ruleFunc(func(sky *atc.Frame, slot int) (flight.Distance, flight.Number) {
			if first(sky) {
				return atc.RightOfWay{}.Clear(sky, slot)
			}
			return oneAtATime{}.Clear(sky, slot)
		})
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for name, newRule := range map[string]func() atc.Rule{
		"no rule":                nil,
		"undeclared state":       func() atc.Rule { return hidden{rule.Locks.New()} },
		"safe, but the same":     func() atc.Rule { return hidden{newTurns(turns{})()} },
		"a clone that shares":    newTurns(turns{shallow: true}),
		"state that is left out": newTurns(turns{silent: true}),
		"the clock":              always(either(func(sky *atc.Frame) bool { return sky.Time > time.Second })),
		"chance":                 always(either(func(*atc.Frame) bool { return rng.IntN(2) == 0 })),
	} {
		if err := atctest.Search(newRule, solver.Classic(3, 3)); !errors.Is(err, atctest.ErrUnsearchable) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

type fakeT struct{ failure string }

func (*fakeT) Helper()                             {}
func (*fakeT) Name() string                        { return "TestMine/../x" }
func (t *fakeT) Fatalf(format string, args ...any) { t.failure = fmt.Sprintf(format, args...) }

func TestCheckFailsWithARecording(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	var fake fakeT
	atctest.Check(&fake, always(ownRingOnly{}))
	words, path, _ := strings.Cut(fake.failure, "To watch it: hanoi ")
	text, err := os.ReadFile(path)
	if !strings.Contains(words, "flew into") || err != nil || !strings.Contains(string(text), `"collision"`) {
		t.Errorf("got %q, %v", fake.failure, err)
	}
}
