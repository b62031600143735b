package explore

import (
	"bytes"
	"hash/maphash"
)

// A store numbers states. It keeps each in full, since a state that was taken for another could hide a failure.
type store struct {
	blocks [][]byte
	places []place
	size   int

	// table has a state's number plus one in the lower half of a word, and a part of its hash in the upper.
	table []uint64
}

type place struct{ block, from, to int32 }

const blockBytes = 1 << 20

var seed = maphash.MakeSeed()

func (s *store) len() int { return len(s.places) }

func (s *store) bytes() int { return s.size + 12*cap(s.places) + 8*len(s.table) }

func (s *store) at(state int) []byte {
	p := s.places[state]
	return s.blocks[p.block][p.from:p.to]
}

// add returns a state's number, and whether it is new.
func (s *store) add(state []byte) (int, bool) {
	if 2*len(s.places) >= len(s.table) {
		s.grow()
	}
	hash := maphash.Bytes(seed, state) >> 32
	mask := uint64(len(s.table) - 1)
	slot := hash & mask
	for ; s.table[slot] != 0; slot = (slot + 1) & mask {
		number := int(uint32(s.table[slot])) - 1
		if s.table[slot]>>32 == hash && bytes.Equal(s.at(number), state) {
			return number, false
		}
	}
	s.keep(state)
	s.table[slot] = hash<<32 | uint64(len(s.places))
	return len(s.places) - 1, true
}

func (s *store) keep(state []byte) {
	last := len(s.blocks) - 1
	if last < 0 || len(s.blocks[last])+len(state) > cap(s.blocks[last]) {
		room := max(min(s.size+1<<12, blockBytes), len(state))
		s.blocks = append(s.blocks, make([]byte, 0, room))
		s.size += room
		last++
	}
	from := len(s.blocks[last])
	s.blocks[last] = append(s.blocks[last], state...)
	s.places = append(s.places, place{int32(last), int32(from), int32(from + len(state))})
}

func (s *store) grow() {
	old := s.table
	s.table = make([]uint64, max(2*len(old), 64))
	mask := uint64(len(s.table) - 1)
	for _, entry := range old {
		if entry == 0 {
			continue
		}
		slot := entry >> 32 & mask
		for s.table[slot] != 0 {
			slot = (slot + 1) & mask
		}
		s.table[slot] = entry
	}
}
