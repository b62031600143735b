package machine

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// part copies some of a value's words.
func (c *compiler) part(v, whole ssa.Value, offset int) func(*goroutine) {
	result, from := c.span(v), c.reg(whole)+reg(offset)
	return func(g *goroutine) { copy(g.in(result), g.r[from:]) }
}

func (c *compiler) extract(v *ssa.Extract) func(*goroutine) {
	return c.part(v, v.Tuple, c.tupleOffset(v.Tuple, v.Index))
}

func (c *compiler) tupleOffset(tuple ssa.Value, index int) (offset int) {
	for i := range index {
		offset += c.sizeOf(tuple.Type().(*types.Tuple).At(i).Type())
	}
	return offset
}

func (c *compiler) alloc(v *ssa.Alloc) func(*goroutine) {
	t, name := pointee(v.Type()), v.Comment
	if slices.Contains([]string{"complit", "new", "slicelit", "makeslice", "varargs"}, name) { // SSA's own words
		name = ""
	}
	result, s, made := c.reg(v), c.variableSite(t, name, v.Pos()), c.shapeOf(t)
	if made.words == 0 {
		return func(g *goroutine) { g.r[result] = nowhere }
	}
	return func(g *goroutine) { g.r[result] = g.m.allocate(s, made.size()) }
}

// isOnlyCounted reports whether a value only leads to an array that is ranged over for its indexes, or
// whose length is taken. Go does not evaluate that, but SSA has the instructions.
func (c *compiler) isOnlyCounted(v ssa.Value) bool {
	switch v := v.(type) {
	case *ssa.UnOp:
		if v.Op != token.MUL {
			return false
		}
	case *ssa.FieldAddr, *ssa.IndexAddr, *ssa.Field, *ssa.Index, *ssa.Lookup:
	default:
		return false
	}
	return c.source.IsOnlyCounted(v.Pos())
}

func (c *compiler) load(v *ssa.UnOp) instruction {
	result, at, s := c.span(v), c.reg(v.X), c.shapeOf(v.Type())
	return touching(at, func(g *goroutine) {
		if g.m.Watch != nil {
			g.tellAccess(Reads, g.r[at], s, nil)
		}
		g.m.spend(copy(g.in(result), g.read(g.r[at], s.words)))
	})
}

// returnsItself reports whether a store is of a named result to itself, in a return. Go makes no write for that.
func returnsItself(in *ssa.Store) bool {
	loaded, isUnary := in.Val.(*ssa.UnOp)
	block := in.Block().Instrs
	ret, returns := block[len(block)-1].(*ssa.Return)
	if !isUnary || loaded.Op != token.MUL || loaded.X != in.Addr || !returns {
		return false
	}
	return ret.Pos() == in.Pos() && loaded.Pos() > ret.Pos()
}

func (c *compiler) store(in *ssa.Store) instruction {
	if returnsItself(in) {
		return plain(func(*goroutine) {})
	}
	at, value, s := c.reg(in.Addr), c.span(in.Val), c.shapeOf(pointee(in.Addr.Type()))
	return touching(at, func(g *goroutine) {
		if g.m.Watch != nil {
			g.tellAccess(Writes, g.r[at], s, g.in(value))
		}
		g.write(g.r[at], s, g.in(value))
	})
}

func (c *compiler) fieldAddress(v *ssa.FieldAddr) func(*goroutine) {
	result, x, offset := c.reg(v), c.reg(v.X), Word(c.fieldOffset(pointee(v.X.Type()), v.Field))
	return func(g *goroutine) {
		if g.r[x] == 0 {
			throwNil()
		}
		g.r[result] = g.r[x] + offset
	}
}

// checkIndex returns an index that is below a length.
func checkIndex(index, length Word) Word {
	switch {
	case index < length:
	case int64(index) < 0:
		throw("index out of range [%d]", int64(index))
	default:
		throw("index out of range [%d] with length %d", index, length)
	}
	return index
}

func arrayLength(t types.Type) Word { return Word(t.Underlying().(*types.Array).Len()) }

