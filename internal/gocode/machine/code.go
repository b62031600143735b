package machine

import "golang.org/x/tools/go/ssa"

// A function is compiled when it is first called. Its frame has its parameters first, and then what it has captured.
type function struct {
	id     Word
	source *ssa.Function // nil for one of the machine's own
	code   []instruction

	initial  []Word // the registers of a new frame, with the constants in place
	captured span
	resume   int  // where it goes on once a panic has been recovered from
	isThunk  bool // it only makes a call that was deferred, or given to go

	live  func(pc int) []liveWord
	lives [][]liveWord // what that has returned
}

type instruction struct {
	run    func(*goroutine)
	line   int  // of the user's program, or 0
	result span // of a call

	// mayBegin a step: it has an op, it may go round a loop, or else it reads or writes.
	mayBegin bool
	op       *operation
	repeats  bool
	touches  reg // has the address
	writes   bool
}

// An operation is something that a goroutine may have to wait for, or that the others can see.
type operation struct {
	action Action
	target reg // has the address of its lock or the like
	thing  ThingKind

	ready   func(*goroutine) bool // nil if it always is
	options func(*goroutine)      // adds them, if there can be several
	local   func(*goroutine) bool // nil if it never is

	exchange *exchange // if it is on channels
}
