package narrate

import (
	"fmt"
	"slices"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/rule"
	"hanoi/internal/schedule"
	"hanoi/internal/words"
)

// paused explains the earliest hold in a picture that stands still.
func paused(f Facts) Caption {
	for _, held := range f.Frame.Line() {
		if held.State == atc.Holding {
			return Flight(f, held)
		}
	}
	if f.Frame.Threads() == 0 {
		return Caption{Title: "Paused"}
	}
	return Caption{Title: "Paused", Detail: "Point at a ring or the control tower, to see what it is doing."}
}

func frozen(frame *atc.Frame) *atc.Flight {
	for _, f := range frame.Line() {
		if f.Frozen {
			return f
		}
	}
	return nil
}

// blocker returns the flight that another one has to wait for, now or further on, or nil.
func blocker(frame *atc.Frame, f *atc.Flight) *atc.Flight {
	if slot := frame.Slot(f.Behind); slot >= 0 && frame.Flights[slot].Active() {
		return &frame.Flights[slot]
	}
	return nil
}

// stands reports whether a flight is kept from moving. A deadlock ends the run at
// once, before its rings have stood long enough to hold.
func stands(frame *atc.Frame, f *atc.Flight) bool {
	return f.State != atc.Flying || frame.Ending.Outcome == atc.Deadlock && f.Blocked()
}

// isLater reports whether a flight's ring has another move to finish first.
func isLater(frame *atc.Frame, f *atc.Flight) bool { return frame.NextFlight(f.Move.Ring) != f.Number }

// Place returns a flight's place in line, such as "2nd".
func Place(frame *atc.Frame, f *atc.Flight) string {
	isIt := func(other *atc.Flight) bool { return other.Number == f.Number }
	return words.Place(slices.IndexFunc(frame.Line(), isIt) + 1)
}

// MoveNumber names a flight by its move, which is what a scheduler chooses it by.
func MoveNumber(n flight.Number) string { return fmt.Sprintf("move %s", words.Short(n)) }

// Doing says in a few words what a flight is doing, for its strip.
func Doing(r rule.Name, frame *atc.Frame, f *atc.Flight) string {
	other := blocker(frame, f)
	lock, wantsLock := r.Wanted(frame, f)
	switch {
	case f.Frozen:
		return "frozen"
	case !stands(frame, f) && frame.Ending.Outcome != "":
		return "stopped"
	case !stands(frame, f):
		return "flying"
	case f.State == atc.Waiting && !f.Blocked():
		return "cleared" // but its thread has not yet run, or not yet heard
	case wantsLock:
		return fmt.Sprintf("needs %v", lock)
	case f.State == atc.Waiting:
		return "not started"
	case other == nil:
		return "holds"
	default:
		return fmt.Sprintf("holds for ring %d", other.Move.Ring)
	}
}

// Scheduled is Doing for a scheduler, who has to know why a flight cannot run.
func Scheduled(r rule.Name, frame *atc.Frame, f *atc.Flight) string {
	_, wantsLock := r.Wanted(frame, f)
	switch {
	case schedule.CanRun(f) && frame.Ending.Outcome != "":
		return "stopped"
	case schedule.CanRun(f):
		return "can run"
	case wantsLock || blocker(frame, f) == nil:
		return Doing(r, frame, f)
	default:
		return fmt.Sprintf("after %s", MoveNumber(f.Behind))
	}
}

// Tag says why a ring stands in the air, for a label beside it. It is empty if the ring does not.
func Tag(r rule.Name, frame *atc.Frame, f *atc.Flight) string {
	other := blocker(frame, f)
	lock, wantsLock := r.Wanted(frame, f)
	switch {
	case f.Frozen:
		return "frozen"
	case !f.Airborne() || !stands(frame, f):
		return ""
	case wantsLock:
		return fmt.Sprintf("needs %v", lock)
	case other == nil:
		return "holds"
	case isLater(frame, other):
		return fmt.Sprintf("waits for ring %d's next move", other.Move.Ring)
	default:
		return fmt.Sprintf("waits for ring %d", other.Move.Ring)
	}
}

