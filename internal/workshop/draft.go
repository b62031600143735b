package workshop

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/recursion"
)

// A Draft is a program, and the lines that are not in it. It never changes.
type Draft struct {
	Program recursion.Program
	Unused  []recursion.Statement
}

// A Place is where a line stands, or is to stand.
type Place struct {
	Part int // the number of a function, or the count of functions for the unused lines
	Line int
}

// A Blank is a slot of a line, whether it has a tile or not.
type Blank struct {
	Place
	Slot int
}

// Parts returns the lines of each function, and then the unused ones.
func (d Draft) Parts() [][]recursion.Statement {
	var parts [][]recursion.Statement
	for _, f := range d.Program {
		parts = append(parts, f.Body)
	}
	return append(parts, d.Unused)
}

// withParts returns the draft with other lines.
func (d Draft) withParts(parts [][]recursion.Statement) Draft {
	d.Program = slices.Clone(d.Program)
	for i := range d.Program {
		d.Program[i].Body = parts[i]
	}
	d.Unused = parts[len(d.Program)]
	return d
}

func (d Draft) statements() []recursion.Statement { return slices.Concat(d.Parts()...) }

// At returns the line in a place.
func (d Draft) At(p Place) recursion.Statement { return d.Parts()[p.Part][p.Line] }

// IsUsed reports whether a place is in a function.
func (d Draft) IsUsed(p Place) bool { return p.Part < len(d.Program) }

// Places returns the place of each line, from the top.
func (d Draft) Places() []Place {
	var places []Place
	for part, lines := range d.Parts() {
		for line := range lines {
			places = append(places, Place{part, line})
		}
	}
	return places
}

// Blanks returns each slot that may be changed, in reading order.
func (d Draft) Blanks() []Blank {
	var blanks []Blank
	for _, p := range d.Places() {
		for i, slot := range d.At(p).Slots {
			if slot.Open {
				blanks = append(blanks, Blank{p, i})
			}
		}
	}
	return blanks
}

// Tile returns what is in a slot.
func (d Draft) Tile(b Blank) recursion.Tile { return d.At(b.Place).Slots[b.Slot].Tile }

// Takes returns the kind of tile that a slot takes.
func (d Draft) Takes(b Blank) recursion.Kind { return d.At(b.Place).Form.Takes()[b.Slot] }

// Unfilled returns the slots of the program that have no tile.
func (d Draft) Unfilled() []Blank {
	return slices.DeleteFunc(d.Blanks(), func(b Blank) bool { return !d.IsUsed(b.Place) || d.Tile(b) != "" })
}

// Moved returns the draft with a line taken out of one place, and then put in at another.
func (d Draft) Moved(from, to Place) Draft {
	line := d.At(from)
	parts := d.Parts()
	parts[from.Part] = slices.Delete(slices.Clone(parts[from.Part]), from.Line, from.Line+1)
	parts[to.Part] = slices.Insert(slices.Clone(parts[to.Part]), to.Line, line)
	return d.withParts(parts)
}

// Beside returns where a line would be if it went one row up (-1) or down (1). At an end that is where it is.
func (d Draft) Beside(p Place, by int) Place {
	parts := d.Parts()
	switch line := p.Line + by; {
	case line >= 0 && line < len(parts[p.Part]):
		return Place{p.Part, line}
	case by < 0 && p.Part > 0:
		return Place{p.Part - 1, len(parts[p.Part-1])}
	case by > 0 && d.IsUsed(p):
		return Place{p.Part + 1, 0}
	default:
		return p
	}
}

// With returns the draft with a tile in a slot. The empty tile clears it.
func (d Draft) With(b Blank, tile recursion.Tile) Draft {
	parts := d.Parts()
	parts[b.Part] = slices.Clone(parts[b.Part])
	parts[b.Part][b.Line].Slots[b.Slot].Tile = tile
	return d.withParts(parts)
}

const unusedHeading = "unused:\n"

// String returns the draft as it is stored.
func (d Draft) String() string {
	var b strings.Builder
	b.WriteString(d.Program.String())
	b.WriteString(unusedHeading)
	for _, s := range d.Unused {
		fmt.Fprintf(&b, "  %v\n", s)
	}
	return b.String()
}

// ParseDraft reads what String writes.
func ParseDraft(text string) (Draft, error) {
	used, unused, _ := strings.Cut(text, unusedHeading)
	program, err := recursion.ParseProgram(used)
	if err != nil {
		return Draft{}, err
	}
	d := Draft{Program: program}
	for line := range strings.Lines(unused) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		s, err := recursion.ParseStatement(strings.TrimSpace(line))
		if err != nil {
			return Draft{}, err
		}
		d.Unused = append(d.Unused, s)
		if program.Len()+len(d.Unused) > recursion.MostStatements {
			return Draft{}, fmt.Errorf("there is room for %d lines, with the unused ones", recursion.MostStatements)
		}
	}
	return d, nil
}
