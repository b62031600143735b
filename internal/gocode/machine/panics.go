package machine

import (
	"go/types"

	"golang.org/x/tools/go/ssa"
)

// A deferred call is an object: the address of the one before it, a thunk's id, and then the operands.
const deferredHeader = 2

var anAddress = types.NewPointer(types.Typ[types.Int])

// deferStack returns the address of the word that leads to the top frame's deferred calls.
func (g *goroutine) deferStack(s *site) Word {
	if g.top().defers == 0 {
		g.top().defers = g.m.allocate(s, 1)
	}
	return g.top().defers
}

func (c *compiler) deferStatement(in *ssa.Defer) instruction {
	t := c.thunk(&in.Call)
	stackSite := c.newSite(c.shapeOf(anAddress))
	callSite := c.newSite(c.tupleOf(anAddress, types.Typ[types.Int], t.shape.typ))
	stackOf := func(g *goroutine) Word { return g.deferStack(stackSite) }
	if in.DeferStack != nil { // the body of a range over a function defers for the function around it
		outer := c.reg(in.DeferStack)
		stackOf = func(g *goroutine) Word { return g.r[outer] }
	}
	return plain(func(g *goroutine) {
		t.check(g)
		stack := g.m.object(stackOf(g))
		call := g.m.allocate(callSite, deferredHeader+t.shape.words)
		words := g.m.object(call).words
		words[0], words[1] = stack.words[0], t.id
		copy(words[deferredHeader:], g.gather(t.operands))
		stack.words[0] = call
	})
}

// beginDeferred begins the top frame's last deferred call, and reports whether there was one.
func (g *goroutine) beginDeferred() bool {
	if g.top().defers == 0 {
		return false
	}
	last := &g.m.object(g.top().defers).words[0]
	if *last == 0 {
		return false
	}
	call := g.m.object(*last).words
	*last = call[0]
	g.push(g.m.program.functions[call[1]])
	copy(g.r, call[deferredHeader:])
	return true
}

// interruptForDeferred is beginDeferred for an instruction that is to be carried out again afterwards.
func (g *goroutine) interruptForDeferred() bool {
	begun := g.beginDeferred()
	if begun {
		g.frames[len(g.frames)-2].pc--
	}
	return begun
}

func (c *compiler) runDefers() instruction {
	return instruction{line: c.line, run: func(g *goroutine) { g.interruptForDeferred() }}
}

// afterRecovery returns from a function whose panic has been recovered from.
func (c *compiler) afterRecovery() instruction {
	if block := c.fn.source.Recover; block != nil {
		start := c.starts[block.Index]
		return instruction{line: c.line, run: func(g *goroutine) { g.top().pc = start }}
	}
	words := c.sizeOf(c.fn.source.Signature.Results())
	return instruction{line: c.line, run: func(g *goroutine) { g.leave(make([]Word, words)) }}
}

// panicking is a panic whose deferred calls are being made.
type panicking struct {
	value     iface
	line      int
	recovered bool
}

func (c *compiler) panicOf(value ssa.Value) instruction {
	x := c.span(value)
	return plain(func(g *goroutine) {
		if g.r[x.from] == 0 {
			panic(thrown("panic called with nil argument (obsolete and use runtime.PanicNilError)"))
		}
		g.panicWith(iface(g.in(x)))
	})
}

func (g *goroutine) panicWith(value iface) {
	g.m.tell(g, Event{Action: Panics})
	g.unwind(&panicking{value: value, line: g.line()})
}

// unwind drops frames until one has a deferred call, and begins that. An earlier panic goes with its frame.
func (g *goroutine) unwind(p *panicking) {
	for ; len(g.frames) > 0; g.pop() {
		if g.beginDeferred() {
			deferrer := &g.frames[len(g.frames)-2]
			deferrer.pc = deferrer.fn.resume
			g.top().panic = p
			return
		}
	}
	g.push(g.m.program.function(g.m.program.source.Runtime.Func("die")))
	copy(g.r, p.value[:])
	g.top().panic = p
}

// recover stops the panic for which the calling function itself was deferred, and returns its value.
func (g *goroutine) recover() iface {
	caller := len(g.frames) - 1
	if f := g.frames[caller]; f.fn.isThunk && f.panic == nil { // defer recover()
		caller--
	}
	if caller < 0 || g.frames[caller].fn.isThunk {
		return iface{}
	}
	for i := caller - 1; i >= 0; i-- {
		f := g.frames[i]
		switch {
		case f.fn.isThunk && f.panic != nil && !f.panic.recovered:
			f.panic.recovered = true
			return f.panic.value
		case f.fn.isThunk || !f.fn.isWrapper():
			return iface{}
		}
	}
	return iface{}
}

// isWrapper reports whether a function only passes a call on, as for a promoted or bound method.
func (fn *function) isWrapper() bool { return fn.source != nil && fn.source.Syntax() == nil }