func (c *compiler) index(v *ssa.Index) func(*goroutine) {
	result, x, i := c.span(v), c.reg(v.X), c.reg(v.Index)
	if is(v.X.Type(), types.IsString) {
		return func(g *goroutine) {
			text := c.texts[g.r[x]]
			g.r[result.from] = Word(text[checkIndex(g.r[i], Word(len(text)))])
		}
	}
	length, size := arrayLength(v.X.Type()), Word(c.sizeOf(v.Type()))
	return func(g *goroutine) { copy(g.in(result), g.r[x+reg(checkIndex(g.r[i], length)*size):]) }
}

func (c *compiler) indexAddress(v *ssa.IndexAddr) func(*goroutine) {
	result, x, i, size := c.reg(v), c.reg(v.X), c.reg(v.Index), Word(c.sizeOf(element(v.X.Type())))
	if _, isSlice := v.X.Type().Underlying().(*types.Slice); isSlice {
		return func(g *goroutine) { g.r[result] = g.r[x] + checkIndex(g.r[i], g.r[x+1])*size }
	}
	length := arrayLength(pointee(v.X.Type()))
	return func(g *goroutine) {
		if g.r[x] == 0 {
			throwNil()
		}
		g.r[result] = g.r[x] + checkIndex(g.r[i], length)*size
	}
}

// bounds are those of a slice expression.
type bounds struct {
	low, high, most func(g *goroutine, otherwise Word) Word
	hasMost         bool
	limit           string // what Go calls the last bound
}

func (c *compiler) bound(v ssa.Value) func(*goroutine, Word) Word {
	if v == nil {
		return func(_ *goroutine, otherwise Word) Word { return otherwise }
	}
	given := c.reg(v)
	return func(g *goroutine, _ Word) Word { return g.r[given] }
}

func (b bounds) check(g *goroutine, length, capacity Word) (low, high, most Word) {
	low, high, most = b.low(g, 0), b.high(g, length), b.most(g, capacity)
	refuseIf := func(bound, above Word, negative, beyond string) {
		if int64(bound) < 0 {
			throw("slice bounds out of range "+negative, int64(bound))
		}
		if bound > above {
			throw("slice bounds out of range "+beyond, bound, above)
		}
	}
	if b.hasMost {
		refuseIf(most, capacity, "[::%d]", "[::%d] with "+b.limit+" %d")
		refuseIf(high, most, "[:%d:]", "[:%d:%d]")
		refuseIf(low, high, "[%d::]", "[%d:%d:]")
	} else if high > capacity || low > high {
		refuseIf(high, capacity, "[:%d]", "[:%d] with "+b.limit+" %d")
		refuseIf(low, high, "[%d:]", "[%d:%d]")
	}
	return low, high, most
}

func (c *compiler) slice(v *ssa.Slice) func(*goroutine) {
	result, x := c.reg(v), c.reg(v.X)
	b := bounds{low: c.bound(v.Low), high: c.bound(v.High), most: c.bound(v.Max), hasMost: v.Max != nil, limit: "length"}
	if is(v.X.Type(), types.IsString) {
		return func(g *goroutine) {
			text := c.texts[g.r[x]]
			low, high, _ := b.check(g, Word(len(text)), Word(len(text)))
			g.m.spend(int(high - low))
			g.r[result] = c.text(text[low:high])
		}
	}
	size := Word(c.sizeOf(element(v.X.Type())))
	cut := func(g *goroutine, length, capacity Word) {
		low, high, most := b.check(g, length, capacity)
		g.r[result], g.r[result+1], g.r[result+2] = g.r[x]+low*size, high-low, most-low
	}
	if _, isSlice := v.X.Type().Underlying().(*types.Slice); isSlice {
		b.limit = "capacity"
		return func(g *goroutine) { cut(g, g.r[x+1], g.r[x+2]) }
	}
	length := arrayLength(pointee(v.X.Type()))
	return func(g *goroutine) {
		if g.r[x] == 0 {
			throwNil()
		}
		cut(g, length, length)
	}
}

