package recursion

import "slices"

// A Frame is a call that has not returned.
type Frame struct {
	Call
	Before uint64 // how many moves were made before it began

	steps []Step
	at    int
}

// Step returns the step that the call is at.
func (f Frame) Step() Step { return f.steps[f.at] }

// beforeStep returns how many moves are made before one of the call's steps.
func (f Frame) beforeStep(at int) uint64 {
	made := f.Before
	for _, step := range f.steps[:at] {
		made += step.moves()
	}
	return made
}

// OwnMove returns the number of the first move that the call makes itself, or false if it makes none.
func (f Frame) OwnMove() (uint64, bool) {
	at := slices.IndexFunc(f.steps, func(s Step) bool { return s.Does == Moves })
	if at < 0 {
		return 0, false
	}
	return f.beforeStep(at) + 1, true
}

// A Point is a moment in a trace. It never changes.
type Point struct {
	Trace Trace
	Stack []Frame // the outermost first; empty once the root has returned
}

// Start returns the first point of a trace.
func Start(t Trace) Point { return End(t).push(t.Root(), 0) }

// End returns the point after the root has returned.
func End(t Trace) Point { return Point{Trace: t} }

// Last returns the last point of a trace: its End, or where it Stops.
func Last(t Trace) Point { return Start(t).atLastStep().Next() }

// AtMove returns the point at which move k is made, counted from 1. For 0 it is the
// start, and beyond the last move the end.
func AtMove(t Trace, k uint64) Point {
	p := Start(t)
	switch {
	case k == 0:
		return p
	case k > p.Current().Moves:
		return Last(t)
	}
	for {
		f := &p.Stack[len(p.Stack)-1] // nobody else has this point yet
		for made := f.Before + f.Step().moves(); made < k; made += f.Step().moves() {
			f.at++
		}
		if f.Step().Does == Moves {
			return p
		}
		p = p.enter()
	}
}

// Done reports whether the root has returned.
func (p Point) Done() bool { return len(p.Stack) == 0 }

// AtEnd reports whether no step can be made: the root has returned, or the run has stopped.
func (p Point) AtEnd() bool { return p.Done() || p.At(Stops) }

// AtStart reports whether no step has been made.
func (p Point) AtStart() bool { return len(p.Stack) == 1 && p.Stack[0].at == 0 }

// Current returns the innermost call. The point must not be done.
func (p Point) Current() Frame { return p.Stack[len(p.Stack)-1] }

// At reports whether the innermost call is at a step that does something.
func (p Point) At(deed Deed) bool { return !p.Done() && p.Current().Step().Does == deed }

// Made returns how many moves have been made.
func (p Point) Made() uint64 {
	if p.Done() {
		return p.Trace.Root().Moves
	}
	f := p.Current()
	if p.At(Moves) {
		return f.beforeStep(f.at + 1)
	}
	return f.beforeStep(f.at)
}

// Next returns the point one step on. After the end there is only the end.
func (p Point) Next() Point {
	if p.At(Stops) {
		return p
	}
	if p.At(Calls) {
		return p.enter()
	}
	if !p.Done() && p.Current().at == len(p.Current().steps)-1 {
		p = p.pop()
	}
	if p.Done() {
		return p
	}
	return p.atStep(p.Current().at + 1)
}

// Previous returns the point one step back. Before the start there is only the start.
func (p Point) Previous() Point {
	switch {
	case p.Done():
		return Start(p.Trace).atLastStep()
	case p.AtStart():
		return p
	case p.Current().at == 0:
		return p.pop()
	}
	earlier := p.atStep(p.Current().at - 1)
	if earlier.At(Calls) {
		return earlier.Over()
	}
	return earlier
}

// Over is Next, but goes through a call to its last line in one step.
func (p Point) Over() Point {
	if !p.At(Calls) {
		return p.Next()
	}
	return p.enter().atLastStep()
}

// StartOf returns the first point of the call at some depth of the stack.
func (p Point) StartOf(depth int) Point {
	p.Stack = p.Stack[:depth+1]
	return p.atStep(0)
}

// Children returns the first point of each call that the innermost one makes, if that
// moves any ring, has gone wrong or is notable.
func (p Point) Children() []Point {
	var children []Point
	for at, step := range p.Current().steps {
		if step.Does == Calls && (step.Callee.Moves > 0 || step.Callee.Mark > Kept || step.Callee.Notable) {
			children = append(children, p.atStep(at).enter())
		}
	}
	return children
}

// Is reports whether two points of a trace are the same.
func (p Point) Is(other Point) bool {
	return slices.EqualFunc(p.Stack, other.Stack, func(a, b Frame) bool { return a.at == b.at })
}

// Within reports whether the innermost call of another point has begun at this one, and not returned.
func (p Point) Within(other Point) bool {
	depth := len(other.Stack) - 1
	sameStep := func(a, b Frame) bool { return a.at == b.at }
	return depth < len(p.Stack) && slices.EqualFunc(p.Stack[:depth], other.Stack[:depth], sameStep)
}

// Past reports whether the innermost call of another point has come to its last step at this one, or is over.
func (p Point) Past(other Point) bool {
	depth := len(other.Stack) - 1
	for i, f := range p.Stack[:min(depth, len(p.Stack))] {
		if f.at != other.Stack[i].at {
			return f.at > other.Stack[i].at
		}
	}
	return p.AtEnd() || len(p.Stack) == depth+1 && p.Current().at == len(p.Current().steps)-1 && !p.At(Calls)
}

// enter makes the call that the point is at.
func (p Point) enter() Point {
	f := p.Current()
	return p.push(f.Step().Callee, f.beforeStep(f.at))
}

func (p Point) push(c Call, before uint64) Point {
	callee := Frame{Call: c, Before: before, steps: p.Trace.Steps(c)}
	p.Stack = slices.Concat(p.Stack, []Frame{callee}) // a copy, since other points share the stack
	return p
}

func (p Point) pop() Point {
	p.Stack = p.Stack[:len(p.Stack)-1]
	return p
}

func (p Point) atStep(at int) Point {
	p.Stack = slices.Clone(p.Stack)
	p.Stack[len(p.Stack)-1].at = at
	return p
}

// atLastStep goes to the last step of the innermost call, and on inside that if the run stops there.
func (p Point) atLastStep() Point {
	p = p.atStep(len(p.Current().steps) - 1)
	if p.At(Calls) {
		return p.enter().atLastStep()
	}
	return p
}

// FallsThrough returns a line that prints at the start of just one of the calls under way, which then calls on
// like all the others: a base case with no return.
func (p Point) FallsThrough() (Line, bool) {
	var lines []Line
	for _, f := range p.Stack {
		printing := slices.IndexFunc(f.steps[:f.at], func(s Step) bool { return s.Printed != "" })
		recurses := func(s Step) bool { return s.Does == Calls && s.Callee.Function == f.Function }
		if f.Function == p.Current().Function && printing >= 0 && !slices.ContainsFunc(f.steps[:printing], recurses) {
			lines = append(lines, f.steps[printing].Line)
		}
	}
	if len(lines) != 1 {
		return 0, false
	}
	return lines[0], true
}
