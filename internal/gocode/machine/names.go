package machine

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// nameOf returns what the program calls the memory at an address, such as forks[2] or c.count. It goes
// no further into a variable than to a wanted type, which may be nil. It is "" for the library's own.
func (m *Machine) nameOf(at Word, wanted types.Type) string {
	o := m.object(at)
	s := o.site
	if name := m.placeInList(at); name != "" {
		return name
	}
	name := s.name
	switch {
	case name != "":
	case s.line > 0 && s.typ != nil && !s.whole:
		name = strings.TrimPrefix(typeName(s.typ), "main.")
	case s.line > 0:
		name = fmt.Sprintf("(line %d)", s.line)
	default:
		return m.libraryName(o)
	}
	if o.serial > 0 {
		name = fmt.Sprintf("%s#%d", name, o.serial+1)
	}
	switch {
	case s.whole || s.unit.words == 0:
		return name
	case s.typ == nil:
		return fmt.Sprintf("%s[%d]%s", name, at.offset()/s.unit.words, m.path(s.unit.typ, at.offset()%s.unit.words, wanted))
	default:
		return name + m.path(s.typ, at.offset(), wanted)
	}
}

// libraryName names what the library has made after a variable of the program's that leads straight to it.
func (m *Machine) libraryName(o *object) string {
	for id, holder := range m.objects {
		if holder == nil || holder.site.name == "" || holder.site.whole {
			continue
		}
		refs := holder.site.refsOf(len(holder.words))
		for place, w := range holder.words {
			if refs.has(place) && m.object(w) == o && holder != o {
				return m.nameOf(address(id, place), nil)
			}
		}
	}
	return ""
}

// path returns the fields and indexes that lead to a word of a type.
func (m *Machine) path(t types.Type, offset int, wanted types.Type) string {
	named, isNamed := types.Unalias(t).(*types.Named)
	isLibrarys := isNamed && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() != "main"
	if isLibrarys || wanted != nil && types.Identical(t, wanted) {
		return ""
	}
	switch t := t.Underlying().(type) {
	case *types.Array:
		size := max(m.program.sizeOf(t.Elem()), 1)
		return fmt.Sprintf("[%d]%s", offset/size, m.path(t.Elem(), offset%size, wanted))
	case *types.Struct:
		for field := range t.Fields() {
			size := m.program.sizeOf(field.Type())
			if offset < size {
				return fmt.Sprintf(".%s%s", field.Name(), m.path(field.Type(), offset, wanted))
			}
			offset -= size
		}
	}
	return ""
}

// placeInList names a channel by its place in a variable that is a slice or an array, as turn[2]; or returns "".
func (m *Machine) placeInList(channel Word) string {
	const mostSearched = 500 // objects, and places in one
	if !m.object(channel).site.whole || len(m.objects) > mostSearched {
		return ""
	}
	for _, variable := range m.objects {
		if variable == nil || variable.site.name == "" || variable.site.typ == nil {
			continue
		}
		list := m.channelsIn(variable)
		if place := slices.Index(list[:min(len(list), mostSearched)], channel); place >= 0 {
			return fmt.Sprintf("%s[%d]", variable.site.name, place)
		}
	}
	return ""
}

func (m *Machine) channelsIn(variable *object) []Word {
	isChannel := func(t types.Type) bool {
		_, is := t.Underlying().(*types.Chan)
		return is
	}
	switch t := variable.site.typ.Underlying().(type) {
	case *types.Array:
		if isChannel(t.Elem()) {
			return variable.words
		}
	case *types.Slice:
		if start, length := variable.words[0], variable.words[1]; isChannel(t.Elem()) && length > 0 {
			return m.object(start).words[start.offset():][:length]
		}
	}
	return nil
}
