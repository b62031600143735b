package machine

import (
	"slices"
)

// The words of an RWMutex, and the values of its first. A Mutex has only that.
const (
	writerWord  = 0
	readersWord = 1

	free      = 0
	held      = 1
	announced = 2 // a writer waits for the readers to leave
)

// A method is an operation on what its first parameter points to.
type method struct {
	action Action
	thing  ThingKind
	ready  func(words []Word) bool // nil if it never waits
	local  func(*goroutine) bool   // besides when nobody else can reach the thing; may be nil
	do     func(g *goroutine, at Word, words []Word) (result Word)
}

func (me method) native(_ *compiler, result span) []instruction {
	words := func(g *goroutine) []Word { return g.m.object(g.r[0]).words[g.r[0].offset():] }
	op := &operation{action: me.action, thing: me.thing}
	op.local = func(g *goroutine) bool { return !g.m.isShared(g.r[0]) || me.local != nil && me.local(g) }
	if me.ready != nil {
		op.ready = func(g *goroutine) bool { return g.r[0] == 0 || me.ready(words(g)) }
	}
	return []instruction{{op: op, run: func(g *goroutine) {
		at := g.r[0]
		if at == 0 {
			throwNil()
		}
		if g.m.isShared(at) {
			g.access(at, 1, me.action)
		}
		outcome := me.do(g, at, words(g))
		if result.to > result.from {
			g.r[result.from] = outcome
		}
		if g.m.Watch != nil {
			g.tellOfMethod(me, at, outcome)
		}
	}}}
}

func isFree(words []Word) bool { return words[writerWord] == free }

func isEmpty(words []Word) bool { return words[readersWord] == 0 }

func lock(g *goroutine, at Word, words []Word) Word {
	words[writerWord] = held
	g.acquireAt(at)
	return 1
}

func enter(g *goroutine, at Word, words []Word) Word {
	g.acquireAt(at + readersWord)
	return lock(g, at, words)
}

func announce(_ *goroutine, _ Word, words []Word) Word {
	words[writerWord] = announced
	return 0
}

func unlocker(complaint string) func(*goroutine, Word, []Word) Word {
	return func(g *goroutine, at Word, words []Word) Word {
		if words[writerWord] != held {
			g.fatal(complaint)
		}
		words[writerWord] = free
		g.releaseAt(at)
		return 0
	}
}

func readLock(g *goroutine, at Word, words []Word) Word {
	words[readersWord]++
	g.acquireAt(at)
	return 1
}

func readUnlock(g *goroutine, at Word, words []Word) Word {
	if words[readersWord] == 0 {
		g.fatal("sync: RUnlock of unlocked RWMutex")
	}
	words[readersWord]--
	g.releaseAt(at + readersWord)
	return 0
}

// trying returns a lock's method that fails, and orders nothing, where it would have to wait.
func trying(
	do func(*goroutine, Word, []Word) Word,
	conditions ...func([]Word) bool,
) func(*goroutine, Word, []Word) Word {
	return func(g *goroutine, at Word, words []Word) Word {
		for _, holds := range conditions {
			if !holds(words) {
				return 0
			}
		}
		return do(g, at, words)
	}
}

// isDone reports whether a goroutine that stands at a WaitGroup's Add takes away from its count.
func isDone(g *goroutine) bool { return int64(g.r[1]) < 0 }

func addToGroup(g *goroutine, at Word, words []Word) Word {
	words[0] += g.r[1]
	if isDone(g) {
		g.releaseAt(at)
	}
	if int64(words[0]) < 0 {
		panic(thrownText("sync: negative WaitGroup counter"))
	}
	return g.r[1]
}

func waitForGroup(g *goroutine, at Word, _ []Word) Word {
	g.acquireAt(at)
	return 0
}

func enlist(g *goroutine, at Word, _ []Word) Word {
	g.cond = at
	return 0
}

func wake(waker, waiter *goroutine) {
	waiter.cond = 0
	waiter.acquire(waker.release())
}

func broadcast(g *goroutine, at Word, _ []Word) Word {
	for _, waiter := range g.m.goroutines {
		if waiter.cond == at {
			wake(g, waiter)
		}
	}
	return 0
}

// signal may wake any one of the waiters.
func signal(c *compiler, result span) []instruction {
	do := func(g *goroutine, _ Word, _ []Word) Word {
		if g.m.chosen.partner > 0 {
			wake(g, g.m.goroutines[g.m.chosen.partner-1])
		}
		return 0
	}
	code := method{action: Signals, thing: Condition, do: do}.native(c, result)
	code[0].op.options = func(g *goroutine) {
		waits := func(other *goroutine) bool { return other.cond == g.r[0] && other.cond != 0 }
		for who, other := range g.m.goroutines {
			if waits(other) {
				g.m.options = append(g.m.options, Option{partner: who + 1})
			}
		}
		if !slices.ContainsFunc(g.m.goroutines, waits) {
			g.m.options = append(g.m.options, Option{})
		}
	}
	return code
}

func park(*compiler, span) []instruction {
	op := &operation{action: Wakes, thing: Condition, local: always, ready: func(g *goroutine) bool { return g.cond == 0 }}
	return []instruction{
		{op: op, run: func(g *goroutine) { g.tellOfMethod(method{action: Wakes, thing: Condition}, g.r[0], 0) }},
	}
}

var syncNatives = map[string]native{
	"(*sync.Mutex).Lock":    method{action: Locks, thing: Lock, ready: isFree, do: lock}.native,
	"(*sync.Mutex).TryLock": method{action: Tries, thing: Lock, do: trying(lock, isFree)}.native,
	"(*sync.Mutex).Unlock": method{
		action: Unlocks, thing: Lock, local: unlockIsUnseen, do: unlocker("sync: unlock of unlocked mutex"),
	}.native,

	"(*sync.RWMutex).announce": method{action: Announces, thing: Lock, ready: isFree, do: announce}.native,
	"(*sync.RWMutex).enter":    method{action: Locks, thing: Lock, ready: isEmpty, local: always, do: enter}.native,
	"(*sync.RWMutex).TryLock":  method{action: Tries, thing: Lock, do: trying(enter, isFree, isEmpty)}.native,
	"(*sync.RWMutex).Unlock": method{
		action: Unlocks, thing: Lock, local: unlockIsUnseen, do: unlocker("sync: Unlock of unlocked RWMutex"),
	}.native,
	"(*sync.RWMutex).RLock":    method{action: ReadLocks, thing: Lock, ready: isFree, do: readLock}.native,
	"(*sync.RWMutex).TryRLock": method{action: TriesReading, thing: Lock, do: trying(readLock, isFree)}.native,
	"(*sync.RWMutex).RUnlock":  method{action: ReadUnlocks, thing: Lock, local: unlockIsUnseen, do: readUnlock}.native,

	"(*sync.WaitGroup).Add": method{action: Adds, thing: Group, local: doneIsUnseen, do: addToGroup}.native,
	"(*sync.WaitGroup).Wait": method{
		action: Awaits, thing: Group, ready: func(words []Word) bool { return words[0] == 0 }, do: waitForGroup,
	}.native,

	"(*sync.Cond).enlist":    method{action: Enlists, thing: Condition, do: enlist}.native,
	"(*sync.Cond).park":      park,
	"(*sync.Cond).Signal":    signal,
	"(*sync.Cond).Broadcast": method{action: Broadcasts, thing: Condition, do: broadcast}.native,
}
