// Package challenge says what one of the Lab's challenges is. Each names a puzzle, a rule
// and an outcome. None has a solution written down: those come from the search.
package challenge

import (
	"cmp"

	"hanoi/atc"
	"hanoi/internal/rule"
	"hanoi/solver"
)

// A Challenge asks for a schedule that ends in some way.
type Challenge struct {
	Name            string `toml:"-"` // under which its steps and its tick are kept
	ID, Title, Task string
	Rings, Towers   int
	Rule            rule.Name
	// Want is the outcome to bring about. If it is empty any failure would do, but
	// there is none: the challenge is met by the search that shows that.
	Want  atc.Outcome
	Hint  string // gives the reason for the step that is pointed out
	After string // is said once it is met
}

// Puzzle returns the challenge's puzzle.
func (c Challenge) Puzzle() solver.Puzzle {
	return solver.Classic(c.Rings, cmp.Or(c.Towers, solver.MinTowers))
}
