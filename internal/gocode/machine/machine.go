// Package machine runs a Go program one step at a time, under a scheduler that is not its own.
// It can be saved as bytes and restored, so a search can try every schedule.
//
// A step is one goroutine's operation on a lock, a channel or the like, and all that it does up
// to its next. Plain reads and writes need no steps of their own: order.go tracks what happens
// before what, and a program with no race cannot tell the difference.
//
// A scheduler takes one of the Options and has it made by Choose. Then Settle makes the steps that
// are Forced: the local ones, which follow with nothing to choose. So with two goroutines at
//
//	mu.Lock(); n++; mu.Unlock()
//
// there are two options. To choose one makes its Lock and its n++, and to settle makes its Unlock.
// Each choice has a tankful of fuel, so that settling ends even in a loop that never does.
//
//	program, shape, compile, jumps  SSA to closures over flat registers
//	code, registers, live           what a compiled function is, and where its values are
//	numbers, values, builtins, maps the language's expressions
//	calls, panics                   its frames
//	channels, locks, natives, local its operations, and which of them need no choice
//	memory, order, save             the heap, races, and states as bytes
//	events, names, format           what a person is shown
package machine

import (
	"slices"

	"hanoi/internal/gocode/sky"
)

// Limits on one run.
const (
	MostGoroutines = 2000
	DeepestCalls   = 100_000
	mostWords      = 1 << 23 // in one value, and in the stack of one goroutine
	mostHeap       = 1 << 24
	mostText       = 1 << 28 // bytes in all the strings that a program ever makes
	// MostKeys is the size of the largest map whose every order is tried.
	MostKeys = 8
)

// tankful is about how many instructions are run before even a loop with no operation in it ends its step.
const tankful = 50_000

// mostIdlings is how many prints and sleeps use that up. A loop that only does those should soon let the others run.
const mostIdlings = 50

// A Grain says which reads and writes of shared memory are steps of their own.
type Grain int

// The grains.
const (
	NoAccess    Grain = iota
	ShownAccess       // those that a person is to see: of named variables that change
	EveryAccess
)

// A Machine is a program in mid-run. It belongs to one goroutine, with its Program.
type Machine struct {
	Grain Grain
	Watch func(Event) // may be nil
	// Careless has it run on through races, as a program does that is built without the detector.
	Careless bool

	program    *Program
	goroutines []*goroutine // that have not ended, the oldest first
	objects    []*object    // by their ids; the first is that of nil
	flights    []sky.Progress
	started    bool // a second goroutine has, so the globals are shared
	ending     *Ending

	spawned int // goroutines, for their numbers
	lanes   int
	fuel    int
	chosen  Option
	paused  bool       // the step ends after this instruction
	halfway *goroutine // whose step has ended only at a read or a write

	heap    heap
	serials map[*site]int // how many objects each has made, if anybody watches

	// These are kept only to be used again.
	saver        saver
	scratch      []Word
	options      []Option
	receivers    receivers
	arena        []Word
	spare        []*goroutine
	spareObjects []*object
}

// An Option is a step that can be made.
type Option struct {
	Who int // the goroutine's place among those that live

	branch                 int // the case of a select, the waiter to signal or the key of a map
	partner, partnerBranch int // of an unbuffered send; the partner's place counts from 1
	// Local says that no other goroutine can tell when the step is made, or keep it from being made.
	Local bool
}

// New returns a machine that stands before the start of a program.
func New(p *Program) *Machine {
	m := &Machine{program: p, objects: []*object{nil}}
	m.flights = make([]sky.Progress, p.moves())
	m.guard(func() {
		for _, global := range p.globals {
			m.allocate(global.site, p.shapeOf(global.typ).size())
		}
		m.spawn(nil).push(p.start)
	})
	return m
}

// Ending returns how the run has ended, or nil. A deadlock is no ending: it only leaves no options.
func (m *Machine) Ending() *Ending { return m.ending }

// Options returns the steps that can be made. They hold until the machine is next used.
func (m *Machine) Options() []Option {
	m.clearOptions()
	if m.ending == nil {
		for who := range m.goroutines {
			m.addOptions(who)
		}
	}
	return m.options
}

