package machine

import (
	"go/token"
	"go/types"
)

// An address has an object's id in its upper half, and the place of a word in its lower. Nil is 0.
func address(id, offset int) Word { return Word(id)<<32 | Word(offset) }

func (w Word) id() int     { return int(w >> 32) }
func (w Word) offset() int { return int(uint32(w)) }

// An object is a variable, or the contents of a slice, a map or a channel.
type object struct {
	site  *site
	words []Word
	// shared is set once a second goroutine could reach it. Until then it cannot have a race.
	shared bool

	notes  [][]note // for each word, the accesses that a later one may race with; or nil
	clocks []posted // that its locks, atomics or buffer pass on

	index  map[string]int // of a large map's keys; nil until it is needed
	serial int            // how many its site had made before it, if anybody watches
}

// A site is a place in the code that makes objects. Each has a header, and then any number of units.
type site struct {
	id     int
	header int
	unit   *shape
	key    *shape // of a map
	whole  bool   // it is a map or a channel, and any access is to all of it

	// seen has the kinds of access that any run has made to each word of a shared unit.
	seen  []accessKinds
	shown []bool // the words whose reads and writes a person is to see

	name string     // "" for what a program cannot name
	typ  types.Type // of a variable, or nil for the contents of a slice
	line int
}

func (p *Program) newSite(unit *shape) *site {
	s := &site{id: len(p.sites), unit: unit}
	p.sites = append(p.sites, s)
	return s
}

func (p *Program) namedSite(unit *shape, pos token.Pos) *site {
	s := p.newSite(unit)
	s.name = p.source.Name(pos)
	s.line = p.source.Line(pos)
	return s
}

func (p *Program) variableSite(t types.Type, name string, pos token.Pos) *site {
	unit := t
	for {
		array, isArray := unit.Underlying().(*types.Array)
		if !isArray {
			break
		}
		unit = array.Elem()
	}
	s := p.namedSite(p.shapeOf(unit), pos)
	s.typ = t
	if token.IsIdentifier(name) && s.line > 0 || name == "moves" {
		s.name = name
	}
	return s
}

// A heap knows which ids are free, and when to look for more.
type heap struct {
	free []int
	made int // words, since the last collection
	kept int // by that
}

// objectWords is about what an object costs besides its words.
const objectWords = 16

func (h *heap) isCrowded() bool { return h.made > max(h.kept, mostHeap/8) }

func (m *Machine) object(at Word) *object { return m.objects[at.id()] }

// allocate returns the address of a new object, whose words are zero.
func (m *Machine) allocate(s *site, words int) Word {
	m.grow(words + objectWords)
	o := &object{site: s, words: make([]Word, words)}
	if m.Watch != nil && s.line > 0 {
		if m.serials == nil {
			m.serials = map[*site]int{}
		}
		o.serial = m.serials[s]
		m.serials[s]++
	}
	if last := len(m.heap.free) - 1; last >= 0 {
		id := m.heap.free[last]
		m.heap.free = m.heap.free[:last]
		m.objects[id] = o
		return address(id, 0)
	}
	m.objects = append(m.objects, o)
	return address(len(m.objects)-1, 0)
}

// grow counts some new words, and refuses too many.
func (m *Machine) grow(words int) {
	m.heap.made += words
	m.spend(words)
	if words > mostWords+objectWords || m.heap.made+m.heap.kept > 3*mostHeap {
		panic(TooMuchMemory)
	}
}

// spend counts the work on some words against the step's fuel.
func (m *Machine) spend(words int) { m.fuel -= words / 8 }

// keep returns the address of a copy of some words, which will never change.
func (m *Machine) keep(s *site, words []Word) Word {
	at := m.allocate(s, len(words))
	copy(m.object(at).words, words)
	return at
}

// eachRef visits the addresses in an object.
func (o *object) eachRef(visit func(Word)) { o.site.unit.eachRef(o.words[o.site.header:], visit) }

// eachRef visits the addresses in some values of a shape.
func (s *shape) eachRef(values []Word, visit func(Word)) {
	for unit := 0; len(s.refs) > 0 && unit < len(values); unit += s.words {
		for _, ref := range s.refs {
			if at := values[unit+ref]; at != 0 {
				visit(at)
			}
		}
	}
}

func (m *Machine) isShared(at Word) bool { return at != 0 && m.object(at).shared }

// share marks an object as shared, with all that it leads to.
func (m *Machine) share(at Word) {
	if at == 0 || m.object(at).shared {
		return
	}
	var waiting []*object
	mark := func(at Word) {
		if o := m.object(at); !o.shared {
			o.shared = true
			waiting = append(waiting, o)
		}
	}
	for mark(at); len(waiting) > 0; {
		last := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		last.eachRef(mark)
	}
}

// read returns some words of memory, which hold until the next write.
func (g *goroutine) read(at Word, words int) []Word {
	if at == 0 {
		throwNil()
	}
	o := g.m.object(at)
	if o.shared {
		g.access(at, words, Reads)
	}
	return o.words[at.offset():][:words]
}

// write stores some values of a shape.
func (g *goroutine) write(at Word, s *shape, values []Word) {
	if at == 0 {
		throwNil()
	}
	o := g.m.object(at)
	if o.shared {
		g.access(at, len(values), Writes)
		s.eachRef(values, g.m.share)
	}
	copy(o.words[at.offset():], values)
}

// eachRoot visits the addresses that a goroutine can still use.
func (g *goroutine) eachRoot(visit func(Word)) {
	visit(g.cond)
	for i := range g.frames {
		f := &g.frames[i]
		visit(f.defers)
		if f.panic != nil {
			visit(f.panic.value[2])
		}
		for _, live := range f.fn.liveAt(f.pc) {
			if live.isRef {
				visit(g.stack[f.base+int(live.reg)])
			}
		}
	}
}

// reach returns, by their ids, whether the globals and some of the goroutines lead to each object.
func (m *Machine) reach(from func(*goroutine) bool) []bool {
	reached := make([]bool, len(m.objects))
	reached[0] = true
	var waiting []*object
	mark := func(at Word) {
		if !reached[at.id()] {
			reached[at.id()] = true
			waiting = append(waiting, m.object(at))
		}
	}
	for id := range m.program.globals {
		mark(address(id+1, 0))
	}
	for _, g := range m.goroutines {
		if from(g) {
			g.eachRoot(mark)
		}
	}
	for len(waiting) > 0 {
		last := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		last.eachRef(mark)
	}
	return reached
}

// collect frees the objects that nothing leads to.
func (m *Machine) collect() {
	m.heap = heap{}
	for id, isReached := range m.reach(func(*goroutine) bool { return true }) {
		if isReached && id > 0 {
			m.heap.kept += len(m.objects[id].words) + objectWords
		}
		if !isReached {
			m.objects[id] = nil
			m.heap.free = append(m.heap.free, id)
		}
	}
	if m.heap.kept > mostHeap {
		panic(TooMuchMemory)
	}
}
