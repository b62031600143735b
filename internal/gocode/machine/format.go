package machine

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// someAddress is printed for any. A real one would differ between states that are the same.
const someAddress = "0xc000012345"

// A printer writes values as package fmt does.
type printer struct {
	m *Machine
	// g is the goroutine that prints. If it is nil, nothing counts as read and no method is called.
	g      *goroutine
	text   strings.Builder
	pieces []Word // as the library has them
}

// A place is where a value stands in what is printed.
type place struct {
	verb   string
	depth  int
	hidden bool // in a field that is not exported, whose methods are not called
}

func (at place) letter() byte { return at.verb[len(at.verb)-1] }

func (at place) isGoSyntax() bool { return at.letter() == 'v' && strings.Contains(at.verb, "#") }

func (at place) inner() place {
	const deepest = 100
	at.depth++
	if at.depth > deepest { // it leads back to itself
		panic(TooDeep)
	}
	return at
}

// show returns a value as text, and changes nothing.
func (m *Machine) show(s *shape, value []Word) string {
	p := &printer{m: m}
	p.value(s, value, place{verb: "%v"})
	return p.text.String()
}

func (p *printer) write(text string) {
	p.m.program.makeRoomForText(p.text.Len() + len(text))
	p.text.WriteString(text)
}

func (p *printer) endPiece() {
	if p.text.Len() > 0 {
		p.pieces = append(p.pieces, p.m.program.text(p.text.String()), 0, 0, 0)
		p.text.Reset()
	}
}

func (p *printer) read(at Word, words int) []Word {
	if p.g != nil {
		return p.g.read(at, words)
	}
	return p.m.object(at).words[at.offset():][:words]
}

func (p *printer) boxed(value []Word, at place) {
	switch {
	case value[0] == 0 && (at.depth > 0 || at.letter() == 'T'):
		p.write("<nil>")
	case value[0] == 0:
		p.write(fmt.Sprintf(at.verb, nil))
	case at.letter() == 'T':
		p.write(fmt.Sprintf(strings.TrimSuffix(at.verb, "T")+"s", typeName(p.m.program.shapes[value[0]].typ)))
	default:
		s, held := p.m.unpack(value)
		p.value(s, held, at)
	}
}

var (
	anError   = types.Universe.Lookup("error").Type().Underlying().(*types.Interface)
	aStringer = types.NewInterfaceType(
		[]*types.Func{types.NewFunc(token.NoPos, nil, "String", types.NewSignatureType(
			nil, nil, nil, nil, anError.Method(0).Signature().Results(), false))}, nil).Complete()
)

func (p *printer) value(s *shape, value []Word, at place) {
	if types.IsInterface(s.typ) {
		p.boxed(value, at)
		return
	}
	asksForText := p.g != nil && !at.hidden && !at.isGoSyntax() && strings.IndexByte("vsqxXw", at.letter()) >= 0
	if asksForText && (types.Implements(s.typ, anError) || types.Implements(s.typ, aStringer)) {
		p.endPiece()
		packed := p.m.pack(s, value)
		p.pieces = append(append(p.pieces, p.m.program.text(at.verb)), packed[:]...)
		return
	}
	switch t := s.typ.Underlying().(type) {
	case *types.Basic:
		p.write(fmt.Sprintf(at.verb, p.scalar(t, value[0])))
	case *types.Struct:
		p.fields(s, value, at)
	case *types.Array:
		p.list(s, value, int(t.Len()), at)
	case *types.Slice:
		p.slice(s, value, at)
	case *types.Map:
		p.entries(s, value[0], at)
	default:
		p.pointer(s, value[0], at)
	}
}

func (p *printer) scalar(t *types.Basic, w Word) any {
	switch kind := types.Default(t).(*types.Basic).Kind(); {
	case kind == types.Bool:
		return w != 0
	case kind == types.String:
		return p.m.program.texts[w]
	case kind == types.Float32:
		return float32(asFloat(w))
	case kind == types.Float64:
		return asFloat(w)
	case is(t, types.IsUnsigned):
		return uint(w)
	default:
		return int(w)
	}
}

func (p *printer) pointer(s *shape, to Word, at place) {
	if to == 0 && at.letter() == 'v' {
		p.write("<nil>")
		return
	}
	if pointer, isPointer := s.typ.Underlying().(*types.Pointer); isPointer && to != 0 && at.depth == 0 &&
		at.letter() != 'p' {
		switch pointer.Elem().Underlying().(type) {
		case *types.Struct, *types.Array, *types.Slice, *types.Map:
			inner := p.m.program.shapeOf(pointer.Elem())
			p.write("&")
			p.value(inner, p.read(to, inner.size()), at.inner())
			return
		}
	}
	p.write(someAddress)
}

