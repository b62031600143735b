package trace

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/atc"
	"hanoi/internal/activity/rig"
	"hanoi/internal/document"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
	"hanoi/internal/rule"
	"hanoi/solver"
)

// A moment is what the real function has in hand at one of its lines.
type moment struct {
	stack    []string
	code     string // a part of the line
	sentence string // a part of what is to be said
	position solver.Position
	moves    uint64
}

// instrumented runs the real recursive function, and notes each of its steps.
func instrumented(rings int) (moments []moment) {
	position := solver.Stack(rings, 0)
	var stack []string
	var moves uint64
	note := func(code, sentence string, args ...any) {
		moments = append(moments, moment{slices.Clone(stack), code, fmt.Sprintf(sentence, args...), position, moves})
	}
	var hanoi func(n int, src, dst, via solver.Tower)
	hanoi = func(n int, src, dst, via solver.Tower) {
		stack = append(stack, fmt.Sprintf("hanoi(n=%d, src=%v, dst=%v, via=%v)", n, src, dst, via))
		defer func() { stack = stack[:len(stack)-1] }()
		if n == 0 {
			note("n == 0", "do nothing")
			return
		}
		note("hanoi(n-1, src, via, dst)", "out of the way, to %v", via)
		hanoi(n-1, src, via, dst)
		position, _ = position.Apply(solver.Move{Ring: solver.Ring(n), From: src, To: dst})
		moves++
		note("move(src, dst)", "ring %d goes to %v", n, dst)
		note("hanoi(n-1, via, dst, src)", "back from %v", via)
		hanoi(n-1, via, dst, src)
		note("", "went from %v to %v", src, dst)
	}
	hanoi(rings, 0, 2, 1)
	note("", "= %d move", moves)
	return moments
}

func agrees(t *rig.Rig, tr *Trace, want moment) {
	t.Helper()
	t.Settle()
	s := tr.Snapshot()
	p := s.Point
	var stack []string
	for _, c := range p.Stack {
		stack = append(stack, c.String())
	}
	picture := s.Frame.Rings == atc.NewFrame(s.Frame.Field, want.position).Rings
	if !slices.Equal(stack, want.stack) || !picture || p.Made() != want.moves || s.Made != want.moves ||
		!strings.Contains(s.Caption.Title, want.sentence) {
		t.Fatalf("want %+v; got %v after %d moves, and %q", want, stack, s.Made, s.Caption.Title)
	}
	for _, language := range recursion.Languages() {
		if p.Done() {
			break
		}
		code := p.Trace.Source(p.Current().Call, language)
		row := code.Row(p.Current().Step().Line)
		line := code.Text[row-1]
		isLast := row == len(code.Text)
		if !strings.Contains(line, want.code) || isLast != (want.code == "") {
			t.Fatalf("want %+v; %s shows %q", want, language, line)
		}
	}
}

func TestEveryStepAgreesWithTheRealFunctionBothWays(t *testing.T) {
	for rings := 1; rings <= 6; rings++ {
		rig.With(t, New, rings, 3, func(t *rig.Rig, tr *Trace) {
			tr.SetSpeed(100)
			moments := instrumented(rings)
			for i, want := range moments {
				if i > 0 {
					tr.Forward()
				}
				agrees(t, tr, want)
			}
			for _, want := range slices.Backward(moments[:len(moments)-1]) {
				tr.Back()
				agrees(t, tr, want)
			}
		})
	}
}

func TestSteppingOverACallMovesItsRingsAsOnePiece(t *testing.T) {
	rig.With(t, New, 4, 3, func(t *rig.Rig, tr *Trace) {
		tr.StepOver()
		places := map[int64]bool{}
		for tr.Moving() {
			f := tr.Snapshot().Frame
			if f.Rings[0].X != f.Rings[2].X || f.Rings[0].Y != f.Rings[2].Y+2*f.Field.RingHeight {
				t.Fatalf("the rings are at %v", f.Rings[:4])
			}
			places[int64(f.Rings[0].X)] = true
			t.Watch(rig.Frame)
		}
		t.Says("Done: 3 rings went from A to B, in 7 moves")
		if len(places) < 20 {
			t.Errorf("the piece was in %d places", len(places))
		}
		tr.GoToCall(recursion.Start(tr.function).Children()[1])
		t.Says("To move 3 rings from B to C, first")
		t.Expect(playback.Resting, 8, "BBBC")
	})
}

