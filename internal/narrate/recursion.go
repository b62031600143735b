package narrate

import (
	"fmt"
	"math/bits"
	"strconv"

	"hanoi/internal/judge"
	"hanoi/internal/recursion"
	"hanoi/internal/words"
	"hanoi/solver"
)

// Step says what the current call is for, and what its line does.
func Step(p recursion.Point) Caption {
	root := p.Trace.Root()
	if p.Done() {
		return Caption{Title: fmt.Sprintf("Every call has returned, after %s", words.Count(root.Moves, "move"))}
	}
	f := p.Current()
	c := Caption{Title: stepTitle(f), Detail: fmt.Sprintf("This is %v.", f.Call)}
	switch {
	case p.AtStart():
		c.Detail = fmt.Sprintf("It will take %s. At one move a second, that is %v.",
			words.Count(root.Moves, "move"), words.Seconds(root.Moves))
	case f.Step().Role == recursion.Base:
		c.Detail = words.Join(c.Detail, "It is the base case, which ends the recursion.")
	case f.Step().Role == recursion.Return:
		c.Detail = fmt.Sprintf("%v returns.", f.Call)
	}
	return c
}

func stepTitle(f recursion.Frame) string {
	task, step := f.Task, f.Step()
	rings := words.Count(task.Rings, "ring")
	part := step.Callee.Task
	some := words.Count(part.Rings, "ring")
	switch {
	case step.Role == recursion.NextStack:
		return fmt.Sprintf("The plan's next part moves %s from %v to %v", some, part.From, part.To)
	case step.Role == recursion.LoneRing:
		return fmt.Sprintf("Ring %d is free now, and goes to %v alone", step.Move.Ring, step.Move.To)
	case step.Role == recursion.Return && task.Rings == 0:
		return fmt.Sprintf("Done: every ring is at its goal, after %s", words.Count(f.Moves, "move"))
	case step.Role == recursion.Return:
		return fmt.Sprintf("Done: %s went from %v to %v, in %s", rings, task.From, task.To, words.Count(f.Moves, "move"))
	case step.Role == recursion.FirstCall:
		return fmt.Sprintf("To move %s from %v to %v, first move %s out of the way, to %v",
			rings, task.From, task.To, some, part.To)
	case step.Role == recursion.MiddleCall:
		return fmt.Sprintf("To move %s from %v to %v, now take the other %s across", rings, task.From, task.To, some)
	case step.Role == recursion.LastCall:
		return fmt.Sprintf("To move %s from %v to %v, finish by bringing %s back from %v",
			rings, task.From, task.To, some, part.From)
	case step.Role == recursion.Stopover:
		return fmt.Sprintf("Ring %d may not go from %v to %v, so it stops on %v",
			step.Move.Ring, task.From, task.To, step.Move.To)
	case step.Role == recursion.ShiftCall:
		return fmt.Sprintf("Ring %d needs %v next, so move %s out of the way again, to %v",
			task.Largest, task.To, some, part.To)
	case task.Rings == 0:
		return "To move no rings, do nothing"
	case task.Rings == 1:
		return fmt.Sprintf("To move 1 ring from %v to %v, now simply move it: ring %d goes to %v",
			task.From, task.To, step.Move.Ring, task.To)
	default:
		return fmt.Sprintf("To move %s from %v to %v, now move the largest of them: ring %d goes to %v",
			rings, task.From, task.To, step.Move.Ring, task.To)
	}
}

// Doubled says why the classic function has taken as many moves as it did. If a step
// on leads to another count of rings, that is next; otherwise it is 0.
func Doubled(root recursion.Call, next int) Caption {
	half := words.Number(root.Moves / 2)
	c := Caption{
		Title: fmt.Sprintf("%s: %s + 1 + %s = %s",
			words.Count(root.Task.Rings, "ring"), half, half, words.Count(root.Moves, "move")),
		Detail: words.Join("The smaller rings move twice and the largest once.",
			"So each row of the tree is twice the one above, and n rings take 2ⁿ – 1 moves."),
	}
	if next > 0 {
		c.Detail = words.Join(c.Detail, fmt.Sprintf("Step on for %s.", words.Count(next, "ring")))
	}
	return c
}

// Binary says which ring a move's number points to, in the classic function.
func Binary(k uint64) string {
	const most = 16 // digits
	digits := strconv.FormatUint(k, 2)
	if len(digits) > most {
		digits = fmt.Sprintf("…%s", digits[len(digits)-most:])
	}
	ring := bits.TrailingZeros64(k) + 1
	return fmt.Sprintf("Move %s is %s in binary. Its last 1 is digit %d from the right, so it moves ring %d.",
		words.Short(k), digits, ring, ring)
}

// Compared says how a list stands to the correct moves, after some of its moves.
// Parting is the point of the function at which they part.
func Compared(r *judge.Report, made uint64, parting recursion.Point) Caption {
	d := r.Detour
	if d == nil || made < uint64(d.Index) || r.Verdict == judge.Optimal {
		return Caption{Title: fmt.Sprintf("Up to move %s the list is right", words.Number(made))}
	}
	c := Caption{Title: fmt.Sprintf("The list goes its own way at move %s", words.Number(uint64(d.Index)+1))}
	if d.Expected.Ring == 0 {
		c.Detail = fmt.Sprintf("It moves %v, though the puzzle is already solved.", d.Move)
		return c
	}
	c.Detail = fmt.Sprintf("It moves %v, and the solver moves %v.", d.Move, d.Expected)
	if parting.At(recursion.Moves) && parting.Made() == uint64(d.Index)+1 {
		c.Detail = words.Join(c.Detail, fmt.Sprintf("That is the move of %v.", parting.Current().Call))
	}
	return c
}

// NotClassic says why the classic function is not what is shown.
func NotClassic(p solver.Puzzle) string {
	if !p.Variant.IsClassic() {
		return Restriction(p)
	}
	if p.Towers > solver.MinTowers {
		return fmt.Sprintf("With %d towers, the solver goes another way.", p.Towers)
	}
	return "This puzzle is not one stack, so it takes a plan."
}

// TooQuick stands in for captions that would change faster than anyone reads.
func TooQuick() Caption {
	return Caption{Title: "The function is running", Detail: "Pause, to read what the current call does."}
}
