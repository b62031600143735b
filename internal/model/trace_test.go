package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/atc"
	"hanoi/internal/playback"
	"hanoi/internal/recursion"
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
		stack = append(stack, fmt.Sprintf("hanoi(%d, %v, %v, %v)", n, src, dst, via))
		defer func() { stack = stack[:len(stack)-1] }()
		if n == 0 {
			note("n == 0", "do nothing")
			return
		}
		note("hanoi(n-1, src, via, dst)", "out of the way, to %v", via)
		hanoi(n-1, src, via, dst)
		position, _ = position.Apply(solver.Move{Ring: solver.Ring(n), From: src, To: dst})
		moves++
		note("move(n, src, dst)", "ring %d goes to %v", n, dst)
		note("hanoi(n-1, via, dst, src)", "from %v, to lie on top", via)
		hanoi(n-1, via, dst, src)
		note("", "went from %v to %v", src, dst)
	}
	hanoi(rings, 0, 2, 1)
	note("", "= %d move", moves)
	return moments
}

func agrees(t *testing.T, m *Model, want moment) {
	t.Helper()
	settle(t, m)
	s := m.Snapshot()
	p := s.Trace.Point
	var stack []string
	for _, c := range p.Stack {
		stack = append(stack, c.String())
	}
	picture := s.Frame.Rings == atc.NewFrame(s.Frame.Field, want.position).Rings
	if !slices.Equal(stack, want.stack) || !picture || p.Made() != want.moves || s.Made != want.moves ||
		!strings.Contains(s.Caption.Title, want.sentence) {
		t.Fatalf("want %+v; got %v after %d moves, and %q", want, stack, s.Made, s.Caption.Title)
	}
	for _, code := range recursion.Listings() {
		if p.Done() {
			break
		}
		line := code.Text[code.Row(p.Current().Line)-1]
		isLast := code.Row(p.Current().Line) == len(code.Text)
		if !strings.Contains(line, want.code) || isLast != (want.code == "") {
			t.Fatalf("want %+v; %s shows %q", want, code.Name, line)
		}
	}
}

func TestEveryStepAgreesWithTheRealFunctionBothWays(t *testing.T) {
	for rings := 1; rings <= 6; rings++ {
		with(t, rings, 3, func(t *testing.T, m *Model) {
			m.SetSpeed(100)
			m.SetActivity(Recursion)
			moments := instrumented(rings)
			for i, want := range moments {
				if i > 0 {
					m.Forward()
				}
				agrees(t, m, want)
			}
			for _, want := range slices.Backward(moments[:len(moments)-1]) {
				m.Back()
				agrees(t, m, want)
			}
		})
	}
}

func TestSteppingOverACallMovesItsRingsAsOnePiece(t *testing.T) {
	with(t, 4, 3, func(t *testing.T, m *Model) {
		m.SetActivity(Recursion)
		m.StepOver()
		places := map[int64]bool{}
		for m.Moving() {
			f := m.Snapshot().Frame
			if f.Rings[0].X != f.Rings[2].X || f.Rings[0].Y != f.Rings[2].Y+2*f.Field.RingHeight {
				t.Fatalf("the rings are at %v", f.Rings[:4])
			}
			places[int64(f.Rings[0].X)] = true
			watch(m, frame)
		}
		says(t, m, "Done: 3 rings went from A to B, in 7 moves")
		if len(places) < 20 {
			t.Errorf("the piece was in %d places", len(places))
		}
		m.GoToCall(12)
		says(t, m, "To move 3 rings from B to C, first")
		expect(t, m, playback.Resting, 8, "BBBC")
	})
}

func TestRecursionFliesOneRingAndGivesTheThreadsBack(t *testing.T) {
	with(t, 4, 3, func(t *testing.T, m *Model) {
		m.Toggle()
		watch(m, 3*time.Second)
		made := m.Snapshot().Made
		m.SetActivity(Recursion)
		m.Toggle()
		for m.Moving() {
			s := m.Snapshot()
			for _, f := range s.Frame.Flights {
				if f.Airborne() && s.Trace.Point.Current().OwnMove() != f.Move {
					t.Fatalf("%v flies, but the stack is %v", f.Move, s.Trace.Point.Stack)
				}
			}
			watch(m, frame)
		}
		if s := m.Snapshot(); s.Frame.PeakAirborne != 1 || s.Frame.Landed != 15-made || !s.Trace.Point.Done() {
			t.Errorf("%d moves, and %d at once", s.Frame.Landed, s.Frame.PeakAirborne)
		}
		m.SetActivity(Watch)
		if got := m.Plan().Conditions.Threads; got != atc.MaxThreads {
			t.Errorf("Watch has %d threads", got)
		}
	})
}

func TestALectureNeedsOnlyStepsOnAndBack(t *testing.T) {
	with(t, 1, 3, func(t *testing.T, m *Model) {
		m.SetActivity(Recursion)
		for rings := 1; rings <= 3; rings++ {
			for range len(instrumented(rings)) - 1 {
				m.Forward()
			}
			says(t, m, "2ⁿ – 1")
			m.Forward()
		}
		says(t, m, "18,446,744,073,709,551,615 moves. At one move a second, that is 585 billion years")
		m.Back()
		says(t, m, "3 rings: 3 + 1 + 3 = 7 moves")
	})
}

func TestAListIsComparedWithTheFunction(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		m.Open(read(t, "Moves:\nA->C\nA->B\n\nC->A\nA->B\nA->C\nA->B\n"))
		m.SetActivity(Recursion)
		m.Seek(3)
		says(t, m, "The correct move is ring 1 from C to B. That is the move of hanoi(1, C, B, A)")
		s := m.Snapshot()
		if line, text := s.List.Sources.At(2); line != 5 || text != "C->A" || s.Trace.Parted != 3 || !s.Trace.Astray {
			t.Errorf("move 3 is line %d, %q; the trace is %+v", line, text, s.Trace)
		}
	})
}

func TestBeforeADetourTheTreeIsAtTheCallWhereTheyPart(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		m.Open(read(t, "A->C\nA->B\nC->A\nA->B\nA->C\nA->B\n"))
		m.SetActivity(Recursion)
		m.Seek(2)
		says(t, m, "That is the move of hanoi(1, C, B, A)")
		if got := m.Snapshot().Trace.Point.Current().String(); got != "hanoi(1, C, B, A)" {
			t.Errorf("the tree is at %s", got)
		}
	})
}

func TestAfterACollisionTheStackIsAtTheEarliestMoveInTheAir(t *testing.T) {
	with(t, 3, 3, func(t *testing.T, m *Model) {
		m.SetRule("none")
		m.SetActivity(Recursion)
		m.SetThreads(atc.MaxThreads)
		m.Toggle()
		settle(t, m)
		s := m.Snapshot()
		if p := s.Trace.Point; s.Frame.Ending.Outcome != atc.Collision || p.Made() != s.Current()+1 {
			t.Errorf("%s, with the stack at %v", s.Frame.Ending.Outcome, p.Stack)
		}
	})
}
