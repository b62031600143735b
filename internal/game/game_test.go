package game

import (
	"slices"
	"strings"
	"testing"

	"hanoi/internal/course"
	"hanoi/solver"
)

// play makes moves such as "AC BA" at the end of a game.
func play(t *testing.T, g Game, moves string) Game {
	t.Helper()
	for m := range strings.FieldsSeq(moves) {
		var err error
		g, err = g.Move(g.Course().Len(), solver.Tower(m[0]-'A'), solver.Tower(m[1]-'A'))
		if err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func classic(rings int, after uint64) Game {
	return TakeOver(course.Solve(solver.Classic(rings, 3)), after)
}

func TestAnIllegalMoveSaysWhy(t *testing.T) {
	g := play(t, classic(3, 0), "AC")
	for want, m := range map[string][2]solver.Tower{"smaller ring 1": {0, 2}, "tower B is empty": {1, 0}} {
		same, err := g.Move(1, m[0], m[1])
		if err == nil || !strings.Contains(err.Error(), want) || same.Course().Len() != 1 {
			t.Errorf("%v: got %v", m, err)
		}
	}
}

func TestHelpCountsUntilItIsUndone(t *testing.T) {
	g, at := play(t, classic(3, 0), "AC AB").Finish(2)
	if at != 2 || g.Course().Len() != 7 || g.Helped(2) || !g.Helped(3) {
		t.Errorf("the advice follows move %d, in %+v", at, g.help)
	}
	alone, _ := g.Move(2, 2, 1)
	helped, _ := g.Move(3, 0, 2)
	if alone.Helped(3) || !helped.Helped(4) {
		t.Errorf("got %+v and %+v", alone.help, helped.help)
	}
}

func TestFollowingAdviceReachesTheGoal(t *testing.T) {
	for towers := 3; towers <= 6; towers++ {
		for range 20 {
			c := course.Solve(Shuffle(solver.Classic(7, towers)))
			g := TakeOver(c, 0)
			for at := uint64(0); g.Course().After(at) != c.Puzzle.Goal; at++ {
				var advice Advice
				g, advice = g.Advise(at)
				m, _ := advice.Next()
				g, _ = g.Move(at, m.From, m.To)
				if at+advice.Left() > c.Len() {
					t.Fatalf("%+v: after %d moves, %d are left of %d", c.Puzzle, at, advice.Left(), c.Len())
				}
			}
		}
	}
}

func TestAGameThatIsTooLongIsSavedFromALaterPosition(t *testing.T) {
	long := course.Solve(solver.Classic(23, 3)).Cut(8_000_000)
	for name, g := range map[string]Game{"taken over": TakeOver(long, long.Len()), "resumed": Resume(long, false)} {
		saved := g.Saved(8_000_000, 1000)
		moves := slices.Collect(saved.Moves)
		p := saved.Puzzle.Start
		for _, m := range moves {
			p, _ = p.Apply(m)
		}
		if len(moves) != 500 || !saved.Helped || !saved.Shortened || p != long.After(8_000_000) {
			t.Errorf("%s: %d moves are saved, which lead to %v", name, len(moves), p)
		}
	}
	whole := play(t, classic(3, 0), "AC AB").Saved(2, 2)
	if n := len(slices.Collect(whole.Moves)); n != 2 || whole.Helped || whole.Puzzle.Start.String() != "AAA" {
		t.Errorf("%d of 2 moves are saved", n)
	}
}

func TestAGameThatBeginsLateCountsItsOwnMovesAndHadHelp(t *testing.T) {
	c := course.Solve(solver.Classic(2, 3))
	c.Before = 5
	if g := TakeOver(c, 0); g.Course().Before != 0 || !g.Helped(0) {
		t.Errorf("got %+v", g)
	}
}

func TestAShuffleIsNeitherTheOldStartNorTheGoal(t *testing.T) {
	for range 50 {
		if got := Shuffle(solver.Classic(1, 3)).Start.String(); got != "B" {
			t.Fatalf("got %s", got)
		}
	}
}
