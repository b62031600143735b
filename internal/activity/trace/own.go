package trace

import (
	"fmt"

	"hanoi/internal/narrate"
	"hanoi/internal/pack"
	"hanoi/internal/recursion"
	"hanoi/internal/words"
	"hanoi/internal/workshop"
)

// Own is what a snapshot has of a student's function.
type Own struct {
	Subject   subject
	Traced    bool // Point is in a run of it
	Concluded bool // and is where that is summed up
	RunsAway  bool // its calls never end
	Suspect   int  // the row to change, once it is concluded; or 0
	Trials    []Trial

	// Of one that is built.
	Level     *workshop.Level
	Draft     workshop.Draft
	Cursor    workshop.Blank
	Passed    bool
	HintsLeft bool

	Assigned   *pack.Solver // that the program is for, or nil
	ScriptName string       // of the Python program, if one has been opened
}

// A Trial says how a student's function does for a count of rings.
type Trial struct {
	Name   string
	Rings  int // 0 if it cannot be shown
	Result Result
}

// A Result is that of a trial.
type Result int

// The results.
const (
	Untried Result = iota
	Right
	Wrong
)

// showOwn puts a student's function in a snapshot, and returns its caption.
func (t *Trace) showOwn(s *Snapshot) narrate.Caption {
	f := t.function
	s.Traced = f.own
	s.Concluded = f.own && f.isConcluded(s.Point)
	s.Main = t.mainButton(s.Point)
	if t.hasNothingToShow() {
		s.Task = recursion.Task{}
		s.CanGoBack, s.CanReset = false, false
		s.CanStep = t.awaitsRun()
	}
	var summary narrate.Caption
	if t.subject == built {
		summary = t.builtCaption()
		t.showBench(s)
	} else {
		summary = t.scriptCaption(s.Point)
		t.showProgram(s)
	}
	outranksLines := t.subject == scripted && t.script.running || s.Passed && t.player.playing
	if f.own && !s.Concluded && !outranksLines {
		return narrate.OwnStep(s.Point, t.language)
	}
	return summary
}

func (t *Trace) showBench(s *Snapshot) {
	b := &t.bench
	s.Level = b.level
	s.Draft, s.Cursor = b.draft, b.cursor
	s.Passed = t.hasPassed()
	s.HintsLeft = b.hint < len(b.level.Hints)
	s.Main.Quiet = s.Passed && !b.level.Free
	s.RunsAway = s.Traced && b.run.Halt == workshop.TooDeep
	if b.hint > 0 {
		s.Aside = narrate.Hint(b.hint, b.level.Hints)
	}
	if fault := t.function.fault; s.Concluded && fault != nil && fault.Suspect != nil {
		s.Suspect = t.function.Source(fault.Call, t.language).Row(fault.Suspect.Line)
	}
	s.Trials = b.trials()
}

// trials returns those of one, two and three rings, or of two more before the count that fails, and of any count.
func (b *bench) trials() []Trial {
	v := b.verdict
	last := usualRings
	if b.tried {
		last = max(last, v.FailsAt)
	}
	var trials []Trial
	for rings := last - 2; rings <= last; rings++ {
		trial := Trial{Name: words.Count(rings, "ring"), Rings: rings}
		switch {
		case !b.tried:
		case rings == v.FailsAt:
			trial.Result = Wrong
		case v.Passes() || rings < v.FailsAt:
			trial.Result = Right
		}
		trials = append(trials, trial)
	}
	switch {
	case b.tried && v.Proved:
		return append(trials, Trial{Name: "any n", Result: Right})
	case b.tried && v.Passes():
		return append(trials, Trial{Name: fmt.Sprintf("up to %d", v.RightTo), Result: Right})
	default:
		return append(trials, Trial{Name: "any n"})
	}
}

func (t *Trace) showProgram(s *Snapshot) {
	s.Assigned = t.script.task
	s.Passed = t.script.passes()
	s.Main.Quiet = s.Passed || t.script.run == nil
	run := t.script.run
	if run == nil {
		return
	}
	s.RunsAway = run.RunsAway()
	if s.Concluded {
		s.Suspect = run.FirstLine()
	}
	for _, tried := range t.script.report.Runs {
		trial := Trial{Name: words.Count(tried.Rings, "ring"), Rings: tried.Rings, Result: Wrong}
		if tried.Verdict.Good() {
			trial.Result = Right
		}
		if tried.Rings > 0 {
			s.Trials = append(s.Trials, trial)
		}
	}
}
