package schedule

import (
	"fmt"

	"hanoi/atc"
	"hanoi/flight"
)

// A Cause is why a step cannot be made.
type Cause int

// The causes.
const (
	NoSuchMove Cause = iota
	RunOver
	BeforeFirst // the run begins after its move
	Landed
	NoThread
	Waiting // for the flight that it is behind
	NotCleared
	BadStop
)

// A StepError says why a step cannot be made.
type StepError struct {
	Cause          Cause
	Flight, Behind flight.Number
	Outcome        atc.Outcome     // of a run that is over
	From, To       flight.Distance // between which a stop would be good
}

func (e *StepError) Error() string {
	switch e.Cause {
	case RunOver:
		return fmt.Sprintf("the run has already ended (%s)", e.Outcome)
	case BeforeFirst:
		return fmt.Sprintf("move %d comes before the run's first", e.Flight)
	case Landed:
		return fmt.Sprintf("move %d has already landed", e.Flight)
	case NoThread:
		return fmt.Sprintf("move %d has no thread yet", e.Flight)
	case Waiting:
		return fmt.Sprintf("move %d has to wait for move %d", e.Flight, e.Behind)
	case NotCleared:
		return fmt.Sprintf("move %d is not cleared to go further", e.Flight)
	case BadStop:
		return fmt.Sprintf("move %d can stop only between %d and %d", e.Flight, e.From, e.To)
	default:
		return fmt.Sprintf("there is no move %d", e.Flight)
	}
}
