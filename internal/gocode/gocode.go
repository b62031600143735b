// Package gocode searches and runs a student's Go program. Its parts know no window:
//
//	load     text to SSA, with a library of our own
//	machine  runs that step by step, finds races, and saves its state as bytes
//	explore  tries every schedule of a machine
//	sky      judges the stages of the moves that a program flies
//
// This package gives a search its verdict, and plays a schedule for a person to follow.
package gocode

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"hanoi/internal/gocode/explore"
	"hanoi/internal/gocode/load"
	"hanoi/internal/gocode/machine"
	"hanoi/internal/gocode/sky"
)

// UsualTimeout is how long a search or a run may take.
const UsualTimeout = 20 * time.Second

// IsSource reports whether a file is named as a Go program.
func IsSource(path string) bool { return strings.EqualFold(filepath.Ext(path), ".go") }

// A Verdict is what a search or a run has come to. The words are values in JSON.
type Verdict string

// The verdicts. Only a search gives Endless, Safe and Unknown, and only a run Solved and Stopped.
const (
	Collision  Verdict = "collision"
	Misordered Verdict = "misordered"
	Race       Verdict = "race"
	Deadlock   Verdict = "deadlock"
	Panic      Verdict = "panic"
	Unfinished Verdict = "unfinished"
	Endless    Verdict = "endless"
	Safe       Verdict = "safe"
	Unknown    Verdict = "unknown"
	Solved     Verdict = "solved"
	Stopped    Verdict = "stopped"
)

// Fails reports whether a verdict is that something has gone wrong.
func (v Verdict) Fails() bool {
	return v != Safe && v != Unknown && v != Solved && v != Stopped && v != ""
}

// A Program is a source that compiles. It belongs to one goroutine at a time, with its runs.
type Program struct {
	compiled *machine.Program
}

// Load checks a source. Its error is of the type load.Errors.
func Load(source load.Source) (*Program, error) {
	loaded, err := load.Load(source)
	if err != nil {
		return nil, err
	}
	return &Program{compiled: machine.Compile(loaded)}, nil
}

// Sky returns the moves that the program flies, or nil.
func (p *Program) Sky() *sky.Sky { return p.compiled.Sky() }

// A Proof is the result of a search.
type Proof struct {
	Verdict       Verdict
	States, Steps int
	Bytes         int

	Doubt Doubt // why the verdict is Unknown
	// Run is of the schedule that fails or meets a limit. If the program is safe and flies, it is an ordinary one.
	Run  *Run
	Left []machine.Goroutine // that a safe program can leave blocked for ever
}

// A Doubt is why a search has no verdict.
type Doubt int

// The doubts.
const (
	NoDoubt Doubt = iota
	OutOfTime
	Interrupted
	OutOfMemory
	AtALimit // of one run
	LargeMap
)

// Prove tries every schedule, until ctx ends.
func (p *Program) Prove(ctx context.Context, opt explore.Options) Proof {
	found := explore.Search(ctx, p.compiled, opt)
	p.compiled.ShowWritten()
	proof := Proof{Verdict: Unknown, States: found.States, Steps: found.Steps, Bytes: found.Bytes}
	switch found.Finding {
	case explore.Cancelled:
		proof.Doubt = Interrupted
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			proof.Doubt = OutOfTime
		}
	case explore.OutOfMemory:
		proof.Doubt = OutOfMemory
	case explore.BadEnding, explore.Deadlock:
		proof.Run = p.follow(found.Path)
		proof.Verdict = proof.Run.Outcome
		if !proof.Verdict.Fails() {
			proof.Verdict, proof.Doubt = Unknown, AtALimit
		}
	case explore.Endless, explore.Nothing:
		p.conclude(ctx, found, &proof)
	}
	return proof
}

// conclude gives the verdict of a search that has seen every state.
func (p *Program) conclude(ctx context.Context, found explore.Result, proof *Proof) {
	switch {
	case p.compiled.Guessed():
		proof.Doubt = LargeMap
	case found.Finding == explore.Endless:
		proof.Verdict = Endless
		proof.Run = p.follow(found.Path)
	default:
		proof.Verdict = Safe
		if found.Leak != nil {
			proof.Left = p.follow(found.Leak).Standing()[1:]
		}
		if p.Sky() != nil {
			proof.Run = p.ordinary(ctx)
		}
	}
}

// Gain returns how many times as fast as one stage after another a safe program flies, or false.
func (p Proof) Gain() (float64, bool) {
	if p.Verdict != Safe || p.Run == nil {
		return 0, false
	}
	return p.Run.Gain()
}
