package machine

import (
	"go/types"
	"slices"
	"time"

	"golang.org/x/tools/go/ssa"
)

type goroutine struct {
	m      *Machine
	frames []frame
	stack  []Word
	r      []Word // the registers of the top frame
	cond   Word   // on which it waits for a signal, or 0

	clock    clock
	lane     int
	passedOn bool // its clock, since it last left a note
	isTimer  bool

	// These are no part of a state.
	number int
	delay  time.Duration // of a timer
}

// A frame is a call that has not returned. Its pc is at the next instruction.
type frame struct {
	fn       *function
	pc, base int
	defers   Word       // a word that has the address of the last deferred call; or 0
	panic    *panicking // for which this deferred call is made, or nil
}

func (g *goroutine) top() *frame { return &g.frames[len(g.frames)-1] }

func (g *goroutine) next() *instruction {
	f := g.top()
	return &f.fn.code[f.pc]
}

// push begins a call. Its parameters are still to be filled in.
func (g *goroutine) push(fn *function) {
	if fn.code == nil {
		g.m.program.compile(fn)
	}
	if len(g.frames) == DeepestCalls || len(g.stack) > mostWords {
		panic(TooDeep)
	}
	g.frames = append(g.frames, frame{fn: fn, base: len(g.stack)})
	g.stack = append(g.stack, fn.initial...)
	g.r = g.stack[len(g.stack)-len(fn.initial):]
}

func (g *goroutine) pop() frame {
	f := *g.top()
	g.frames = g.frames[:len(g.frames)-1]
	g.stack = g.stack[:f.base]
	if len(g.frames) > 0 {
		g.r = g.stack[g.top().base:]
	}
	return f
}

// spawn adds a goroutine, which comes after all that its parent has done.
func (m *Machine) spawn(parent *goroutine) *goroutine {
	if len(m.goroutines) == MostGoroutines {
		panic(TooManyGoroutines)
	}
	g := &goroutine{m: m, lane: noLane, number: m.spawned}
	m.spawned++
	if parent != nil {
		g.clock = parent.release()
	}
	m.goroutines = append(m.goroutines, g)
	return g
}

func (c *compiler) call(call *ssa.CallCommon, result span) instruction {
	if builtin, isBuiltin := call.Value.(*ssa.Builtin); isBuiltin {
		return c.builtin(builtin, call, result)
	}
	args := c.spansOf(call.Args)
	// begin makes a frame, and returns the registers for the arguments.
	var begin func(g *goroutine) []Word
	switch callee, isStatic := call.Value.(*ssa.Function); {
	case isStatic:
		fn := c.function(callee)
		begin = func(g *goroutine) []Word {
			g.push(fn)
			return g.r
		}
	case call.IsInvoke():
		begin = c.beginMethod(c.span(call.Value), call.Method)
	default:
		begin = beginClosure(c.span(call.Value))
	}
	return instruction{result: result, repeats: true, run: func(g *goroutine) {
		clear(g.in(result)) // a state may be saved before it is filled in
		caller := g.r
		params := begin(g)
		for _, arg := range args {
			params = params[copy(params, caller[arg.from:arg.to]):]
		}
	}}
}

func beginClosure(closure span) func(*goroutine) []Word {
	return func(g *goroutine) []Word {
		id, captured := g.r[closure.from], g.r[closure.from+1]
		if id == 0 {
			throwNil()
		}
		fn := g.m.program.functions[id]
		g.push(fn)
		if captured != 0 {
			copy(g.in(fn.captured), g.m.object(captured).words)
		}
		return g.r
	}
}

func (c *compiler) beginMethod(receiver span, method *types.Func) func(*goroutine) []Word {
	id := method.Id()
	return func(g *goroutine) []Word {
		if g.r[receiver.from] == 0 {
			throwNil()
		}
		s, value := g.m.unpack(g.in(receiver))
		if s.methods[id] == nil {
			s.methods[id] = c.function(c.source.SSA.LookupMethod(s.typ, method.Pkg(), method.Name()))
		}
		g.push(s.methods[id])
		return g.r[copy(g.r, value):]
	}
}

func (c *compiler) ret(in *ssa.Return) instruction {
	results := c.spansOf(in.Results)
	return plain(func(g *goroutine) {
		// SSA leaves out the running of deferred calls, if they all come from the bodies of ranges over functions.
		if !g.interruptForDeferred() {
			g.leave(g.gather(results))
		}
	})
}

// leave returns from the top frame.
func (g *goroutine) leave(results []Word) {
	over := g.pop()
	switch {
	case over.panic != nil && !over.panic.recovered:
		g.unwind(over.panic)
	case len(g.frames) > 0 && len(results) > 0:
		caller := g.top()
		copy(g.in(caller.fn.code[caller.pc-1].result), results)
	}
}

func (c *compiler) makeClosure(v *ssa.MakeClosure) func(*goroutine) {
	result, id, bindings := c.reg(v), c.function(v.Fn.(*ssa.Function)).id, c.spansOf(v.Bindings)
	s := c.newSite(c.tupleOf(typesOf(v.Bindings)...))
	return func(g *goroutine) {
		g.r[result], g.r[result+1] = id, g.m.keep(s, g.gather(bindings))
	}
}

func typesOf(values []ssa.Value) []types.Type {
	var all []types.Type
	for _, v := range values {
		all = append(all, v.Type())
	}
	return all
}

// A thunk makes a call later, with operands that are worked out now. They are its parameters.
type thunk struct {
	*function
	operands []span // in the function that has the statement
	shape    *shape
	check    func(*goroutine)
}

func (c *compiler) thunk(call *ssa.CallCommon) thunk {
	var values []ssa.Value
	for _, v := range append([]ssa.Value{call.Value}, call.Args...) {
		single := valueSet{}
		single.add(v)
		if single[v] && !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	t := thunk{function: c.add(&function{isThunk: true}), operands: c.spansOf(values), check: func(*goroutine) {}}
	t.shape = c.tupleOf(typesOf(values)...)
	own := c.newCompiler(t.function)
	own.line = c.line
	own.spansOf(values)
	in := own.call(call, own.reserve(c.sizeOf(call.Signature().Results())))
	in.line = c.line
	in.mayBegin = in.mayBegin || in.op != nil || in.repeats
	t.code = []instruction{in, plain(func(g *goroutine) { g.leave(nil) })}
	t.live = func(pc int) []liveWord {
		if pc > 0 {
			return nil
		}
		return wordsOf(t.shape, 0)
	}
	if call.IsInvoke() {
		receiver := c.reg(call.Value)
		t.check = func(g *goroutine) {
			if g.r[receiver] == 0 {
				throwNil()
			}
		}
	}
	return t
}

func (c *compiler) goStatement(in *ssa.Go) instruction {
	t := c.thunk(&in.Call)
	callee := in.Call.StaticCallee()
	isTimer := callee != nil && callee.String() == "(time.alarm).ring"
	return plain(func(g *goroutine) {
		m := g.m
		t.check(g)
		child := m.spawn(g)
		child.isTimer = isTimer
		child.push(t.function)
		operands := child.r[:copy(child.r, g.gather(t.operands))]
		t.shape.eachRef(operands, m.share)
		for id := 1; !m.started && id <= len(m.program.globals); id++ {
			m.share(address(id, 0))
		}
		m.started = true
		m.paused = true
		m.tell(g, Event{Action: Starts, Other: child.number, StartsTimer: isTimer})
	})
}
