// Package audit checks a recording against the three guarantees.
//
// It is a second opinion, so it imports none of the code that it checks: the
// puzzle's rules and all geometry are worked out again from the header.
package audit

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"hanoi/internal/recording"
)

// A Verdict says whether a recording is sound, and if not, where it first fails.
type Verdict struct {
	Sound   bool
	Moves   uint64 // landed
	Outcome string
	Line    int
	Move    uint64
	Reason  string
}

// Read audits a stream. An error means that it is not a whole recording.
func Read(in io.Reader) (Verdict, error) {
	r, err := recording.NewReader(in)
	if err != nil {
		return Verdict{}, err
	}
	if _, err := allowedBy(r.Header); err != nil {
		return Verdict{}, fmt.Errorf("line %d: bad header: %w", r.Line(), err)
	}
	a, v := New(r.Header), Verdict{}
	for {
		e, err := r.Next()
		if errors.Is(err, io.EOF) {
			v.Sound = true
			return v, nil
		} else if err != nil {
			return Verdict{}, err
		}
		broken := a.Check(e)
		v.Moves, v.Outcome = a.landed, e.Outcome
		if broken != nil {
			v.Line, v.Move, v.Reason = r.Line(), a.blame(e), broken.Error()
			return v, nil
		}
	}
}

// An Auditor follows one run, event by event.
type Auditor struct {
	head    recording.Header
	allowed func(from, to int) bool
	slack   length  // for rounding in recordings that are not in whole numbers
	stacks  [][]int // once every dispatched move is made
	bodies  []box   // where each ring is now
	flights []*trip
	last    uint64 // the last move dispatched
	landed  uint64
	now     recording.Millis
}

// A trip is one flight, as the recording tells it.
type trip struct {
	path
	move           uint64
	ring, from, to int
	at, limit      length
}

// New returns an auditor for a valid header.
func New(h recording.Header) *Auditor {
	a := &Auditor{
		head: h, slack: h.RingHeight / 10000, last: h.FirstMove - 1,
		stacks: make([][]int, len(h.TowerX)), bodies: make([]box, len(h.Start)),
	}
	a.allowed, _ = allowedBy(h) // it is valid
	for ring := len(h.Start); ring > 0; ring-- {
		tower := h.Tower(h.Start[ring-1 : ring])
		a.place(ring, a.freeSlot(tower))
		a.stacks[tower] = append(a.stacks[tower], ring)
	}
	return a
}

// Check takes the next event, and returns the rule that it breaks, if any.
func (a *Auditor) Check(e recording.Event) error {
	if e.T < a.now {
		return errors.New("time runs backwards")
	}
	a.now = e.T
	switch e.Kind {
	case recording.Dispatch:
		return a.dispatch(e)
	case recording.End:
		return a.end(e.Outcome)
	}
	i := slices.IndexFunc(a.flights, func(f *trip) bool { return f.move == e.Move })
	if i < 0 {
		return fmt.Errorf("the %s event is for a move that is not in flight", e.Kind)
	}
	f, earlier := a.flights[i], a.flights[:i]
	switch e.Kind {
	case recording.Clear:
		return a.clear(f, earlier, e.Limit)
	case recording.Position:
		return a.position(f, earlier, point{e.X, e.Y})
	case recording.Hold:
		if e.Behind >= f.move {
			return fmt.Errorf("it waits for move %d, which is not an earlier one, so waits can form a deadlock", e.Behind)
		}
	case recording.Land:
		if f.at < f.length()-a.slack {
			return errors.New("it lands short of its slot")
		}
		if err := inTurn(earlier, f.to, "lands on"); err != nil {
			return err
		}
		a.flights = slices.Delete(a.flights, i, i+1)
		a.landed++
	}
	return nil
}

// blame returns the move that an event is about. For the end, that is the
// earliest one left in flight.
func (a *Auditor) blame(e recording.Event) uint64 {
	switch {
	case e.Kind != recording.End:
		return e.Move
	case len(a.flights) > 0:
		return a.flights[0].move
	}
	return a.last
}

