package workshop

import (
	"hanoi/internal/recursion"
	"hanoi/solver"
)

// Tried is how many rings a function is tried on, from one up.
const Tried = 7

// A Verdict is what is known of a program.
type Verdict struct {
	FailsAt int  // the least count of rings that it gets wrong, or 0
	RightTo int  // if it gets none wrong, the most that was tried
	Proved  bool // it is right for any count

	// Wasteful is the least count for which it makes more moves than it needs, or 0.
	Wasteful    int
	Made, Least uint64 // for that count

	Counted Count // by a function that counts, for FailsAt; the right answer is Least
}

// Passes reports whether the program is right for all the counts that were tried.
func (v Verdict) Passes() bool { return v.FailsAt == 0 }

// Judge tries a program that has no blanks on more and more rings. If it gets them all right, Judge tries to prove it.
func (l *Level) Judge(program recursion.Program) Verdict {
	if l.Counts() {
		return l.judgeCounting(program[0])
	}
	var v Verdict
	for rings := 1; rings <= Tried; rings++ {
		m := newMachine(program, l.Puzzle(rings))
		m.run(firstCall(program, rings))
		if m.halt == TooLong && rings > recursion.LargestNumber+1 {
			break // it is right so far, and too slow to be tried further
		}
		if m.halt != NoHalt || m.at != m.puzzle.Goal {
			return Verdict{FailsAt: rings}
		}
		v.RightTo = rings
		made, least := uint64(len(m.moves)), solver.Solve(m.puzzle).Len()
		if made > least && v.Wasteful == 0 {
			v.Wasteful, v.Made, v.Least = rings, made, least
		}
	}
	v.Proved = v.RightTo >= symbolRings-1 && l.prove(program)
	return v
}
