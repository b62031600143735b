// Package recursion steps through a recursive function one line at a time, forwards and backwards.
//
// A Trace says what each call does. A Point is a moment in it, and knows how to go to
// any other from that alone. So a trace need not hold its moments: the solver's is a
// formula, and any moment of 64 rings is reached at once.
package recursion

import (
	"fmt"
	"strings"

	"hanoi/solver"
)

// A Trace is one run of a function.
type Trace interface {
	// Root returns the outermost call.
	Root() Call
	// Steps returns what a call does, in order. There is at least one step, and the last is no call.
	Steps(Call) []Step
	// Source returns the code of a call's function.
	Source(Call, Language) Listing
}

// A Call is one call of a function.
type Call struct {
	Function string
	Args     []Arg
	Task     Task
	Moves    uint64 // that it makes in all, with its callees
	Ref      any    // by which its trace knows it
}

// An Arg is an argument, under the name that the code has for it.
type Arg struct{ Name, Value string }

// A Task is what a call is for: to move a stack. It has no rings if the call is for something else.
type Task struct {
	Rings    int
	Largest  solver.Ring
	From, To solver.Tower
}

// String returns the call with its arguments: "hanoi(2, A, B, C)".
func (c Call) String() string {
	var values []string
	for _, arg := range c.Args {
		values = append(values, arg.Value)
	}
	return fmt.Sprintf("%s(%s)", c.Function, strings.Join(values, ", "))
}

// A Step is a line of a call, at which one can stop.
type Step struct {
	Line   Line
	Does   Deed
	Callee Call        // if it Calls
	Move   solver.Move // if it Moves
}

// A Deed is what a step does.
type Deed int

// The deeds.
const (
	Nothing Deed = iota
	Calls        // at its point, the call is about to be made or under way
	Moves        // at its point, the move has been made or its ring is flying
)

// moves returns how many moves a step makes in all.
func (s Step) moves() uint64 {
	switch s.Does {
	case Calls:
		return s.Callee.Moves
	case Moves:
		return 1
	default:
		return 0
	}
}
