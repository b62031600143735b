// Package challenge is the table of the Lab's challenges. Each names a puzzle, a rule
// and an outcome. None has a solution written down: those come from the search.
package challenge

import (
	"hanoi/atc"
	"hanoi/internal/rule"
	"hanoi/solver"
)

// A Challenge asks for a schedule that ends in some way.
type Challenge struct {
	ID            string // under which it is remembered
	Title         string
	Task          string
	Rings, Towers int
	Rule          rule.Name
	// Want is the outcome to bring about. If it is empty any failure would do, but
	// there is none: the challenge is met by the search that shows that.
	Want   atc.Outcome
	Lesson string // is shown once it is met
}

// Puzzle returns the challenge's puzzle.
func (c Challenge) Puzzle() solver.Puzzle { return solver.Classic(c.Rings, c.Towers) }

// All returns the challenges, the easiest first.
func All() []Challenge {
	return []Challenge{
		{
			ID: "collide", Title: "Make two rings collide",
			Task: "You are the scheduler: you choose which thread runs next. " +
				"Press Run beside a move to fly it one step.",
			Rings: 2, Towers: 3, Rule: rule.None, Want: atc.Collision,
			Lesson: "A real scheduler may choose any order, so it can choose this one.",
		},
		{
			ID: "lucky", Title: "Be lucky: finish with no crash",
			Task: "Nothing keeps the rings apart, as before. " +
				"Find an order in which the puzzle is solved all the same.",
			Rings: 2, Towers: 3, Rule: rule.None, Want: atc.Solved,
			Lesson: "This run passed, and yet you know that the rule is broken. A run that passes proves nothing.",
		},
		{
			ID: "stale", Title: "Make a check go stale",
			Task: "Now a ring looks ahead as early as it can, and stays cleared for what was free then: " +
				"the pale part of its bar. Put another ring there, and make them collide.",
			Rings: 2, Towers: 3, Rule: rule.Nearby, Want: atc.Collision,
			Lesson: "Between a check and the act, another thread can change what was checked.",
		},
		{
			ID: "order", Title: "Land a ring out of turn",
			Task: "A lock lets only one ring at a time into a piece of the sky, so none can touch. " +
				"But can you make a later move land before an earlier one?",
			Rings: 2, Towers: 3, Rule: rule.Locks, Want: atc.Misordered,
			Lesson: "Locks make threads take turns. They do not say whose turn comes first.",
		},
		{
			ID: "deadlock", Title: "Make the locks deadlock",
			Task: "Get two rings to wait for each other: each must have a lock that the other needs. " +
				"Watch the arrows close a circle.",
			Rings: 3, Towers: 3, Rule: rule.Locks, Want: atc.Deadlock,
			Lesson: "A deadlock is a circle of waits. If everyone waits only for earlier moves, there can be none.",
		},
		{
			ID: "passes", Title: "Break a rule that passes its test",
			Task: "An ordinary run under this rule solves the puzzle. " +
				"But a ring sees only three moves back: let one fall far behind.",
			Rings: 7, Towers: 5, Rule: "last3/rest", Want: atc.Collision,
			Lesson: "The ordinary run never lets a thread fall that far behind. A busy computer can.",
		},
		{
			ID: "freeze", Title: "Freeze a ring in mid-air",
			Task: "Whole steps never make these rings collide. Let moves 1 to 4 land. Then click on a move's bar, " +
				"between its marks, to stop it there: in the path of a much later move.",
			Rings: 4, Towers: 4, Rule: "last2/rest", Want: atc.Collision,
			Lesson: "A real thread can be stopped anywhere, and not only between the steps that you thought of.",
		},
		{
			ID: "unbreakable", Title: "Break ATC, if you can",
			Task:  "Try any order that you like. When you have had enough, let the computer try every schedule.",
			Rings: 3, Towers: 3, Rule: rule.ATC,
			Lesson: "No schedule fails, so you may stop trying. That is what a test alone can never tell you.",
		},
	}
}
