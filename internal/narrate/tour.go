package narrate

import "fmt"

// premise says what is going on, to someone who has seen the tour.
var premise = Caption{
	Title:  "The usual moves, but their flights overlap",
	Detail: "The control tower has one rule: earlier moves go first.",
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

// Tour points out a sight.
func Tour(s Sight, f Facts) Caption {
	switch s {
	case ThePuzzle:
		return Caption{
			Title:  fmt.Sprintf("The Towers of Hanoi: bring every ring to tower %v", f.Document.Course.Puzzle.Goal.Tower(1)),
			Detail: "A move takes one top ring, and may never put it on a smaller one.",
		}
	case TheOverlap:
		return Caption{
			Title:  "Several rings fly at once, and that is not cheating",
			Detail: "These are the usual moves in the usual order. A ring just does not wait for the last one to land.",
		}
	case TheThreads:
		return Caption{
			Title:  "Each move is a thread: a small program that runs by itself",
			Detail: "The next six are in line on the right. Each flies one ring, and asks the control tower how far it may go.",
		}
	case TheRule:
		return Caption{
			Title:  "The control tower has one rule: earlier moves go first",
			Detail: "A ring with an amber outline was told to hold, until a move ahead of it in line is out of its way.",
		}
	default:
		return Caption{
			Title:  "Press Pause, and point at a ring or the control tower",
			Detail: "The words here then say what it is doing, and why.",
		}
	}
}