// enclose writes some parts between brackets, or in Go's syntax after the name of their type.
func (p *printer) enclose(s *shape, at place, opening, closing string, count int, part func(i int)) {
	between := " "
	if at.isGoSyntax() {
		opening, between, closing = typeName(s.typ)+"{", ", ", "}"
	}
	p.write(opening)
	for i := range count {
		if i > 0 {
			p.write(between)
		}
		part(i)
	}
	p.write(closing)
}

func (p *printer) fields(s *shape, value []Word, at place) {
	t := s.typ.Underlying().(*types.Struct)
	p.enclose(s, at, "{", "}", t.NumFields(), func(i int) {
		field := t.Field(i)
		if at.isGoSyntax() || at.verb == "%+v" {
			p.write(field.Name() + ":")
		}
		inner, part := at.inner(), p.m.program.shapeOf(field.Type())
		inner.hidden = at.hidden || !field.Exported()
		p.value(part, value[:part.words], inner)
		value = value[part.words:]
	})
}

func (p *printer) slice(s *shape, value []Word, at place) {
	var words []Word
	switch {
	case at.letter() == 'p':
		p.write(someAddress)
		return
	case value[0] == 0 && at.isGoSyntax():
		p.write(typeName(s.typ) + "(nil)")
		return
	case value[1] > 0:
		words = p.read(value[0], int(value[1])*p.m.program.sizeOf(element(s.typ)))
	}
	p.list(s, words, int(value[1]), at)
}

func (p *printer) list(s *shape, words []Word, count int, at place) {
	unit := p.m.program.shapeOf(element(s.typ))
	if types.Identical(unit.typ.Underlying(), types.Typ[types.Byte]) && strings.IndexByte("sqxX", at.letter()) >= 0 {
		p.write(fmt.Sprintf(at.verb, wordsAsText(words, true)))
		return
	}
	p.enclose(s, at, "[", "]", count, func(i int) { p.value(unit, words[i*unit.words:][:unit.words], at.inner()) })
}

func (p *printer) entries(s *shape, address Word, at place) {
	t := p.m.table(address)
	if p.g != nil {
		t = p.g.useMap(address, Reads)
	}
	order := make([]int, t.count())
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return p.compare(t.site.key, t.key(a), t.key(b)) })
	p.enclose(s, at, "map[", "]", len(order), func(i int) {
		p.value(t.site.key, t.key(order[i]), at.inner())
		p.write(":")
		p.value(p.m.program.shapeOf(element(s.typ)), t.value(order[i]), at.inner())
	})
}

// compare orders the keys of a map.
func (p *printer) compare(s *shape, a, b []Word) (order int) {
	switch _, isBasic := s.typ.Underlying().(*types.Basic); {
	case isBasic:
		less := p.m.program.ordering(token.LSS, s.typ)
		return int(less(b[0], a[0])) - int(less(a[0], b[0]))
	case types.IsInterface(s.typ) && (a[0] != b[0] || a[0] == 0):
		return cmp.Compare(a[0], b[0])
	case types.IsInterface(s.typ):
		held, x := p.m.unpack(a)
		_, y := p.m.unpack(b)
		return p.compare(held, x, y)
	}
	p.m.program.parts(s, func(part *shape, from, to int) bool {
		order = p.compare(part, a[from:to], b[from:to])
		return order == 0
	})
	return order
}

var (
	aliases   = regexp.MustCompile(`\b(any|byte|rune)\b|\b(struct|interface)\{[^{}]*\}`)
	realNames = map[string]string{"any": "interface {}", "byte": "uint8", "rune": "int32"}
)

// typeName writes a type as Go's runtime does.
func typeName(t types.Type) string {
	return respelt(types.TypeString(types.Unalias(t), (*types.Package).Name))
}

func respelt(name string) string {
	return aliases.ReplaceAllStringFunc(name, func(found string) string {
		word, inside, isBraced := strings.Cut(strings.TrimSuffix(found, "}"), "{")
		switch {
		case !isBraced:
			return realNames[found]
		case inside == "":
			return word + " {}"
		default:
			return word + " { " + respelt(inside) + " }"
		}
	})
}
