package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/rule"
	"hanoi/internal/words"
)

// premise says what is going on, to someone who has only just opened the window.
func premise(f Facts) Caption {
	if f.Threads == 1 {
		return Caption{
			Title:  "One thread flies one ring at a time",
			Detail: "Each move waits for the one before to land, so no ring ever has to hold.",
		}
	}
	return Caption{
		Title:  "Every move is a thread, and air traffic control (ATC) keeps the rings apart",
		Detail: "The rings go to the goal, never a larger on a smaller. Point at one to see whom it waits for.",
	}
}

// paused explains the earliest hold in a picture that stands still.
func paused(f Facts) Caption {
	for _, held := range InOrder(f.Frame) {
		if held.State == atc.Holding {
			c := Flight(f, held)
			return Caption{Title: "Paused. " + c.Title, Detail: c.Detail}
		}
	}
	if f.Frame.Threads() == 0 {
		return Caption{Title: "Paused"}
	}
	return Caption{Title: "Paused", Detail: "Point at a ring, or press K, to see what it waits for."}
}

// InOrder returns the flights that have not landed, the earliest first.
func InOrder(frame *atc.Frame) (flights []*atc.Flight) {
	for i := range frame.Flights {
		if f := &frame.Flights[i]; f.Active() {
			flights = append(flights, f)
		}
	}
	slices.SortFunc(flights, func(a, b *atc.Flight) int { return cmp.Compare(a.Number, b.Number) })
	return flights
}

func frozen(frame *atc.Frame) *atc.Flight {
	for _, f := range InOrder(frame) {
		if f.Frozen {
			return f
		}
	}
	return nil
}

// blocker returns the flight that another one has to wait for, now or further on, or nil.
func blocker(frame *atc.Frame, f *atc.Flight) *atc.Flight {
	for _, other := range InOrder(frame) {
		if other.Number == f.Behind {
			return other
		}
	}
	return nil
}

// stands reports whether a flight is kept from moving. A deadlock ends the run at
// once, before its rings have stood long enough to hold.
func stands(frame *atc.Frame, f *atc.Flight) bool {
	return f.State != atc.Flying || frame.Ending.Outcome == atc.Deadlock && f.Blocked()
}

// Doing says in a few words what a flight is doing, for its strip: "HOLD for #7".
func Doing(r rule.Name, frame *atc.Frame, f *atc.Flight) string {
	other := blocker(frame, f)
	lock, wantsLock := r.Wanted(frame, f)
	switch {
	case f.Frozen:
		return "FROZEN"
	case !stands(frame, f):
		return [...]string{flight.Climb: "climbing", flight.Cruise: "cruising", flight.Descent: "landing"}[f.Route.Leg(f.At)]
	case f.State == atc.Waiting && !f.Blocked():
		return "cleared" // but its thread has not yet run, or not yet heard
	case wantsLock:
		return "needs " + strings.TrimPrefix(strings.TrimPrefix(lock.String(), "the "), "column ")
	case other == nil && f.State == atc.Holding:
		return "HOLD"
	case other == nil:
		return "waits"
	case f.State == atc.Holding:
		return "HOLD for " + words.Tag(other.Number)
	default:
		return "waits for " + words.Tag(other.Number)
	}
}

// Flight says what one flight is doing, and why.
func Flight(facts Facts, f *atc.Flight) Caption {
	name := fmt.Sprintf("Ring %d (move %s)", f.Move.Ring, words.Tag(f.Number))
	other := blocker(facts.Frame, f)
	var c Caption
	switch {
	case f.Frozen:
		c.Title = name + " is frozen"
		c.Detail = "Its thread has stopped, and later moves queue up behind it. Click it again, or press X, to release it."
	case other == nil && stands(facts.Frame, f):
		c.Title = name + " waits to hear from ATC"
		c.Detail = "A ring flies only as far as it has been cleared to."
	case other == nil:
		c.Title = fmt.Sprintf("%s is cleared all the way to %v", name, f.Move.To)
		c.Detail = "No earlier move needs any of its route."
		if facts.Rule != rule.ATC {
			c.Detail = facts.Rule.Summary()
		}
	default:
		c.Title = fmt.Sprintf("%s %s %s", name, waitVerb(facts.Frame, f), whom(f, other))
		c.Detail = whyBehind(facts, f, other)
	}
	return c
}

func waitVerb(frame *atc.Frame, f *atc.Flight) string {
	switch {
	case f.State == atc.Holding:
		return "holds for"
	case stands(frame, f) && f.Blocked():
		return "waits for"
	default:
		return "may fly up to the bar, behind"
	}
}

func whom(f, other *atc.Flight) string {
	if other.Move.Ring == f.Move.Ring {
		return "its own move " + words.Tag(other.Number)
	}
	return fmt.Sprintf("ring %d (move %s)", other.Move.Ring, words.Tag(other.Number))
}

// whyBehind says what another flight still has to do, before one can go on.
func whyBehind(facts Facts, f, other *atc.Flight) string {
	ring := other.Move.Ring
	climbing := other.Route.Leg(other.At) == flight.Climb
	lock, wantsLock := facts.Rule.Wanted(facts.Frame, f)
	var task string
	switch {
	case wantsLock:
		return fmt.Sprintf("It needs the lock on %v, and move %s comes before it there.", lock, words.Tag(other.Number))
	case ring == f.Move.Ring:
		return fmt.Sprintf("Ring %d has to land on %v before it can take off from there.", ring, other.Move.To)
	case facts.Rule != rule.ATC:
		return facts.Rule.Summary()
	case hasEarlierFlight(facts.Frame, other):
		task = fmt.Sprintf("finish another move, and then fly from %v to %v", other.Move.From, other.Move.To)
	case climbing && (other.Move.From == f.Move.From || other.Move.From == f.Move.To):
		task = "leave " + other.Move.From.String()
	case other.Move.To == f.Move.To || other.Move.To == f.Move.From:
		task = "land on " + other.Move.To.String()
	default:
		task = "fly through the space ahead"
	}
	return fmt.Sprintf("Move %s is earlier, so it goes first, and ring %d still has to %s. ",
		words.Tag(other.Number), ring, task) + "Each shades the space that it needs."
}
