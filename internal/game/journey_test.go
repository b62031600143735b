package game

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"hanoi/internal/course"
	"hanoi/solver"
)

// positions returns every position of some rings on three towers.
func positions(rings int) (all []solver.Position) {
	letters := []string{""}
	for range rings {
		var longer []string
		for _, start := range letters {
			longer = append(longer, start+"A", start+"B", start+"C")
		}
		letters = longer
	}
	for _, text := range letters {
		p, _ := solver.ParsePosition(text)
		all = append(all, p)
	}
	return all
}

func TestTheMapsLinesAreExactlyTheLegalMoves(t *testing.T) {
	for _, around := range positions(2) {
		// The part in which 3 rings move, under two larger ones.
		whole, _ := solver.ParsePosition("AAA" + around.String())
		atlas := AtlasAround(whole, 3)
		at := map[Place]solver.Position{}
		for _, p := range positions(5) {
			if place, found := atlas.Find(p); found {
				at[place] = p
			}
		}
		for _, v := range []solver.Variant{{}, solver.Neighbours(), solver.Cyclic()} {
			puzzle := solver.Classic(5, 3).Under(v)
			legal, drawn := map[[2]solver.Position]bool{}, map[[2]solver.Position]bool{}
			for _, p := range at {
				for _, m := range legalMoves(p, 3) {
					if next, err := puzzle.Apply(p, m); err == nil && m.Ring <= 3 {
						legal[[2]solver.Position{p, next}] = true
					}
				}
			}
			places, lines := Map(puzzle, 3)
			for _, line := range lines {
				drawn[[2]solver.Position{at[line.From], at[line.To]}] = true
				if !line.OneWay {
					drawn[[2]solver.Position{at[line.To], at[line.From]}] = true
				}
			}
			if len(at) != 27 || len(places) != 27 || !maps.Equal(legal, drawn) || at[atlas.Corner(1)].String()[:3] != "BBB" {
				t.Errorf("%v around %v: %d places and %d lines, for %d moves", v, around, len(at), len(lines), len(legal))
			}
			if v == solver.Neighbours() && len(lines) != 26 {
				t.Errorf("one path through 27 positions has 26 lines, not %d", len(lines))
			}
		}
	}
}

func TestEachReasonIsAMoveOfTheWayThatSmallerRingsMakeRoomFor(t *testing.T) {
	for towers := 3; towers <= 5; towers++ {
		for range 50 {
			_, advice := TakeOver(course.Solve(Shuffle(solver.Classic(6, towers))), 0).Advise(0)
			way := slices.Collect(advice.Moves())
			reasons := advice.Reasons()
			for i, r := range reasons {
				if way[r.After] != r.Move || i > 0 && r.After >= reasons[i-1].After {
					t.Fatalf("%v is no part of %v", reasons, way)
				}
			}
			if towers == 3 && reasons[len(reasons)-1].After != 0 {
				t.Fatalf("%v do not lead to the next move", reasons)
			}
		}
	}
	_, advice := classic(64, 0).Advise(0)
	if reasons := advice.Reasons(); len(reasons) != 64 || reasons[0].After != 1<<63-1 {
		t.Errorf("got %d reasons", len(reasons))
	}
}

// wander makes some moves at random.
func wander(g Game, moves int, rng *rand.Rand) Game {
	for range moves {
		at := g.Course().Len()
		legal := legalMoves(g.Course().After(at), g.Course().Puzzle.Towers)
		m := legal[rng.IntN(len(legal))]
		g, _ = g.Move(at, m.From, m.To)
	}
	return g
}

func TestTheFirstDetourIsTheFirstMoveOffTheOnlyShortestWay(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		g := wander(classic(4, rng.Uint64N(10)), 3, rng)
		g, _ = g.Finish(g.Course().Len())
		c := g.Course()
		detour, found := g.FirstDetour(c.Len())
		if found != (c.Len() > 15) || found && detour.After != c.Agreement(c.Best) {
			t.Fatalf("%v in %v", detour, slices.Collect(c.Moves(c.All())))
		}
	}
}

func TestAdviceOnManyTowersIsNoWorseThanGoingBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	c := course.Solve(solver.Classic(64, 8))
	g := wander(TakeOver(c, 0), 6, rng)
	finished, _ := g.Finish(6)
	if got := finished.Course(); got.Len() > c.Len()+12 || got.After(got.Len()) != c.Puzzle.Goal {
		t.Errorf("the solver finishes in %d moves", got.Len())
	}
	for at, left := uint64(6), c.Len()+7; left > 1; at++ {
		var advice Advice
		g, advice = g.Advise(at)
		if advice.Left() >= left {
			t.Fatalf("after %d moves, %d are left and not under %d", at, advice.Left(), left)
		}
		left = advice.Left()
		m, _ := advice.Next()
		g, _ = g.Move(at, m.From, m.To)
	}
}

func TestThePlansStepsAreThoseOfTheSolver(t *testing.T) {
	for towers := 4; towers <= solver.MaxTowers; towers++ {
		for _, rings := range []int{2, 5, 20} {
			c := course.Solve(solver.Classic(rings, towers))
			s, isStack := SplitOf(c.Puzzle, c.Best)
			parked, carried := s.ParkingMoves, s.ParkingMoves+s.CarryMoves
			got := []solver.Step{
				s.Step(c.Puzzle, c.After(parked-1)), s.Step(c.Puzzle, c.After(parked)),
				s.Step(c.Puzzle, c.After(carried-1)), s.Step(c.Puzzle, c.After(carried)),
			}
			if !isStack || !slices.Equal(got, []solver.Step{solver.Park, solver.Carry, solver.Carry, solver.Return}) {
				t.Errorf("%d rings on %d towers: %+v has steps %v", rings, towers, s, got)
			}
		}
	}
}

func TestAdviceDoesNotMoveARingTwiceToGetBack(t *testing.T) {
	g := play(t, TakeOver(course.Solve(solver.Classic(7, 4)), 0), "AB AC BD")
	_, advice := g.Advise(3)
	if way := slices.Collect(advice.Moves()); way[0].Ring == way[1].Ring {
		t.Errorf("got %v", way)
	}
}

func legalMoves(p solver.Position, towers int) (moves []solver.Move) {
	for from := range solver.Tower(towers) {
		for _, to := range solver.Classic(p.Rings(), towers).Targets(p, from) {
			moves = append(moves, solver.Move{Ring: p.Top(from), From: from, To: to})
		}
	}
	return moves
}
