package recursion

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Programs are stored as Python that is cut down to their forms:
//
//	def hanoi:
//	  if n == 0: return
//	  hanoi(n-1, [src], _, _)
//
// An underscore is a blank, and a tile in brackets may be changed. Spaces mean nothing.

// Limits on a program, so that it fits on the screen.
const (
	MostFunctions  = 2
	MostStatements = 14
)

var (
	namePattern   = regexp.MustCompile(`^[a-z][a-z0-9]{0,9}$`)
	headerPattern = regexp.MustCompile(`^def\s+(\w+)\s*(\([\w, ]*\))?\s*:?$`)
)

// formPatterns match the forms once their spaces are taken out.
var formPatterns = func() (all []*regexp.Regexp) {
	for _, w := range wordings {
		quoted := regexp.QuoteMeta(strings.ReplaceAll(w.python, " ", ""))
		all = append(all, regexp.MustCompile("^"+strings.ReplaceAll(quoted, "_", `(\[[\w+-]+\]|[\w+-]+)`)+"$"))
	}
	return all
}()

// ParseProgram reads what Program.String writes.
func ParseProgram(text string) (Program, error) {
	var p Program
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		header := headerPattern.FindStringSubmatch(line)
		switch {
		case line == "":
		case header != nil:
			if _, taken := p.Find(header[1]); taken || !Tile(header[1]).Fits(Name) {
				return nil, fmt.Errorf("%.20q cannot name a function: want a new, short word in small letters", header[1])
			}
			p = append(p, Function{Name: header[1]})
		case p == nil:
			return nil, fmt.Errorf("%.40q stands before any function: begin with a line such as \"def hanoi:\"", line)
		default:
			s, err := ParseStatement(line)
			if err != nil {
				return nil, err
			}
			p[len(p)-1].Body = append(p[len(p)-1].Body, s)
		}
		if len(p) > MostFunctions || p.Len() > MostStatements {
			return nil, fmt.Errorf("there is room for %d functions, with %d lines in all", MostFunctions, MostStatements)
		}
	}
	if p == nil {
		return nil, errors.New("there is no function: begin with a line such as def hanoi")
	}
	return p, nil
}

// ParseStatement reads one line of a function.
func ParseStatement(line string) (Statement, error) {
	for form, pattern := range formPatterns {
		found := pattern.FindStringSubmatch(strings.Join(strings.Fields(line), ""))
		if found == nil {
			continue
		}
		s := Statement{Form: Form(form)}
		for i, text := range found[1:] {
			tile := Tile(strings.Trim(text, "[]_"))
			if text != "_" && !tile.Fits(s.Form.Takes()[i]) {
				return s, fmt.Errorf("in %.60q, %.20q cannot stand there", line, text)
			}
			s.Slots[i] = Slot{Tile: tile, Open: string(tile) != text}
		}
		return s, nil
	}
	return Statement{}, fmt.Errorf("%.60q is no line that a function can have, such as move(src, dst)", line)
}

// String returns the statement as it is stored.
func (s Statement) String() string {
	return s.written(Python, func(slot Slot) string {
		switch {
		case slot.Tile == "":
			return "_"
		case slot.Open:
			return fmt.Sprintf("[%s]", slot.Tile)
		default:
			return string(slot.Tile)
		}
	})
}

// String returns the program as it is stored.
func (p Program) String() string {
	var b strings.Builder
	for _, f := range p {
		fmt.Fprintf(&b, "def %s:\n", f.Name)
		for _, s := range f.Body {
			fmt.Fprintf(&b, "  %v\n", s)
		}
	}
	return b.String()
}

// Len returns the number of statements.
func (p Program) Len() (statements int) {
	for _, f := range p {
		statements += len(f.Body)
	}
	return statements
}
