package flight

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hanoi/solver"
)

func firstPlan(rings int) (*Field, Plan) {
	field := NewField(rings, 3)
	plan, _, _ := field.Plan(solver.Stack(rings, 0), 1, solver.Move{Ring: 1, From: 0, To: 2})
	return field, plan
}

func TestEveryFieldLeavesRoomToFly(t *testing.T) {
	for rings := 1; rings <= solver.MaxRings; rings++ {
		f := NewField(rings, 3)
		if f.Margin < 1 || f.LaneY <= Distance(rings+1)*f.RingHeight+f.Margin {
			t.Errorf("%d rings: no room under the lane: %+v", rings, f)
		}
		if f.RingWidths[rings-1]+f.Margin >= f.TowerX[1]-f.TowerX[0] {
			t.Errorf("%d rings: stacks touch", rings)
		}
		for i, w := range f.RingWidths {
			if w%2 != 0 || w <= 0 || i > 0 && w <= f.RingWidths[i-1] {
				t.Errorf("%d rings: ring %d is %d wide", rings, i+1, w)
			}
		}
	}
}

func TestReachAgreesWithWalkingTheRoute(t *testing.T) {
	field, plan := firstPlan(5)
	rng, r := rand.New(rand.NewPCG(1, 1)), &plan.Route
	for range 40 {
		obstacle := field.Body(3, Point{Distance(rng.IntN(70000) - 5000), Distance(rng.IntN(25000))})
		at := Distance(rng.Int64N(int64(r.Length())))
		want := at
		inside := func(at Distance) bool { return field.Body(1, r.Point(at)).Overlaps(obstacle) }
		for want < r.Length() && !inside(want) && !inside(want+1) {
			want++
		}
		if got, _ := r.Reach(at, []Rect{obstacle}); got != want {
			t.Fatalf("from %d against %v: reach %d, want %d", at, obstacle, got, want)
		}
	}
}

// A script is a radio that hears one clearance after each sleep.
type script struct {
	clearances []Clearance
	slept      time.Duration
	mail       []Clearance
	sent       []Distance
}

func (s *script) Sleep() (time.Duration, Speed, bool) {
	if len(s.clearances) == 0 {
		return 0, 0, false
	}
	s.mail, s.clearances = s.clearances[:1], s.clearances[1:]
	return s.slept, 1, true
}

func (s *script) Receive() (c Clearance, ok bool) {
	ok = len(s.mail) > 0
	if ok {
		c, s.mail = s.mail[0], nil
	}
	return c, ok
}

func (s *script) Send(r Report) { s.sent = append(s.sent, r.At) }

func TestAFlightHoversAtItsLargestClearance(t *testing.T) {
	_, plan := firstPlan(3)
	s := &script{slept: Tick, clearances: []Clearance{{}, {Limit: 1000}, {Limit: 10}, {Limit: 10}, {Landed: true}, {}}}
	Fly(plan, s)
	if want := []Distance{0, 738, 1000, 1000}; !slices.Equal(s.sent, want) {
		t.Errorf("reported %v, want %v", s.sent, want)
	}
}

func TestALongSleepMakesNoJump(t *testing.T) {
	_, plan := firstPlan(3)
	s := &script{slept: time.Hour, clearances: []Clearance{{Limit: plan.Route.Length()}}}
	Fly(plan, s)
	if want := []Distance{2215}; !slices.Equal(s.sent, want) {
		t.Errorf("reported %v, want %v", s.sent, want)
	}
}

func Example() {
	puzzle := solver.Classic(2, 3)
	field := NewField(2, 3)
	for plan := range field.Plans(puzzle.Start, 0, solver.Solve(puzzle).Moves(0)) {
		route := plan.Route
		fmt.Println(plan.Number, plan.Move, route.Point(0), route.Point(route.Length()))
	}
	// Output:
	// 1 ring 1 from A to B {0 3600} {30000 0}
	// 2 ring 2 from A to C {0 0} {60000 0}
	// 3 ring 1 from B to C {30000 0} {60000 3600}
}
