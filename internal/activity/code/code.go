// Package code has a student repair a concurrent Go program, and shows the schedule that breaks it.
// It answers "How do I write this so that no schedule can?"
package code

import (
	"cmp"
	"context"
	"errors"
	"time"

	"hanoi/atc"
	"hanoi/flight"
	"hanoi/internal/activity"
	"hanoi/internal/document"
	"hanoi/internal/gocode"
	"hanoi/internal/gocode/explore"
	"hanoi/internal/gocode/load"
	"hanoi/internal/job"
	"hanoi/internal/narrate"
	"hanoi/internal/repair"
)

// Code has one program open, and at most one run of it to show.
type Code struct {
	noPointer
	host      activity.Host
	still     func() bool
	speed     flight.Speed
	patience  time.Duration // for a search
	immediate bool          // it is on a slide or in a lesson, where nothing is done in the background

	sheet  *sheet
	sheets []*sheet // that have been open, so that each keeps its history

	phase    phase
	result   repair.Result   // once it is tested
	show     *show           // nil unless there is a run
	choosing []gocode.Choice // among which the user is to choose
	placing  string          // lines that the next click in the editor puts there
	spent    int             // by a lesson's actions, in states
	landedAt int             // the moment that was last gone to at once
	notice   narrate.Caption

	search   job.Job[int, outcome]
	checking job.Job[struct{}, checked]
	watching job.Job[struct{}, reread]
}

// A phase says what has been done with the text as it is now.
type phase int

const (
	editing phase = iota
	searching
	tested
	ran    // once, or by a schedule that was given
	byHand // the user is the scheduler
)

// An outcome is what the work in the background comes back with.
type outcome struct {
	phase  phase
	result repair.Result
	run    *gocode.Run
	err    error // of a schedule
}

// New returns the activity.
func New(start activity.Start) *Code {
	c := &Code{
		host:     start.Host,
		still:    start.Still,
		speed:    start.Plan.Conditions.Speed,
		patience: cmp.Or(start.Patience, gocode.UsualTimeout),
	}
	c.immediate = start.Plan.Virtual || start.Patience > 0
	if start.Document.Kind == document.GoProgram {
		c.Open(start.Document)
	} else {
		c.OpenExercise(c.firstUndone())
	}
	return c
}

// Main tests the program, or stops the test that is under way.
func (c *Code) Main() {
	if c.phase == searching {
		c.search.Cancel()
		return
	}
	c.Test()
}

// Test searches every schedule.
func (c *Code) Test() {
	c.Tidy()
	e, source := c.sheet.exercise, c.sheet.source(0)
	c.begin(func(ctx context.Context, report func(int)) outcome {
		opt := explore.Options{Progress: report, MostBytes: explore.UsualBytes / 2}
		o := outcome{phase: tested}
		if e != nil {
			o.result = e.Judge(ctx, source.Text, opt)
		} else {
			o.result = repair.Search(ctx, source, opt)
		}
		switch r := o.result; {
		case r.Verdict == gocode.Safe && r.Run == nil:
			o.run = r.Program.Ordinary(ctx)
		case r.Run != nil:
			o.run = r.Run.FaceToFace()
			o.result.Run = o.run
		}
		return o
	})
}

// RunOnce flies an ordinary schedule.
func (c *Code) RunOnce() {
	c.Tidy()
	c.play(func(ctx context.Context, p *gocode.Program) (*gocode.Run, error) { return p.Ordinary(ctx), nil })
}

func (c *Code) replay(schedule []string) {
	c.play(func(ctx context.Context, p *gocode.Program) (*gocode.Run, error) {
		run, err := p.Replay(ctx, schedule)
		if err != nil {
			return nil, err
		}
		return run.FaceToFace(), nil
	})
}

func (c *Code) play(runOf func(context.Context, *gocode.Program) (*gocode.Run, error)) {
	source := c.sheet.source(0)
	c.begin(func(ctx context.Context, _ func(int)) outcome {
		o := outcome{phase: ran}
		program, err := gocode.Load(source)
		o.result.Mistakes, _ = errors.AsType[load.Errors](err)
		if err == nil {
			o.run, o.err = runOf(ctx, program)
		}
		return o
	})
}

// begin has some work done on the text, within the time that a search has.
func (c *Code) begin(work func(context.Context, func(int)) outcome) {
	c.forget()
	limited := func(ctx context.Context, report func(int)) outcome {
		ctx, cancel := context.WithTimeout(ctx, c.patience)
		defer cancel()
		return work(ctx, report)
	}
	if c.immediate {
		c.conclude(limited(context.Background(), func(int) {}))
		return
	}
	c.phase = searching
	c.search.Start(c.host.Soon, limited, c.conclude)
}

func (c *Code) conclude(o outcome) {
	c.phase, c.result = o.phase, o.result
	switch {
	case o.result.Mistakes != nil:
		c.phase = editing
		c.checking.Stop()
		c.sheet.mistakes = o.result.Mistakes
	case o.err != nil:
		c.phase = editing
		c.notice = narrate.BadSchedule(o.err)
	case o.run != nil:
		c.show = newShow(o.run)
		c.show.play()
	}
	if e := c.sheet.exercise; e != nil && c.isMet() {
		c.sheet.hint = 0
		c.host.KeepResults(c.host.Results().WithDone(e.Name))
		if c.show != nil && c.still != nil && !c.still() {
			c.show.cheer()
		}
	}
}

func (c *Code) isMet() bool { return c.phase == tested && c.result.Met() }

// forget drops all that was found about the text.
func (c *Code) forget() {
	c.search.Stop()
	c.phase, c.result = editing, repair.Result{}
	c.show, c.choosing, c.placing = nil, nil, ""
	c.notice = narrate.Caption{}
}

// Run implements activity.Tabbed.
func (c *Code) Run() {
	if c.phase == editing {
		c.Test()
	}
}

// SetSpeed implements activity.Tabbed.
func (c *Code) SetSpeed(speed flight.Speed) { c.speed = speed }

// Moving implements activity.Activity.
func (c *Code) Moving() bool { return c.show != nil && c.show.isMoving() }

// Tick implements activity.Activity.
func (c *Code) Tick(elapsed time.Duration) {
	if c.show != nil {
		c.show.tick(elapsed, c.speed)
	}
}

// Suspend and Resume have nothing to do: only ticks move the picture, and a search may as well go on.
func (c *Code) Suspend() {}
func (c *Code) Resume()  {}

// Report has nothing to tell: the text is kept as it is typed.
func (c *Code) Report() {}

// AtStake has nothing to ask, for the same reason.
func (c *Code) AtStake(document.Document) narrate.Question { return narrate.Question{} }

// Close implements activity.Activity.
func (c *Code) Close() atc.Frame {
	c.search.Stop()
	c.checking.Stop()
	c.watching.Stop()
	return atc.Frame{Ending: atc.Ending{Outcome: atc.Stopped}} // what it flies is the program's run, and not ATC's
}
