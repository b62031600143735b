package machine

// This file says which steps are local: those that can be made at once, without trying every other order too.
// That is a partial-order reduction. It is sound for a step that nothing can disable, and that leaves every
// other goroutine able to do all that it could have done before. These are local:
//
//	a computation, a print, a sleep      the others cannot see it, unless there is a race, which order.go finds
//	the next key of a map                the same
//	anything on what is not shared       the others cannot reach it
//	anything, with one goroutine         there are no others
//	the start of a stage                 the stage can then last as long as any schedule needs
//	a receive from a closed, empty channel; a Cond's wake-up; a writer's entry once it has shut readers out
//	                                     nothing can change the outcome any more
//	an unlock, a close, a Done           they only let others go on, but for the cases below

// isLocal reports whether what a goroutine is about to do needs no place of its own in a schedule.
func (m *Machine) isLocal(g *goroutine) bool {
	op := g.next().op
	return op == nil || op.local != nil && op.local(g) || g.isAlone()
}

// always is for an operation that is local whatever the state.
func always(*goroutine) bool { return true }

// unlockIsUnseen is false if a TryLock could see that the unlock has not come yet.
func unlockIsUnseen(g *goroutine) bool { return !g.m.program.source.TriesLocks }

// closeIsUnseen is false if a select's default could see that the close has not come yet. Of two closes, or a close
// and a send, the later panics. That fails in either order, unless the program recovers from one of them.
func closeIsUnseen(g *goroutine) bool {
	return !g.m.program.source.HasDefault && !g.m.program.source.Recovers
}

// doneIsUnseen is like closeIsUnseen, for the panic of one Done too many.
func doneIsUnseen(g *goroutine) bool { return isDone(g) && !g.m.program.source.Recovers }
