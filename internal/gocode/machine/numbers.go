package machine

import (
	"cmp"
	"go/token"
	"go/types"
	"math"
	"slices"

	"golang.org/x/tools/go/ssa"
)

var sizes = types.SizesFor("gc", "amd64")

func truth(b bool) Word {
	if b {
		return 1
	}
	return 0
}

func asFloat(w Word) float64 { return math.Float64frombits(uint64(w)) }

// A number is a numeric type.
type number struct {
	spare    uint // bits of a word that it does not use
	isSigned bool
}

func numberOf(t types.Type) number {
	return number{spare: uint(64 - 8*sizes.Sizeof(types.Default(t))), isSigned: !is(t, types.IsUnsigned)}
}

// wrap brings a whole number into the type's range.
func (n number) wrap(w Word) Word {
	if n.isSigned {
		return Word(int64(w<<n.spare) >> n.spare)
	}
	return w << n.spare >> n.spare
}

// float rounds a number to the type's precision.
func (n number) float(f float64) Word {
	if n.spare > 0 {
		f = float64(float32(f))
	}
	return Word(math.Float64bits(f))
}

func (c *compiler) binary(v *ssa.BinOp) func(*goroutine) {
	if v.Op == token.EQL || v.Op == token.NEQ {
		return c.equality(v)
	}
	result, x, y := c.reg(v), c.reg(v.X), c.reg(v.Y)
	var operate func(a, b Word) Word
	switch t := v.X.Type(); {
	case v.Op == token.LSS || v.Op == token.LEQ || v.Op == token.GTR || v.Op == token.GEQ:
		operate = c.ordering(v.Op, t)
	case is(t, types.IsString):
		operate = c.concatenate
	case is(t, types.IsFloat):
		operate = floatOperation(v.Op, numberOf(t))
	case v.Op == token.SHL || v.Op == token.SHR:
		operate = shift(v.Op, numberOf(t), numberOf(v.Y.Type()))
	default:
		operate = wholeOperation(v.Op, numberOf(t))
	}
	if is(v.X.Type(), types.IsString) {
		return func(g *goroutine) {
			g.m.spend(len(c.texts[g.r[x]]) + len(c.texts[g.r[y]]))
			g.r[result] = operate(g.r[x], g.r[y])
		}
	}
	return func(g *goroutine) { g.r[result] = operate(g.r[x], g.r[y]) }
}

func (p *Program) concatenate(a, b Word) Word {
	p.makeRoomForText(len(p.texts[a]) + len(p.texts[b]))
	return p.text(p.texts[a] + p.texts[b])
}

func (c *compiler) equality(v *ssa.BinOp) func(*goroutine) {
	result, x, y, s := c.reg(v), c.span(v.X), c.span(v.Y), c.shapeOf(v.X.Type())
	wanted := v.Op == token.EQL
	switch v.X.Type().Underlying().(type) {
	case *types.Array, *types.Struct, *types.Interface:
	default:
		if !is(s.typ, types.IsFloat) { // a slice or a function is compared only with nil, and its first word tells
			return func(g *goroutine) { g.r[result] = truth((g.r[x.from] == g.r[y.from]) == wanted) }
		}
	}
	return func(g *goroutine) { g.r[result] = truth(g.m.equal(s, g.in(x), g.in(y)) == wanted) }
}

func (p *Program) ordering(op token.Token, t types.Type) func(a, b Word) Word {
	switch {
	case is(t, types.IsString):
		return ordered(op, func(w Word) string { return p.texts[w] })
	case is(t, types.IsFloat):
		return ordered(op, asFloat)
	case is(t, types.IsUnsigned):
		return ordered(op, func(w Word) Word { return w })
	default:
		return ordered(op, func(w Word) int64 { return int64(w) })
	}
}

func ordered[T cmp.Ordered](op token.Token, value func(Word) T) func(a, b Word) Word {
	switch op {
	case token.LSS:
		return func(a, b Word) Word { return truth(value(a) < value(b)) }
	case token.LEQ:
		return func(a, b Word) Word { return truth(value(a) <= value(b)) }
	case token.GTR:
		return func(a, b Word) Word { return truth(value(a) > value(b)) }
	default:
		return func(a, b Word) Word { return truth(value(a) >= value(b)) }
	}
}

func floatOperation(op token.Token, n number) func(a, b Word) Word {
	switch op {
	case token.ADD:
		return func(a, b Word) Word { return n.float(asFloat(a) + asFloat(b)) }
	case token.SUB:
		return func(a, b Word) Word { return n.float(asFloat(a) - asFloat(b)) }
	case token.MUL:
		return func(a, b Word) Word { return n.float(asFloat(a) * asFloat(b)) }
	default:
		return func(a, b Word) Word { return n.float(asFloat(a) / asFloat(b)) }
	}
}

