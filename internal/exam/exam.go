// Package exam judges a student's solver. It runs the program for more and more rings, and
// reads the moves from what it prints. In Python, it ties each to the line that printed it, and looks for
// the first call that does not do its job.
package exam

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"hanoi/internal/judge"
	"hanoi/internal/movelist"
	"hanoi/internal/python"
	"hanoi/internal/recursion"
	"hanoi/solver"
)

// The verdicts that only a program can get. The words are values in JSON.
const (
	Crashed judge.Verdict = "crashed"
	Endless judge.Verdict = "endless"
	Silent  judge.Verdict = "silent"
)

// UsualCall is an example of Options.Call.
const UsualCall = "hanoi({n}, 'A', 'C', 'B')"

// usualCounts are the counts of rings that a program is given, if none is stated.
var usualCounts = []int{1, 2, 3, 4, 5}

// plainCount is enough rings for a program's wording to be learnt.
const plainCount = 4

// Options say what to run, and what it is to solve.
type Options struct {
	Path    string
	Python  string // the interpreter's name or path; "" for the usual ones
	Call    string // as in python.Job
	Timeout time.Duration
	Puzzle  movelist.Options
	// Assignment, if it is not nil, has the counts to try and the towers of each, in place of the puzzle's.
	Assignment *Assignment
}

// An Assignment is to take a stack from one tower to another, for each of some counts of rings.
type Assignment struct {
	Counts   []int // from the least
	From, To solver.Tower
}

// A Report is all that is found about a program.
type Report struct {
	Options Options
	Source  python.Source
	Runs    []*Run // from the fewest rings
	Telling *Run   // the first that fails, or else the last of the least good
	// OwnCount says that the program chooses its count of rings, whatever it is given.
	OwnCount   bool
	Suggestion string // for Options.Call, or ""
}

// A Run is what a program does for one count of rings.
type Run struct {
	Rings   int // 0 if that is not known
	Verdict judge.Verdict
	Ending  python.Ending

	// Judgement is of the moves that it has printed. List is nil if there are none.
	Judgement *judge.Report
	List      *movelist.List
	Moves     []solver.Move // the legal ones

	Trace recursion.Recorded
	Whole bool // the trace goes to the end of the run, or to its illegal move
	// Fault is where the trace first goes wrong, or nil. Sure says that the calls' jobs are known.
	Fault *recursion.Fault
	Sure  bool

	job     python.Job
	done    *python.Run
	tree    *call
	refusal error // of the reader
}

// Examine runs a program, and judges it.
func Examine(ctx context.Context, opt Options) (*Report, error) {
	source, err := python.ReadSource(opt.Path)
	if err != nil {
		return nil, err
	}
	interpreter, err := python.Find(ctx, opt.Python)
	if err != nil {
		return nil, err
	}
	return ExamineWith(ctx, interpreter, source, opt)
}

// ExamineWith is Examine for a caller that has found Python and read the program.
func ExamineWith(ctx context.Context, with Runner, source python.Source, opt Options) (*Report, error) {
	r := &Report{Options: opt, Source: source}
	if err := r.runAll(ctx, with); err != nil {
		return nil, err
	}
	model := r.readAll()
	r.Runs = r.Runs[:min(len(r.Runs), len(r.judged()))] // any other has only shown the wording
	if err := r.judgeAll(model != nil); err != nil {
		return nil, err
	}
	var jobs *roles
	if model != nil {
		jobs = learnRoles(model, r.statedGoal())
	}
	for _, run := range r.Runs {
		run.follow(jobs, r.statedGoal())
	}
	r.Telling = telling(r.Runs)
	return r, nil
}

func (r *Report) statedRings() int {
	p := r.Options.Puzzle
	return cmp.Or(p.Rings, p.Start.Rings(), p.Goal.Rings())
}

func (r *Report) statedGoal() bool {
	return r.Options.Puzzle.Goal.Rings() > 0 || r.Options.Assignment != nil
}

// judged returns the counts of rings that the verdict is for.
func (r *Report) judged() []int {
	switch stated := r.statedRings(); {
	case r.Options.Assignment != nil:
		return r.Options.Assignment.Counts
	case stated > 0:
		return []int{stated}
	default:
		return usualCounts
	}
}

// counts returns the counts of rings to try.
func (r *Report) counts() []int {
	counts := slices.Clone(r.judged())
	if slices.Max(counts) < plainCount {
		counts = append(counts, plainCount)
	}
	return counts
}