// clearOptions begins a new list of them.
func (m *Machine) clearOptions() {
	m.options = m.options[:0]
	m.receivers.isListed = false
}

func (m *Machine) addOptions(who int) {
	g := m.goroutines[who]
	op := g.next().op
	first := len(m.options)
	if op == nil || op.options == nil {
		if op == nil || op.ready == nil || op.ready(g) {
			m.options = append(m.options, Option{})
		}
	} else {
		op.options(g)
	}
	if len(m.options) == first {
		return
	}
	local := m.isLocal(g)
	for i := first; i < len(m.options); i++ {
		m.options[i].Who = who
		m.options[i].Local = local
	}
}

// Choose makes a step that the scheduler has chosen.
func (m *Machine) Choose(o Option) {
	m.fuel = tankful
	m.Step(o)
}

// Forced returns a step that follows from the last choice: it is local, and its goroutine's only one.
// There is none once those have taken too long, so that a loop cannot hide the other goroutines.
func (m *Machine) Forced() (Option, bool) {
	if m.ending != nil {
		return Option{}, false
	}
	if m.halfway != nil {
		return Option{Who: slices.Index(m.goroutines, m.halfway), Local: true}, true
	}
	// The youngest goes first, so that a loop which starts goroutines lets each of them end.
	for who := len(m.goroutines) - 1; who >= 0 && m.fuel > 0; who-- {
		if !m.isLocal(m.goroutines[who]) {
			continue
		}
		m.clearOptions()
		m.addOptions(who)
		if len(m.options) == 1 {
			return m.options[0], true
		}
	}
	return Option{}, false
}

// Settle makes all the steps that are Forced.
func (m *Machine) Settle() {
	for o, found := m.Forced(); found; o, found = m.Forced() {
		m.Step(o)
	}
}

// Step makes one step.
func (m *Machine) Step(o Option) {
	g := m.goroutines[o.Who]
	m.chosen = o
	if op := g.next().op; op != nil && (op.action == Prints || op.action == Sleeps || op.action == Yields) {
		m.fuel -= tankful / mostIdlings
	}
	m.paused = false
	m.halfway = nil
	if m.heap.isCrowded() {
		m.guard(m.collect)
	}
	for first := true; m.ending == nil; first = false {
		caught := m.guard(func() { g.run(first) })
		if caught == nil {
			break
		}
		m.guard(func() { g.panicWith(m.program.panicValue(caught)) })
	}
	if len(g.frames) == 0 && m.ending == nil {
		m.tell(g, Event{Action: Ends})
		m.goroutines = slices.Delete(m.goroutines, o.Who, o.Who+1)
	} else if m.ending == nil && g.waitsForAnother() {
		m.dropAbandonedTimers() // each new timer clears the old ones away, also in a run that is never saved
	}
}

// run carries out instructions, up to the next that begins a step.
func (g *goroutine) run(first bool) {
	m := g.m
	for ; len(g.frames) > 0 && !m.paused; first = false {
		f := &g.frames[len(g.frames)-1]
		in := &f.fn.code[f.pc]
		if in.mayBegin && !first && g.begins(in) {
			return
		}
		f.pc++
		m.fuel--
		in.run(g)
	}
}

// begins reports whether an instruction begins a step.
func (g *goroutine) begins(in *instruction) bool {
	m := g.m
	switch {
	case in.op != nil:
		return true
	case in.repeats:
		return m.fuel <= 0 || m.heap.isCrowded() && m.haltHalfway(g)
	case m.Grain == EveryAccess && m.isShared(g.r[in.touches]):
		return m.haltHalfway(g)
	default:
		return m.Grain == ShownAccess && m.isShown(g.r[in.touches], g) && m.haltHalfway(g)
	}
}

// haltHalfway ends a step for a reason that is no part of the schedule. The same goroutine goes on next.
func (m *Machine) haltHalfway(g *goroutine) bool {
	m.halfway = g
	return true
}

// IsTired reports whether the steps since the last choice have taken all the time that they may.
func (m *Machine) IsTired() bool { return m.fuel <= 0 }

// Flights returns how far each move has got.
func (m *Machine) Flights() []sky.Progress { return slices.Clone(m.flights) }
