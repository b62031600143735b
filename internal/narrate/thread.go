package narrate

import (
	"fmt"

	"hanoi/atc"
)

// Thread says what the flight in a slot is doing, such as "ring 2 holds for ring 1".
func Thread(frame *atc.Frame, slot int) string {
	f := &frame.Flights[slot]
	if f.State == atc.Free {
		return "free"
	}
	return fmt.Sprintf("ring %d %s", f.Move.Ring, activity(frame, f))
}

func activity(frame *atc.Frame, f *atc.Flight) string {
	switch {
	case f.Frozen:
		return "is frozen"
	case f.State == atc.Down:
		return "has landed"
	case !stands(frame, f):
		return "flies to " + f.Move.To.String()
	case hasEarlierFlight(frame, f):
		return "is still busy"
	}
	verb := "waits"
	if f.State == atc.Holding {
		verb = "holds"
	}
	behind := frame.Slot(f.Behind)
	if behind < 0 {
		return verb
	}
	return fmt.Sprintf("%s for ring %d", verb, frame.Flights[behind].Move.Ring)
}

// hasEarlierFlight reports whether a flight's ring has another move to finish first.
func hasEarlierFlight(frame *atc.Frame, f *atc.Flight) bool {
	for _, other := range frame.Flights {
		if other.Active() && other.Move.Ring == f.Move.Ring && other.Number < f.Number {
			return true
		}
	}
	return false
}
