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
	if p.Done() {
		return returned(p.Root)
	}
	c := p.Current()
	rings := words.Count(c.Rings, "ring")
	smaller := words.Count(c.Rings-1, "ring")
	job := fmt.Sprintf("To move %s from %v to %v,", rings, c.From, c.To)
	caption := Caption{Detail: fmt.Sprintf("This is %v.", c)}
	switch c.Line {
	case recursion.Base:
		caption.Title = "To move no rings, do nothing"
		caption.Detail += " It is the base case, which ends the recursion."
	case recursion.FirstCall:
		caption.Title = fmt.Sprintf("%s first move %s out of the way, to %v", job, smaller, c.Via)
	case recursion.Move:
		caption.Title = fmt.Sprintf("%s now move the largest of them: ring %d goes to %v", job, c.Rings, c.To)
	case recursion.SecondCall:
		caption.Title = fmt.Sprintf("%s last bring %s from %v, to lie on top", job, smaller, c.Via)
	case recursion.Return:
		caption.Title = fmt.Sprintf("Done: %s went from %v to %v, in %s", rings, c.From, c.To, words.Count(c.Moves(), "move"))
		caption.Detail = fmt.Sprintf("%v returns.", c)
	}
	if c.Line == recursion.Move && c.Rings == 1 {
		caption.Title = fmt.Sprintf("%s now simply move it: ring 1 goes to %v", job, c.To)
	}
	if p.AtStart() {
		caption.Detail = fmt.Sprintf("It will take %s. At one move a second, that is %v.",
			words.Count(c.Moves(), "move"), words.Seconds(c.Moves()))
	}
	return caption
}

// returned says why a whole run took as many moves as it did.
func returned(root recursion.Call) Caption {
	half := words.Number(root.Moves() / 2)
	all := words.Count(root.Moves(), "move")
	return Caption{
		Title: fmt.Sprintf("%s: %s + 1 + %s = %s", words.Count(root.Rings, "ring"), half, half, all),
		Detail: "The smaller rings move twice and the largest once. " +
			"So each row of the tree is twice the one above, and n rings take 2ⁿ – 1 moves.",
	}
}

// StepInLecture is Step for the window, where a step past the end leads to another puzzle.
func StepInLecture(p recursion.Point) Caption {
	c := Step(p)
	if next, more := NextInLecture(p.Root.Rings); more && p.Done() {
		c.Detail += fmt.Sprintf(" Step on for %s.", words.Count(next, "ring"))
	}
	return c
}

// lectureRings is the last count that a lecture steps through, before it turns to the legend's.
const lectureRings = 3

// NextInLecture returns the rings that a step past the end leads to: 1, 2, 3 and then 64.
func NextInLecture(rings int) (next int, more bool) {
	if rings < lectureRings {
		return rings + 1, true
	}
	return solver.MaxRings, rings == lectureRings
}

// PreviousInLecture is the way back from NextInLecture.
func PreviousInLecture(rings int) (previous int, more bool) {
	if rings == solver.MaxRings {
		return lectureRings, true
	}
	return rings - 1, rings > 1 && rings <= lectureRings
}

// Binary says which ring a move's number points to. The digits are split around their last 1.
func Binary(k uint64) (lead, high, one, low, tail string) {
	const most = 12 // digits on either side of it
	digits := strconv.FormatUint(k, 2)
	zeros := bits.TrailingZeros64(k)
	high, low = digits[:len(digits)-zeros-1], digits[len(digits)-zeros:]
	if len(high) > most {
		high = "…" + high[len(high)-most:]
	}
	if len(low) > most {
		low = low[:most/2] + "…" + low[:most/2]
	}
	lead = fmt.Sprintf("Move %s in binary is ", words.Tag(k))
	tail = fmt.Sprintf(". Its last 1 is digit %d from the right, so it moves ring %d.", zeros+1, recursion.RingOf(k))
	return lead, high, "1", low, tail
}

// Compared says how a list stands to the correct moves, after some of its moves.
func Compared(r *judge.Report, made uint64) Caption {
	d := r.Detour
	if d == nil || made < uint64(d.Index) {
		return Caption{Title: fmt.Sprintf("Up to move %s the list is right", words.Number(made))}
	}
	number := words.Number(uint64(d.Index) + 1)
	c := Caption{Title: fmt.Sprintf("The list goes its own way at move %s", number)}
	c.Detail = fmt.Sprintf("It moves %v, though the puzzle is already solved.", d.Move)
	if d.Expected.Ring != 0 {
		c.Detail = fmt.Sprintf("It moves %v. The correct move is %v.", d.Move, d.Expected)
	}
	if root, classic := recursion.Root(r.Puzzle); classic && d.Expected.Ring != 0 {
		c.Detail += fmt.Sprintf(" That is the move of %v.", recursion.AtMove(root, uint64(d.Index)+1).Current())
	}
	return c
}

// NotClassic says why the classic function is not shown.
func NotClassic(p solver.Puzzle, byHand bool) string {
	const classic = "The classic function moves one whole stack on three towers"
	switch {
	case byHand:
		return "These moves are a game by hand, so no function makes them."
	case p.Towers > solver.MinTowers:
		return fmt.Sprintf("%s. With %d, the solver uses another.", classic, p.Towers)
	default:
		return classic + ". These moves are not just that, so it can make only parts of them."
	}
}
