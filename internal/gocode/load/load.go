// Package load turns one file of Go into checked SSA form. It needs no toolchain: the packages
// that a program can import are our own, in the folder _library, and all else is refused by name.
package load

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"hanoi/internal/gocode/sky"
)

// MostBytes is the size of the largest program.
const MostBytes = 1 << 18

// A Source is a program's text, and what it is given.
type Source struct {
	Text string
	// Sky has the moves. If it is nil they come from a line //hanoi:fly, or else are the usual ones.
	Sky *sky.Sky

	// An exercise may have these. It always flies, and cannot declare a Move or moves of its own.
	IsExercise bool
	Fixed      string   // more declarations, whose lines are counted on from the text's last
	Forbidden  []string // packages and names that the text may not use
}

// A Program is a source that compiles.
type Program struct {
	SSA         *ssa.Program
	Main        *ssa.Package
	Runtime     *ssa.Package // of the library
	Sky         *sky.Sky     // nil unless the program uses our Move or moves
	LastLine    int          // of the function main
	HasOurMoves bool         // it may have our Move, and a list of its own

	// Whether the program has anything that can see a lock being held, or a channel still open, without waiting.
	TriesLocks, HasDefault bool
	Recovers               bool // it can go on after a panic

	files     *token.FileSet
	own       []*ast.File // the user's, and any fixed one
	names     map[token.Pos]string
	textLines int
	counted   []ast.Expr // arrays of which only the length is used
}

// An Error is a mistake in a program, or something in it that cannot be searched.
type Error struct {
	Line, Column int // 0 if it is of the whole program
	Message      string
}

func (e Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Message)
}

// Errors are all that are found, from the top. There is at least one.
type Errors []Error

func (all Errors) Error() string { return all[0].Error() }

// Load checks a program. Its error is of the type Errors.
func Load(source Source) (*Program, error) {
	l := &loader{Program: &Program{files: token.NewFileSet()}, source: source, packages: map[string]*types.Package{}}
	l.SSA = ssa.NewProgram(l.files, ssa.InstantiateGenerics|ssa.BuildSerially)
	steps := []func(){l.parse, l.refuseImports, l.refuseHuge, l.check, l.refuseTheRest, l.refuseInstances, l.build}
	for _, step := range steps {
		step()
		if len(l.errors) > 0 {
			slices.SortStableFunc(l.errors, func(a, b Error) int { return cmp.Compare(a.Line, b.Line) })
			return nil, l.errors
		}
	}
	return l.Program, nil
}

type loader struct {
	*Program
	source   Source
	errors   Errors
	packages map[string]*types.Package

	prelude *ast.File
	main    *types.Package
	info    *types.Info
}

// Line returns the line of a position in the user's program, or 0 for one elsewhere.
func (p *Program) Line(pos token.Pos) int {
	before := 0
	for _, own := range p.own {
		file := p.files.File(own.FileStart)
		if pos >= own.FileStart && pos <= own.FileEnd {
			return before + file.PositionFor(pos, false).Line
		}
		before = p.textLines
	}
	return 0
}

// Name returns that of the variable which is given what is made at a position, or "".
func (p *Program) Name(made token.Pos) string { return p.names[made] }

// IsOnlyCounted reports whether a position is in an array that Go does not evaluate, but for its length.
func (p *Program) IsOnlyCounted(pos token.Pos) bool {
	return slices.ContainsFunc(p.counted, func(e ast.Expr) bool { return pos >= e.Pos() && pos < e.End() })
}

func (l *loader) refuse(at token.Pos, format string, args ...any) {
	column := l.files.PositionFor(at, false).Column
	l.errors = append(l.errors, Error{Line: l.Line(at), Column: column, Message: fmt.Sprintf(format, args...)})
}

func (l *loader) parse() {
	if len(l.source.Text) > MostBytes {
		l.refuse(token.NoPos, "the program is larger than the limit of 256 KiB")
		return
	}
	texts := []string{l.source.Text}
	if l.source.Fixed != "" {
		texts = append(texts, WithHead(l.source.Fixed))
	}
	l.textLines = strings.Count(l.source.Text, "\n") + 1
	for _, text := range texts {
		base := l.files.Base()
		file, err := parser.ParseFile(l.files, "", text, parser.ParseComments|parser.SkipObjectResolution)
		l.own = append(l.own, file)
		if mistakes, found := errors.AsType[scanner.ErrorList](err); found {
			for _, mistake := range mistakes {
				l.refuse(token.Pos(base+mistake.Pos.Offset), "%s", mistake.Msg)
			}
			return
		}
		if file.Name.Name != "main" {
			l.refuse(file.Name.Pos(), "the package must be main")
		}
	}
}

func newInfo() *types.Info {
	return &types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		Instances:    map[*ast.Ident]types.Instance{},
		Scopes:       map[ast.Node]*types.Scope{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		FileVersions: map[*ast.File]string{},
	}
}

// config returns how a package is checked.
func (l *loader) config(report func(types.Error)) *types.Config {
	return &types.Config{
		GoVersion: "go1.26",
		Importer:  l,
		Sizes:     types.SizesFor("gc", "amd64"),
		Error: func(err error) {
			mistake, _ := errors.AsType[types.Error](err) // the checker has no other kind
			report(mistake)
		},
	}
}

func (l *loader) check() {
	l.addPrelude()
	if len(l.errors) > 0 {
		return
	}
	l.info = newInfo()
	config := l.config(func(e types.Error) { l.refuse(e.Pos, "%s", l.explained(e.Msg)) })
	l.main, _ = config.Check("main", l.files, l.allFiles(), l.info) // its errors have been reported
	if _, isFunction := l.main.Scope().Lookup("main").(*types.Func); !isFunction && len(l.errors) == 0 {
		l.refuse(l.own[0].Name.Pos(), "function main is undeclared in the main package")
	}
}

func (l *loader) allFiles() []*ast.File { return append([]*ast.File{l.prelude}, l.own...) }

// explained adds to Go's message that a name may well exist in the real package.
func (l *loader) explained(message string) string {
	name, isUndefined := strings.CutPrefix(message, "undefined: ")
	if pkg, _, qualified := strings.Cut(name, "."); isUndefined && qualified && !strings.Contains(name, "(but have") {
		return fmt.Sprintf("%s (if Go has it, it is not among the parts of %s that can be searched)", message, pkg)
	}
	return message
}

func (l *loader) build() {
	runtime, _ := l.Import("runtime") // our own always loads
	l.Runtime = l.SSA.Package(runtime)
	l.Main = l.SSA.CreatePackage(l.main, l.allFiles(), l.info, false)
	l.SSA.Build()
	l.LastLine = l.Line(l.Main.Func("main").Syntax().End() - 1)
	l.survey()
}
