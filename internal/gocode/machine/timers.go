package machine

import "slices"

// dropAbandonedTimers ends the timers that nobody can ever receive from or stop, as Go's collector does. Otherwise a
// loop that calls time.After would never come to the same state twice. They have no options, so no schedule changes.
func (m *Machine) dropAbandonedTimers() {
	if !slices.ContainsFunc(m.goroutines, (*goroutine).waitsForAnother) {
		return
	}
	reached := m.reach(func(g *goroutine) bool { return !g.waitsForAnother() })
	m.goroutines = slices.DeleteFunc(m.goroutines, func(g *goroutine) bool {
		isReached := func(one exchangeCase) bool { return reached[g.r[one.channel].id()] }
		return g.waitsForAnother() && !slices.ContainsFunc(g.next().op.exchange.cases, isReached)
	})
}

// waitsForAnother reports whether a goroutine is a timer that can go on only by an unbuffered exchange.
func (g *goroutine) waitsForAnother() bool {
	if !g.isTimer || !g.isAtExchange() {
		return false
	}
	isBuffered := func(one exchangeCase) bool { return g.m.object(g.r[one.channel]).words[capacityWord] > 0 }
	return !slices.ContainsFunc(g.next().op.exchange.cases, isBuffered)
}
