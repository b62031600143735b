package trace

import (
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/activity/deck"
	"hanoi/internal/recursion"
	"hanoi/solver"
)

// leapTime is how long a leap takes at 1×.
const leapTime = 1200 * time.Millisecond

// A leap shows a call's rings going to another tower as one piece, which is how one
// thinks of a recursive call. It is only a picture: the session is already at the other end.
type leap struct {
	task recursion.Task // has no rings if there is no leap
	from solver.Position
	done float64 // from 0 to 1
}

func (l *leap) underWay() bool { return l.task.Rings > 0 }

func (l *leap) tick(elapsed time.Duration, speed flight.Speed) {
	l.done += float64(elapsed) * float64(min(speed, deck.FastestReadable)) / float64(leapTime)
	if l.done >= 1 {
		*l = leap{}
	}
}

// show moves the rings of a frame, which has them at the end of the leap, back to where they are now.
func (l *leap) show(f *atc.Frame) {
	if !l.underWay() {
		return
	}
	start, end := f.Field.Rest(l.from, l.task.Largest), f.Rings[l.task.Largest-1]
	// The piece rises clear of all the other rings, goes across and comes down.
	top := flight.Distance(l.from.Rings()-l.task.Rings)*f.Field.RingHeight + f.Field.RingHeight/2
	between := func(a, b flight.Distance, begins, ends float64) flight.Distance {
		share := max(0, min((l.done-begins)/(ends-begins), 1))
		return a + flight.Distance(float64(b-a)*share)
	}
	at := flight.Point{X: between(start.X, end.X, 0.25, 0.75), Y: between(start.Y, top, 0, 0.25)}
	if l.done > 0.75 {
		at.Y = between(top, end.Y, 0.75, 1)
	}
	for i := range l.task.Rings {
		ring := &f.Rings[int(l.task.Largest)-1-i]
		ring.X = at.X
		ring.Y += at.Y - end.Y
	}
}
