package exam

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"hanoi/internal/judge"
	"hanoi/internal/python"
	"hanoi/internal/recursion"
	"hanoi/solver"
)

// deepestShown is where the trace of a recursion that never ends is cut off.
const deepestShown = 16

// follow makes the run's trace, and looks for its first fault. Jobs is nil if the calls' are not known.
func (run *Run) follow(jobs *roles, goalStated bool) {
	var read reading
	if jobs != nil {
		read, run.Sure = likeliest(jobs.readings(run), goalStated)
	}
	if run.Sure && !goalStated && !run.Verdict.Good() {
		run.aimAt(read.goal)
	}
	r := recorder{run: run, calls: map[*recursion.Record]*call{}}
	if first := run.tree.firstRecursive(); first != nil && !first.printsMoves() {
		r.notable = first.function
	}
	run.Whole = !slices.ContainsFunc(run.done.Events, func(e python.Event) bool { return e.Kind == python.Enough })
	root := r.record(run.tree, 0)
	root.Call.Function = filepath.Base(run.job.Source.Path)
	root.Call.IsFile = true
	listing := run.listing()
	run.Trace = recursion.Recorded{
		First: root,
		Code:  func(recursion.Call, recursion.Language) recursion.Listing { return listing },
	}
	p := run.Judgement.Puzzle
	fault := run.Trace.Judge(p.Start, func(record *recursion.Record) recursion.Promise {
		switch {
		case !run.Sure:
			return recursion.Promise{}
		case record == root:
			return recursion.Promise{Made: p.Goal.IsStack(), Rings: p.Rings(), From: p.Start.Tower(1), To: p.Goal.Tower(1)}
		default:
			return read.promise(r.calls[record])
		}
	})
	if fault != nil && !run.Verdict.Good() && (run.Whole || fault.Kind != recursion.Stopped) {
		run.Fault = fault
	}
}

// aimAt judges the moves again, for the goal that the program's first call shows.
func (run *Run) aimAt(goal solver.Tower) {
	if run.List == nil {
		return
	}
	attempt := run.List.Attempt
	attempt.Puzzle = attempt.Puzzle.To(solver.Stack(attempt.Puzzle.Rings(), goal))
	if again := judge.Judge(attempt); again.Puzzle.Validate() == nil && again.Verdict == run.Judgement.Verdict {
		run.Judgement = again
	}
}

// listing returns the program, with the call that it was asked for below it.
func (run *Run) listing() recursion.Listing {
	lines := slices.Clone(run.job.Source.Lines)
	if run.job.Call != "" {
		lines = append(lines, "", run.job.CallText())
	}
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(line, "\t", "    ")
	}
	return recursion.Listing{Text: lines}
}

func (c *call) printsMoves() bool {
	for s := range c.allSteps() {
		if s.moves > 0 {
			return true
		}
	}
	return false
}

// A recorder turns a tree of calls into a trace, which stops where the rings can go no further.
type recorder struct {
	run     *Run
	calls   map[*recursion.Record]*call
	notable string // the function whose calls stand in the tree, though they print nothing
	stopped bool
}

func (r *recorder) record(c *call, depth int) *recursion.Record {
	record := &recursion.Record{Call: recursion.Call{
		Function: c.function,
		Args:     shown(c.args),
		Notable:  c.function == r.notable || !c.returned,
	}}
	r.calls[record] = c
	last := c.lastStep()
	for _, s := range c.steps {
		plain := recursion.Step{Line: r.lineOf(s.line), Variables: shown(s.variables), Result: s.result}
		plain.Printed = string(r.run.done.Output[s.printedFrom:s.printedTo])
		runsAway := r.run.Ending.How == python.TooDeep && depth >= deepestShown
		switch {
		case s.callee != nil && runsAway:
			r.stop(plain, record)
		case s.callee != nil:
			record.AddCall(plain, r.record(s.callee, depth+1))
		case s.moves > 0:
			r.addMoves(s, plain, record)
		case s.returns:
			plain.Role = recursion.Return
			record.Add(plain)
		case s != last:
			record.Add(plain)
		}
		if r.stopped {
			return record
		}
	}
	if !c.returned {
		r.stop(recursion.Step{Line: r.lineOf(r.lastLine(c)), Variables: shown(last.variables)}, record)
	}
	return record
}

// lastLine returns the line at which a call that has not returned stands.
func (r *recorder) lastLine(c *call) int {
	if r.run.Ending.How == python.BadSyntax {
		return cmp.Or(r.run.Ending.Line, 1)
	}
	return c.lastStep().line
}

// lineOf turns a line's number into a line of the listing. Python may name one past the end.
func (r *recorder) lineOf(number int) recursion.Line {
	rows := len(r.run.job.Source.Lines)
	if r.run.job.Call != "" {
		rows = r.run.job.CallLine()
	}
	return recursion.Line(max(1, min(number, rows)) - 1)
}

// addMoves adds a step for each move that a line prints, up to an illegal one.
func (r *recorder) addMoves(s *step, plain recursion.Step, record *recursion.Record) {
	for move := s.firstMove; move < s.firstMove+s.moves; move++ {
		if move >= len(r.run.Moves) {
			plain.Illegal = &r.run.Judgement.Fault.MoveError
			r.run.Whole = true
			r.stop(plain, record)
			return
		}
		made := plain
		made.Does = recursion.Moves
		made.Move = r.run.Moves[move]
		record.Add(made)
	}
}

func (r *recorder) stop(at recursion.Step, record *recursion.Record) {
	at.Does = recursion.Stops
	record.Add(at)
	r.stopped = true
}

func shown(variables []python.Variable) []recursion.Arg {
	var args []recursion.Arg
	for _, v := range variables {
		args = append(args, recursion.Arg{Name: v.Name, Value: v.Value})
	}
	return args
}

// Line returns the line of the program that is to be changed first, or 0.
func (run *Run) Line() int {
	line := run.Ending.Line
	if f := run.Fault; run.Ending.How == python.Done && f != nil && f.Suspect != nil {
		line = int(f.Suspect.Line) + 1
	}
	if line > len(run.job.Source.Lines) {
		return 0
	}
	return line
}

// CountsFrom returns the number that the program's recursion counts down from, or 0.
func (run *Run) CountsFrom() int { return run.tree.countedDown() }

// RunsAway reports whether the run was stopped because its calls went too deep.
func (run *Run) RunsAway() bool { return run.Ending.How == python.TooDeep }

// FailsEarlier reports whether a call goes wrong before the run crashes or is stopped.
func (run *Run) FailsEarlier() bool {
	return run.Ending.How != python.Done && run.Sure && run.Fault != nil && run.Fault.Kind != recursion.Stopped
}

// FirstLine is Line, but for a call that FailsEarlier.
func (run *Run) FirstLine() int {
	if run.FailsEarlier() && run.Fault.Suspect != nil {
		return int(run.Fault.Suspect.Line) + 1
	}
	return run.Line()
}