func wholeOperation(op token.Token, n number) func(a, b Word) Word {
	switch op {
	case token.ADD:
		return func(a, b Word) Word { return n.wrap(a + b) }
	case token.SUB:
		return func(a, b Word) Word { return n.wrap(a - b) }
	case token.MUL:
		return func(a, b Word) Word { return n.wrap(a * b) }
	case token.AND:
		return func(a, b Word) Word { return a & b }
	case token.OR:
		return func(a, b Word) Word { return a | b }
	case token.XOR:
		return func(a, b Word) Word { return a ^ b }
	case token.AND_NOT:
		return func(a, b Word) Word { return a &^ b }
	case token.QUO:
		return func(a, b Word) Word { return n.wrap(n.quotient(a, b)) }
	default:
		return func(a, b Word) Word { return a - n.quotient(a, b)*b }
	}
}

func (n number) quotient(a, b Word) Word {
	if b == 0 {
		throw("integer divide by zero")
	}
	if n.isSigned {
		return Word(int64(a) / int64(b))
	}
	return a / b
}

func shift(op token.Token, n, count number) func(a, by Word) Word {
	return func(a, by Word) Word {
		if count.isSigned && int64(by) < 0 {
			throw("negative shift amount")
		}
		switch {
		case op == token.SHL:
			return n.wrap(a << by)
		case n.isSigned:
			return Word(int64(a) >> by)
		default:
			return a >> by
		}
	}
}

func (c *compiler) unary(v *ssa.UnOp) instruction {
	switch v.Op {
	case token.MUL:
		return c.load(v)
	case token.ARROW:
		return c.receive(v)
	}
	result, x, n := c.reg(v), c.reg(v.X), numberOf(v.Type())
	switch {
	case v.Op == token.NOT:
		return plain(func(g *goroutine) { g.r[result] = 1 - g.r[x] })
	case v.Op == token.XOR:
		return plain(func(g *goroutine) { g.r[result] = n.wrap(^g.r[x]) })
	case is(v.Type(), types.IsFloat):
		return plain(func(g *goroutine) { g.r[result] = n.float(-asFloat(g.r[x])) })
	default:
		return plain(func(g *goroutine) { g.r[result] = n.wrap(-g.r[x]) })
	}
}

func (c *compiler) convert(v *ssa.Convert) func(*goroutine) {
	from, to := v.X.Type(), v.Type()
	result, x := c.reg(v), c.reg(v.X)
	switch {
	case is(from, types.IsNumeric) && is(to, types.IsNumeric):
		change := numericConversion(from, to)
		return func(g *goroutine) { g.r[result] = change(g.r[x]) }
	case is(from, types.IsInteger):
		return func(g *goroutine) { g.r[result] = c.text(string(asRune(g.r[x]))) }
	case is(from, types.IsString) && !is(to, types.IsString):
		return c.stringToSlice(v)
	case !is(from, types.IsString) && is(to, types.IsString):
		return func(g *goroutine) { g.r[result] = c.text(wordsAsText(g.elements(g.r[x:], 1), isBytes(from))) }
	default:
		return c.part(v, v.X, 0)
	}
}

func asRune(w Word) rune {
	if w > math.MaxInt32 {
		return -1
	}
	return rune(w)
}

func isBytes(slice types.Type) bool { return is(element(slice), types.IsUnsigned) }

func wordsAsText(words []Word, areBytes bool) string {
	var text []byte
	for _, w := range words {
		if areBytes {
			text = append(text, byte(w))
		} else {
			text = append(text, string(asRune(w))...)
		}
	}
	return string(text)
}

func textAsWords(text string, areBytes bool) []Word {
	if len(text) > mostWords {
		panic(TooMuchMemory)
	}
	var words []Word
	if areBytes {
		for _, b := range []byte(text) {
			words = append(words, Word(b))
		}
		return words
	}
	for _, r := range text {
		words = append(words, Word(r))
	}
	return slices.Clip(words)
}

func (c *compiler) stringToSlice(v *ssa.Convert) func(*goroutine) {
	result, x, areBytes := c.span(v), c.reg(v.X), isBytes(v.Type())
	s := c.namedSite(c.shapeOf(element(v.Type())), v.Pos())
	return func(g *goroutine) {
		words := textAsWords(c.texts[g.r[x]], areBytes)
		copy(g.in(result), g.m.newSlice(s, words, len(words)))
	}
}

func numericConversion(fromType, toType types.Type) func(Word) Word {
	from, to := numberOf(fromType), numberOf(toType)
	switch fromFloat, toFloat := is(fromType, types.IsFloat), is(toType, types.IsFloat); {
	case fromFloat && toFloat:
		return func(w Word) Word { return to.float(asFloat(w)) }
	case fromFloat && !to.isSigned && to.spare == 0:
		return func(w Word) Word { return Word(asFloat(w)) }
	case fromFloat:
		return func(w Word) Word { return to.wrap(Word(int64(asFloat(w)))) }
	case toFloat && from.isSigned:
		return func(w Word) Word { return roundOnce(int64(w), to) }
	case toFloat:
		return func(w Word) Word { return roundOnce(uint64(w), to) }
	default:
		return to.wrap
	}
}

func roundOnce[T int64 | uint64](whole T, to number) Word {
	if to.spare > 0 {
		return to.float(float64(float32(whole)))
	}
	return to.float(float64(whole))
}