// Thread says what the flight in a slot is doing, for the chart of the threads.
func Thread(frame *atc.Frame, slot int) string {
	f := &frame.Flights[slot]
	other := blocker(frame, f)
	switch {
	case f.State == atc.Free:
		return "free"
	case f.Frozen:
		return fmt.Sprintf("ring %d is frozen", f.Move.Ring)
	case f.State == atc.Down:
		return fmt.Sprintf("ring %d has landed", f.Move.Ring)
	case !stands(frame, f):
		return fmt.Sprintf("ring %d flies to %v", f.Move.Ring, f.Move.To)
	case f.State == atc.Waiting:
		return fmt.Sprintf("ring %d to %v: not started", f.Move.Ring, f.Move.To)
	case other == nil:
		return fmt.Sprintf("ring %d holds", f.Move.Ring)
	default:
		return fmt.Sprintf("ring %d holds for ring %d", f.Move.Ring, other.Move.Ring)
	}
}

// Flight says what one flight is doing, and why.
func Flight(facts Facts, f *atc.Flight) Caption {
	ring := f.Move.Ring
	other := blocker(facts.Frame, f)
	switch {
	case f.Frozen:
		return Caption{
			Title:  fmt.Sprintf("Ring %d is frozen", ring),
			Detail: "Its thread has stopped, and later moves queue up behind it. Click it again, or press X, to release it.",
		}
	case isLater(facts.Frame, f):
		return Caption{
			Title:  fmt.Sprintf("Ring %d's move from %v to %v has not started", ring, f.Move.From, f.Move.To),
			Detail: fmt.Sprintf("Ring %d has to land on %v before it can take off from there.", ring, f.Move.From),
		}
	case other == nil && stands(facts.Frame, f):
		return Caption{
			Title:  fmt.Sprintf("Ring %d waits to hear from the control tower", ring),
			Detail: "A ring flies only as far as it has been cleared to.",
		}
	case other == nil && facts.Rule != rule.ATC:
		return Caption{Title: fmt.Sprintf("Ring %d is cleared to land on %v", ring, f.Move.To), Detail: facts.Rule.Summary()}
	case other == nil:
		return Caption{
			Title:  fmt.Sprintf("Ring %d is cleared to land on %v", ring, f.Move.To),
			Detail: "No move ahead of it in line needs any of its route.",
		}
	default:
		return Caption{Title: waitTitle(facts.Frame, f, other), Detail: whyBehind(facts, f, other)}
	}
}

func waitTitle(frame *atc.Frame, f, other *atc.Flight) string {
	switch {
	case !stands(frame, f) || !f.Blocked() && f.State != atc.Holding:
		return fmt.Sprintf("Ring %d may fly up to the bar, and must then give way to ring %d", f.Move.Ring, other.Move.Ring)
	case f.State == atc.Waiting:
		return fmt.Sprintf("Ring %d has not started: it waits for ring %d", f.Move.Ring, other.Move.Ring)
	case isLater(frame, other):
		return fmt.Sprintf("Ring %d holds in the air, for ring %d's next move", f.Move.Ring, other.Move.Ring)
	default:
		return fmt.Sprintf("Ring %d holds in the air, for ring %d", f.Move.Ring, other.Move.Ring)
	}
}

// whyBehind says what another flight still has to do, before one can go on.
func whyBehind(facts Facts, f, other *atc.Flight) string {
	ring := other.Move.Ring
	climbing := other.Route.Leg(other.At) == flight.Climb
	lock, wantsLock := facts.Rule.Wanted(facts.Frame, f)
	var task string
	switch {
	case wantsLock:
		return fmt.Sprintf("It needs the lock on %v, and ring %d comes before it there.", lock, ring)
	case facts.Rule != rule.ATC:
		return facts.Rule.Summary()
	case isLater(facts.Frame, other):
		task = fmt.Sprintf("Ring %d has yet to fly from %v to %v.", ring, other.Move.From, other.Move.To)
	case climbing && (other.Move.From == f.Move.From || other.Move.From == f.Move.To):
		task = fmt.Sprintf("Ring %d has yet to leave %v.", ring, other.Move.From)
	case other.Move.To == f.Move.To || other.Move.To == f.Move.From:
		task = fmt.Sprintf("Ring %d has yet to land on %v.", ring, other.Move.To)
	default:
		task = fmt.Sprintf("Ring %d has yet to fly through the space ahead.", ring)
	}
	order := fmt.Sprintf("That move is %s in line and this one is %s, so it goes first.",
		Place(facts.Frame, other), Place(facts.Frame, f))
	return words.Join(task, order)
}
