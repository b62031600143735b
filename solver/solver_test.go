package solver

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func position(t *testing.T, s string) Position {
	t.Helper()
	p, err := ParsePosition(s)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func random(rng *rand.Rand, rings, towers int) (p Position) {
	for r := range rings {
		p.stacks[rng.IntN(towers)] |= 1 << r
	}
	return p
}

// distances searches breadth-first from one position.
func distances(from Position, towers Tower) map[Position]uint64 {
	seen := map[Position]uint64{from: 0}
	for queue := []Position{from}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for a := range towers {
			for b := range towers {
				next, err := p.Apply(Move{p.Top(a), a, b})
				if _, known := seen[next]; err == nil && !known {
					seen[next] = seen[p] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return seen
}

// replay makes every move, and compares each way of entering the solution part-way.
func replay(t *testing.T, puzzle Puzzle) {
	t.Helper()
	s, p, k := Solve(puzzle), puzzle.Start, uint64(0)
	for m := range s.Moves(0) {
		if s.After(k) != p {
			t.Fatalf("%v: After(%d) = %v, want %v", puzzle, k, s.After(k), p)
		}
		for first := range s.Moves(k) {
			if first != m {
				t.Fatalf("%v: Moves(%d) starts with %v, want %v", puzzle, k, first, m)
			}
			break
		}
		if calls := s.Calls(k); len(calls) > 0 {
			if c := calls[len(calls)-1]; c.From != m.From || c.To != m.To || c.Step != Carry {
				t.Fatalf("%v: innermost call %v does not make %v", puzzle, c, m)
			}
		}
		var err error
		p, err = p.Apply(m)
		if err != nil || int(m.To) >= puzzle.Towers {
			t.Fatalf("%v: move %d, %v: %v", puzzle, k+1, m, err)
		}
		k++
	}
	if p != puzzle.Goal || k != s.Len() || s.After(k) != p {
		t.Fatalf("%v: %d of %d moves end at %v", puzzle, k, s.Len(), p)
	}
}

func TestRingsMoveInTheRulerSequence(t *testing.T) {
	var got []Ring
	for m := range Solve(Classic(5, 3)).Moves(0) {
		got = append(got, m.Ring)
	}
	if want := []Ring{1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 5}; !slices.Equal(got[:16], want) { // OEIS A001511
		t.Errorf("got %v", got)
	}
}

func TestFrameStewartNumbers(t *testing.T) {
	for towers, lengths := range map[int][]uint64{
		4: {1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113}, // OEIS A007664
		5: {1, 3, 5, 7, 11, 15, 19, 23, 27, 31},                  // OEIS A007665
	} {
		for i, want := range lengths {
			s := Solve(Classic(i+1, towers))
			known := towers == 4 || i+1 <= 8 // on five towers, only as far as all positions are searched
			if s.Len() != want || s.Shortest() != known {
				t.Errorf("%d rings, %d towers: %d moves, shortest %v; want %d", i+1, towers, s.Len(), s.Shortest(), want)
			}
			replay(t, Classic(i+1, towers))
		}
	}
}

func TestThreeTowersAgreeWithBreadthFirstSearch(t *testing.T) {
	for i, want := range []uint64{6, 144, 2838, 53160, 975678} {
		var sum uint64
		for start := range distances(Stack(i+1, 0), 3) {
			for goal, distance := range distances(start, 3) {
				if got := Solve(Puzzle{Towers: 3, Start: start, Goal: goal}).Len(); got != distance {
					t.Fatalf("%v to %v: %d moves, want %d", start, goal, got, distance)
				}
				sum += distance
			}
		}
		if sum != want {
			t.Errorf("%d rings: distances sum to %d, want %d", i+1, sum, want)
		}
	}
}

func TestLargestRingMayMoveTwice(t *testing.T) {
	if got := Solve(Puzzle{Towers: 3, Start: position(t, "BBA"), Goal: position(t, "AAB")}).Len(); got != 5 {
		t.Errorf("got %d moves, want 5", got)
	}
}

func TestShortestIsClaimedOnlyWhenTrue(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for towers := 4; towers <= 5; towers++ {
		for _, start := range []Position{Stack(4, 0), random(rng, 4, towers), random(rng, 4, towers)} {
			for goal, distance := range distances(start, Tower(towers)) {
				if s := Solve(Puzzle{Towers: towers, Start: start, Goal: goal}); s.Shortest() && s.Len() != distance {
					t.Fatalf("%v to %v: %d moves called shortest, but %d do", start, goal, s.Len(), distance)
				}
			}
		}
	}
}

func TestAnyPuzzleIsSolvedLegally(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		rings, towers := 1+rng.IntN(8), 3+rng.IntN(6)
		replay(t, Puzzle{Towers: towers, Start: random(rng, rings, towers), Goal: random(rng, rings, towers)})
	}
}

func TestSixtyFourRings(t *testing.T) {
	s := Solve(Classic(64, 3))
	if s.Len() != math.MaxUint64 {
		t.Errorf("got %d moves", s.Len())
	}
	if got, want := s.After(1<<63).String(), strings.Repeat("B", 63)+"C"; got != want {
		t.Errorf("half way: %s", got)
	}
	if got := slices.Collect(s.Moves(math.MaxUint64 - 1)); !slices.Equal(got, []Move{{1, 1, 2}}) {
		t.Errorf("last move: %v", got)
	}
	rng := rand.New(rand.NewPCG(3, 3))
	for range 100 {
		towers := 3 + rng.IntN(6)
		p := Puzzle{Towers: towers, Start: random(rng, 64, towers), Goal: random(rng, 64, towers)}
		s := Solve(p)
		if s.After(s.Len()) != p.Goal || towers > 3 && s.Len() > 1e6 {
			t.Fatalf("%v: %d moves end at %v", p, s.Len(), s.After(s.Len()))
		}
		if k := rng.Uint64N(s.Len()); towers == 3 && Solve(p.From(s.After(k))).Len() != s.Len()-k {
			t.Fatalf("%v: the rest after %d moves is not shortest", p, k)
		}
	}
}

func TestCalls(t *testing.T) {
	want := []Call{{3, 0, 2, 1, Return}, {2, 1, 2, 0, Park}, {1, 1, 0, 2, Carry}}
	if got := Solve(Classic(3, 3)).Calls(4); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestIllegalMovesSayWhy(t *testing.T) {
	p := position(t, "BAA")
	for m, want := range map[Move]string{
		{1, 2, 0}: "tower C is empty",
		{1, 1, 1}: "starts and ends on tower B",
		{2, 0, 1}: "ring 2 cannot go on top of the smaller ring 1",
		{3, 0, 2}: "ring 3 is not on top of tower A",
		{1, 0, 2}: "ring 1 is on tower B",
		{9, 0, 2}: "no ring 9",
		{2, 0, 8}: "no such tower",
	} {
		if got, err := p.Apply(m); got != p || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, %v; want %q", m, got, err, want)
		}
	}
}

func TestBadPositionsAreRefused(t *testing.T) {
	for _, s := range []string{"", "AI", "A1", "A!", "Aé", strings.Repeat("A", 65)} {
		if _, err := ParsePosition(s); err == nil {
			t.Errorf("%q was accepted", s)
		}
	}
}

func Example() {
	for move := range Solve(Classic(3, 3)).Moves(0) {
		fmt.Println(move)
	}
	// Output:
	// ring 1 from A to C
	// ring 2 from A to B
	// ring 1 from C to B
	// ring 3 from A to C
	// ring 1 from B to A
	// ring 2 from B to C
	// ring 1 from A to C
}
