package recursion

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hanoi/solver"
)

func traceOf(p solver.Puzzle) Trace { return OfSolution(solver.Solve(p), p) }

func describe(p Point) string {
	var frames []string
	for _, f := range p.Stack {
		frames = append(frames, fmt.Sprint(f.Call, f.Step().Line))
	}
	return fmt.Sprint(frames, p.Made())
}

func TestAnyMoveOfSixtyFourRingsIsReachedAtOnce(t *testing.T) {
	p := solver.Classic(64, 3)
	for _, k := range []uint64{1, 12, 1 << 63, 1<<63 + 1, 987_654_321_987_654_320, math.MaxUint64} {
		point := AtMove(traceOf(p), k)
		for want := range solver.Solve(p).Moves(k - 1) {
			if got := point.Current().Step().Move; got != want || point.Made() != k {
				t.Errorf("move %d is %v, after %d; want %v", k, got, point.Made(), want)
			}
			break
		}
		own, _ := point.Current().OwnMove()
		if back := point.Next().Previous(); describe(back) != describe(point) || own != k {
			t.Errorf("move %d: got %v", k, describe(back))
		}
	}
}

func TestEveryTraceMakesItsSolutionsMovesAndStepsBothWays(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	variants := []string{"classic", "classic", "neighbours", "cyclic", "AC,CB,BA", "AB,BC,CA,BA", "AB,BA,BC,CA,CB"}
	for range 300 {
		p := solver.Classic(1+rng.IntN(6), 3+rng.IntN(3))
		if v, _ := solver.ParseVariant(variants[rng.IntN(len(variants))]); p.Under(v).Connected() {
			p = p.Resized(min(p.Rings(), 4), p.Towers).Under(v)
		}
		for range rng.IntN(3) * p.Rings() {
			ring, tower := solver.Ring(1+rng.IntN(p.Rings())), solver.Tower(rng.IntN(p.Towers))
			p = p.To(p.Start).From(p.Goal.Place(ring, tower))
		}
		trace := traceOf(p)
		var moves []solver.Move
		for point := Start(trace); !point.Done(); point = point.Next() {
			f := point.Current()
			if point.At(Moves) {
				moves = append(moves, f.Step().Move)
			}
			atMove := !point.At(Moves) || describe(AtMove(trace, point.Made())) == describe(point)
			if describe(point.Next().Previous()) != describe(point) || point.Made() != uint64(len(moves)) || !atMove {
				t.Fatalf("%v: at %s", p, describe(point))
			}
			for _, language := range Languages() {
				code := trace.Source(f.Call, language)
				line := code.Text[code.Row(f.Step().Line)-1]
				namesCallee := strings.Contains(line, f.Step().Callee.Function+"(")
				if point.At(Calls) && !namesCallee || strings.Contains(line, "move(") != point.At(Moves) {
					t.Fatalf("%v: at %s, %s shows %q", p, describe(point), language, line)
				}
			}
		}
		if !slices.Equal(moves, slices.Collect(solver.Solve(p).Moves(0))) {
			t.Fatalf("%v: the moves are %v", p, moves)
		}
	}
}

func TestACallHasAsManyChildrenAsItsFunctionHasCalls(t *testing.T) {
	fromB := solver.Classic(2, 3).From(solver.Stack(2, 1)).To(solver.Stack(2, 0))
	for puzzle, want := range map[solver.Puzzle]string{
		solver.Classic(2, 3).Under(solver.Cyclic()): "far(n=2, src=A, dst=C, via=B) far(n=1, src=A, dst=C, via=B) " +
			"near(n=1, src=C, dst=A, via=B) far(n=1, src=A, dst=C, via=B)",
		fromB: "hanoi(n=2, src=B, dst=A, via=C) hanoi(n=1, src=B, dst=C, via=A) " +
			"hanoi(n=1, src=C, dst=A, via=B)",
		solver.Classic(6, 4): "hanoi(n=6, src=A, dst=D) hanoi(n=3, src=A, dst=B) " +
			"hanoi(n=3, src=A, dst=D) hanoi(n=3, src=B, dst=D)",
	} {
		root := Start(traceOf(puzzle))
		got := root.Current().String()
		for i, child := range root.Children() {
			got += " " + child.Current().String()
			if !child.Within(root) || root.Next().Within(child) != (i == 0) {
				t.Errorf("%v is on the wrong stack", child.Current())
			}
		}
		if got != want {
			t.Errorf("got %s", got)
		}
	}
}
