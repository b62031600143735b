package narrate

import (
	"errors"
	"fmt"

	"hanoi/internal/words"
	"hanoi/solver"
)

// VariantName names a variant on a button.
func VariantName(v solver.Variant) string {
	switch v {
	case solver.Variant{}:
		return "Any move"
	case solver.Neighbours():
		return "Neighbours only"
	case solver.Cyclic():
		return "Cyclic"
	default:
		return "My own moves"
	}
}

// restriction says which moves a puzzle allows, as a clause.
func restriction(p solver.Puzzle) string {
	switch p.Variant {
	case solver.Variant{}:
		return "a ring may move to any tower"
	case solver.Neighbours():
		return "a ring may move only to a neighbouring tower"
	case solver.Cyclic():
		return fmt.Sprintf("a ring may move only one tower to the right, or from %v round to A", solver.Tower(p.Towers-1))
	}
	var moves []string
	for from := range solver.Tower(p.Towers) {
		for to := range solver.Tower(p.Towers) {
			if p.Allows(from, to) {
				moves = append(moves, fmt.Sprintf("%v to %v", from, to))
			}
		}
	}
	if len(moves) > 6 {
		return "only some moves are allowed"
	}
	return fmt.Sprintf("a ring may move only from %s", words.List(moves, "or"))
}

// Restriction says which moves a puzzle allows, in a sentence.
func Restriction(p solver.Puzzle) string { return fmt.Sprintf("Here %s.", restriction(p)) }

// withVariant adds a puzzle's variant to its name, unless that is the classic one.
func withVariant(name string, p solver.Puzzle) string {
	if p.Variant.IsClassic() {
		return name
	}
	return fmt.Sprintf("%s, in the variant %v", name, p.Variant)
}

// Length says how many moves a valid puzzle takes.
func Length(p solver.Puzzle) string {
	best := solver.Solve(p)
	if !best.Shortest() {
		return fmt.Sprintf("The solver takes %s for this puzzle.", words.Count(best.Len(), "move"))
	}
	return fmt.Sprintf("The shortest way for %s has %s.", words.Count(p.Rings(), "ring"), words.Count(best.Len(), "move"))
}

// Impossible says why a puzzle is refused.
func Impossible(why error) Caption {
	c := Caption{Title: "That puzzle cannot be set", Detail: fmt.Sprintf("%s.", words.Sentence(why.Error())), Alarm: true}
	size, tooLarge := errors.AsType[*solver.SizeError](why)
	switch {
	case errors.Is(why, solver.ErrUnreachable):
		c.Title = "The rings could never reach the goal"
		c.Detail = "The allowed moves leave no way there."
	case tooLarge && size.Most == 0:
		c.Title = fmt.Sprintf("%d rings are too many for these moves", size.Puzzle.Rings())
		c.Detail = "They would take more moves than this program can count."
	case tooLarge:
		c.Title = fmt.Sprintf("%d rings are too many for these moves", size.Puzzle.Rings())
		c.Detail = fmt.Sprintf("The solver has to search every position, and on %d towers it can for at most %d rings.",
			size.Puzzle.Towers, size.Most)
	}
	return c
}

// DeadEnd says that no moves lead to the goal any more.
func DeadEnd() Caption {
	return Caption{
		Title:  "From here the goal cannot be reached",
		Detail: "The allowed moves leave no way there. Undo until there is one again.",
		Alarm:  true,
	}
}
