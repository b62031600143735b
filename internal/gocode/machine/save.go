package machine

import (
	"encoding/binary"

	"hanoi/internal/gocode/sky"
)

// A saver writes a machine's state. States that can only behave alike are to have the same
// bytes, so it leaves out dead registers and garbage, and numbers objects as it meets them.
//
// A state is a row of varints, in which a count or an id often has a flag or two in its lowest bits:
//
//	each move's progress
//	the goroutines, each with its frames, each with its function, pc and live registers
//	the objects, each with its site and words; and a zero
//	the notes and clocks: see saveorder.go
type saver struct {
	out     []byte
	number  []int32 // of each object by its id, or 0 if it has not been met
	met     []*object
	ordered []int // the numbers of those that have notes or clocks
	orders  orderSaver
}

func (s *saver) put(n int) { s.word(Word(n)) }

func (s *saver) word(w Word) {
	if w < 0x80 {
		s.out = append(s.out, byte(w))
	} else {
		s.out = binary.AppendUvarint(s.out, uint64(w))
	}
}

func flags(first, second bool) int { return int(truth(first) | truth(second)<<1) }

func (s *saver) ref(m *Machine, at Word) {
	if at == 0 {
		s.put(0)
		return
	}
	if s.number[at.id()] == 0 {
		s.met = append(s.met, m.object(at))
		s.number[at.id()] = int32(len(s.met))
	}
	s.put(int(s.number[at.id()])<<1 | int(truth(at.offset() > 0)))
	if at.offset() > 0 {
		s.put(at.offset())
	}
}

// Save returns the state of a machine that has not ended. The bytes hold until the next Save.
func (m *Machine) Save() []byte {
	s := &m.saver
	s.out, s.met, s.ordered = s.out[:0], s.met[:0], s.ordered[:0]
	s.number = append(s.number[:0], make([]int32, len(m.objects))...)
	for id := range m.program.globals {
		s.met = append(s.met, m.objects[id+1])
		s.number[id+1] = int32(id + 1)
	}
	for _, progress := range m.flights {
		s.put(int(progress))
	}
	m.dropAbandonedTimers()
	s.put(len(m.goroutines)<<1 | int(truth(m.started)))
	for _, g := range m.goroutines {
		s.goroutine(g)
	}
	for i := 0; i < len(s.met); i++ { //nolint:intrange // it grows
		s.object(m, s.met[i])
		if s.met[i].notes != nil || len(s.met[i].clocks) > 0 {
			s.ordered = append(s.ordered, i+1)
		}
	}
	s.put(0)
	s.order(m)
	return s.out
}

func (s *saver) goroutine(g *goroutine) {
	s.put(len(g.frames)<<2 | flags(g.isTimer, g.cond != 0))
	if g.cond != 0 {
		s.ref(g.m, g.cond)
	}
	for i := range g.frames {
		f := &g.frames[i]
		s.word(f.fn.id)
		s.put(f.pc<<2 | flags(f.defers != 0, f.panic != nil))
		if f.defers != 0 {
			s.ref(g.m, f.defers)
		}
		if p := f.panic; p != nil {
			s.put(p.line<<1 | int(truth(p.recovered)))
			s.word(p.value[0])
			s.word(p.value[1])
			s.ref(g.m, p.value[2])
		}
		registers := g.stack[f.base:]
		for _, live := range f.fn.liveAt(f.pc) {
			if live.isRef {
				s.ref(g.m, registers[live.reg])
			} else {
				s.word(registers[live.reg])
			}
		}
	}
}

func (s *saver) object(m *Machine, o *object) {
	s.put(o.site.id<<1 | int(truth(o.shared)))
	s.put(len(o.words))
	refs := o.site.refsOf(len(o.words))
	for i, w := range o.words {
		if refs.has(i) {
			s.ref(m, w)
		} else {
			s.word(w)
		}
	}
}

// A refWalk says of each word of an object, in turn, whether it is an address.
type refWalk struct {
	unit        *shape
	base, index int
	next        int
}

func (s *site) refsOf(words int) refWalk {
	if len(s.unit.refs) == 0 {
		return refWalk{next: words}
	}
	return refWalk{unit: s.unit, base: s.header, next: s.header + s.unit.refs[0]}
}

func (w *refWalk) has(place int) bool {
	if place != w.next {
		return false
	}
	w.index++
	if w.index == len(w.unit.refs) {
		w.index = 0
		w.base += w.unit.words
	}
	w.next = w.base + w.unit.refs[w.index]
	return true
}

// A restorer reads what a saver writes.
type restorer struct {
	in []byte
	at int
}

func (r *restorer) word() Word {
	if b := r.in[r.at]; b < 0x80 {
		r.at++
		return Word(b)
	}
	n, length := binary.Uvarint(r.in[r.at:])
	r.at += length
	return Word(n)
}

func (r *restorer) get() int { return int(r.word()) }

func (r *restorer) ref() Word {
	head := r.get()
	if head&1 == 0 {
		return address(head>>1, 0)
	}
	return address(head>>1, r.get())
}

// Restore puts a machine in a state that a machine of the same Program has saved.
func (m *Machine) Restore(state []byte) {
	r := &restorer{in: state}
	m.ending, m.halfway = nil, nil
	for i := range m.flights {
		m.flights[i] = sky.Progress(r.get())
	}
	head := r.get()
	m.started = head&1 != 0
	m.goroutines = m.goroutines[:0]
	for i := range head >> 1 {
		if i == len(m.spare) {
			m.spare = append(m.spare, &goroutine{})
		}
		g := m.spare[i]
		*g = goroutine{m: m, lane: noLane, frames: g.frames[:0], stack: g.stack[:0]}
		r.goroutine(g)
		m.goroutines = append(m.goroutines, g)
	}
	m.heap = heap{}
	m.objects = m.objects[:1]
	m.arena = m.arena[:0]
	for head := r.get(); head != 0; head = r.get() {
		m.objects = append(m.objects, r.object(m, head))
	}
	r.order(m)
}

func (r *restorer) goroutine(g *goroutine) {
	head := r.get()
	g.isTimer = head&1 != 0
	if head&2 != 0 {
		g.cond = r.ref()
	}
	for range head >> 2 {
		g.push(g.m.program.functions[r.get()])
		f := g.top()
		place := r.get()
		f.pc = place >> 2
		if place&1 != 0 {
			f.defers = r.ref()
		}
		if place&2 != 0 {
			line := r.get()
			f.panic = &panicking{line: line >> 1, recovered: line&1 != 0, value: iface{r.word(), r.word(), r.ref()}}
		}
		for _, live := range f.fn.liveAt(f.pc) {
			if live.isRef {
				g.r[live.reg] = r.ref()
			} else {
				g.r[live.reg] = r.word()
			}
		}
	}
}

func (r *restorer) object(m *Machine, head int) *object {
	if len(m.objects) > len(m.spareObjects) {
		m.spareObjects = append(m.spareObjects, &object{})
	}
	o := m.spareObjects[len(m.objects)-1]
	o.site = m.program.sites[head>>1]
	o.shared = head&1 != 0
	o.notes, o.clocks, o.index = nil, o.clocks[:0], nil
	start, length := len(m.arena), r.get()
	refs := o.site.refsOf(length)
	for i := range length {
		if refs.has(i) {
			m.arena = append(m.arena, r.ref())
		} else {
			m.arena = append(m.arena, r.word())
		}
	}
	o.words = m.arena[start:len(m.arena):len(m.arena)]
	m.heap.kept += length + objectWords
	return o
}
