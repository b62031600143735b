package machine

import (
	"go/constant"
	"go/types"

	"golang.org/x/tools/go/ssa"
)

// A reg is the place of a word in a frame.
type reg int

// A span is the registers of one value.
type span struct{ from, to reg }

func (g *goroutine) in(s span) []Word { return g.r[s.from:s.to] }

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
