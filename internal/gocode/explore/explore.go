// Package explore tries every schedule of a Go program, and returns a shortest one that fails.
//
// It goes breadth first through the states of a machine. A step that no other goroutine can tell
// the time of is made at once, and is no choice. Where a goroutine has such a step with several outcomes, or
// a long computation, only that goroutine is tried, unless that would lead round a cycle.
package explore

import (
	"context"
	"math/bits"
	"slices"

	"hanoi/internal/gocode/machine"
)

// Options say how to search.
type Options struct {
	MostBytes int  // of states; 0 for the usual
	Plain     bool // every read, write and operation is a choice. It is for testing the usual way
	Progress  func(states int)
}

// UsualBytes is the usual limit on the memory for states.
const UsualBytes = 1 << 30

// A Finding is what a search has come to.
type Finding int

// The findings.
const (
	Nothing   Finding = iota // no schedule fails
	BadEnding                // the path ends the run, with a failure or at a limit
	Deadlock                 // after the path no step can be made
	Endless                  // after the path no schedule ends
	OutOfMemory
	Cancelled
)

// A Path is the index of the option to take at each choice.
type Path []int

// A Result is what a search has found.
type Result struct {
	Finding Finding
	Path    Path
	Leak    Path // if it is not nil, main returns after it while others wait for ever

	States, Steps int
	Bytes         int
}

// Search tries every schedule of a program.
func Search(ctx context.Context, p *machine.Program, opt Options) Result {
	if opt.MostBytes == 0 {
		opt.MostBytes = UsualBytes
	}
	for {
		s := &search{ctx: ctx, Options: opt, program: p, lessons: p.Lessons(), m: machine.New(p), leak: none}
		if opt.Plain {
			s.m.Grain = machine.EveryAccess
		}
		if result, stands := s.run(); stands {
			return result
		}
	}
}

// none is no state's number.
const none = -1

type search struct {
	Options
	ctx     context.Context
	program *machine.Program
	lessons int // when it began
	m       *machine.Machine

	states store
	graph  graph
	steps  int
	leak   int

	isAtState bool // the machine is in the state that is being expanded
	options   []machine.Option
	result    *Result // once there is one
}

// run returns false if the program has learnt something meanwhile, so that the search must begin again.
func (s *search) run() (Result, bool) {
	if s.m.Ending() != nil {
		return Result{Finding: BadEnding}, true
	}
	s.states.add(s.m.Save())
	s.graph.addNode(arrival{from: none})
	for state := 0; state < s.states.len() && s.result == nil; state++ {
		s.expand(state)
		if s.program.Lessons() != s.lessons {
			return Result{}, false
		}
		if often := 256; s.Progress != nil && (state < often || state%often == 0) {
			s.Progress(s.states.len())
		}
	}
	if s.result == nil {
		s.conclude()
	}
	s.result.States, s.result.Steps, s.result.Bytes = s.states.len(), s.steps, s.bytes()
	return *s.result, true
}

func (s *search) bytes() int { return s.states.bytes() + s.graph.bytes() }

func (s *search) checkLimits() {
	switch {
	case s.result != nil:
	case s.bytes() > s.MostBytes:
		s.result = &Result{Finding: OutOfMemory}
	case s.ctx.Err() != nil:
		s.result = &Result{Finding: Cancelled}
	}
}

func (s *search) conclude() {
	s.result = &Result{}
	if trapped := s.graph.trap(); trapped != none {
		s.result = &Result{Finding: Endless, Path: s.graph.pathTo(trapped)}
	} else if s.leak != none {
		s.result.Leak = s.graph.pathTo(s.leak)
	}
}

// expand tries a state's options.
func (s *search) expand(state int) {
	s.m.Restore(s.states.at(state))
	s.options = append(s.options[:0], s.m.Options()...)
	s.graph.beginEdges()
	if len(s.options) == 0 {
		s.result = &Result{Finding: Deadlock, Path: s.graph.pathTo(state)}
		return
	}
	if s.leak == none && s.m.Leaves(s.options) {
		s.leak = state
	}
	s.isAtState = true
	who := s.soloist(state)
	// Every cycle has a step to a state that is not later. If all the options are tried there, no
	// goroutine is put off all the way round. This is known as the cycle proviso.
	leadsBack := s.try(state, func(o machine.Option) bool { return o.Who == who })
	if who == none || leadsBack {
		s.try(state, func(o machine.Option) bool { return o.Who != who })
	}
}

// try follows some of a state's options, and reports whether any leads to a state that is not later.
func (s *search) try(state int, wanted func(machine.Option) bool) (leadsBack bool) {
	for i, o := range s.options {
		if s.result != nil || !wanted(o) {
			continue
		}
		if !s.isAtState {
			s.m.Restore(s.states.at(state))
		}
		s.isAtState = false
		if next := s.follow(state, i); next != none && next <= state {
			leadsBack = true
		}
		s.checkLimits()
	}
	return leadsBack
}

func isPowerOfFour(n uint) bool { return bits.OnesCount(n) == 1 && bits.TrailingZeros(n)%2 == 0 }

// soloist returns the goroutine that alone needs to be tried in a state, or none.
func (s *search) soloist(state int) int {
	local := slices.IndexFunc(s.options, func(o machine.Option) bool { return o.Local })
	if s.Plain || local < 0 {
		return none
	}
	who := s.options[local].Who
	// A computation may never repeat and never end, so the others get a turn now and then: ever more rarely.
	isComputing := local+1 == len(s.options) || s.options[local+1].Who != who
	if isComputing && isPowerOfFour(uint(s.graph.arrivals[state].solos)) {
		return none
	}
	return who
}

// follow takes an option, and returns the state that it leads to, or none.
func (s *search) follow(state, option int) int {
	before := s.graph.arrivals[state]
	a := arrival{from: int32(state), option: int32(option), solos: before.solos}
	if s.options[option].Local {
		a.solos++
	}
	s.step(s.options[option])
	// A large state is dear to keep, so where there is nothing to choose several steps are made as one.
	for most := len(s.states.at(state)) / 256; int(a.forced) < most && s.ctx.Err() == nil; a.forced++ {
		options := s.m.Options()
		if len(options) != 1 || s.m.Leaves(options) {
			break
		}
		s.step(options[0])
	}
	switch end := s.m.Ending(); {
	case end == nil:
	case end.Kind == machine.Returned:
		s.graph.markEnd(state)
		return none
	default:
		s.result = &Result{Finding: BadEnding, Path: a.appendTo(s.graph.pathTo(state))}
		return none
	}
	next, isNew := s.states.add(s.m.Save())
	if isNew {
		s.graph.addNode(a)
	}
	s.graph.addEdge(next)
	return next
}

func (s *search) step(o machine.Option) {
	s.steps++
	s.m.Choose(o)
	if !s.Plain {
		s.m.Settle()
	}
}
