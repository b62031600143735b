package model

import (
	"strings"
	"testing"
	"time"

	"hanoi/flight"
	"hanoi/internal/document"
	"hanoi/internal/playback"
	"hanoi/internal/rule"
	"hanoi/solver"
)

func TestARingThatIsLetGoFliesOnFromThere(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		field := m.Snapshot().Frame.Field
		overB := flight.Point{X: field.TowerX[1], Y: 2 * field.RingHeight}
		m.Press(0, 1)
		m.Drop(1, overB)
		last := overB
		frames := 0
		for ; m.Mode().Moving(); frames++ {
			at := m.Snapshot().Frame.Rings[0]
			if at.X != overB.X || at.Y > last.Y+field.RingHeight/4 {
				t.Fatalf("frame %d: the ring went from %v to %v", frames, last, at)
			}
			last = at
			watch(m, frame)
		}
		if frames < 5 || frames > 30 {
			t.Errorf("it landed after %d frames", frames)
		}
		expect(t, m, playback.Resting, 1, "BAA")
	})
}

func TestARingThatIsLetGoStillWaitsForEarlierMoves(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		choose(m, "AC")
		watch(m, 300*time.Millisecond)
		m.Press(0, 2)
		m.Drop(1, flight.Point{X: m.Snapshot().Frame.Field.TowerX[1]})
		for m.Mode().Moving() {
			watch(m, frame)
			f := m.Snapshot().Frame
			if f.Airborne() == 2 && f.Field.Body(1, f.Rings[0]).Overlaps(f.Field.Body(2, f.Rings[1])) {
				t.Fatalf("the rings touch at %v", f.Rings[:2])
			}
		}
		expect(t, m, playback.Resting, 2, "CBA")
	})
}

func TestClicksAndDrags(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		for i, step := range []struct {
			do     func()
			picked int
		}{
			{func() { m.Press(0, 3) }, 1}, // at once, and the top ring
			{m.Release, 1},
			{func() { m.Press(0, 0); m.Drop(0, flight.Point{}) }, 1}, // a drag that goes nowhere
			{func() { m.Press(0, 0); m.Release() }, 0},
			{func() { m.Press(0, 0); m.Release(); m.Press(2, 0); m.Release() }, 0},
		} {
			step.do()
			if got := int(m.Snapshot().Picked); got != step.picked {
				t.Errorf("step %d: ring %d is picked", i, got)
			}
		}
		expect(t, m, playback.Resting, 1, "CAA")
		if m.Display.Activity != Play {
			t.Error("a move by hand does not open Play")
		}
	})
}

func TestARefusalAgreesWithThePicture(t *testing.T) {
	for moves, want := range map[string]string{"AC AC": "Ring 1 is on top of C.", "AB BC B": "Tower B is empty."} {
		with(t, 3, 3, func(t *testing.T, m *Model) {
			choose(m, moves)
			if got := m.Snapshot().Caption.Detail; !strings.HasPrefix(got, "Once the moves in the air have landed") {
				t.Errorf("while they fly: %q", got)
			}
			settle(t, m)
			says(t, m, want)
		})
	}
}

func TestPlayHasAFreshPuzzleAndTheSolverKeepsItsPlace(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		m.Toggle()
		watch(m, 3*time.Second)
		before := m.Snapshot()
		m.SetActivity(Play)
		expect(t, m, playback.Ready, 0, "AAA")
		m.SetActivity(Recursion)
		m.SetActivity(Lab)
		if s := m.Snapshot(); s.Mode != playback.Running || s.Frame.Flights != before.Frame.Flights || len(s.Radio) == 0 {
			t.Errorf("%v after %d moves", s.Mode, s.Made)
		}
		m.SetActivity(Play)
		choose(m, "AB")
		m.SetActivity(Watch)
		expect(t, m, playback.Resting, 1, "BAA")
	})
}

func TestPlayIsUnderATCAndTheLabKeepsItsRule(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		m.SetRule(rule.None)
		m.SetActivity(Play)
		inPlay := m.Plan().Conditions.Rule
		m.Forward() // would give the first move away
		expect(t, m, playback.Ready, 0, "AAA")
		m.SetActivity(Lab)
		if inLab := m.Plan().Conditions.Rule; inPlay != rule.ATC || inLab != rule.None {
			t.Errorf("Play has %s, and the Lab %s", inPlay, inLab)
		}
	})
}

func TestAWinCountsBeforeItLandsButOnlyInTheClassicPuzzle(t *testing.T) {
	with(t, 2, 3, func(t *testing.T, m *Model) {
		m.Open(read(t, "# Hanoi ATC game\n# towers: 3 start: BC goal: CC\n"))
		choose(m, "BC")
		if r, better := m.ResultsToKeep(); better {
			t.Errorf("another puzzle gives %v", r)
		}
		m.Open(document.Solve(solver.Classic(2, 3)))
		choose(m, "AB AC BC")
		if r, better := m.ResultsToKeep(); !better || r.Best[2] != 3 {
			t.Errorf("got %v", r)
		}
	})
}

func TestTheWayOnTheMapAndTheHintsLeadToTheGoal(t *testing.T) {
	for name, next := range map[string]func(*Model) solver.Move{
		"map": func(m *Model) solver.Move { return m.Snapshot().Score.Journey.Ahead[0] },
		"hints": func(m *Model) solver.Move {
			m.Hint()
			m.Hint()
			return *m.notice.Arrow
		},
	} {
		with(t, 8, 4, func(t *testing.T, m *Model) {
			m.Open(read(t, "# Hanoi ATC game\n# towers: 4 start: ACBCACDC goal: DDDDDDDD\n"))
			choose(m, "AC BD")
			for moves := 0; m.position() != m.Puzzle().Goal; moves++ {
				if moves > 500 {
					t.Fatalf("the %s lead round in a circle", name)
				}
				move := next(m)
				m.Move(move.From, move.To)
			}
			if j := m.Snapshot().Score.Journey; j.Here() != m.Puzzle().Goal || j.Trail[0] != m.Puzzle().Start {
				t.Errorf("the map has the player at %v", j.Here())
			}
		})
	}
}

func TestKeysForTheRunLeaveASetupAlone(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		choose(m, "AC")
		m.SetUp(false)
		choose(m, "AB")
		for _, key := range []func(){m.Back, m.Forward, m.Toggle, m.Finish, m.Hint, func() { m.SetThreads(2) }} {
			key()
		}
		if !m.SettingUp() || m.Puzzle().Start.String() != "BAA" || m.Progress().At != 1 {
			t.Errorf("the setup is %v, and the game has %d moves", m.setup, m.Progress().At)
		}
	})
}
