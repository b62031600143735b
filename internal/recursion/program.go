package recursion

import (
	"strconv"
	"strings"
)

// A Program is some recursive functions that a student can arrange. The first is the one that is called.
// Each has the parameters n, src, dst and via, but for one that counts moves, which has n alone.
type Program []Function

// A Function is a name and some statements.
type Function struct {
	Name string
	Body []Statement
}

// Find returns the function that has a name, or false.
func (p Program) Find(name string) (Function, bool) {
	for _, f := range p {
		if f.Name == name {
			return f, true
		}
	}
	return Function{}, false
}

// A Statement is one line of a function: a form, with a tile in each of its slots.
type Statement struct {
	Form  Form
	Slots [mostSlots]Slot
}

const mostSlots = 5

// A Slot is a place for a tile.
type Slot struct {
	Tile Tile // empty if it is blank
	Open bool // the student may change it
}

// A Form is what a statement does.
type Form int

// The forms.
const (
	Stop        Form = iota // if n is some number, return
	MoveAndStop             // if n is some number, move a ring and return
	Recurse                 // call a function
	MoveRing                // move the top ring of one tower to another
	CountBase               // if n is some number, return another
	CountStep               // return a multiple of the count for n-1, plus a number
)

// Counts reports whether the form belongs to a function that counts moves.
func (f Form) Counts() bool { return f == CountBase || f == CountStep }

// A form's wording has an underscore for each slot.
type wording struct {
	takes            []Kind
	python, gO, java string
}

var wordings = []wording{
	Stop: {[]Kind{Number}, "if n == _: return", "if n == _ { return }", "if (n == _) return;"},
	MoveAndStop: {
		[]Kind{Number, Tower, Tower},
		"if n == _: move(_, _); return", "if n == _ { move(_, _); return }", "if (n == _) { move(_, _); return; }",
	},
	Recurse:   {[]Kind{Name, Count, Tower, Tower, Tower}, "_(_, _, _, _)", "_(_, _, _, _)", "_(_, _, _, _);"},
	MoveRing:  {[]Kind{Tower, Tower}, "move(_, _)", "move(_, _)", "move(_, _);"},
	CountBase: {[]Kind{Number, Number}, "if n == _: return _", "if n == _ { return _ }", "if (n == _) return _;"},
	CountStep: {
		[]Kind{Number, Number},
		"return _ * moves(n-1) + _", "return _ * moves(n-1) + _", "return _ * moves(n-1) + _;",
	},
}

// Takes returns the kind of tile for each of the form's slots.
func (f Form) Takes() []Kind { return wordings[f].takes }

// Pieces returns the text before each of the form's slots, and then the text after the last.
func (f Form) Pieces(l Language) []string {
	w := wordings[f]
	return strings.Split(choose(l, w.python, w.gO, w.java), "_")
}

// In returns the statement as it is written in a language.
func (s Statement) In(l Language) string {
	return s.written(l, func(slot Slot) string {
		if slot.Tile == "" {
			return "_"
		}
		return string(slot.Tile)
	})
}

func (s Statement) written(l Language, write func(Slot) string) string {
	pieces := s.Form.Pieces(l)
	var b strings.Builder
	for i := range s.Form.Takes() {
		b.WriteString(pieces[i])
		b.WriteString(write(s.Slots[i]))
	}
	return b.String() + pieces[len(pieces)-1]
}

// A Tile is a word of code.
type Tile string

// A Kind is what a slot takes.
type Kind int

// The kinds.
const (
	Number Kind = iota // 0 to LargestNumber
	Count              // of rings: a number, n, n+1, n-1 or n-2
	Tower              // src, dst or via
	Name               // of a function
)

// LargestNumber is the largest that a tile can have.
const LargestNumber = 3

// offsets are the counts that depend on n, and what they add to it.
var offsets = map[Tile]int{"n": 0, "n+1": 1, "n-1": -1, "n-2": -2}

// Fits reports whether a tile may go in a slot of some kind.
func (t Tile) Fits(k Kind) bool {
	switch k {
	case Number:
		return len(t) == 1 && t[0] >= '0' && t[0] <= '0'+LargestNumber
	case Count:
		return t.IsRelative() || t.Fits(Number)
	case Tower:
		return t == "src" || t == "dst" || t == "via"
	default:
		return namePattern.MatchString(string(t)) && !t.Fits(Count) && !t.Fits(Tower) && t != "move"
	}
}

// IsRelative reports whether a count depends on n.
func (t Tile) IsRelative() bool {
	_, found := offsets[t]
	return found
}

// Value returns a number or a count, for some n.
func (t Tile) Value(n int) int {
	if t.IsRelative() {
		return n + offsets[t]
	}
	number, _ := strconv.Atoi(string(t)) // it fits
	return number
}
