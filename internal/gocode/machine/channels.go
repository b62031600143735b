package machine

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// A channel's object has this header, and then the values in its buffer.
const (
	capacityWord = iota
	countWord
	closedWord
	unorderedWord // it is the library's own, and passes no clock on
	channelHeader
)

// A channel posts the clock of its close at closeClock. After that comes one for each slot of its buffer: first
// the senders' of the values in it, and then the receivers' who have made room, in the order of its use.
const (
	closeClock = iota
	firstSlot
)

func (c *compiler) makeChan(v *ssa.MakeChan) func(*goroutine) {
	result, capacity := c.reg(v), c.reg(v.Size)
	s := c.namedSite(c.shapeOf(element(v.Type())), v.Pos())
	s.header, s.whole, s.typ = channelHeader, true, v.Type()
	return func(g *goroutine) {
		if !fits(g.r[capacity], s.unit.typ) {
			panic(thrown("makechan: size out of range"))
		}
		g.r[result] = g.m.keep(s, []Word{g.r[capacity], 0, 0, 0})
	}
}

// An exchange is a select. A lone send or receive is one with a single case.
type exchange struct {
	cases      []exchangeCase
	hasDefault bool
	result     span
	index, ok  reg // among the result's, or noReg
}

type exchangeCase struct {
	isSend  bool
	channel reg
	value   span // that is sent, or where one is received
	line    int
}

const (
	noReg         = -1
	defaultBranch = -1
)

func (e *exchange) instruction() instruction {
	op := &operation{action: Selects, options: e.options, local: e.isLocal, exchange: e}
	return instruction{op: op, run: e.step}
}

func (c *compiler) send(in *ssa.Send) instruction {
	only := exchangeCase{isSend: true, channel: c.reg(in.Chan), value: c.span(in.X), line: c.line}
	return (&exchange{cases: []exchangeCase{only}, index: noReg, ok: noReg}).instruction()
}

func (c *compiler) receive(v *ssa.UnOp) instruction {
	e := &exchange{result: c.span(v), index: noReg, ok: noReg}
	only := exchangeCase{channel: c.reg(v.X), value: e.result, line: c.line}
	if v.CommaOk {
		only.value.to--
		e.ok = only.value.to
	}
	e.cases = []exchangeCase{only}
	return e.instruction()
}

func (c *compiler) selectStatement(v *ssa.Select) instruction {
	result := c.span(v)
	e := &exchange{hasDefault: !v.Blocking, result: result, index: result.from, ok: result.from + 1}
	next := result.from + 2
	for _, state := range v.States {
		one := exchangeCase{isSend: state.Dir == types.SendOnly, channel: c.reg(state.Chan), line: c.source.Line(state.Pos)}
		if one.isSend {
			one.value = c.span(state.Send)
		} else {
			one.value = span{next, next + reg(c.sizeOf(element(state.Chan.Type())))}
			next = one.value.to
		}
		e.cases = append(e.cases, one)
	}
	return e.instruction()
}

// options lists an unbuffered exchange under its sender. A goroutine that stands at its operation may not
// quite have got there, so it never keeps a select from its default.
func (e *exchange) options(g *goroutine) {
	m := g.m
	anyReady := false
	for branch, one := range e.cases {
		at := g.r[one.channel]
		if at == 0 {
			continue
		}
		header := m.object(at).words
		hasRoom, hasValue := header[countWord] < header[capacityWord], header[countWord] > 0
		switch {
		case header[closedWord] != 0, one.isSend && hasRoom, !one.isSend && hasValue:
			m.options = append(m.options, Option{branch: branch})
			anyReady = true
		case one.isSend && header[capacityWord] == 0:
			e.addReceivers(g, branch, at)
		}
	}
	if e.hasDefault && !anyReady {
		m.options = append(m.options, Option{branch: defaultBranch})
	}
}

func (e *exchange) addReceivers(sender *goroutine, branch int, at Word) {
	m := sender.m
	for _, r := range m.waitingReceivers() {
		if r.channel != at || m.goroutines[r.who] == sender || r.hasDefault && e.hasDefault {
			continue
		}
		m.options = append(m.options, Option{branch: branch, partner: r.who + 1, partnerBranch: r.branch})
	}
}

// isLocal holds if every channel is nil, the goroutine's own, or closed and empty and only received from.
func (e *exchange) isLocal(g *goroutine) bool {
	for _, one := range e.cases {
		at := g.r[one.channel]
		if !g.m.isShared(at) {
			continue
		}
		if header := g.m.object(at).words; one.isSend || header[closedWord] == 0 || header[countWord] > 0 {
			return false
		}
	}
	return true
}