// runAll makes the runs, until one shows that more would tell nothing new or would take long.
func (r *Report) runAll(ctx context.Context, with Runner) error {
	isAssigned := r.Options.Assignment != nil
	for _, rings := range r.counts() {
		job := python.Job{Source: r.Source, Rings: rings, Call: r.Options.Call, Timeout: r.Options.Timeout}
		done, err := with.Run(ctx, job)
		if err != nil {
			return err
		}
		if end := done.Ending; end.How == python.Crashed && job.Call != "" && !isAssigned && isOutside(end, done, job) {
			return fmt.Errorf("--call %q fails with %s: %s", job.Call, end.Error, end.Message)
		}
		r.Runs = append(r.Runs, &Run{Rings: rings, Ending: done.Ending, job: job, done: done, tree: grow(done)})
		r.Suggestion = done.Suggestion
		if how := done.Ending.How; !done.Listened && !isAssigned || how == python.TooSlow || how == python.Flooded {
			break
		}
	}
	first := r.Runs[0]
	differs := func(other *Run) bool { return !first.isLike(other) }
	alike := len(r.Runs) > 2 && !slices.ContainsFunc(r.Runs, differs) && first.Ending.How == python.Done
	r.OwnCount = !first.done.Listened || alike
	if r.OwnCount && !isAssigned {
		r.Runs = r.Runs[:1]
		first.Rings = r.statedRings()
	}
	return nil
}

// isOutside reports whether a crash is in the call itself, and not in the program.
func isOutside(end python.Ending, done *python.Run, job python.Job) bool {
	return end.Line == job.CallLine() || end.Line == 0 && len(done.Events) == 0
}

// judgeAll gives each run its verdict. A run that cannot be read is left out, or if no other fails is an error.
func (r *Report) judgeAll(anyMoves bool) error {
	var refusal error
	var judged []*Run
	for _, run := range r.Runs {
		switch how := run.Ending.How; {
		case how == python.BadSyntax || how == python.Crashed:
			run.Verdict = Crashed
		case how == python.AsksMore && run.Judgement.Verdict.Good(): // whether to play again
			run.Ending.How = python.Done
			run.Ending.Line = 0
			run.Verdict = run.Judgement.Verdict
		case how == python.AsksMore && r.Options.Assignment != nil:
			return fmt.Errorf("line %d asks for more input, and the program is given only the count of rings", run.Ending.Line)
		case how == python.AsksMore:
			return fmt.Errorf("line %d needs more input than the count of rings. To call its function directly, add --call %q",
				run.Ending.Line, cmp.Or(r.Suggestion, UsualCall))
		case how != python.Done:
			run.Verdict = Endless
		case run.refusal != nil:
			refusal = fmt.Errorf("what it prints cannot be read: %w", run.refusal)
			continue
		case !anyMoves:
			run.Verdict = Silent
		default:
			run.Verdict = run.Judgement.Verdict
		}
		judged = append(judged, run)
	}
	showsFault := slices.ContainsFunc(judged, func(run *Run) bool { return !run.Verdict.Good() && run.Verdict != Silent })
	isNeeded := r.Runs[len(r.Runs)-1].Verdict == "" || r.Options.Assignment != nil // which asks for every count
	if refusal != nil && isNeeded && !showsFault {
		return refusal
	}
	r.Runs = judged
	return nil
}

func telling(runs []*Run) *Run {
	chosen := runs[0]
	for _, run := range runs {
		switch {
		case run.Verdict == Silent: // a crash says more
		case !run.Verdict.Good():
			return run
		case run.Verdict == judge.Solved || chosen.Verdict == judge.Optimal:
			chosen = run
		}
	}
	return chosen
}

// Run returns the run for a count of rings, or nil.
func (r *Report) Run(rings int) *Run {
	for _, run := range r.Runs {
		if run.Rings == rings {
			return run
		}
	}
	return nil
}

// Wanders reports whether a program that solves each puzzle leaves the rings now on one tower and now on another.
func (r *Report) Wanders() bool {
	goal := func(run *Run) solver.Tower { return run.Judgement.Puzzle.Goal.Tower(1) }
	elsewhere := func(run *Run) bool { return goal(run) != goal(r.Telling) }
	return r.Telling.Verdict.Good() && slices.ContainsFunc(r.Runs, elsewhere)
}
