package machine

import (
	"fmt"

	"hanoi/internal/gocode/sky"
)

// An Ending is how a run has ended.
type Ending struct {
	Kind EndingKind
	Who  int // the goroutine's number
	Line int

	Message string     // of a panic or a fatal error, in Go's own words; or of a bug of ours
	Race    Race       // if it Raced
	Fault   *sky.Fault // if it Misflew
	Limit   Limit      // if it was Limited
}

// An EndingKind is a kind of ending.
type EndingKind int

// The kinds.
const (
	Returned EndingKind = iota // main has
	Unfinished
	Panicked
	Fatal
	Raced
	Misflew
	Limited
)

// A Limit is one that a run can reach.
type Limit int

// The limits.
const (
	TooManyGoroutines Limit = iota + 1
	TooDeep
	TooMuchMemory
	OurBug
)

// A Race is two accesses that nothing orders.
type Race struct {
	Name           string
	Earlier, Later Access
}

// An Access is a read or a write.
type Access struct {
	Who, Line int
	Action    Action
}

// The machine leaves an instruction by panicking with one of these, or with a Limit. Any read of memory
// may end the run, so an error result would have to be checked in every line of every instruction.
type (
	ended      struct{} // its ending is set
	thrownText string   // a plain string, with which the real library panics
	thrown     string   // a run-time error, which the program may recover from
)

// guard does some work, and returns what that throws at the program, or nil.
func (m *Machine) guard(work func()) (caught any) {
	defer func() {
		switch cause := recover().(type) {
		case nil, ended:
		case thrown, thrownText:
			caught = cause
		case Limit:
			m.ending = &Ending{Kind: Limited, Limit: cause}
			if who := m.chosen.Who; who < len(m.goroutines) {
				m.ending.Who = m.goroutines[who].number
				m.ending.Line = m.goroutines[who].line()
			}
		default: // no verdict may rest on such a run, and the window must not close
			m.ending = &Ending{Kind: Limited, Limit: OurBug, Message: fmt.Sprint(cause)}
		}
	}()
	work()
	return nil
}

// throw raises a run-time error.
func throw(format string, args ...any) {
	panic(thrown("runtime error: " + fmt.Sprintf(format, args...)))
}

func throwNil() { throw("invalid memory address or nil pointer dereference") }

// end ends the run in a goroutine's current instruction.
func (g *goroutine) end(e Ending) {
	e.Who = g.number
	if e.Line == 0 {
		e.Line = g.line()
	}
	g.m.ending = &e
	panic(ended{})
}

func (g *goroutine) fatal(message string) { g.end(Ending{Kind: Fatal, Message: message}) }
