package trace

import (
	"context"
	"path/filepath"

	"hanoi/internal/disk"
	"hanoi/internal/document"
	"hanoi/internal/exam"
	"hanoi/internal/job"
	"hanoi/internal/narrate"
	"hanoi/internal/recursion"
	"hanoi/internal/words"
)

// A script is a student's Python program. While its page is open, its job is either to run it or to wait for a save.
type script struct {
	options exam.Options // the path is empty until one is opened
	job     job.Job[struct{}, examined]
	running bool
	examined
	run *exam.Run // of the report, that is shown
}

// examined is what has come of running a program.
type examined struct {
	version disk.Version
	report  *exam.Report // nil until there is one, and if there is an error
	err     error
}

func (s *script) name() string { return filepath.Base(s.options.Path) }

func (t *Trace) openScript(opt exam.Options) {
	t.turnTo(scripted)
	t.script.options = opt
	t.script.examined = examined{}
	t.showScript(0)
	t.examine()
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
		e.report, e.err = exam.Examine(ctx, opt)
		return e
	}
	s.job.Start(t.host.Soon, work, func(e examined) {
		s.examined = e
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
		t.show(document.Solve(t.Puzzle()))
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

// scriptCaption sums up the program's run, as it is seen from a point.
func (t *Trace) scriptCaption(p recursion.Point) narrate.Caption {
	s := &t.script
	switch {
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
