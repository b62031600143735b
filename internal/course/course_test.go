package course

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hanoi/internal/sim"
	"hanoi/solver"
)

// wander returns some random legal moves from a position.
func wander(rng *rand.Rand, p solver.Position, count int) (moves []solver.Move) {
	for len(moves) < count {
		from := solver.Tower(rng.IntN(3))
		m := solver.Move{Ring: p.Top(from), From: from, To: solver.Tower(rng.IntN(3))}
		next, err := p.Apply(m)
		if err == nil {
			p = next
			moves = append(moves, m)
		}
	}
	return moves
}

// agrees checks a course against the plain list of its moves.
func agrees(t *testing.T, rng *rand.Rand, c Course, want []solver.Move) {
	t.Helper()
	if got := slices.Collect(c.Moves(c.All())); !slices.Equal(got, want) || c.Len() != uint64(len(want)) {
		t.Fatalf("the course has %d moves and yields %d, want %d others", c.Len(), len(got), len(want))
	}
	from := rng.IntN(len(want) + 1)
	part := c.Part(uint64(from), rng.Uint64N(9000))
	if !slices.Equal(slices.Collect(c.Moves(part)), want[part.From:part.To]) {
		t.Fatalf("the moves of %+v differ", part)
	}
	p := c.Puzzle.Start
	for _, m := range want[:from] {
		p, _ = p.Apply(m)
	}
	if c.After(uint64(from)) != p {
		t.Fatalf("after %d moves it is at %v, want %v", from, c.After(uint64(from)), p)
	}
}

func TestACourseIsItsMovesHoweverItWasPutTogether(t *testing.T) {
	for seed := range uint64(25) {
		rng := rand.New(rand.NewPCG(seed, 0))
		c := Solve(solver.Classic(6, 3))
		want := slices.Collect(c.Best.Moves(0))[:rng.IntN(64)]
		want = append(want, wander(rng, c.After(uint64(len(want))), 2*longestList-2)...)
		c = c.Listed(want)
		for range 12 {
			old, oldWant := c, slices.Clone(want)
			end := c.After(c.Len())
			switch rng.IntN(3) {
			case 0:
				k := max(0, len(want)-rng.IntN(70))
				c, want = c.Cut(uint64(k)), want[:k:k]
			case 1:
				for _, m := range wander(rng, end, 3) {
					c, want = c.Add(m), append(slices.Clip(want), m)
				}
			default:
				rest := solver.Solve(solver.Puzzle{Towers: 3, Start: end, Goal: solver.Stack(6, 1)})
				c, want = c.Then(rest, 0), slices.AppendSeq(slices.Clip(want), rest.Moves(0))
			}
			agrees(t, rng, c, want)
			agrees(t, rng, old, oldWant)
		}
	}
}

func TestTwoBranchesOfACourseShareNothingThatChanges(t *testing.T) {
	first := solver.Move{Ring: 1, From: 0, To: 1}
	trunk := Solve(solver.Classic(3, 3)).Cut(0).Add(first).Add(solver.Move{Ring: 1, From: 1, To: 2})
	left := trunk.Cut(1).Add(solver.Move{Ring: 2, From: 0, To: 2})
	right := trunk.Cut(1).Add(solver.Move{Ring: 1, From: 1, To: 0})
	for want, c := range map[string]Course{"CAA": trunk, "BCA": left, "AAA": right} {
		if got := c.After(2).String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestACourseEndsAtTheLastMoveThatCanBeCounted(t *testing.T) {
	c := Solve(solver.Classic(64, 3))
	there := solver.Move{Ring: 1, From: 0, To: 2}
	back := solver.Move{Ring: 1, From: 2, To: 0}
	longer := c.Cut(0).Add(there).Add(back).Then(c.Best, 0)
	if longer.Len() != math.MaxUint64 || longer.After(math.MaxUint64) != c.After(math.MaxUint64-2) {
		t.Errorf("it has %d moves", longer.Len())
	}
}

func TestTheEstimateIsCloseToTheRun(t *testing.T) {
	c := Solve(solver.Classic(9, 3))
	conditions := Normal()
	conditions.Speed = 2
	estimate := float64(c.PerMove(conditions.Speed, conditions.Threads)) * float64(c.Len())
	flown := sim.Fly(c.Config(c.All(), conditions)).Time.Seconds()
	if estimate < 0.9*flown || estimate > 1.1*flown {
		t.Errorf("estimated %.0f s for a run of %.0f s", estimate, flown)
	}
}

func TestACourseKnowsHowFarItIsTheSolvers(t *testing.T) {
	solved := Solve(solver.Classic(3, 3))
	moves := append(slices.Collect(solved.Moves(Part{To: 4})), solver.Move{Ring: 1, From: 1, To: 2})
	if _, skipped, agreed := solved.Listed(moves).Solution(); skipped != 0 || agreed != 4 {
		t.Errorf("%d moves agree, after %d", agreed, skipped)
	}

	late := Solve(solved.Puzzle.From(solved.After(5)))
	late.Before = 5
	whole, skipped, agreed := late.Listed([]solver.Move{solved.Move(5)}).Solution()
	if whole.Len() != 7 || skipped != 5 || agreed != 1 {
		t.Errorf("of a recording from move 6, %d moves agree, after %d of %d", agreed, skipped, whole.Len())
	}
}
