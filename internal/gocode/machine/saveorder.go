package machine

import (
	"bytes"
	"cmp"
	"slices"
)

// Times only go up, so a state that held them would never come again. But all that matters of a
// note is which clocks cover it. So that set is what is saved, and notes with the same set share a
// lane when they are restored. A note that every goroutine comes after can never race, and is dropped.
type orderSaver struct {
	holders []holder
	notes   []savedNote
	sets    map[stamp][]byte // of holders, a bit for each; nil for a note that is dropped
	lanes   [][]byte         // the sets, in the order in which they are met
	bits    []byte
}

// A holder is a goroutine, or a place in an object.
type holder struct {
	object, place int // a goroutine's object is 0
	clock         clock
}

type stamp struct {
	lane int
	time uint32
}

type savedNote struct {
	object, place int
	kind          accessKinds
	set           []byte
}

func (s *saver) order(m *Machine) {
	o := &s.orders
	o.notes, o.holders, o.lanes, o.bits = o.notes[:0], o.holders[:0], o.lanes[:0], o.bits[:0]
	if m.lanes > 0 {
		s.gatherHolders(m)
		s.gatherNotes(m)
	}
	s.put(len(o.notes))
	if len(o.notes) == 0 {
		return
	}
	for _, n := range o.notes {
		s.put(n.object)
		s.put(n.place<<4 | int(n.kind))
		s.put(o.laneOf(n.set))
	}
	for i, h := range o.holders {
		covers := func(set []byte) bool { return set[i/8]&(1<<(i%8)) != 0 }
		if !slices.ContainsFunc(o.lanes, covers) {
			continue
		}
		s.put(h.object + 1)
		s.put(h.place)
		for eight := range slices.Chunk(o.lanes, 8) {
			var covered byte
			for bit, set := range eight {
				covered |= byte(truth(covers(set))) << bit
			}
			s.out = append(s.out, covered)
		}
	}
	s.put(0)
}

func (s *saver) gatherHolders(m *Machine) {
	o := &s.orders
	for i, g := range m.goroutines {
		o.holders = append(o.holders, holder{place: i, clock: g.clock})
	}
	for _, number := range s.ordered {
		for _, p := range s.met[number-1].clocks {
			o.holders = append(o.holders, holder{object: number, place: p.place, clock: p.clock})
		}
	}
}

func (s *saver) gatherNotes(m *Machine) {
	o := &s.orders
	if o.sets == nil {
		o.sets = map[stamp][]byte{}
	}
	clear(o.sets)
	for _, number := range s.ordered {
		for place, notes := range s.met[number-1].notes {
			first := len(o.notes)
			for _, n := range notes {
				if set := o.setOf(stamp{n.lane, n.time}, len(m.goroutines)); set != nil {
					o.notes = append(o.notes, savedNote{object: number, place: place, kind: n.kind, set: set})
				}
			}
			if len(o.notes) > first+1 {
				slices.SortFunc(o.notes[first:], compareNotes)
				same := func(a, b savedNote) bool { return compareNotes(a, b) == 0 }
				o.notes = o.notes[:first+len(slices.CompactFunc(o.notes[first:], same))]
			}
		}
	}
}

func compareNotes(a, b savedNote) int {
	return cmp.Or(cmp.Compare(a.kind, b.kind), bytes.Compare(a.set, b.set))
}

// setOf returns the holders that cover a time, or nil if the first few, which are the goroutines, all do.
func (o *orderSaver) setOf(at stamp, goroutines int) []byte {
	set, known := o.sets[at]
	if known {
		return set
	}
	if slices.ContainsFunc(o.holders[:goroutines], func(h holder) bool { return !h.clock.covers(at.lane, at.time) }) {
		start := len(o.bits)
		o.bits = append(o.bits, make([]byte, len(o.holders)/8+1)...)
		set = o.bits[start:]
		for i, h := range o.holders {
			set[i/8] |= byte(truth(h.clock.covers(at.lane, at.time))) << (i % 8)
		}
	}
	o.sets[at] = set
	return set
}

func (o *orderSaver) laneOf(set []byte) int {
	lane := slices.IndexFunc(o.lanes, func(other []byte) bool { return bytes.Equal(other, set) })
	if lane < 0 {
		o.lanes = append(o.lanes, set)
		return len(o.lanes) - 1
	}
	return lane
}

func (r *restorer) order(m *Machine) {
	m.lanes = 0
	notes := r.get()
	if notes == 0 {
		return
	}
	for range notes {
		o := m.objects[r.get()]
		place := r.get()
		n := note{kind: accessKinds(place & 15), lane: r.get(), time: 1}
		o.makeNotes()
		o.notes[place>>4] = append(o.notes[place>>4], n)
		m.lanes = max(m.lanes, n.lane+1)
	}
	for object := r.get(); object != 0; object = r.get() {
		place := r.get()
		c := make(clock, m.lanes)
		for lane := range c {
			c[lane] = uint32(r.in[r.at+lane/8] >> (lane % 8) & 1)
		}
		r.at += (m.lanes + 7) / 8
		if object == 1 {
			m.goroutines[place].clock = c
		} else {
			m.objects[object-1].post(place, c)
		}
	}
}
