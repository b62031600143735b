package machine

import (
	"fmt"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"

	"hanoi/internal/gocode/load"
	"hanoi/internal/gocode/sky"
)

// A Program is what all the runs of a source have in common. Its functions are compiled
// when they are first called, and it learns as it runs, so it belongs to one goroutine.
type Program struct {
	source  *load.Program
	start   *function
	globals []global

	// Each of these is known by its index. The first is not used, so that 0 can stand for nil.
	functions []*function
	shapes    []*shape
	sites     []*site
	texts     []string

	functionOf map[*ssa.Function]*function
	shapeFor   typeutil.Map
	globalAt   map[*ssa.Global]Word
	textID     map[string]Word
	textBytes  int

	lessons int  // how often it has learnt that some memory must be watched
	guessed bool // it has gone through a large map in one order only
}

// nowhere is the address of every variable that has no size, as in Go's own runtime. It is the first global's.
var nowhere = address(1, 0)

type global struct {
	site *site
	typ  types.Type
}

// Compile prepares a program for running.
func Compile(source *load.Program) *Program {
	p := &Program{
		source:     source,
		functions:  []*function{nil},
		shapes:     []*shape{nil},
		sites:      []*site{nil},
		texts:      []string{""},
		functionOf: map[*ssa.Function]*function{},
		globalAt:   map[*ssa.Global]Word{},
		textID:     map[string]Word{"": 0},
	}
	empty := types.NewStruct(nil, nil)
	p.globals = []global{{site: p.variableSite(empty, "", token.NoPos), typ: empty}}
	packages := source.SSA.AllPackages()
	slices.SortFunc(packages, func(a, b *ssa.Package) int { return strings.Compare(a.Pkg.Path(), b.Pkg.Path()) })
	for _, pkg := range packages {
		for _, name := range slices.Sorted(maps.Keys(pkg.Members)) {
			if g, isGlobal := pkg.Members[name].(*ssa.Global); isGlobal {
				typ := pointee(g.Type())
				p.globals = append(p.globals, global{site: p.variableSite(typ, name, g.Pos()), typ: typ})
				p.globalAt[g] = address(len(p.globals), 0)
				if p.shapeOf(typ).words == 0 {
					p.globalAt[g] = nowhere
				}
			}
		}
	}
	p.start = p.newStart()
	return p
}

// Sky returns the moves that the program is given, or nil.
func (p *Program) Sky() *sky.Sky { return p.source.Sky }

func (p *Program) moves() int {
	if p.Sky() == nil {
		return 0
	}
	return len(p.Sky().Plans)
}

// Lessons counts the times that a run has shown some memory to need watching. Accesses
// to it before that were not noted, so a search must then begin again.
func (p *Program) Lessons() int { return p.lessons }

// Guessed reports whether any run has gone through a map of more than MostKeys, in one order of many.
func (p *Program) Guessed() bool { return p.guessed }

// newStart returns the function that runs the initialisers, then main, and then ends the program.
func (p *Program) newStart() *function {
	call := func(name string) instruction {
		fn := p.function(p.source.Main.Func(name))
		return instruction{run: func(g *goroutine) { g.push(fn) }}
	}
	exit := instruction{line: p.source.LastLine, op: &operation{action: Exits}, mayBegin: true}
	exit.run = func(g *goroutine) {
		g.m.tell(g, Event{Action: Exits})
		if slices.ContainsFunc(g.m.flights, func(p sky.Progress) bool { return p != sky.Landed }) {
			g.end(Ending{Kind: Unfinished})
		}
		g.end(Ending{Kind: Returned})
	}
	return p.add(&function{code: []instruction{call("init"), call("main"), exit}, live: noneLive})
}

func (p *Program) add(fn *function) *function {
	fn.id = Word(len(p.functions))
	p.functions = append(p.functions, fn)
	return fn
}

// function returns a function, which may not be compiled yet.
func (p *Program) function(source *ssa.Function) *function {
	if p.functionOf[source] == nil {
		p.functionOf[source] = p.add(&function{source: source})
	}
	return p.functionOf[source]
}

// text returns the word that stands for a string. Equal strings have the same.
func (p *Program) text(s string) Word {
	id, known := p.textID[s]
	if known {
		return id
	}
	const overhead = 64
	p.makeRoomForText(len(s) + overhead)
	p.textBytes += len(s) + overhead
	id = Word(len(p.texts))
	p.texts = append(p.texts, s)
	p.textID[s] = id
	return id
}

func (p *Program) makeRoomForText(bytes int) {
	if bytes > mostText/4 || p.textBytes+bytes > mostText {
		panic(TooMuchMemory)
	}
}

// panicValue returns what a program's recover gets for something that the machine has thrown.
func (p *Program) panicValue(caught any) iface {
	t := p.source.Runtime.Type("errorString").Type()
	if _, isPlain := caught.(thrownText); isPlain {
		t = types.Typ[types.String]
	}
	return iface{p.shapeOf(t).id, p.text(fmt.Sprint(caught))}
}
