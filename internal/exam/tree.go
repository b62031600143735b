package exam

import (
	"iter"
	"slices"
	"strconv"

	"hanoi/internal/python"
)

// A call is one that a program has made. The outermost is the program itself.
type call struct {
	function string
	args     []python.Variable
	steps    []*step
	returned bool
}

// A step is a line of a call. A line that makes several calls has a step for each.
type step struct {
	line      int
	variables []python.Variable
	callee    *call
	result    string
	returns   bool

	printedFrom, printedTo int // in the output
	firstMove, moves       int // of the list
}

// grow makes a tree of a run's events.
func grow(run *python.Run) *call {
	outside := &call{}
	stack := []*call{outside}
	var variables []python.Variable
	printed := 0
	for _, e := range run.Events {
		c := stack[len(stack)-1]
		switch e.Kind {
		case python.Called:
			callee := &call{function: e.Function, args: e.Variables}
			c.idleStep().callee = callee
			stack = append(stack, callee)
		case python.Reached:
			if e.Variables != nil {
				variables = e.Variables
			}
			c.steps = append(c.steps, &step{line: e.Line, variables: variables})
		case python.Printed:
			c.print(printed, e.Printed)
			printed = e.Printed
		case python.Returned:
			stack = stack[:max(len(stack)-1, 1)]
			if len(c.steps) == 0 && len(stack) > 1 { // a generator that is thrown away is entered, only to be closed
				stack[len(stack)-1].lastStep().callee = nil
			}
			c.end(e.Variables)
		case python.Enough:
		}
	}
	if len(outside.steps) == 0 || outside.steps[0].callee == nil { // it has not begun
		return &call{}
	}
	return outside.steps[0].callee
}

// lastStep returns the call's latest step. A call that has reached no line is given one.
func (c *call) lastStep() *step {
	if len(c.steps) == 0 {
		c.steps = append(c.steps, &step{line: 1, variables: c.args})
	}
	return c.steps[len(c.steps)-1]
}

// idleStep returns a step on the current line that has done nothing yet.
func (c *call) idleStep() *step {
	if last := c.lastStep(); last.callee != nil || last.printedTo > 0 {
		c.steps = append(c.steps, &step{line: last.line, variables: last.variables})
	}
	return c.lastStep()
}

func (c *call) print(from, to int) {
	if c.lastStep().printedTo == 0 {
		c.idleStep().printedFrom = from
	}
	c.lastStep().printedTo = to
}

func (c *call) end(result []python.Variable) {
	last := c.idleStep()
	last.returns = true
	if len(result) > 0 {
		last.result = result[0].Value
	}
	c.returned = true
}

// allSteps yields the steps of a call and of all that it makes, in order.
func (c *call) allSteps() iter.Seq[*step] { return func(yield func(*step) bool) { c.walk(yield) } }

func (c *call) walk(yield func(*step) bool) bool {
	for _, s := range c.steps {
		if !yield(s) || s.callee != nil && !s.callee.walk(yield) {
			return false
		}
	}
	return true
}

// inner returns the first call, at any depth inside this one, that is of some function. It may be nil.
func (c *call) inner(function string) *call {
	for s := range c.allSteps() {
		if s.callee != nil && s.callee.function == function {
			return s.callee
		}
	}
	return nil
}

// firstRecursive returns the first call inside this one whose function is called again before it returns, or nil.
func (c *call) firstRecursive() *call {
	for s := range c.allSteps() {
		if s.callee != nil && s.callee.inner(s.callee.function) != nil {
			return s.callee
		}
	}
	return nil
}

// printsAsItRecurses reports whether a program's recursive calls print anything.
func (c *call) printsAsItRecurses() bool {
	first := c.firstRecursive()
	if first == nil {
		return false
	}
	for s := range first.allSteps() {
		if s.printedTo > 0 {
			return true
		}
	}
	return false
}

// names returns those of a call's parameters.
func (c *call) names() []string {
	var names []string
	for _, arg := range c.args {
		names = append(names, arg.Name)
	}
	return names
}

// number returns an argument, if it is a whole number.
func (c *call) number(arg int) (int, bool) {
	n, err := strconv.Atoi(c.args[arg].Value)
	return n, err == nil
}

// countedDown returns the number that the program's recursion counts down from, or 0.
func (c *call) countedDown() int {
	first := c.firstRecursive()
	if first == nil {
		return 0
	}
	for arg := range first.args {
		if n, isNumber := first.number(arg); isNumber && first.countsDown(arg) {
			return n
		}
	}
	return 0
}

// countsDown reports whether an argument is one less in the first call within, and so on to the innermost.
func (c *call) countsDown(arg int) bool {
	next := c.inner(c.function)
	if next == nil {
		return true
	}
	if !slices.Equal(c.names(), next.names()) {
		return false
	}
	n, _ := c.number(arg)
	smaller, isNumber := next.number(arg)
	return isNumber && smaller == n-1 && next.countsDown(arg)
}
