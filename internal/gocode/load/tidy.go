package load

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ast/astutil"
)

// Tidy lays a program out as gofmt does, and imports just those of our packages that it uses.
// A text that does not parse stays as it is.
func Tidy(text string) string {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil || len(text) > MostBytes {
		return text
	}
	used := usedPackages(file)
	for _, name := range Packages() {
		if slices.Contains(used, name) {
			astutil.AddImport(files, file, name)
		} else {
			astutil.DeleteImport(files, file, name)
		}
	}
	var out bytes.Buffer
	if format.Node(&out, files, file) != nil {
		return text
	}
	tidy, err := format.Source(out.Bytes()) // an import that is added can leave a line out of place
	if err != nil {
		return text
	}
	return string(tidy)
}

// WithImports adds the imports that a program lacks, on the line of its package, so that all lines keep their numbers.
func WithImports(text string) string {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", text, parser.SkipObjectResolution)
	if err != nil {
		return text
	}
	added := ""
	for _, name := range usedPackages(file) {
		if !isImported(file, name) {
			added += fmt.Sprintf("; import %q", name)
		}
	}
	end := files.Position(file.Name.End()).Offset
	return text[:end] + added + text[end:]
}

func isImported(file *ast.File, name string) bool {
	return slices.ContainsFunc(file.Imports,
		func(spec *ast.ImportSpec) bool { return spec.Path.Value == strconv.Quote(name) })
}

// usedPackages returns those of ours that a file selects from, and has no name of its own for.
func usedPackages(file *ast.File) []string {
	selected, bare := map[string]int{}, map[string]int{}
	for n := range ast.Preorder(file) {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			bare[n.Sel.Name]--
			if x, isName := n.X.(*ast.Ident); isName {
				selected[x.Name]++
			}
		case *ast.Ident:
			bare[n.Name]++
		}
	}
	return slices.DeleteFunc(Packages(), func(name string) bool {
		base := path.Base(name)
		return selected[base] == 0 || bare[base] > selected[base] && !isImported(file, name)
	})
}

// WithHead returns some declarations as a file. All that it adds is on their first line.
func WithHead(declarations string) string {
	head := "package main; "
	file, _ := parser.ParseFile(token.NewFileSet(), "", head+declarations,
		parser.SkipObjectResolution) // Load names mistakes
	for _, name := range usedPackages(file) {
		head += fmt.Sprintf("import %q; ", name)
	}
	return head + declarations
}

// IsUntidy reports whether a mistake is only one of the imports that Tidy sees to.
func (e Error) IsUntidy() bool {
	return slices.ContainsFunc(Packages(), func(name string) bool {
		return e.Message == "undefined: "+path.Base(name) ||
			strings.HasPrefix(e.Message, fmt.Sprintf("%q imported and not used", name))
	})
}
