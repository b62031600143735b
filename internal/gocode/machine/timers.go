package machine

import "slices"

// dropAbandonedTimers ends them, as Go's collector does. Otherwise a loop that calls time.After would
// never come to the same state twice. They have no options, so no schedule changes.
func (m *Machine) dropAbandonedTimers() { m.goroutines = m.withoutAbandonedTimers() }

// withoutAbandonedTimers returns the goroutines, but for the timers that nobody can ever receive from or stop.
func (m *Machine) withoutAbandonedTimers() []*goroutine {
	if !slices.ContainsFunc(m.goroutines, (*goroutine).waitsForAnother) {
		return m.goroutines
	}
	reached := m.reach(func(g *goroutine) bool { return !g.waitsForAnother() })
	return slices.DeleteFunc(slices.Clone(m.goroutines), func(g *goroutine) bool {
		isReached := func(one exchangeCase) bool { return reached[g.r[one.channel].id()] }
		return g.waitsForAnother() && !slices.ContainsFunc(g.next().op.exchange.cases, isReached)
	})
}

// isAlone reports whether a goroutine is main, and no other is left. Abandoned timers do not count: a search
// drops them sooner than the replay of its schedule does, and the two must come to the same choices.
func (g *goroutine) isAlone() bool {
	main, others := g.m.goroutines[0], g.m.goroutines[1:]
	if g != main {
		return false
	}
	for _, other := range others {
		if !other.waitsForAnother() {
			return false
		}
	}
	return len(g.m.withoutAbandonedTimers()) == 1
}

// waitsForAnother reports whether a goroutine is a timer that can go on only by an unbuffered exchange.
func (g *goroutine) waitsForAnother() bool {
	if !g.isTimer || !g.isAtExchange() {
		return false
	}
	isBuffered := func(one exchangeCase) bool { return g.m.object(g.r[one.channel]).words[capacityWord] > 0 }
	return !slices.ContainsFunc(g.next().op.exchange.cases, isBuffered)
}
