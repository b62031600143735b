package trace

import (
	"context"
	"path/filepath"
	"strings"

	"hanoi/internal/disk"
	"hanoi/internal/document"
	"hanoi/internal/exam"
	"hanoi/internal/job"
	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/python"
	"hanoi/internal/recursion"
	"hanoi/internal/store"
	"hanoi/internal/words"
	"hanoi/solver"
)

// A script is a student's Python program. While its page is open, its job is either to run it or to wait for a save.
type script struct {
	options exam.Options // the path is empty until one is opened
	job     job.Job[struct{}, examined]
	running bool
	task    *pack.Solver // that it is judged by, or nil
	examined
	run *exam.Run // of the report, that is shown
}

// examined is what has come of running a program.
type examined struct {
	version disk.Version
	lines   []string     // nil if it cannot be read
	report  *exam.Report // nil until there is one, and if there is an error
	err     error
}

func (s *script) name() string { return filepath.Base(s.options.Path) }

func (t *Trace) openScript(opt exam.Options) {
	isForTask := t.subject == scripted && t.script.task != nil
	if isForTask {
		opt = t.script.task.Options(opt.Path)
	} else {
		t.script.task = nil
	}
	t.turnTo(scripted)
	t.script.options = opt
	t.script.examined = examined{}
	t.showScript(0)
	t.examine()
}

// assign opens the page for a program, which is then judged by a task.
func (t *Trace) assign(task *pack.Solver) {
	if t.script.task != task {
		t.script.job.Stop()
		t.script = script{task: task}
	}
	t.ShowScript()
}

// AskOpen asks for a program.
func (t *Trace) AskOpen() { t.host.AskOpen() }

// passes reports whether the program does all that its task asks.
func (s *script) passes() bool {
	if s.task == nil || s.report == nil {
		return false
	}
	return s.report.Telling.Verdict.Good() && !s.task.IsWasteful(s.report)
}

// keepAnswer keeps the program's text as the answer to its task, for handing in.
func (t *Trace) keepAnswer() {
	s := &t.script
	if s.task == nil || s.lines == nil {
		return
	}
	t.host.KeepWork(s.task.Name, store.Piece{Text: strings.Join(s.lines, "\n") + "\n"})
	if s.passes() {
		t.host.KeepResults(t.host.Results().WithDone(s.task.Name))
	}
}

// ShowScript returns to the page of the program that was opened.
func (t *Trace) ShowScript() {
	t.turnTo(scripted)
	t.showScript(0)
	if t.script.options.Path != "" {
		t.awaitSave()
	}
}

func (t *Trace) examine() {
	s := &t.script
	s.running = true
	opt := s.options
	work := func(ctx context.Context, _ func(struct{})) examined {
		e := examined{version: disk.VersionOf(opt.Path)}
		source, _ := python.ReadSource(opt.Path) // Examine meets the same error
		e.lines = source.Lines
		e.report, e.err = exam.Examine(ctx, opt)
		return e
	}
	s.job.Start(t.host.Soon, work, func(e examined) {
		s.examined = e
		t.keepAnswer()
		t.showScript(0)
		t.awaitSave()
	})
}

// awaitSave runs the program again once its file has changed, and then stayed as it is for a moment.
func (t *Trace) awaitSave() {
	s := &t.script
	s.running = false
	path, known := s.options.Path, s.version
	work := func(ctx context.Context, _ func(struct{})) examined {
		disk.AwaitSave(ctx, path, known)
		return examined{}
	}
	s.job.Start(t.host.Soon, work, func(examined) { t.examine() })
}

// showScript shows the program's run for some rings, or for 0 the one that tells most. It goes straight to its verdict.
func (t *Trace) showScript(rings int) {
	s := &t.script
	switch {
	case s.report == nil:
		s.run = nil
		t.show(document.Solve(s.emptyPuzzle()))
		return
	case rings == 0:
		s.run = s.report.Telling
	case s.report.Run(rings) == nil:
		t.Tell(narrate.NotTried(rings))
		return
	default:
		s.run = s.report.Run(rings)
	}
	t.show(ownDocument(s.run.Judgement.Puzzle, s.run.Moves, s.run.Trace))
	t.function.fault = s.run.Fault
	t.ToConclusion()
}

// emptyPuzzle returns what fills the sky until there is a run.
func (s *script) emptyPuzzle() solver.Puzzle {
	if s.task == nil {
		return solver.Classic(usualRings, solver.MinTowers)
	}
	opt := s.task.Options("")
	rings := opt.Assignment.Counts[min(usualRings, len(opt.Assignment.Counts))-1]
	p := solver.Classic(rings, opt.Puzzle.Towers).Under(*opt.Puzzle.Variant)
	return p.From(solver.Stack(rings, opt.Assignment.From)).To(solver.Stack(rings, opt.Assignment.To))
}

// scriptCaption sums up the program's run, as it is seen from a point.
func (t *Trace) scriptCaption(p recursion.Point) narrate.Caption {
	s := &t.script
	switch {
	case s.options.Path == "" && s.task != nil:
		return narrate.SolverTask(s.task)
	case s.options.Path == "":
		return narrate.NoProgram()
	case s.running:
		return narrate.Running(s.name())
	case s.err != nil:
		return narrate.CannotRun(s.err)
	case s.run == nil:
		return narrate.Running(s.name())
	case !s.run.Whole && p.AtEnd():
		c := narrate.ScriptFirst(s.report, s.run)
		c.Detail = words.Join(c.Detail, narrate.FollowedSoFar())
		return c
	default:
		return narrate.ScriptFirst(s.report, s.run)
	}
}
