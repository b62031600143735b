package machine

// atomically returns a function of sync/atomic. Change is given the old value and the other
// parameters, and returns the new value and the result. It returns false to leave the value as it is.
func atomically(action Action, change func(n number, old Word, args []Word) (value, result Word, writes bool)) native {
	return func(c *compiler, result span) []instruction {
		s := c.shapeOf(pointee(parameters(c.fn.source)[0]))
		n := numberOf(s.typ)
		do := func(g *goroutine, at Word, words []Word) Word {
			value, outcome, writes := change(n, words[0], g.r[1:])
			o := g.m.object(at)
			// Whoever sees what an operation has written comes after it. A store sees nothing.
			if action != Stores {
				g.acquireAt(at)
			}
			if writes {
				words[0] = value
				o.post(at.offset(), g.release())
			}
			if writes && o.shared {
				s.eachRef(words[:1], g.m.share)
			}
			if g.m.Watch != nil {
				thing := Thing{Kind: Atomic, Name: g.m.nameOf(at, nil), Value: g.m.show(s, words[:1])}
				g.m.tell(g, Event{Action: action, Thing: thing, Value: thing.Value, Failed: action == Changes && !writes})
			}
			return outcome
		}
		return method{action: action, thing: Atomic, do: do}.native(c, result)
	}
}

func exchangeValue(_ number, old Word, args []Word) (Word, Word, bool) { return args[0], old, true }

var atomicNatives = map[string]native{
	"sync/atomic.store":   atomically(Stores, exchangeValue),
	"sync/atomic.replace": atomically(Stores, exchangeValue),
	"sync/atomic.swap":    atomically(Changes, exchangeValue),
	"sync/atomic.load": atomically(Loads, func(_ number, old Word, _ []Word) (Word, Word, bool) {
		return old, old, false
	}),
	"sync/atomic.compareAndSwap": atomically(Changes, func(_ number, old Word, args []Word) (Word, Word, bool) {
		return args[1], truth(old == args[0]), old == args[0]
	}),
	"sync/atomic.add": atomically(Changes, func(n number, old Word, args []Word) (Word, Word, bool) {
		return n.wrap(old + args[0]), n.wrap(old + args[0]), true
	}),
	"sync/atomic.and": atomically(Changes, func(_ number, old Word, args []Word) (Word, Word, bool) {
		return old & args[0], old, true
	}),
	"sync/atomic.or": atomically(Changes, func(_ number, old Word, args []Word) (Word, Word, bool) {
		return old | args[0], old, true
	}),
}
