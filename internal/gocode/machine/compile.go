package machine

import (
	"fmt"
	"go/constant"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// A reg is the place of a word in a frame.
type reg int

// A span is the registers of one value.
type span struct{ from, to reg }

func (g *goroutine) in(s span) []Word { return g.r[s.from:s.to] }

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

// A compiler compiles one function.
type compiler struct {
	*Program
	fn     *function
	spans  map[ssa.Value]span
	starts []int // of each block, in the code
	line   int
}

func (p *Program) newCompiler(fn *function) *compiler {
	return &compiler{Program: p, fn: fn, spans: map[ssa.Value]span{}}
}

func (p *Program) compile(fn *function) {
	c := p.newCompiler(fn)
	fn.initial = nil // an earlier try may have met a limit
	if native := nativeFor(fn.source); native != nil {
		c.compileNative(native)
		return
	}
	for _, param := range fn.source.Params {
		c.span(param)
	}
	fn.captured.from = reg(len(fn.initial))
	for _, free := range fn.source.FreeVars {
		c.span(free)
	}
	fn.captured.to = reg(len(fn.initial))
	c.starts = make([]int, len(fn.source.Blocks))
	c.line = p.source.Line(fn.source.Pos())
	var code []instruction
	var sources []ssa.Instruction
	for _, block := range fn.source.Blocks {
		c.starts[block.Index] = len(code)
		for i, in := range block.Instrs {
			if _, isPhi := in.(*ssa.Phi); !isPhi {
				c.findLine(block.Instrs[i:])
				code = append(code, c.instruction(in))
				sources = append(sources, in)
			}
		}
	}
	fn.resume = len(code)
	fn.code = append(code, c.runDefers(), c.afterRecovery())
	fn.live = c.liveness(sources)
}

// parameters returns the types of a function's, with its receiver first.
func parameters(fn *ssa.Function) []types.Type {
	var all []types.Type
	if receiver := fn.Signature.Recv(); receiver != nil {
		all = append(all, receiver.Type())
	}
	for param := range fn.Signature.Params().Variables() {
		all = append(all, param.Type())
	}
	return all
}

// findLine goes to the line of the first of some instructions that has one.
func (c *compiler) findLine(rest []ssa.Instruction) {
	const near = 8
	for _, in := range rest[:min(len(rest), near)] {
		if in.Pos().IsValid() {
			c.line = c.source.Line(in.Pos())
			return
		}
	}
}

func (c *compiler) reserve(words int) span {
	from := len(c.fn.initial)
	if from+words > mostWords {
		panic(TooMuchMemory)
	}
	c.fn.initial = append(c.fn.initial, make([]Word, words)...)
	return span{reg(from), reg(from + words)}
}

// shapeOfValue is shapeOf for a value's type, but for the iterators, which SSA leaves to us.
func (c *compiler) shapeOfValue(v ssa.Value) *shape {
	iterator, isIterator := v.(*ssa.Range)
	switch {
	case !isIterator:
		return c.shapeOf(v.Type())
	case is(iterator.X.Type(), types.IsString):
		return c.tupleOf(iterator.X.Type(), types.Typ[types.Int])
	default:
		return c.tupleOf(iterator.X.Type(), iterator.X.Type(), iterator.X.Type())
	}
}

// span returns a value's registers.
func (c *compiler) span(v ssa.Value) span {
	s, known := c.spans[v]
	if known {
		return s
	}
	s = c.reserve(c.shapeOfValue(v).size())
	c.spans[v] = s
	switch v := v.(type) {
	case *ssa.Const:
		if v.Value != nil {
			c.fn.initial[s.from] = c.constant(v)
		}
	case *ssa.Global:
		c.fn.initial[s.from] = c.globalAt[v]
	case *ssa.Function:
		c.fn.initial[s.from] = c.function(v).id
	}
	return s
}

// reg returns a value's first register.
func (c *compiler) reg(v ssa.Value) reg { return c.span(v).from }

func (c *compiler) constant(v *ssa.Const) Word {
	switch t := v.Type(); {
	case is(t, types.IsBoolean):
		return truth(constant.BoolVal(v.Value))
	case is(t, types.IsString) && v.Value.Kind() == constant.String:
		return c.text(constant.StringVal(v.Value))
	case is(t, types.IsString):
		return c.text(string(rune(v.Int64())))
	case is(t, types.IsFloat):
		return numberOf(t).float(v.Float64())
	case is(t, types.IsUnsigned):
		return Word(v.Uint64())
	default:
		return Word(v.Int64())
	}
}

func (c *compiler) instruction(source ssa.Instruction) instruction {
	in := c.translate(source)
	in.line = c.line
	switch source.(type) {
	case *ssa.Store, *ssa.MapUpdate:
		in.writes = true
	}
	in.mayBegin = in.mayBegin || in.op != nil || in.repeats
	return in
}

func plain(run func(*goroutine)) instruction { return instruction{run: run} }

// touching returns an instruction that reads or writes at the address in a register.
func touching(at reg, run func(*goroutine)) instruction {
	return instruction{run: run, mayBegin: true, touches: at}
}

func (c *compiler) translate(in ssa.Instruction) instruction {
	if v, isValue := in.(ssa.Value); isValue && c.isOnlyCounted(v) {
		return plain(func(*goroutine) {})
	}
	switch in := in.(type) {
	case *ssa.Jump:
		return c.jump(in)
	case *ssa.If:
		return c.branch(in)
	case *ssa.Call:
		return c.call(&in.Call, c.span(in))
	case *ssa.Return:
		return c.ret(in)
	case *ssa.Go:
		return c.goStatement(in)
	case *ssa.Defer:
		return c.deferStatement(in)
	case *ssa.RunDefers:
		return c.runDefers()
	case *ssa.Panic:
		return c.panicOf(in.X)
	case *ssa.Send:
		return c.send(in)
	case *ssa.Select:
		return c.selectStatement(in)
	case *ssa.Store:
		return c.store(in)
	case *ssa.MapUpdate:
		return c.mapUpdate(in)
	case *ssa.UnOp:
		return c.unary(in)
	case *ssa.Lookup:
		return c.lookup(in)
	case *ssa.Range:
		return c.rangeStatement(in)
	case *ssa.Next:
		return c.next(in)
	default:
		return plain(c.expression(in.(ssa.Value)))
	}
}

// expression compiles what only makes a value from others.
func (c *compiler) expression(v ssa.Value) func(*goroutine) {
	switch v := v.(type) {
	case *ssa.BinOp:
		return c.binary(v)
	case *ssa.Convert:
		return c.convert(v)
	case *ssa.ChangeType:
		return c.part(v, v.X, 0)
	case *ssa.ChangeInterface:
		return c.part(v, v.X, 0)
	case *ssa.Field:
		return c.part(v, v.X, c.fieldOffset(v.X.Type(), v.Field))
	case *ssa.Extract:
		return c.extract(v)
	case *ssa.FieldAddr:
		return c.fieldAddress(v)
	case *ssa.Index:
		return c.index(v)
	case *ssa.IndexAddr:
		return c.indexAddress(v)
	case *ssa.Slice:
		return c.slice(v)
	case *ssa.SliceToArrayPointer:
		return c.sliceToArray(v)
	case *ssa.Alloc:
		return c.alloc(v)
	case *ssa.MakeSlice:
		return c.makeSlice(v)
	case *ssa.MakeMap:
		return c.makeMap(v)
	case *ssa.MakeChan:
		return c.makeChan(v)
	case *ssa.MakeClosure:
		return c.makeClosure(v)
	case *ssa.MakeInterface:
		return c.makeInterface(v)
	case *ssa.TypeAssert:
		return c.typeAssert(v)
	default:
		panic(fmt.Sprintf("no code for %T", v))
	}
}

// edge returns what goes from the end of one block to the start of its next with some index.
func (c *compiler) edge(from *ssa.BasicBlock, next int) func(*goroutine) {
	to := from.Succs[next]
	way := slices.Index(to.Preds, from)
	if next == 1 && from.Succs[0] == to { // both branches lead there
		way += 1 + slices.Index(to.Preds[way+1:], from)
	}
	var sources, targets []span
	for _, in := range to.Instrs {
		if phi, isPhi := in.(*ssa.Phi); isPhi {
			sources = append(sources, c.span(phi.Edges[way]))
			targets = append(targets, c.span(phi))
		}
	}
	starts := c.starts
	return func(g *goroutine) {
		g.top().pc = starts[to.Index]
		if len(sources) > 0 {
			values := g.gather(sources) // all are read before any is written
			for _, target := range targets {
				values = values[copy(g.in(target), values):]
			}
		}
	}
}

// gather returns some values one after another. They hold until it is next called.
func (g *goroutine) gather(spans []span) []Word {
	values := g.m.scratch[:0]
	for _, s := range spans {
		values = append(values, g.in(s)...)
	}
	g.m.scratch = values
	return values
}

func (c *compiler) spansOf(values []ssa.Value) []span {
	var spans []span
	for _, v := range values {
		spans = append(spans, c.span(v))
	}
	return spans
}

// goesBack reports whether a block can jump to one that is not later. Every loop has such a block.
func goesBack(from *ssa.BasicBlock) bool {
	return slices.ContainsFunc(from.Succs, func(to *ssa.BasicBlock) bool { return to.Index <= from.Index })
}

func (c *compiler) jump(in *ssa.Jump) instruction {
	return instruction{run: c.edge(in.Block(), 0), repeats: goesBack(in.Block())}
}

func (c *compiler) branch(in *ssa.If) instruction {
	condition, then, otherwise := c.reg(in.Cond), c.edge(in.Block(), 0), c.edge(in.Block(), 1)
	return instruction{repeats: goesBack(in.Block()), run: func(g *goroutine) {
		if g.r[condition] != 0 {
			then(g)
		} else {
			otherwise(g)
		}
	}}
}