// finish fills in which case was taken.
func (e *exchange) finish(g *goroutine, branch int, received []Word, ok bool) {
	clear(g.in(e.result))
	if e.index != noReg {
		g.r[e.index] = Word(branch)
	}
	if ok {
		copy(g.in(e.cases[branch].value), received)
	}
	if e.ok != noReg {
		g.r[e.ok] = truth(ok)
	}
}

func (e *exchange) step(g *goroutine) {
	chosen := g.m.chosen
	switch {
	case chosen.branch == defaultBranch:
		g.m.tell(g, Event{Action: Defaults})
		e.finish(g, defaultBranch, nil, false)
	case e.cases[chosen.branch].isSend:
		e.send(g, chosen)
	default:
		e.receive(g, chosen.branch)
	}
}

func (e *exchange) send(g *goroutine, chosen Option) {
	m, one := g.m, e.cases[chosen.branch]
	at, value := g.r[one.channel], g.in(one.value)
	o := m.object(at)
	if o.shared {
		g.access(at, 1, Sends)
		o.site.unit.eachRef(value, m.share)
	}
	if o.words[closedWord] != 0 {
		panic(thrown("send on closed channel"))
	}
	event := Event{Action: Sends, Line: one.line, Other: Nobody}
	if chosen.partner > 0 {
		receiver := m.goroutines[chosen.partner-1]
		theirs := receiver.next().op.exchange
		theirs.finish(receiver, chosen.partnerBranch, value, true)
		receiver.top().pc++
		mine := g.release()
		g.acquire(receiver.release())
		receiver.acquire(mine)
		event.Other = receiver.number
	} else {
		m.grow(len(value))
		g.swapClock(o, firstSlot+int(o.words[countWord]))
		o.words = append(o.words, value...)
		o.words[countWord]++
	}
	g.tellOfChannel(event, at, value)
	e.finish(g, chosen.branch, nil, false)
}

// swapClock takes the clock of a channel's slot, and leaves the goroutine's own there.
func (g *goroutine) swapClock(o *object, slot int) {
	if o.words[unorderedWord] == 0 {
		theirs := o.clockAt(slot)
		o.post(slot, g.release())
		g.acquire(theirs)
	}
}

func (e *exchange) receive(g *goroutine, branch int) {
	at := g.r[e.cases[branch].channel]
	o := g.m.object(at)
	event := Event{Action: Receives, Line: e.cases[branch].line, Other: Nobody}
	if o.words[countWord] == 0 {
		g.acquire(o.clockAt(closeClock))
		event.Action = FindsClosed
		g.tellOfChannel(event, at, nil)
		e.finish(g, branch, nil, false)
		return
	}
	end := channelHeader + o.site.unit.words
	e.finish(g, branch, o.words[channelHeader:end], true)
	g.m.spend(len(o.words))
	o.words = slices.Delete(o.words, channelHeader, end)
	o.words[countWord]--
	g.swapClock(o, firstSlot)
	o.rotateSlots()
	g.tellOfChannel(event, at, g.in(e.cases[branch].value))
}

// rotateSlots makes the first slot of a channel's buffer the last.
func (o *object) rotateSlots() {
	first := o.clockAt(firstSlot)
	o.clocks = slices.DeleteFunc(o.clocks, func(p posted) bool { return p.place == firstSlot })
	for i := range o.clocks {
		if o.clocks[i].place > firstSlot {
			o.clocks[i].place--
		}
	}
	o.post(firstSlot+int(o.words[capacityWord])-1, first)
}

func (c *compiler) closeCall(v ssa.Value) instruction {
	x := c.reg(v)
	op := &operation{action: Closes, target: x, thing: Channel}
	op.local = func(g *goroutine) bool { return closeIsUnseen(g) || !g.m.isShared(g.r[x]) }
	return instruction{op: op, run: func(g *goroutine) {
		at := g.r[x]
		if at == 0 {
			panic(thrown("close of nil channel"))
		}
		o := g.m.object(at)
		if o.words[closedWord] != 0 {
			panic(thrown("close of closed channel"))
		}
		o.words[closedWord] = 1
		g.tellOfChannel(Event{Action: Closes}, at, nil)
		if o.shared {
			g.access(at, 1, Closes)
		}
		o.post(closeClock, g.release())
	}}
}

func channelLength(x reg, isCapacity bool, result reg) instruction {
	word := countWord
	if isCapacity {
		word = capacityWord
	}
	in := plain(func(g *goroutine) {
		g.r[result] = 0
		if g.r[x] != 0 {
			g.r[result] = g.m.object(g.r[x]).words[word]
			g.tellOfChannel(Event{Action: Measures}, g.r[x], nil)
		}
	})
	if !isCapacity {
		in.op = &operation{action: Measures, target: x, thing: Channel}
		in.op.local = func(g *goroutine) bool { return !g.m.isShared(g.r[x]) }
	}
	return in
}