func (a *Auditor) dispatch(e recording.Event) error {
	from, to := a.head.Tower(e.From), a.head.Tower(e.To)
	switch {
	case e.Move != a.last+1:
		return fmt.Errorf("it is dispatched out of order: move %d is next", a.last+1)
	case len(a.flights) >= a.head.Threads:
		return fmt.Errorf("more than the cap of %d threads are alive", a.head.Threads)
	case from < 0 || to < 0 || from == to:
		return fmt.Errorf("illegal move: %q to %q is not from one tower to another", e.From, e.To)
	case !a.allowed(from, to):
		return fmt.Errorf("illegal move: the variant %.200s allows none from %s to %s", a.head.Variant, e.From, e.To)
	case a.top(from) != e.Ring:
		return fmt.Errorf("illegal move: ring %d is not on top of tower %s", e.Ring, e.From)
	case a.top(to) != 0 && a.top(to) < e.Ring:
		return fmt.Errorf("illegal move: ring %d goes onto the smaller ring %d", e.Ring, a.top(to))
	}
	a.stacks[from] = a.stacks[from][:len(a.stacks[from])-1]
	start, finish := a.freeSlot(from), a.freeSlot(to)
	a.stacks[to] = append(a.stacks[to], e.Ring)
	corners := [4]point{start, {start.x, a.head.LaneY}, {finish.x, a.head.LaneY}, finish}
	a.flights = append(a.flights, &trip{
		path: path{corners, a.head.RingWidths[e.Ring-1], a.head.RingHeight},
		move: e.Move, ring: e.Ring, from: from, to: to,
	})
	a.last = e.Move
	return nil
}

func (a *Auditor) clear(f *trip, earlier []*trip, limit length) error {
	if limit < f.limit-a.slack || limit > f.length()+a.slack {
		return fmt.Errorf("its clearance goes from %v to %v, on a route of %v", f.limit, limit, f.length())
	}
	f.limit = limit
	if limit <= f.at+a.slack {
		return nil
	}
	cleared := f.sweep(make([]box, 0, 3), f.at, limit)
	for _, other := range earlier {
		end := other.length()
		for _, owned := range other.sweep(make([]box, 0, 3), min(other.at, end-a.slack/2), end) {
			if a.meets(cleared, owned, a.head.Margin) {
				return fmt.Errorf("it is cleared into the airspace of the earlier move %d", other.move)
			}
		}
	}
	return nil
}

func (a *Auditor) position(f *trip, earlier []*trip, p point) error {
	at, onRoute := f.locate(p, a.slack)
	switch {
	case !onRoute:
		return fmt.Errorf("ring %d is off its route, at (%v, %v)", f.ring, p.x, p.y)
	case at < f.at-a.slack:
		return fmt.Errorf("ring %d flies backwards", f.ring)
	case at > f.limit+a.slack:
		return fmt.Errorf("ring %d flies to %v, past its clearance of %v", f.ring, at, f.limit)
	case at <= f.at:
		return nil
	case f.at == 0:
		if err := inTurn(earlier, f.from, "leaves"); err != nil {
			return err
		}
	}
	// The whole stretch since the last sample must be free, not only its end.
	flown := f.sweep(make([]box, 0, 3), f.at, at)
	for i, body := range a.bodies {
		if i+1 != f.ring && a.meets(flown, body, 0) {
			return fmt.Errorf("ring %d collides with ring %d", f.ring, i+1)
		}
	}
	f.at = at
	a.place(f.ring, p)
	return nil
}

// inTurn checks that no earlier move has yet to leave or land on a tower.
func inTurn(earlier []*trip, tower int, verb string) error {
	for _, other := range earlier {
		if other.to == tower || other.from == tower && other.at == 0 {
			return fmt.Errorf("it %s tower %c out of turn, before move %d", verb, 'A'+tower, other.move)
		}
	}
	return nil
}

func (a *Auditor) end(outcome string) error {
	switch {
	case outcome == "stopped":
		return nil
	case outcome != "solved":
		return fmt.Errorf("the goal is not reached: the run ends as %q", outcome)
	case len(a.flights) > 0:
		return errors.New("the run ends as solved with a move still in flight")
	}
	for tower, stack := range a.stacks {
		for _, ring := range stack {
			if a.head.Tower(a.head.Goal[ring-1:ring]) != tower {
				return fmt.Errorf("the run ends as solved, but ring %d is not at its goal", ring)
			}
		}
	}
	return nil
}

func (a *Auditor) meets(boxes []box, other box, gap length) bool {
	return slices.ContainsFunc(boxes, func(b box) bool { return b.within(other, gap-a.slack) })
}

func (a *Auditor) top(tower int) int {
	if stack := a.stacks[tower]; len(stack) > 0 {
		return stack[len(stack)-1]
	}
	return 0
}

func (a *Auditor) freeSlot(tower int) point {
	return point{a.head.TowerX[tower], length(len(a.stacks[tower])) * a.head.RingHeight}
}

func (a *Auditor) place(ring int, p point) {
	half := a.head.RingWidths[ring-1] / 2
	a.bodies[ring-1] = box{p.x - half, p.y, p.x + half, p.y + a.head.RingHeight}
}
