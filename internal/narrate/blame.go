package narrate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/recursion"
	"hanoi/internal/words"
	"hanoi/solver"
)

// Blame says which call has not done its job, and at which line. The fault must not be of the kind Stopped.
func Blame(f *recursion.Fault, p solver.Puzzle, l recursion.Language) Caption {
	b := blame{Fault: f, puzzle: p, code: f.At.Trace.Source(f.Call, l)}
	var c Caption
	switch f.Kind {
	case recursion.Misplaces:
		c = b.misplaced()
	case recursion.Misleads:
		c = b.misled()
	default:
		c = b.brokenRule()
	}
	c.Alarm = true
	return c
}

type blame struct {
	*recursion.Fault
	puzzle solver.Puzzle
	code   recursion.Listing
}

func (b blame) row(s *recursion.Step) int { return b.code.Row(s.Line) }

func (b blame) misplaced() Caption {
	left := fmt.Sprintf("%s left ring %d on %v, not on %v.", callText(b.Call), b.Ring, b.On, b.Wanted)
	if b.Blamed != nil && b.Call.Task.Rings == 0 {
		return Caption{
			Title:  fmt.Sprintf("Line %d moves a ring in a call for no rings", b.row(b.Blamed)),
			Detail: fmt.Sprintf("%s must move nothing. Check the test for the base case.", callText(b.Call)),
		}
	}
	if b.Blamed == nil && b.Suspect != nil && b.Suspect.Role != recursion.Plain && b.returnsEarly() {
		return Caption{Title: fmt.Sprintf("Line %d returns before the job is done", b.row(b.Suspect)), Detail: left}
	}
	if b.Blamed == nil {
		return Caption{Title: "This call did not do its job", Detail: words.Join(left, "It never moved that ring.")}
	}
	return Caption{Title: fmt.Sprintf("Line %d takes ring %d to the wrong tower", b.row(b.Blamed), b.Ring), Detail: left}
}

// returnsEarly reports whether the suspect's row has the word, and is not simply the last that the call reaches.
func (b blame) returnsEarly() bool {
	return strings.Contains(b.code.Text[b.row(b.Suspect)-1], "return")
}

func (b blame) brokenRule() Caption {
	illegal := b.At.Current().Step().Illegal
	tried := fmt.Sprintf("In %s, line %d moves from %v to %v, but %s.",
		callText(b.Call), b.row(b.Blamed), illegal.Move.From, illegal.Move.To, illegalBecause(illegal, b.puzzle))
	c := Caption{Title: fmt.Sprintf("Line %d breaks a rule", b.row(b.Blamed)), Detail: tried, Arrow: &illegal.Move}
	if b.Suspect != b.Blamed {
		c.Title = fmt.Sprintf("Line %d puts ring %d in the way", b.row(b.Suspect), b.Ring)
	} else if b.Earlier != nil {
		c.Detail = words.Join(tried, b.putThere())
	}
	return c
}

func illegalBecause(e *solver.MoveError, p solver.Puzzle) string {
	switch e.Cause {
	case solver.Forbidden:
		return restriction(p)
	case solver.NoSuchRing:
		return "it names a ring that does not exist"
	default:
		return e.Error()
	}
}

func (b blame) putThere() string {
	if b.Earlier == nil {
		return ""
	}
	return fmt.Sprintf("Line %d put ring %d on %v.", b.row(b.Earlier), b.Ring, b.On)
}

func (b blame) misled() Caption {
	callee := callText(b.Blamed.Callee)
	c := Caption{Title: fmt.Sprintf("Line %d makes a call that cannot work", b.row(b.Blamed))}
	switch b.Excuse {
	case recursion.RingNotThere:
		absent := fmt.Sprintf("%s is to take ring %d from %v, but that ring is on %v.", callee, b.Ring, b.Wanted, b.On)
		c.Detail = words.Join(absent, b.putThere())
	case recursion.TooFewRings:
		c.Detail = fmt.Sprintf("%s is to move fewer than no rings. Check the test for the base case.", callee)
	case recursion.TooManyRings:
		c.Detail = fmt.Sprintf("%s is to move more rings than there are.", callee)
	case recursion.NowhereToGo:
		c.Detail = fmt.Sprintf("%s is to move rings to the tower that they are on.", callee)
	case recursion.NothingSpare:
		c.Detail = fmt.Sprintf("%s needs the third tower as its spare, and is not given it.", callee)
	default:
		c.Detail = fmt.Sprintf("%s is not the function for the way between those two towers.", callee)
	}
	return c
}

