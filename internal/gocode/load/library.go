package load

import (
	"embed"
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

//go:embed _library/*.go
var library embed.FS

// Packages lists those that a program can import.
func Packages() []string {
	return []string{
		"cmp",
		"context",
		"errors",
		"fmt",
		"iter",
		"runtime",
		"slices",
		"strings",
		"sync",
		"sync/atomic",
		"time",
	}
}

func (l *loader) refuseImports() {
	for _, spec := range l.own[0].Imports {
		path, _ := strconv.Unquote(spec.Path.Value) // it has parsed
		switch {
		case slices.Contains(l.source.Forbidden, path):
			l.refuse(spec.Pos(), "this exercise is to be done without the package %s", path)
		case !slices.Contains(Packages(), path):
			l.refuse(spec.Pos(), "the package %q cannot be searched; these can: %s", path, strings.Join(Packages(), ", "))
		}
	}
}

// Import implements types.Importer.
func (l *loader) Import(path string) (*types.Package, error) {
	if loaded := l.packages[path]; loaded != nil {
		return loaded, nil
	}
	text, err := library.ReadFile(fmt.Sprintf("_library/%s.go", strings.TrimPrefix(path, "sync/")))
	if err != nil {
		return nil, fmt.Errorf("the package %q cannot be searched", path)
	}
	file, err := parser.ParseFile(l.files, path, text, parser.SkipObjectResolution)
	if err != nil {
		panic(err)
	}
	info := newInfo()
	files := []*ast.File{file}
	pkg, _ := l.config(func(e types.Error) { panic(e) }).Check(path, l.files, files, info)
	l.SSA.CreatePackage(pkg, files, info, true)
	l.packages[path] = pkg
	return pkg, nil
}
