package workshop

import (
	"errors"

	"hanoi/internal/recursion"
	"hanoi/solver"
)

// A Halt is why a function was not let run to its end.
type Halt int

// The halts.
const (
	NoHalt  Halt = iota
	Illegal      // it has tried an illegal move
	TooDeep      // its calls go on and on, without returning
	TooLong      // it has made MostSteps
)

// MostSteps is how many lines a run may carry out.
const MostSteps = 100_000

// deepest returns how many calls may be under way. A function that ends needs fewer: each has n
// from 0 to the rings, and there are two functions.
func deepest(rings int) int { return 2*rings + 12 }

// A call is a function and its arguments.
type call struct {
	function      string
	n             int
	src, dst, via solver.Tower
}

func (c call) tower(t recursion.Tile) solver.Tower {
	switch t {
	case "src":
		return c.src
	case "dst":
		return c.dst
	default:
		return c.via
	}
}

// callee returns the call that one of this call's lines makes.
func (c call) callee(s recursion.Statement) call {
	return call{
		function: string(s.Slots[0].Tile),
		n:        s.Slots[1].Tile.Value(c.n),
		src:      c.tower(s.Slots[2].Tile),
		dst:      c.tower(s.Slots[3].Tile),
		via:      c.tower(s.Slots[4].Tile),
	}
}

// firstCall returns the call that is to solve a puzzle.
func firstCall(p recursion.Program, rings int) call {
	return call{function: p[0].Name, n: rings, src: 0, dst: 2, via: 1}
}

// A machine runs a program that has no blanks.
type machine struct {
	program recursion.Program
	puzzle  solver.Puzzle
	at      solver.Position
	moves   []solver.Move
	steps   int
	depth   int
	halt    Halt
	calls   map[*recursion.Record]call

	// shortcut, if it is set, is asked before each call whether it has done the call's work instead.
	shortcut func(callee call, line recursion.Statement) bool
}

func newMachine(program recursion.Program, puzzle solver.Puzzle) *machine {
	return &machine{program: program, puzzle: puzzle, at: puzzle.Start, calls: map[*recursion.Record]call{}}
}

// run makes a call, and returns its record.
func (m *machine) run(c call) *recursion.Record {
	record := &recursion.Record{Call: recursion.Call{
		Function: c.function,
		Args:     recursion.Arguments(c.n, c.src, c.dst, c.via),
	}}
	m.calls[record] = c
	m.depth++
	defer func() { m.depth-- }()

	function, _ := m.program.Find(c.function) // a level has checked the names
	for line, s := range function.Body {
		if returns := m.carryOut(c, s, recursion.Line(line), record); returns || m.halt != NoHalt {
			return record
		}
	}
	record.Add(recursion.Step{Line: recursion.Line(len(function.Body)), Role: recursion.Return})
	return record
}

// carryOut does what one line says, and reports whether the call returns there.
func (m *machine) carryOut(c call, s recursion.Statement, line recursion.Line, record *recursion.Record) bool {
	step := recursion.Step{Line: line}
	m.steps++
	switch {
	case m.steps > MostSteps:
		m.stop(TooLong, step, record)
	case s.Form == recursion.MoveRing:
		m.move(c.tower(s.Slots[0].Tile), c.tower(s.Slots[1].Tile), step, record)
	case s.Form == recursion.Recurse && m.depth == deepest(m.puzzle.Rings()):
		m.stop(TooDeep, step, record)
	case s.Form == recursion.Recurse:
		if callee := c.callee(s); m.shortcut == nil || !m.shortcut(callee, s) {
			record.AddCall(step, m.run(callee))
		}
	case c.n != s.Slots[0].Tile.Value(c.n): // the line is a base case, for another n
	case s.Form == recursion.MoveAndStop:
		step.Role = recursion.Base
		m.move(c.tower(s.Slots[1].Tile), c.tower(s.Slots[2].Tile), step, record)
		return true
	default:
		step.Role = recursion.Base
		record.Add(step)
		return true
	}
	return false
}

func (m *machine) move(from, to solver.Tower, step recursion.Step, record *recursion.Record) {
	move := solver.Move{Ring: m.at.Top(from), From: from, To: to}
	next, err := m.puzzle.Apply(m.at, move)
	if errors.As(err, &step.Illegal) {
		m.stop(Illegal, step, record)
		return
	}
	m.at = next
	m.moves = append(m.moves, move)
	step.Does = recursion.Moves
	step.Move = move
	record.Add(step)
}

func (m *machine) stop(why Halt, step recursion.Step, record *recursion.Record) {
	m.halt = why
	step.Does = recursion.Stops
	record.Add(step)
}
