package machine

import (
	"fmt"
	"go/types"

	"golang.org/x/tools/go/ssa"
)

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
