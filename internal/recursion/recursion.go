// Package recursion steps through a recursive function one line at a time, forwards and backwards.
//
// A Trace says what each call does. A Point is a moment in it, and knows how to go to
// any other from that alone. So a trace need not hold its moments: the solver's is a
// formula, and any moment of 64 rings is reached at once. A student's is Recorded,
// and each of its calls is judged by what it promises.
package recursion

import (
	"fmt"
	"strconv"
	"strings"

	"hanoi/solver"
)

// A Trace is one run of a function.
type Trace interface {
	// Root returns the outermost call.
	Root() Call
	// Steps returns what a call does, in order. There is at least one step.
	// The last is no call, unless the run Stops inside that.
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
	Mark     Mark
	IsFile   bool // it is a program's own lines, outside any function
	Notable  bool // it has a place in the tree, even if it moves no ring
	Ref      any  // by which its trace knows it
}

// A Mark says whether a call has done its task.
type Mark int

// The marks.
const (
	Unjudged Mark = iota
	Kept          // it has kept its promise
	Broken        // it has not, though it could have
	Unwanted      // it has, but its caller has asked for the wrong thing
	Misled        // it was asked for what could not be done
)

// Arguments returns those of a function that takes n, src, dst and via.
func Arguments(n int, src, dst, via solver.Tower) []Arg {
	return []Arg{{"n", strconv.Itoa(n)}, {"src", src.String()}, {"dst", dst.String()}, {"via", via.String()}}
}

// An Arg is an argument, under the name that the code has for it.
type Arg struct{ Name, Value string }

// A Task is what a call is for: to move a stack. It has no rings if the call is for something else.
type Task struct {
	Rings    int
	Largest  solver.Ring
	From, To solver.Tower
}

// String returns the call with its arguments: "hanoi(n=2, src=A, dst=B, via=C)".
func (c Call) String() string {
	if c.IsFile {
		return c.Function
	}
	var values []string
	for _, arg := range c.Args {
		values = append(values, fmt.Sprintf("%s=%s", arg.Name, arg.Value))
	}
	return fmt.Sprintf("%s(%s)", c.Function, strings.Join(values, ", "))
}

// A Step is a line of a call, at which one can stop.
type Step struct {
	Line   Line
	Role   Role
	Does   Deed
	Callee Call        // if it Calls
	Move   solver.Move // if it Moves

	Illegal *solver.MoveError // if that is why it Stops

	Variables []Arg  // the call's own, if they are known
	Printed   string // by the line
	Result    string // that it returns, if any
}

// A Role is what a step is for.
type Role int

// The roles. A student's steps have only the first three.
const (
	Plain      Role = iota // nothing is known of it
	Base                   // ends the recursion
	Return                 // ends a call
	FirstCall              // takes the smaller rings out of the way
	Stopover               // takes the largest ring to the third tower, since it may not go straight across
	ShiftCall              // takes the smaller rings out of its way again
	Move                   // takes the largest ring to its goal
	MiddleCall             // on more towers, takes the largest rings there
	LastCall               // brings the smaller rings back on top
	NextStack              // of a plan
	LoneRing               // the same
)

// A Deed is what a step does.
type Deed int

// The deeds.
const (
	Nothing Deed = iota
	Calls        // at its point, the call is about to be made or under way
	Moves        // at its point, the move has been made or its ring is flying
	Stops        // the run goes no further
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
