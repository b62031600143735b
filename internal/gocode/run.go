package gocode

import (
	"slices"
	"strings"
	"time"

	"hanoi/internal/gocode/machine"
	"hanoi/internal/gocode/sky"
)

// Limits on what a run keeps.
const (
	mostMoments = 2000 // the latest are kept
	mostOutput  = 1 << 20
	mostShown   = 64 // goroutines; with more, a moment does not say where each stands
)

// A Run is one schedule of a program, as far as it has been played.
type Run struct {
	Sky      *sky.Sky // nil if it flies nothing
	Outcome  Verdict
	Ending   *machine.Ending // nil for a deadlock, and while it can go on
	Schedule []string        // its choices, unless it is an ordinary run or was made by hand

	Moments []Moment // the first is before any event, unless some are Skipped
	Skipped int
	Output  string

	IsTimed                      bool // it is an ordinary run, in which stages and sleeps take time
	Elapsed                      time.Duration
	PeakAirborne, PeakGoroutines int

	program *Program
	m       *machine.Machine
	steps   []step
	output  strings.Builder
	tired   int // steps that were all computation
	fresh   int // moments that the step under way has added
}

// A Moment is an event, and how things stand after it.
type Moment struct {
	machine.Event
	Goroutines []machine.Goroutine
	Flights    []sky.Progress
	Time       time.Duration
	Printed    int // bytes of the output

	step, steps int // the one that it is of, and how many lead to how things stand
}

type step struct {
	machine.Option
	isChoice bool

	who, partner, which int // by which it is known in another run
}

func (p *Program) newRun() *Run {
	r := &Run{Sky: p.Sky(), program: p, m: machine.New(p.compiled), Outcome: Stopped}
	r.m.Grain = machine.ShownAccess
	r.m.Watch = r.note
	r.Moments = []Moment{{}}
	r.updateMoments()
	return r
}

func (r *Run) note(e machine.Event) {
	if e.Action == machine.Prints && r.output.Len() < mostOutput {
		r.output.WriteString(e.Value)
		r.Output = r.output.String()
	}
	if !isWorthSeeing(e) {
		return
	}
	if len(r.Moments) == 2*mostMoments {
		r.Moments = slices.Delete(r.Moments, 0, mostMoments)
		r.Skipped += mostMoments
	}
	r.Moments = append(r.Moments, Moment{Event: e, Time: r.Elapsed, step: len(r.steps)})
	r.fresh++
}

// isWorthSeeing is false for what the library does inside, to things that the program has no name for.
func isWorthSeeing(e machine.Event) bool {
	switch {
	case e.ByTimer:
		return e.Action == machine.Sends && e.Other != machine.Nobody
	case e.Action == machine.Starts:
		return !e.StartsTimer
	case e.Action == machine.Ends || e.Action == machine.Exits:
		return true
	case e.Thing.Kind != machine.NoThing && e.Thing.Name == "":
		return !e.InLibrary
	case e.Action == machine.Adds: // the Done of a WaitGroup's Go has no line
		return true
	default:
		return e.Line > 0
	}
}

func (r *Run) makeStep(s step) {
	r.fresh = 0
	s.who, s.partner = r.m.Involved(s.Option)
	s.which = r.m.Case(s.Option)
	if s.isChoice {
		r.m.Choose(s.Option)
	} else {
		r.m.Step(s.Option)
	}
	r.steps = append(r.steps, s)
	if r.m.IsTired() {
		r.tired++
	}
	r.updateMoments()
}

// updateMoments brings the latest moments up to date.
func (r *Run) updateMoments() {
	r.Ending = r.m.Ending()
	flights := r.m.Flights()
	var goroutines []machine.Goroutine
	if r.m.Alive() <= mostShown {
		goroutines = r.Standing()
	}
	for i := max(len(r.Moments)-max(r.fresh, 1), 0); i < len(r.Moments); i++ {
		m := &r.Moments[i]
		m.Goroutines, m.Flights, m.Printed, m.steps = goroutines, flights, len(r.Output), len(r.steps)
	}
	r.PeakGoroutines = max(r.PeakGoroutines, r.m.Alive())
	r.PeakAirborne = max(r.PeakAirborne, len(flights)-count(flights, 0)-count(flights, sky.Landed))
}

func count(flights []sky.Progress, wanted sky.Progress) (n int) {
	for _, progress := range flights {
		if progress == wanted {
			n++
		}
	}
	return n
}

// Standing returns where the program's own goroutines stand now.
func (r *Run) Standing() []machine.Goroutine {
	return slices.DeleteFunc(r.m.Goroutines(), func(g machine.Goroutine) bool { return g.IsTimer })
}

// Last returns the latest moment.
func (r *Run) Last() Moment { return r.Moments[len(r.Moments)-1] }

// Landed returns how many moves have.
func (r *Run) Landed() int { return count(r.Last().Flights, sky.Landed) }

// judge sets the outcome.
func (r *Run) judge() {
	switch end := r.Ending; {
	case end == nil && len(r.m.Options()) == 0:
		r.Outcome = Deadlock
	case end == nil || end.Kind == machine.Limited:
		r.Outcome = Stopped
	case end.Kind == machine.Misflew && end.Fault.Kind == sky.Collision:
		r.Outcome = Collision
	default:
		r.Outcome = outcomes[end.Kind]
	}
}

var outcomes = map[machine.EndingKind]Verdict{
	machine.Returned:   Solved,
	machine.Unfinished: Unfinished,
	machine.Panicked:   Panic,
	machine.Fatal:      Panic,
	machine.Raced:      Race,
	machine.Misflew:    Misordered,
}

// Gain returns the time of an ordinary run's stages, one after another, over its own; or false.
func (r *Run) Gain() (float64, bool) {
	if r.Sky == nil || !r.IsTimed || r.Outcome != Solved || r.Elapsed == 0 {
		return 0, false
	}
	return float64(r.Sky.OneAtATime()) / float64(r.Elapsed), true
}

// Lines returns those of the program that a failure is about, from the top.
func (r *Run) Lines() []int {
	lines := []int{}
	end := r.Ending
	switch {
	case end == nil:
		for _, g := range r.Standing() {
			lines = append(lines, g.Line)
		}
	case end.Kind == machine.Raced:
		lines = append(lines, end.Race.Earlier.Line, end.Race.Later.Line)
	case end.Kind == machine.Misflew && end.Fault.Kind == sky.Collision:
		lines = append(lines, end.Line, r.LastOfMove(end.Fault.Other).Line)
	default:
		lines = append(lines, end.Line)
	}
	slices.Sort(lines)
	return slices.DeleteFunc(slices.Compact(lines), func(line int) bool { return line == 0 })
}

// LastOfMove returns the latest event of a move's stages. Its line is 0 if there is none.
func (r *Run) LastOfMove(move int) machine.Event {
	for _, m := range slices.Backward(r.Moments) {
		if (m.Action == machine.Begins || m.Action == machine.Finishes) && m.Move == move {
			return m.Event
		}
	}
	return machine.Event{}
}
