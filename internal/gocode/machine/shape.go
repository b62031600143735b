package machine

import (
	"go/types"
	"slices"
)

// A Word is a part of a value. All values are flat runs of words:
//
//	number, bool          its bits; a signed number is extended, and a float32 is kept as a float64
//	string                its id in the Program
//	pointer, map, channel an address
//	slice                 an address, a length and a capacity
//	function              its id, and the address of what it has captured
//	interface             its shape's id, a word that is no address, and an address
//	struct, array, tuple  their parts, one after another
type Word uint64

// An iface is the value of an interface. What it holds is in its second or third word if that
// is one word, and else in an object of its own.
type iface [3]Word

// A shape is a type, and how its values are laid out.
type shape struct {
	id    Word
	typ   types.Type
	words int   // more than mostWords if it is too large to be made
	refs  []int // the places of the words that are addresses
	plain bool  // two values are equal if their words are

	box     *site
	methods map[string]*function
}

// size returns how many words a value has.
func (s *shape) size() int {
	if s.words > mostWords {
		panic(TooMuchMemory)
	}
	return s.words
}

func (p *Program) shapeOf(t types.Type) *shape {
	if known := p.shapeFor.At(t); known != nil {
		return known.(*shape)
	}
	s := &shape{typ: t, words: 1, plain: true, methods: map[string]*function{}}
	switch t := t.Underlying().(type) {
	case *types.Basic:
		s.plain = t.Info()&types.IsFloat == 0
		if t.Kind() == types.UnsafePointer { // only SSA's own stack of deferred calls
			s.refs = []int{0}
		}
	case *types.Pointer, *types.Chan:
		s.refs = []int{0}
	case *types.Map:
		s.refs, s.plain = []int{0}, false
	case *types.Slice:
		s.words, s.refs, s.plain = 3, []int{0}, false
	case *types.Signature:
		s.words, s.refs, s.plain = 2, []int{1}, false
	case *types.Interface:
		s.words, s.refs, s.plain = 3, []int{2}, false
	case *types.Array:
		s.words = 0
		s.append(p.shapeOf(t.Elem()), t.Len())
	case *types.Struct:
		s.words = 0
		for field := range t.Fields() {
			s.append(p.shapeOf(field.Type()), 1)
			s.plain = s.plain && field.Name() != "_"
		}
	case *types.Tuple:
		s.words = 0
		for part := range t.Variables() {
			s.append(p.shapeOf(part.Type()), 1)
		}
	}
	s.id = Word(len(p.shapes))
	p.shapes = append(p.shapes, s)
	p.shapeFor.Set(t, s)
	return s
}

// append lays out some more parts of one shape.
func (s *shape) append(part *shape, count int64) {
	s.plain = s.plain && part.plain
	if part.words > 0 && count > int64(mostWords-s.words)/int64(part.words) {
		s.words = mostWords + 1
		return
	}
	for i := 0; len(part.refs) > 0 && i < int(count); i++ {
		for _, ref := range part.refs {
			s.refs = append(s.refs, s.words+i*part.words+ref)
		}
	}
	s.words += part.words * int(count)
}

func (p *Program) sizeOf(t types.Type) int { return p.shapeOf(t).size() }

func (p *Program) tupleOf(parts ...types.Type) *shape {
	var variables []*types.Var
	for _, t := range parts {
		variables = append(variables, types.NewParam(0, nil, "", t))
	}
	return p.shapeOf(types.NewTuple(variables...))
}

func (p *Program) fieldOffset(t types.Type, field int) (offset int) {
	for i := range field {
		offset += p.sizeOf(t.Underlying().(*types.Struct).Field(i).Type())
	}
	return offset
}

func pointee(t types.Type) types.Type { return t.Underlying().(*types.Pointer).Elem() }

// element returns the type of what is in a slice, an array, a channel or a map, or in an array that is pointed to.
func element(t types.Type) types.Type {
	if pointer, isPointer := t.Underlying().(*types.Pointer); isPointer {
		t = pointer.Elem()
	}
	return t.Underlying().(interface{ Elem() types.Type }).Elem()
}

func is(t types.Type, info types.BasicInfo) bool {
	basic, isBasic := t.Underlying().(*types.Basic)
	return isBasic && basic.Info()&info != 0
}

// pack returns an interface that holds a value.
func (m *Machine) pack(s *shape, value []Word) iface {
	switch {
	case len(value) == 0:
		return iface{s.id}
	case len(value) == 1 && len(s.refs) == 0:
		return iface{s.id, value[0]}
	case len(value) == 1:
		return iface{s.id, 0, value[0]}
	}
	if s.box == nil {
		s.box = m.program.newSite(s)
	}
	return iface{s.id, 0, m.keep(s.box, value)}
}

// unpack returns what an interface holds. It must not be nil.
func (m *Machine) unpack(value []Word) (*shape, []Word) {
	s := m.program.shapes[value[0]]
	switch {
	case s.words > 1:
		return s, m.object(value[2]).words
	case len(s.refs) > 0:
		return s, value[2:3]
	default:
		return s, value[1 : 1+s.words]
	}
}

// parts calls a function for each field or element of two values, for as long as it returns true.
func (p *Program) parts(s *shape, visit func(part *shape, from, to int) bool) bool {
	at := 0
	next := func(t types.Type, skipped bool) bool {
		part := p.shapeOf(t)
		at += part.words
		return skipped || visit(part, at-part.words, at)
	}
	switch t := s.typ.Underlying().(type) {
	case *types.Array:
		for range t.Len() {
			if !next(t.Elem(), false) {
				return false
			}
		}
	case *types.Struct:
		for field := range t.Fields() {
			if !next(field.Type(), field.Name() == "_") {
				return false
			}
		}
	}
	return true
}

// equal compares two values of a type that can be compared.
func (m *Machine) equal(s *shape, a, b []Word) bool {
	switch {
	case s.plain:
		return slices.Equal(a, b)
	case is(s.typ, types.IsFloat):
		return asFloat(a[0]) == asFloat(b[0])
	case !types.IsInterface(s.typ):
		return m.program.parts(s, func(part *shape, from, to int) bool { return m.equal(part, a[from:to], b[from:to]) })
	case a[0] != b[0] || a[0] == 0:
		return a[0] == b[0]
	}
	held, x := m.unpack(a)
	_, y := m.unpack(b)
	if !held.plain && !types.Comparable(held.typ) {
		throw("comparing uncomparable type %s", typeName(held.typ))
	}
	return m.equal(held, x, y)
}
