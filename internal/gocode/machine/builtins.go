package machine

import (
	"fmt"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/ssa"
)

func (c *compiler) builtin(b *ssa.Builtin, call *ssa.CallCommon, result span) instruction {
	args := call.Args
	switch b.Name() {
	case "len", "cap":
		return c.length(args[0], b.Name() == "cap", result.from)
	case "append":
		return plain(c.appendCall(call, result))
	case "copy":
		return plain(c.copyCall(args[0], args[1], result.from))
	case "clear":
		return plain(c.clearCall(args[0]))
	case "delete":
		return c.deleteCall(args[0], args[1])
	case "close":
		return c.closeCall(args[0])
	case "min", "max":
		return plain(c.extreme(args, b.Name() == "max", result.from))
	case "print", "println":
		return c.printCall(args, b.Name() == "println")
	case "panic":
		return c.panicOf(args[0])
	case "recover":
		return plain(func(g *goroutine) {
			value := g.recover()
			copy(g.in(result), value[:])
		})
	case "ssa:deferstack":
		s := c.newSite(c.shapeOf(anAddress))
		return plain(func(g *goroutine) { g.r[result.from] = g.deferStack(s) })
	case "ssa:wrapnilchk":
		return plain(c.checkReceiver(args, result.from))
	default:
		panic("no code for " + b.Name())
	}
}

func (c *compiler) checkReceiver(args []ssa.Value, result reg) func(*goroutine) {
	receiver, typ, method := c.reg(args[0]), c.reg(args[1]), c.reg(args[2])
	return func(g *goroutine) {
		if g.r[receiver] == 0 {
			name := c.texts[g.r[typ]]
			short := name[strings.LastIndex(name, ".")+1:]
			panic(thrown(fmt.Sprintf("value method %s.%s called using nil *%s pointer", name, c.texts[g.r[method]], short)))
		}
		g.r[result] = g.r[receiver]
	}
}

func (c *compiler) length(v ssa.Value, isCapacity bool, result reg) instruction {
	x := c.reg(v)
	fixed := func(n Word) instruction { return plain(func(g *goroutine) { g.r[result] = n }) }
	switch t := v.Type().Underlying().(type) {
	case *types.Slice:
		place := x + 1 + reg(truth(isCapacity))
		return plain(func(g *goroutine) { g.r[result] = g.r[place] })
	case *types.Array:
		return fixed(Word(t.Len()))
	case *types.Pointer:
		return fixed(arrayLength(t.Elem()))
	case *types.Map:
		return touching(x, func(g *goroutine) { g.r[result] = Word(g.useMap(g.r[x], Reads).count()) })
	case *types.Chan:
		return channelLength(x, isCapacity, result)
	default:
		return plain(func(g *goroutine) { g.r[result] = Word(len(c.texts[g.r[x]])) })
	}
}

// sequence returns what reads a slice's elements or a string's bytes, at most some of them, and says how many that is.
func (c *compiler) sequence(v ssa.Value) func(g *goroutine, most Word) ([]Word, Word) {
	x := c.reg(v)
	if is(v.Type(), types.IsString) {
		return func(g *goroutine, most Word) ([]Word, Word) {
			text := c.texts[g.r[x]]
			count := min(most, Word(len(text)))
			return textAsWords(text[:count], true), count
		}
	}
	size := c.sizeOf(element(v.Type()))
	return func(g *goroutine, most Word) ([]Word, Word) {
		count := min(most, g.r[x+1])
		return g.elements([]Word{g.r[x], count}, size), count
	}
}

func (c *compiler) appendCall(call *ssa.CallCommon, result span) func(*goroutine) {
	x, more, unit := c.span(call.Args[0]), c.sequence(call.Args[1]), c.shapeOf(element(call.Args[0].Type()))
	s := c.namedSite(unit, call.Pos())
	bytes, size := Word(sizes.Sizeof(unit.typ)), Word(unit.size())
	return func(g *goroutine) {
		added, count := more(g, ^Word(0))
		at, length, capacity := g.r[x.from], g.r[x.from+1], g.r[x.from+2]
		if int64(length+count) < 0 {
			throw("growslice: len out of range")
		}
		if length+count > capacity {
			capacity = grownCapacity(capacity, length+count, bytes)
			at = g.m.allocate(s, int(capacity*size))
			copy(g.m.object(at).words, g.elements(g.in(x), unit.words))
		}
		if count > 0 {
			g.write(at+length*size, unit, added)
		}
		copy(g.in(result), []Word{at, length + count, capacity})
	}
}

// grownCapacity follows Go's own runtime, since a program can tell which slices share their elements.
func grownCapacity(old, needed, bytesEach Word) Word {
	const small, page = 256, 8192
	if bytesEach == 0 {
		return needed
	}
	capacity := old
	switch {
	case needed > 2*old:
		capacity = needed
	case old < small:
		capacity = 2 * old
	}
	for capacity < needed {
		capacity += (capacity + 3*small) / 4
	}
	bytes := capacity * bytesEach
	if bytes > 4*page {
		return (bytes + page - 1) / page * page / bytesEach
	}
	return Word(cap(append([]byte(nil), make([]byte, bytes)...))) / bytesEach
}

func (c *compiler) copyCall(to, from ssa.Value, result reg) func(*goroutine) {
	x, source, unit := c.reg(to), c.sequence(from), c.shapeOf(element(to.Type()))
	return func(g *goroutine) {
		words, count := source(g, g.r[x+1])
		if count > 0 {
			g.write(g.r[x], unit, words)
		}
		g.r[result] = count
	}
}

func (c *compiler) clearCall(v ssa.Value) func(*goroutine) {
	x, unit := c.reg(v), c.shapeOf(element(v.Type()))
	if _, isMap := v.Type().Underlying().(*types.Map); isMap {
		return func(g *goroutine) { g.useMap(g.r[x], Writes).clear() }
	}
	return func(g *goroutine) {
		if words := int(g.r[x+1]) * unit.words; words > 0 {
			g.m.spend(words)
			g.write(g.r[x], unit, make([]Word, words))
		}
	}
}

func (c *compiler) extreme(args []ssa.Value, greatest bool, result reg) func(*goroutine) {
	t, operands := args[0].Type(), c.spansOf(args)
	less := c.ordering(token.LSS, t)
	better := func(a, b Word) Word {
		if (less(a, b) != 0) == greatest {
			return b
		}
		return a
	}
	if is(t, types.IsFloat) { // for NaNs and the two zeros
		better = func(a, b Word) Word {
			if greatest {
				return numberOf(t).float(max(asFloat(a), asFloat(b)))
			}
			return numberOf(t).float(min(asFloat(a), asFloat(b)))
		}
	}
	return func(g *goroutine) {
		best := g.r[operands[0].from]
		for _, operand := range operands[1:] {
			best = better(best, g.r[operand.from])
		}
		g.r[result] = best
	}
}

var printing = &operation{action: Prints, local: always}

func (c *compiler) printCall(args []ssa.Value, asLine bool) instruction {
	operands := c.spansOf(args)
	return instruction{op: printing, run: func(g *goroutine) {
		if g.m.Watch == nil {
			return
		}
		var texts []string
		for i, operand := range operands {
			text := someAddress
			if _, isBasic := args[i].Type().Underlying().(*types.Basic); isBasic {
				text = g.m.show(c.shapeOf(args[i].Type()), g.in(operand))
			}
			texts = append(texts, text)
		}
		text := strings.Join(texts, "")
		if asLine {
			text = strings.Join(texts, " ") + "\n"
		}
		g.m.tell(g, Event{Action: Prints, Value: text})
	}}
}
