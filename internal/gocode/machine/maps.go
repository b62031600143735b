package machine

import (
	"encoding/binary"
	"go/types"
	"slices"
	"unicode/utf8"

	"golang.org/x/tools/go/ssa"
)

// A table is a map's object. Its header is its count, and each unit is a key and then a value.
type table struct {
	*object // nil for a nil map
	m       *Machine
}

const tableHeader = 1

func (c *compiler) tableSite(v ssa.Value) *site {
	t := v.Type().Underlying().(*types.Map)
	s := c.namedSite(c.tupleOf(t.Key(), t.Elem()), v.Pos())
	s.header, s.whole, s.typ = tableHeader, true, v.Type()
	s.key = c.shapeOf(t.Key())
	return s
}

func (c *compiler) makeMap(v *ssa.MakeMap) func(*goroutine) {
	result, s := c.reg(v), c.tableSite(v)
	return func(g *goroutine) { g.r[result] = g.m.allocate(s, tableHeader) }
}

func (m *Machine) table(at Word) table { return table{object: m.object(at), m: m} }

func (g *goroutine) useMap(at Word, action Action) table {
	if g.m.isShared(at) {
		if g.m.Watch != nil && g.m.isShown(at, g) {
			g.m.tell(g, Event{Action: action, Thing: Thing{Kind: Variable, Name: g.m.nameOf(at, nil)}})
		}
		g.access(at, 1, action)
	}
	return g.m.table(at)
}

func (t table) count() int {
	if t.object == nil {
		return 0
	}
	return int(t.words[0])
}

func (t table) entry(i int) []Word {
	return t.words[tableHeader+i*t.site.unit.words:][:t.site.unit.words]
}
func (t table) key(i int) []Word   { return t.entry(i)[:t.site.key.words] }
func (t table) value(i int) []Word { return t.entry(i)[t.site.key.words:] }

// find returns the index of a key, or -1.
func (t table) find(key []Word) int {
	if t.count() <= MostKeys {
		for i := range t.count() {
			if t.m.equal(t.site.key, t.key(i), key) {
				return i
			}
		}
		return -1
	}
	if t.index == nil {
		t.index = map[string]int{}
		for i := range t.count() {
			t.index[t.hash(t.key(i))] = i
		}
	}
	// A NaN has a hash, but is equal to nothing.
	if i, found := t.index[t.hash(key)]; found && t.m.equal(t.site.key, t.key(i), key) {
		return i
	}
	return -1
}

func (t table) hash(key []Word) string { return string(t.m.appendHash(nil, t.site.key, key)) }

// appendHash appends bytes that are the same for equal keys, and for no others.
func (m *Machine) appendHash(hash []byte, s *shape, key []Word) []byte {
	switch {
	case s.plain:
		for _, w := range key {
			hash = binary.AppendUvarint(hash, uint64(w))
		}
	case is(s.typ, types.IsFloat) && asFloat(key[0]) == 0:
		hash = append(hash, 0)
	case is(s.typ, types.IsFloat) || types.IsInterface(s.typ) && key[0] == 0:
		hash = binary.AppendUvarint(hash, uint64(key[0]))
	case types.IsInterface(s.typ):
		held, value := m.unpack(key)
		if !held.plain && !types.Comparable(held.typ) {
			throw("hash of unhashable type %s", typeName(held.typ))
		}
		hash = m.appendHash(binary.AppendUvarint(hash, uint64(held.id)), held, value)
	default:
		m.program.parts(s, func(part *shape, from, to int) bool {
			hash = m.appendHash(hash, part, key[from:to])
			return true
		})
	}
	return hash
}

// checkKey throws if a key cannot be hashed, as Go does even for an empty map.
func (m *Machine) checkKey(s *shape, key []Word) {
	if !s.plain {
		m.appendHash(nil, s, key)
	}
}

func (t table) add(entry []Word) {
	t.m.grow(len(entry))
	t.words = append(t.words, entry...)
	t.words[0]++
	if t.index != nil {
		t.index[t.hash(t.key(t.count()-1))] = t.count() - 1
	}
}

// remove takes an entry out. A small map keeps its order, so that the same keys more often make the same state.
func (t table) remove(i int) {
	last, size := t.count()-1, t.site.unit.words
	if t.index != nil && last > MostKeys {
		t.index[t.hash(t.key(last))] = i
		delete(t.index, t.hash(t.key(i)))
	} else {
		t.index = nil
	}
	if last > MostKeys {
		copy(t.entry(i), t.entry(last))
		i = last
	}
	t.words = slices.Delete(t.words, tableHeader+i*size, tableHeader+(i+1)*size)
	t.words[0]--
}

func (t table) clear() {
	if t.object != nil {
		t.words, t.index = []Word{0}, nil
	}
}

func (c *compiler) lookup(v *ssa.Lookup) instruction {
	result, x, key, s := c.span(v), c.reg(v.X), c.span(v.Index), c.shapeOf(v.Index.Type())
	return touching(x, func(g *goroutine) {
		g.m.checkKey(s, g.in(key))
		t := g.useMap(g.r[x], Reads)
		i := t.find(g.in(key))
		clear(g.in(result))
		if i >= 0 {
			copy(g.in(result), t.value(i))
		}
		if v.CommaOk {
			g.r[result.to-1] = truth(i >= 0)
		}
	})
}