func TestALectureNeedsOnlyStepsOnAndBack(t *testing.T) {
	rig.With(t, New, 1, 3, func(t *rig.Rig, tr *Trace) {
		for rings := 1; rings <= 3; rings++ {
			for range len(instrumented(rings)) - 1 {
				tr.Forward()
			}
			t.Says("2ⁿ – 1")
			tr.Forward()
		}
		t.Says("18,446,744,073,709,551,615 moves. At one move a second, that is 585 billion years")
		tr.Back()
		t.Says("3 rings: 3 + 1 + 3 = 7 moves")
	})
}

func TestAListIsComparedWithTheFunction(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, tr *Trace) {
		tr.Open(rig.Read(t, "Moves:\nA->C\nA->B\n\nC->A\nA->B\nA->C\nA->B\n"))
		tr.Seek(3)
		t.Says("the solver moves ring 1 from C to B. That is the move of hanoi(n=1, src=C, dst=B, via=A)")
		s := tr.Snapshot()
		if line, text := s.Document.List.Sources.At(2); line != 5 || text != "C->A" || s.Parted != 3 || !s.Astray {
			t.Errorf("move 3 is line %d, %q; they part at %d", line, text, s.Parted)
		}
	})
}

func TestBeforeADetourTheTreeIsAtTheCallWhereTheyPart(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, tr *Trace) {
		tr.Open(rig.Read(t, "A->C\nA->B\nC->A\nA->B\nA->C\nA->B\n"))
		tr.Seek(2)
		t.Says("That is the move of hanoi(n=1, src=C, dst=B, via=A)")
		if got := tr.Snapshot().Point.Current().String(); got != "hanoi(n=1, src=C, dst=B, via=A)" {
			t.Errorf("the tree is at %s", got)
		}
	})
}

func TestTheStackFollowsTheRingThatFliesInAnyPuzzle(t *testing.T) {
	scattered := solver.Classic(4, 3)
	scattered = scattered.From(scattered.Start.Place(2, 1).Place(4, 1))
	for _, p := range []solver.Puzzle{solver.Classic(4, 3), solver.Classic(6, 4), scattered} {
		rig.With(t, New, 1, 3, func(t *rig.Rig, tr *Trace) {
			tr.Open(document.Solve(p))
			tr.SetThreads(1)
			tr.SetSpeed(4)
			for tr.Toggle(); tr.Moving(); t.Watch(rig.Frame) {
				s := tr.Snapshot()
				if line := s.Frame.Line(); len(line) > 0 && s.Point.Current().Step().Move != line[0].Move {
					t.Fatalf("%v flies, but the call is %v", line[0].Move, s.Point.Current())
				}
			}
			if s := tr.Snapshot(); !s.Point.Done() || s.Settled != p.Goal {
				t.Errorf("%v ends at %v", p, s.Settled)
			}
		})
	}
}

func TestAfterACollisionTheStackIsAtTheEarliestMoveInTheAir(t *testing.T) {
	rig.With(t, New, 3, 3, func(t *rig.Rig, tr *Trace) {
		tr.SetRule(rule.None)
		tr.Toggle()
		t.Settle()
		s := tr.Snapshot()
		if s.Frame.Ending.Outcome != atc.Collision || s.Point.Made() != uint64(s.Frame.Line()[0].Number) {
			t.Errorf("%s, with the stack at %v", s.Frame.Ending.Outcome, s.Point.Stack)
		}
	})
}

func TestAFoldedTreeFitsAndHasTheCurrentCall(t *testing.T) {
	spread := solver.Classic(40, 3)
	for r := range solver.Ring(40) {
		spread = spread.From(spread.Start.Place(r+1, solver.Tower(r%3)))
	}
	var has func(n *node, p recursion.Point) bool
	has = func(n *node, p recursion.Point) bool {
		isIt := len(n.start.Stack) == len(p.Stack) && p.Within(n.start)
		return isIt || slices.ContainsFunc(n.children, func(child *node) bool { return has(child, p) })
	}
	for _, p := range []solver.Puzzle{
		solver.Classic(3, 3), solver.Classic(64, 3), solver.Classic(20, 4), solver.Classic(64, 8), spread,
	} {
		function := functionOf(document.Solve(p))
		for part := range uint64(50) {
			at := recursion.AtMove(function, 1+function.Root().Moves/50*part)
			if f := newFold(at, 5, 11); f.rows > 5 || f.top.leaves > 11 || !has(f.top, at) {
				t.Errorf("%v, move %d: %d rows with %d leaves, %d down", p, at.Made(), f.rows, f.top.leaves, f.above)
			}
		}
	}
}
