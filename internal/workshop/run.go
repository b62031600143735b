package workshop

import (
	"slices"

	"hanoi/internal/recursion"
	"hanoi/solver"
)

// MostRings is the most for which a built function is flown.
const MostRings = 8

// A Run is all that a program does for one count of rings.
type Run struct {
	Puzzle solver.Puzzle
	Trace  recursion.Recorded
	Moves  []solver.Move
	Halt   Halt
	Fault  *recursion.Fault // nil if the puzzle is solved
}

// Run runs a program that moves rings, and has no blanks.
func (l *Level) Run(program recursion.Program, rings int) Run {
	m := newMachine(program, l.Puzzle(rings))
	trace := recursion.Recorded{
		First: m.run(firstCall(program, rings)),
		Code: func(c recursion.Call, language recursion.Language) recursion.Listing {
			return program.Listing(c.Function, language)
		},
	}
	fault := trace.Judge(m.puzzle.Start, func(r *recursion.Record) recursion.Promise { return l.promise(m.calls[r]) })
	return Run{Puzzle: m.puzzle, Trace: trace, Moves: m.moves, Halt: m.halt, Fault: fault}
}

// promise returns what a call is to do.
func (l *Level) promise(c call) recursion.Promise {
	goesStraight := l.Puzzle(1).Allows(c.src, c.dst)
	wrongWay := goesStraight && slices.Contains(l.across, c.function) ||
		!goesStraight && slices.Contains(l.straight, c.function)
	return recursion.Promise{
		Made: true, Rings: c.n, From: c.src, To: c.dst,
		Unsuited: wrongWay,
		NoSpare:  c.n > 1 && (c.via == c.src || c.via == c.dst),
	}
}
