package narrate

import (
	"fmt"

	"hanoi/internal/recursion"
	"hanoi/internal/words"
	"hanoi/internal/workshop"
)

// Building says what to do next with a function that has not been run.
func Building(l *workshop.Level, d workshop.Draft, changed bool) Caption {
	switch {
	case len(d.Unfilled()) > 0:
		return Caption{
			Title:  "Fill in the blanks",
			Detail: "Click a blank, and then a tile under the code. Or drag the tile.",
		}
	case changed:
		return Caption{Title: "Press Run to try it", Detail: "The rings will do just what your lines say, right or wrong."}
	case l.Free:
		return Caption{Title: "Break it, and see what happens", Detail: "Drag a line down to the unused ones, and press Run."}
	case len(d.Program[0].Body) <= 1:
		return Caption{Title: "Drag lines into the function", Detail: "A click adds one at the end. Then press Run."}
	default:
		return Caption{Title: "Press Run, and see what it does", Detail: "Then click a tile to change it, or drag a line."}
	}
}

// Unfilled says why a function cannot be run yet.
func Unfilled(blanks int) Caption {
	return Caption{
		Title:  fmt.Sprintf("First fill in %s", words.Count(blanks, "blank")),
		Detail: "The one with the bright edge is chosen. Click a tile under the code to fill it.",
	}
}

// DoesNotFit says why a tile that was clicked has gone nowhere.
func DoesNotFit(tile recursion.Tile, slotChosen bool) Caption {
	if !slotChosen {
		return Caption{Title: "First click the tile in the code that you want to change"}
	}
	return Caption{
		Title:  fmt.Sprintf("%s does not fit there", tile),
		Detail: "The tiles that fit the chosen place are the bright ones.",
	}
}

// TooManyToBuild says how many rings a built function is flown for.
func TooManyToBuild() Caption {
	return Caption{Title: fmt.Sprintf("Your own function is flown for up to %d rings", workshop.MostRings)}
}

// Built says what a run of a built function has come to.
func Built(run workshop.Run, v workshop.Verdict, l recursion.Language) Caption {
	switch {
	case run.Fault != nil && run.Fault.Kind != recursion.Stopped:
		return Blame(run.Fault, run.Puzzle, l)
	case run.Halt == workshop.TooDeep:
		return Runaway(recursion.Last(run.Trace), l)
	case run.Halt == workshop.TooLong:
		stopped := fmt.Sprintf("It was stopped after %s.", words.Count(workshop.MostSteps, "line"))
		return Caption{Title: "This takes too long", Detail: stopped, Alarm: true}
	case !v.Passes():
		return Caption{
			Title:  fmt.Sprintf("It works for %s", words.Count(run.Puzzle.Rings(), "ring")),
			Detail: fmt.Sprintf("But it fails for %s: click that under the code.", words.Count(v.FailsAt, "ring")),
		}
	default:
		return passed(v)
	}
}

func passed(v workshop.Verdict) Caption {
	c := Caption{
		Title:  "It works for any number of rings",
		Detail: "Proved: the smallest calls do their job, and each larger call does if its smaller ones do.",
	}
	if !v.Proved {
		c.Title = fmt.Sprintf("It works for 1 to %d rings", v.RightTo)
		c.Detail = "No more were tried, and it is not proved: not every call does its job by making smaller ones."
	}
	if v.Wasteful > 0 {
		waste := fmt.Sprintf("For %s it takes %d moves, where %d would do.", words.Count(v.Wasteful, "ring"), v.Made, v.Least)
		c.Detail = words.Join(c.Detail, waste)
	}
	return c
}

// Counted says whether a function counts the moves rightly.
func Counted(v workshop.Verdict) Caption {
	if v.Passes() {
		return Caption{
			Title:  "The count is right for any number of rings",
			Detail: "It starts from the right count, and grows from each n to the next just as the tree does.",
		}
	}
	n, got := v.FailsAt, v.Counted
	c := Caption{
		Title:  fmt.Sprintf("moves(%d) returns %d, but should return %d", n, got.Value, v.Least),
		Detail: "That is what its base case says.",
		Alarm:  true,
	}
	if got.Recurses {
		c.Detail = fmt.Sprintf("Your moves(%d) returns %d, and then %d * %d + %d is %d.",
			n-1, got.Smaller, got.Times, got.Smaller, got.Plus, got.Value)
	}
	switch v.Counted.Outcome {
	case workshop.NeverEnds:
		c.Title = fmt.Sprintf("moves(%d) never returns", v.FailsAt)
		c.Detail = "Its calls count down past every base case. The test must come first, and n must reach it."
	case workshop.NoAnswer:
		c.Title = fmt.Sprintf("moves(%d) ends with no answer", v.FailsAt)
		c.Detail = "A call reaches the end of the function, and no line has returned a count."
	case workshop.Returns:
	}
	return c
}

// Running says that a student's program is being run.
func Running(name string) Caption {
	return Caption{Title: fmt.Sprintf("Running %s…", words.Excerpt(name, 40))}
}

// NoProgram says how a student's own program is opened.
func NoProgram() Caption {
	return Caption{
		Title:  "Step through your own Python",
		Detail: "Write a solver that prints its moves, and see its calls beside the rings.",
	}
}

// CannotRun says why a student's program has no verdict.
func CannotRun(err error) Caption {
	return Caption{Title: "The program cannot be judged", Detail: words.Ended(words.Sentence(err.Error())), Alarm: true}
}

// NotTried says that a student's program has no run for a count of rings.
func NotTried(rings int) Caption {
	return Caption{
		Title:  fmt.Sprintf("The program was not run for %s", words.Count(rings, "ring")),
		Detail: fmt.Sprintf("If it asks for its count of rings, open it with --rings %d.", rings),
	}
}

// FollowedSoFar says why a long program's lines stop before its end.
func FollowedSoFar() string { return "Its lines were followed only this far." }
