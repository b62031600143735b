package narrate

import (
	"fmt"

	"hanoi/atc"
	"hanoi/solver"
)

// premise says what is going on, to someone who has seen the tour.
var premise = Caption{
	Title:  "The usual moves, but their flights overlap",
	Detail: "The control tower has one rule: where routes cross, the earlier move goes first.",
}

// A Sight is one thing that the first run points out.
type Sight int

// The sights, in the order of the tour.
const (
	ThePuzzle Sight = iota
	TheOverlap
	TheThreads
	TheRule
	TheWayOn
)

// Tour points out a sight. Held is the flight that shows the rule, or nil.
func Tour(s Sight, f Facts, held *atc.Flight) Caption {
	switch s {
	case ThePuzzle:
		return Caption{
			Title:  fmt.Sprintf("The Towers of Hanoi: bring every ring to tower %v", f.Document.Course.Puzzle.Goal.Tower(1)),
			Detail: "A move takes one top ring, and may never put it on a smaller one.",
		}
	case TheOverlap:
		return Caption{
			Title:  "Several rings fly at once, and that is not cheating",
			Detail: "These are the usual moves in the usual order. A ring just takes off as soon as it is on top.",
		}
	case TheThreads:
		return Caption{
			Title:  "Each move is a thread: a small program that runs by itself",
			Detail: "The next six are in line on the right. Each asks air traffic control (ATC) how far its ring may fly.",
		}
	case TheRule:
		c := Caption{Title: "A pause, to see the one rule: where routes cross, the earlier move goes first"}
		if held != nil {
			c.Detail = fmt.Sprintf("Routes are shaded. Ring %d has an amber outline: it waits until ring %d has passed.",
				held.Move.Ring, blockerOf(f.Frame, held))
		}
		return c
	default:
		return Caption{
			Title:  "New to this? Press Learn, at the top right",
			Detail: "Or press Pause, and point at a ring or the control tower, to be told what it is doing and why.",
		}
	}
}

func blockerOf(frame *atc.Frame, held *atc.Flight) solver.Ring {
	if slot := frame.Slot(held.Behind); slot >= 0 {
		return frame.Flights[slot].Move.Ring
	}
	return 0
}
