package solver_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"hanoi/solver"
)

func ExampleNeighbours() {
	puzzle := solver.Classic(1, 3).Under(solver.Neighbours())
	for move := range solver.Solve(puzzle).Moves(0) {
		fmt.Println(move)
	}
	// Output:
	// ring 1 from A to B
	// ring 1 from B to C
}

func under(t testing.TB, variant string, rings, towers int) solver.Puzzle {
	t.Helper()
	v, err := solver.ParseVariant(variant)
	if err != nil {
		t.Fatal(err)
	}
	return solver.Classic(rings, towers).Under(v)
}

// plainSearch is a breadth-first search that shares nothing with the solver: a position is its letters.
func plainSearch(start string, allowed []string) map[string]uint64 {
	distances := map[string]uint64{start: 0}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for _, move := range allowed {
			ring, under := strings.IndexByte(here, move[0]), strings.IndexByte(here, move[1])
			if ring < 0 || under >= 0 && under < ring {
				continue
			}
			next := here[:ring] + move[1:] + here[ring+1:]
			if _, seen := distances[next]; !seen {
				distances[next] = distances[here] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

// replay checks that a solution is legal, reaches the goal, and can be entered at any move.
func replay(t *testing.T, p solver.Puzzle, s solver.Solution) {
	t.Helper()
	here, made := p.Start, uint64(0)
	for m := range s.Moves(0) {
		if s.After(made) != here {
			t.Fatalf("%v: after %d moves it is at %v, and says %v", p, made, here, s.After(made))
		}
		var err error
		here, err = p.Apply(here, m)
		if err != nil {
			t.Fatalf("%v: move %d: %v", p, made+1, err)
		}
		made++
	}
	if here != p.Goal || made != s.Len() {
		t.Fatalf("%v: %d of %d moves end at %v", p, made, s.Len(), here)
	}
}

func allPositions(rings, towers int) []solver.Position {
	all := []solver.Position{solver.Stack(rings, 0)}
	for r := range solver.Ring(rings) {
		for _, p := range all {
			for t := 1; t < towers; t++ {
				all = append(all, p.Place(r+1, solver.Tower(t)))
			}
		}
	}
	return all
}

func compare(t *testing.T, p solver.Puzzle, distances map[string]uint64) {
	t.Helper()
	least, reachable := distances[p.Goal.String()]
	s := solver.Solve(p)
	if err := p.Validate(); s.Found() != reachable || errors.Is(err, solver.ErrUnreachable) == reachable {
		t.Fatalf("%v: found %v, %v; the plain search says %v", p, s.Found(), err, reachable)
	}
	if !reachable {
		return
	}
	if s.Len() != least || !s.Shortest() {
		t.Fatalf("%v: %d moves, shortest %v; want %d", p, s.Len(), s.Shortest(), least)
	}
	replay(t, p, s)
}

func TestEverySetOfMovesOnThreeTowersAgreesWithAPlainSearch(t *testing.T) {
	moves := []string{"AB", "AC", "BA", "BC", "CA", "CB"}
	random := rand.New(rand.NewPCG(21, 3))
	connected := 0
	for set := 1; set < 64; set++ {
		var allowed []string
		for i, move := range moves {
			if set>>i&1 == 1 {
				allowed = append(allowed, move)
			}
		}
		p := under(t, strings.Join(allowed, ","), 3, 3)
		if p.Connected() {
			connected++
		}
		small, large := allPositions(3, 3), allPositions(6, 3)
		for _, start := range small {
			distances := plainSearch(start.String(), allowed)
			for _, goal := range small {
				compare(t, p.From(start).To(goal), distances)
			}
		}
		for range 3 {
			start := large[random.IntN(len(large))]
			distances := plainSearch(start.String(), allowed)
			for range 4 {
				compare(t, p.From(start).To(large[random.IntN(len(large))]), distances)
			}
		}
	}
	if connected != 18 {
		t.Errorf("%d sets are connected, want 18", connected)
	}
}

func TestMoreTowersAgreeWithAPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(21, 4))
	for round := range 60 {
		towers := 4 + round%2
		var allowed []string
		for from := range solver.Tower(towers) {
			for to := range solver.Tower(towers) {
				if from != to && (round < 6 || random.IntN(2) == 0) {
					allowed = append(allowed, from.String()+to.String())
				}
			}
		}
		all := allPositions(4, towers)
		p := under(t, strings.Join(allowed, ","), 4, towers).From(all[random.IntN(len(all))])
		distances := plainSearch(p.Start.String(), allowed)
		for range 8 {
			compare(t, p.To(all[random.IntN(len(all))]), distances)
		}
	}
}

func TestPublishedValuesOfVariants(t *testing.T) {
	for _, c := range []struct {
		variant string
		towers  int
		goal    solver.Tower
		least   []uint64
	}{
		{"neighbours", 3, 2, []uint64{2, 8, 26, 80, 242, 728, 2186, 6560}},
		{"neighbours", 3, 1, []uint64{1, 4, 13, 40, 121, 364, 1093, 3280}},    // OEIS A003462
		{"cyclic", 3, 1, []uint64{1, 5, 15, 43, 119, 327, 895, 2447}},         // A005665
		{"cyclic", 3, 2, []uint64{2, 7, 21, 59, 163, 447, 1223, 3343}},        // A005666
		{"AB,BA,BC,CA,CB", 3, 2, []uint64{2, 7, 19, 47, 113, 267, 629, 1475}}, // Sapir, 2004
		{"AB,BC,CA,BA", 3, 1, []uint64{1, 5, 15, 41, 107, 277, 711, 1825}},    // the same
		{"neighbors", 4, 3, []uint64{3, 10, 19, 34, 57, 88, 123, 176}},        // A160002
	} {
		for i, least := range c.least {
			p := under(t, c.variant, i+1, c.towers).To(solver.Stack(i+1, c.goal))
			s := solver.Solve(p)
			if s.Len() != least || !s.Shortest() {
				t.Errorf("%v: %d moves, want %d", p, s.Len(), least)
			}
			replay(t, p, s)
		}
	}
}

func TestAnyMoveOfTheLargestPuzzleIsReachedAtOnce(t *testing.T) {
	for variant, most := range map[string]int{"neighbours": 40, "cyclic": 44, "AB,BA,BC,CA,CB": 51} {
		p := under(t, variant, most, 3)
		if err := p.Validate(); err != nil {
			t.Fatal(err)
		}
		if _, refused := errors.AsType[*solver.SizeError](p.Resized(most+1, 3).Validate()); !refused {
			t.Errorf("%s with %d rings is not refused", variant, most+1)
		}
		s := solver.Solve(p)
		for _, skip := range []uint64{0, s.Len() / 3, s.Len() / 2, s.Len() - 1} {
			for m := range s.Moves(skip) {
				if next, err := p.Apply(s.After(skip), m); err != nil || next != s.After(skip+1) {
					t.Errorf("%s, after %d moves: %v, %v", variant, skip, m, err)
				}
				break
			}
			if rest := s.From(s.After(skip)); rest.Len() != s.Len()-skip {
				t.Errorf("%s: %d moves are left after %d of %d", variant, rest.Len(), skip, s.Len())
			}
		}
	}
}

func TestBadVariantsAreRefusedWithTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"": "no move", "AB,,BC": "not a move", "ABC": "not a move", "AA": "one tower", "AZ": "not a tower",
		"A1": "not a tower", "cyclical": "not a move", "AB,": "not a move", "ÄB": "not a tower",
	} {
		if _, err := solver.ParseVariant(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v; want %q", text, err, want)
		}
	}
	for _, c := range []struct {
		puzzle solver.Puzzle
		want   string
	}{
		{under(t, "AB,BA", 1, 3), "cannot be reached"},
		{under(t, "AB,BC", 2, 3), "cannot be reached"},
		{under(t, "AB,BC,AC", 64, 3), "cannot be reached"},
		{under(t, "AB,BC,CD", 2, 3), "no tower D"},
		{under(t, "cyclic", 11, 4), "at most 10 rings"},
		{under(t, "neighbours", 41, 3), "more moves than can be counted"},
	} {
		if err := c.puzzle.Validate(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: %v; want %q", c.puzzle, err, c.want)
		}
	}
}

func TestAListOfMovesTakesItsName(t *testing.T) {
	for text, want := range map[string]string{
		"ca, ab bc": "cyclic", "AB,BA,BC,CB,AB": "neighbours", "AB,AC,BA,BC,CA,CB": "classic", "CB,BA,AC": "AC,BA,CB",
	} {
		if got := under(t, text, 2, 3).Variant.String(); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
	if got := under(t, "AC,BA,CB", 2, 3).Resized(2, 4).Variant.String(); got != "AC,AD,BA,BD,CB,CD,DA,DB,DC" {
		t.Errorf("with a fourth tower it is %s", got)
	}
}

func BenchmarkSearchOfAMillionPositions(b *testing.B) {
	for b.Loop() {
		solver.Solve(under(b, "neighbours", 10, 4))
	}
}
