package model

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/course"
	"hanoi/internal/document"
	"hanoi/internal/rule"
	"hanoi/internal/sim"
	"hanoi/solver"
)

// TestAnyOrderOfActions presses buttons at random. Whatever has been done, what
// is drawn must be what the moves so far lead to, and the solver can finish it.
func TestAnyOrderOfActions(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		with(t, 1+rng.IntN(4), 3+rng.IntN(2), func(t *testing.T, m *Model) {
			m.SetSpeed(25)
			m.Display.Timeline = true
			if seed%3 == 0 {
				m.Seek(seed % 2)
				if recording := recorded(t, m, time.Duration(rng.IntN(600))*time.Millisecond); recording != "" {
					m.Open(read(t, recording))
				}
			}
			actions := randomActions(m, rng)
			for range 40 {
				actions[rng.IntN(len(actions))]()
				watch(m, time.Duration(rng.IntN(3)*rng.IntN(4))*frame)
				s := m.Snapshot()
				flying := slices.ContainsFunc(s.Frame.Flights[:], func(f atc.Flight) bool { return f.At > 0 })
				want := atc.NewFrame(s.Frame.Field, s.Course.After(s.Made))
				mayBeCarried := s.Playing && (s.Mode.Moving() || s.Mode.Paused()) || m.leap.rings > 0
				if !flying && !mayBeCarried && s.Current() == s.Made && s.Frame.Rings != want.Rings {
					t.Fatalf("seed %d: the picture is not that of move %d", seed, s.Made)
				}
			}
			m.SetLabPage(RulePage)
			m.SetRule(rule.ATC)
			m.Finish()
			settle(t, m)
			if m.position() != m.Plan().Course.Puzzle.Goal {
				t.Fatalf("seed %d: the solver ends at %v", seed, m.position())
			}
		})
	}
}

func randomActions(m *Model, rng *rand.Rand) []func() {
	tower := func() solver.Tower { return solver.Tower(rng.IntN(m.Plan().Course.Puzzle.Towers)) }
	move := func() { m.Move(tower(), tower()) }
	return []func(){
		m.Toggle, m.Toggle, m.Reset, m.Back, m.Forward, m.Forward, m.Hint, m.Finish,
		move, move, move, move, move,
		func() { m.Choose(tower()) },
		func() { m.Press(tower(), solver.Ring(rng.IntN(2))) },
		func() { m.Drop(tower(), flight.Point{X: flight.Distance(rng.IntN(60000)), Y: 9000}) },
		func() { m.SetActivity(Activity(rng.IntN(int(activityCount)))) },
		m.PointAtNext, m.GoToDetour, m.StepOver,
		func() { m.GoToCall(1) },
		func() { m.SetLabPage(LabPage(rng.IntN(int(labPageCount)))) },
		func() { m.SetChallenge(1 + rng.IntN(5)) },
		func() { run(m, "1213") },
		func() { m.RunTo(flight.Number(rng.IntN(4)), flight.Distance(rng.IntN(30000))) },
		func() {
			m.TryRandom()
			think(m)
			m.StepThrough()
		},
		func() { think(m) },
		func() {
			m.SetUp(false)
			m.Choose(tower())
			m.Choose(tower())
			m.Snapshot()
			m.CancelSetup()
		},
		func() { m.Seek(rng.Uint64N(20)) },
		func() { m.StepFrame(rng.IntN(9) - 6) },
		func() { m.SetThreads(1 + rng.IntN(6)) },
		func() { m.SetRule(rule.Ladder()[rng.IntN(2)*rng.IntN(len(rule.Ladder()))]) },
		func() { m.SetStatic(sim.Static{Lag: time.Duration(rng.IntN(2)) * 50 * time.Millisecond}) },
		func() {
			m.FreezeLeader()
			watch(m, frame)
			m.FreezeLeader()
		},
	}
}

func BenchmarkAMoveByHandAfterEightMillion(b *testing.B) {
	c := course.Solve(solver.Classic(23, 3))
	detour := []solver.Move{{Ring: 1, From: 0, To: 1}, {Ring: 1, From: 1, To: 0}} // so that all moves are stored
	d := document.Document{Kind: document.MoveList, Course: c.Listed(slices.AppendSeq(detour, c.Moves(c.All())))}
	m := New(d, d.Course.All(), course.Normal())
	defer m.Close()
	for b.Loop() {
		m.Seek(8_000_000)
		from := m.position().Tower(1)
		m.Move(from, (from+1)%3)
		m.GameToKeep()
		m.Snapshot()
	}
}
