package load

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"strings"

	"hanoi/internal/gocode/sky"
)

const moveType = `
type Move struct{ N, Ring, From, To int }

func (m Move) Lift()
func (m Move) Cross()
func (m Move) Land()
`

// flyDirective begins the line of a program that says which moves it is given.
const flyDirective = "//hanoi:fly"

// addPrelude declares Move and moves, as far as the program uses them and has none of its own.
func (l *loader) addPrelude() {
	uses, declares := l.mentions()
	var text strings.Builder
	text.WriteString("package main\n")
	if l.source.IsExercise || (uses["Move"] || uses["moves"] && !declares["moves"]) && !declares["Move"] {
		l.chooseSky()
		text.WriteString(moveType)
	}
	if l.Sky != nil && (l.source.IsExercise || !declares["moves"]) {
		l.HasOurMoves = true
		text.WriteString("var moves = []Move{\n")
		for _, plan := range l.Sky.Plans {
			fmt.Fprintf(&text, "{%d, %d, %d, %d},\n", plan.Number, plan.Move.Ring, plan.Move.From, plan.Move.To)
		}
		text.WriteString("}\n")
	}
	l.prelude, _ = parser.ParseFile(l.files, "prelude", text.String(), parser.SkipObjectResolution) // it is sound
}

// mentions returns which of the two names the program has at all, and which it declares at its top level.
func (l *loader) mentions() (uses, declares map[string]bool) {
	uses, declares = map[string]bool{}, map[string]bool{}
	for _, file := range l.own {
		for n := range ast.Preorder(file) {
			if name, isName := n.(*ast.Ident); isName {
				uses[name.Name] = true
			}
		}
		for _, name := range topLevelNames(file) {
			declares[name.Name] = true
			if l.source.IsExercise && (name.Name == "Move" || name.Name == "moves") {
				l.refuse(name.Pos(), "%s is given by the exercise, and cannot be declared again", name.Name)
			}
		}
	}
	return uses, declares
}

func topLevelNames(file *ast.File) []*ast.Ident {
	var names []*ast.Ident
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil {
				names = append(names, decl.Name)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.ValueSpec:
					names = append(names, spec.Names...)
				case *ast.TypeSpec:
					names = append(names, spec.Name)
				}
			}
		}
	}
	return names
}

func (l *loader) chooseSky() {
	l.Sky = l.source.Sky
	if l.Sky != nil {
		return
	}
	text, at := sky.Usual, token.NoPos
	for _, group := range l.own[0].Comments {
		for _, comment := range group.List {
			moves, found := strings.CutPrefix(strings.Replace(comment.Text, "// ", "//", 1), flyDirective)
			if found && at.IsValid() {
				l.refuse(comment.Pos(), "there is more than one %s line", flyDirective)
			}
			if found {
				text, at = moves, comment.Pos()
			}
		}
	}
	var err error
	l.Sky, err = sky.Parse(text)
	if err != nil {
		l.refuse(at, "%s: %v", flyDirective, err)
	}
}

// dropUnusedSky has a program fly nothing, if Move and moves are only names of its own locals or fields.
func (l *loader) dropUnusedSky() {
	for name, object := range l.info.Uses {
		if l.Line(name.Pos()) > 0 && object.Pos() >= l.prelude.FileStart && object.Pos() <= l.prelude.FileEnd {
			return
		}
	}
	if !l.source.IsExercise {
		l.Sky = nil
	}
}