func (c *compiler) sliceToArray(v *ssa.SliceToArrayPointer) func(*goroutine) {
	result, x, length := c.reg(v), c.reg(v.X), arrayLength(pointee(v.Type()))
	return func(g *goroutine) {
		if g.r[x+1] < length {
			throw("cannot convert slice with length %d to array or pointer to array with length %d", g.r[x+1], length)
		}
		g.r[result] = g.r[x]
	}
}

// fits reports whether the real Go would even try to make so many elements.
func fits(count Word, t types.Type) bool {
	const mostBytes = 1 << 48
	return int64(count) >= 0 && (sizes.Sizeof(t) <= 0 || int64(count) <= mostBytes/sizes.Sizeof(t))
}

func (c *compiler) makeSlice(v *ssa.MakeSlice) func(*goroutine) {
	result, length, capacity, unit := c.reg(v), c.reg(v.Len), c.reg(v.Cap), c.shapeOf(element(v.Type()))
	s := c.namedSite(unit, v.Pos())
	return func(g *goroutine) {
		if !fits(g.r[length], unit.typ) {
			throw("makeslice: len out of range")
		}
		if !fits(g.r[capacity], unit.typ) || g.r[capacity] < g.r[length] {
			throw("makeslice: cap out of range")
		}
		at := g.m.allocate(s, int(g.r[capacity])*unit.size())
		g.r[result], g.r[result+1], g.r[result+2] = at, g.r[length], g.r[capacity]
	}
}

// newSlice returns a slice of some elements.
func (m *Machine) newSlice(s *site, words []Word, length int) []Word {
	return []Word{m.keep(s, words), Word(length), Word(length)}
}

// elements reads those of a slice, which have some words each.
func (g *goroutine) elements(slice []Word, size int) []Word {
	if slice[1] == 0 {
		return nil
	}
	g.m.spend(int(slice[1]) * size)
	return g.read(slice[0], int(slice[1])*size)
}

func (c *compiler) makeInterface(v *ssa.MakeInterface) func(*goroutine) {
	result, x, s := c.span(v), c.span(v.X), c.shapeOf(types.Default(v.X.Type()))
	return func(g *goroutine) {
		packed := g.m.pack(s, g.in(x))
		copy(g.in(result), packed[:])
	}
}

func (c *compiler) typeAssert(v *ssa.TypeAssert) func(*goroutine) {
	result, x, wanted := c.span(v), c.span(v.X), c.shapeOf(v.AssertedType)
	methods, toInterface := v.AssertedType.Underlying().(*types.Interface)
	implements := map[Word]bool{0: false}
	holds := func(id Word) bool {
		if !toInterface {
			return id == wanted.id
		}
		if _, known := implements[id]; !known {
			implements[id] = types.Implements(c.shapes[id].typ, methods)
		}
		return implements[id]
	}
	return func(g *goroutine) {
		value := g.in(x)
		ok := holds(value[0])
		switch {
		case !ok && !v.CommaOk:
			panic(thrown("interface conversion: " + c.mismatch(v, value[0])))
		case !ok:
			clear(g.in(result))
			return
		case !toInterface:
			_, value = g.m.unpack(value)
		}
		copy(g.in(result), value)
		if v.CommaOk {
			g.r[result.to-1] = 1
		}
	}
}

// mismatch says why an assertion has failed, in Go's words.
func (p *Program) mismatch(v *ssa.TypeAssert, id Word) string {
	from, to := typeName(v.X.Type()), typeName(v.AssertedType)
	methods, toInterface := v.AssertedType.Underlying().(*types.Interface)
	switch {
	case id == 0 && toInterface:
		return fmt.Sprintf("interface is nil, not %s", to)
	case id == 0:
		return fmt.Sprintf("%s is nil, not %s", from, to)
	case toInterface:
		missing, _ := types.MissingMethod(p.shapes[id].typ, methods, true)
		return fmt.Sprintf("%s is not %s: missing method %s", typeName(p.shapes[id].typ), to, missing.Name())
	case typeName(p.shapes[id].typ) == to:
		return fmt.Sprintf("%s is %s, not %s (types from different scopes)", from, to, to)
	default:
		return fmt.Sprintf("%s is %s, not %s", from, typeName(p.shapes[id].typ), to)
	}
}