// callText returns a call, in short if its arguments are long.
func callText(c recursion.Call) string { return words.Excerpt(c.String(), 90) }

// Runaway says why the calls that are under way at a point never end.
func Runaway(p recursion.Point, l recursion.Language) Caption {
	f := p.Current()
	c := Caption{Title: "The calls never end", Alarm: true}
	code := p.Trace.Source(f.Call, l)
	row := code.Row(f.Step().Line)
	name, values := countingArgument(p)
	if name == "" {
		c.Detail = fmt.Sprintf("Line %d calls for a job that is no smaller, so no call comes nearer to a base case.", row)
		return c
	}
	counted := fmt.Sprintf("Line %d goes on calling, with %s = %s…", row, name, strings.Join(values, ", "))
	c.Detail = words.Join(counted, "No base case stops it: one must come before that line, and return.")
	if caller, from, to, found := jump(p, name); found {
		jumps := fmt.Sprintf("Line %d takes %s from %d to %d.", code.Row(caller.Step().Line), name, from, to)
		c.Detail = words.Join(jumps, fmt.Sprintf("From there line %d counts down, and meets no base case.", row))
	}
	if base, found := p.FallsThrough(); found {
		c.Detail = words.Join(counted,
			fmt.Sprintf("Line %d looks like a base case, but no return follows it.", code.Row(base)))
	}
	return c
}

// jump returns the first of the calls under way that lessens an argument by more than one, if the innermost does not.
func jump(p recursion.Point, name string) (caller recursion.Frame, from, to int, found bool) {
	value := func(f recursion.Frame) (int, bool) {
		for _, arg := range f.Args {
			if n, err := strconv.Atoi(arg.Value); arg.Name == name && err == nil {
				return n, true
			}
		}
		return 0, false
	}
	for depth, f := range p.Stack[:len(p.Stack)-1] {
		from, counts := value(f)
		to, calleeCounts := value(p.Stack[depth+1])
		if counts && calleeCounts && to < from-1 && f.Step().Line != p.Current().Step().Line {
			return f, from, to, true
		}
	}
	return recursion.Frame{}, 0, 0, false
}

// countingArgument returns the first argument that differs in each of the calls under way, and its first values.
func countingArgument(p recursion.Point) (name string, values []string) {
	const shown = 4
	innermost := p.Current()
	var calls []recursion.Call
	for _, f := range p.Stack {
		if f.Function == innermost.Function && len(f.Args) == len(innermost.Args) {
			calls = append(calls, f.Call)
		}
	}
	for i, arg := range innermost.Args {
		values = nil
		for _, c := range calls {
			values = append(values, c.Args[i].Value)
		}
		if distinct := slices.Compact(slices.Sorted(slices.Values(values))); len(distinct) == len(values) {
			return arg.Name, values[:min(shown, len(values))]
		}
	}
	return "", nil
}

// OwnStep says what a line of a student's function does.
func OwnStep(p recursion.Point, l recursion.Language) Caption {
	f := p.Current()
	step := f.Step()
	row := p.Trace.Source(f.Call, l).Row(step.Line)
	c := Caption{Title: fmt.Sprintf("Line %d is next", row), Detail: job(f.Call)}
	switch {
	case step.Does == recursion.Calls:
		c.Title = fmt.Sprintf("Line %d calls %s", row, callText(step.Callee))
	case step.Does == recursion.Moves:
		c.Title = fmt.Sprintf("Line %d moves %v", row, step.Move)
	case step.Printed != "":
		c.Title = fmt.Sprintf("Line %d prints “%s”", row, words.Excerpt(strings.TrimSpace(step.Printed), 50))
	case step.Role == recursion.Base:
		c.Title = fmt.Sprintf("Line %d is the base case, and returns", row)
	case step.Role == recursion.Return && f.IsFile:
		c.Title = "The program ends"
	case step.Role == recursion.Return && step.Result != "":
		c.Title = fmt.Sprintf("The call returns %s", step.Result)
	case step.Role == recursion.Return && f.Mark == recursion.Kept:
		c.Title = "The call returns, with its job done"
	case step.Role == recursion.Return:
		c.Title = "The call returns"
	}
	return c
}

func job(c recursion.Call) string {
	switch {
	case c.IsFile:
		return "This is the program itself, outside any function."
	case c.Task.Rings == 0:
		return fmt.Sprintf("This is %s.", callText(c))
	default:
		rings := words.Count(c.Task.Rings, "ring")
		return fmt.Sprintf("%s has the job of moving %s from %v to %v.", callText(c), rings, c.Task.From, c.Task.To)
	}
}
