package model

import (
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/solver"
)

// leapTime is how long a leap takes at 1×.
const leapTime = 1200 * time.Millisecond

// A leap shows the smallest rings going to another tower as one piece, which is how one
// thinks of a recursive call. It is only a picture: the session is already at the other end.
type leap struct {
	rings int // 0 if there is none
	from  solver.Position
	done  float64 // from 0 to 1
}

func (l *leap) tick(elapsed time.Duration, speed flight.Speed) {
	l.done += float64(elapsed) * float64(min(speed, fastestReadable)) / float64(leapTime)
	if l.done >= 1 {
		*l = leap{}
	}
}

// show moves the rings of a frame, which has them at the end of the leap, back to where they are now.
func (l *leap) show(f *atc.Frame) {
	largest := solver.Ring(l.rings)
	start, end := f.Field.Rest(l.from, largest), f.Rings[largest-1]
	// The piece rises clear of all the larger rings, goes across and comes down.
	top := flight.Distance(l.from.Rings()-l.rings)*f.Field.RingHeight + f.Field.RingHeight/2
	between := func(a, b flight.Distance, begins, ends float64) flight.Distance {
		share := max(0, min((l.done-begins)/(ends-begins), 1))
		return a + flight.Distance(float64(b-a)*share)
	}
	at := flight.Point{X: between(start.X, end.X, 0.25, 0.75), Y: between(start.Y, top, 0, 0.25)}
	if l.done > 0.75 {
		at.Y = between(top, end.Y, 0.75, 1)
	}
	for i := range l.rings {
		f.Rings[i].X = at.X
		f.Rings[i].Y += at.Y - end.Y
	}
}