func (c *compiler) mapUpdate(in *ssa.MapUpdate) instruction {
	x, parts := c.reg(in.Map), c.spansOf([]ssa.Value{in.Key, in.Value})
	return touching(x, func(g *goroutine) {
		if g.r[x] == 0 {
			panic(thrown("assignment to entry in nil map"))
		}
		t := g.useMap(g.r[x], Writes)
		g.m.checkKey(t.site.key, g.in(parts[0]))
		entry := g.gather(parts)
		if t.shared {
			t.site.unit.eachRef(entry, g.m.share)
		}
		if i := t.find(g.in(parts[0])); i >= 0 {
			copy(t.entry(i), entry)
		} else {
			t.add(entry)
		}
	})
}

func (c *compiler) deleteCall(from, key ssa.Value) instruction {
	x, k, s := c.reg(from), c.span(key), c.shapeOf(key.Type())
	return touching(x, func(g *goroutine) {
		g.m.checkKey(s, g.in(k))
		t := g.useMap(g.r[x], Writes)
		if i := t.find(g.in(k)); i >= 0 {
			t.remove(i)
		}
	})
}

// A string's iterator is the string and a place in it. A map's is three tables: the map, the
// entries that are still to come, and all whose keys it has known.
func (c *compiler) rangeStatement(v *ssa.Range) instruction {
	result, x := c.reg(v), c.reg(v.X)
	if is(v.X.Type(), types.IsString) {
		return plain(func(g *goroutine) { g.r[result], g.r[result+1] = g.r[x], 0 })
	}
	s := c.tableSite(v.X)
	return touching(x, func(g *goroutine) {
		words := []Word{0}
		if t := g.useMap(g.r[x], Reads); t.object != nil {
			words = t.words
		}
		g.r[result], g.r[result+1], g.r[result+2] = g.r[x], g.m.keep(s, words), g.m.keep(s, words)
	})
}

func (c *compiler) next(v *ssa.Next) instruction {
	result, iterator := c.span(v), c.reg(v.Iter)
	if v.IsString {
		return plain(func(g *goroutine) {
			at := g.r[iterator+1]
			r, width := utf8.DecodeRuneInString(c.texts[g.r[iterator]][at:])
			copy(g.in(result), []Word{truth(width > 0), at, Word(r)})
			g.r[iterator+1] += Word(width)
		})
	}
	parts := v.Type().(*types.Tuple)
	valid := func(i int) bool { return parts.At(i).Type() != types.Typ[types.Invalid] }
	w := walk{iterator: iterator, result: result, usesKey: valid(1), usesValue: valid(2)}
	w.value = result.from + reg(c.tupleOffset(v, 2))
	return instruction{op: &operation{action: Picks, options: w.options, local: always}, run: w.step}
}

// A walk is a range over a map. Each of its steps may give any entry that is still to come, or any that
// has been added meanwhile, since Go promises no order.
type walk struct {
	iterator           reg
	result             span
	value              reg
	usesKey, usesValue bool
}

// The branches of a step: an index among the entries to come, or one of these.
const (
	noEntry    = -1
	firstAdded = -2 // and so on down, for each index of the map
)

func (w walk) tables(g *goroutine) (now, toCome, known table) {
	return g.m.table(g.r[w.iterator]), g.m.table(g.r[w.iterator+1]), g.m.table(g.r[w.iterator+2])
}

func (w walk) options(g *goroutine) {
	now, toCome, known := w.tables(g)
	offer := func(branch int) { g.m.options = append(g.m.options, Option{branch: branch}) }
	isLarge := max(now.count(), known.count()) > MostKeys
	orderShows := w.usesKey || w.usesValue
	if isLarge && (orderShows || now.count() != known.count()) {
		g.m.program.guessed = true
	}
	found := false
	for n := 0; n < toCome.count() && (!found || orderShows && !isLarge); n++ {
		i := n
		if isLarge {
			i = toCome.count() - 1 - n // the last is the quickest to remove
		}
		if key := toCome.key(i); now.count() > 0 && (now.find(key) >= 0 || !g.m.equal(toCome.site.key, key, key)) {
			offer(i)
			found = true
		}
	}
	if !found {
		offer(noEntry)
	}
	for i := 0; !isLarge && i < now.count(); i++ {
		if key := now.key(i); known.find(key) < 0 && g.m.equal(now.site.key, key, key) {
			offer(firstAdded - i)
		}
	}
}

func (w walk) step(g *goroutine) {
	g.useMap(g.r[w.iterator], Reads)
	now, toCome, known := w.tables(g)
	clear(g.in(w.result))
	branch := g.m.chosen.branch
	if branch == noEntry {
		return
	}
	var entry []Word
	if branch >= 0 {
		entry = slices.Clone(toCome.entry(branch))
		toCome.remove(branch)
	} else {
		entry = slices.Clone(now.entry(firstAdded - branch))
		known.add(entry)
	}
	key := entry[:now.site.key.words]
	if i := now.find(key); i >= 0 {
		entry = now.entry(i)
	}
	g.r[w.result.from] = 1
	if w.usesKey {
		copy(g.r[w.result.from+1:], entry[:len(key)])
	}
	if w.usesValue {
		copy(g.r[w.value:], entry[len(key):])
	}
}
