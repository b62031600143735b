package gocode_test

import (
	"context"
	"flag"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/gocode"
	"hanoi/internal/gocode/explore"
	"hanoi/internal/gocode/load"
	"hanoi/internal/narrate"
)

// These tests read Go's own from GOROOT, as judges that were not written for this machine.

var every = flag.Bool("every", false, "try all of Go's tests and many made-up programs, and not a sample")

func goRoot(t *testing.T, folder string) string {
	t.Helper()
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	folder = filepath.Join(strings.TrimSpace(string(root)), folder)
	if _, err := os.Stat(folder); err != nil {
		t.Skipf("this Go has come without its tests: %v", err)
	}
	return folder
}

// verdictOn returns "refused" for a program that does not load. The limit is on memory, so no verdict depends on speed.
func verdictOn(t *testing.T, text string) (verdict gocode.Verdict, why string) {
	t.Helper()
	p, err := gocode.Load(load.Source{Text: text})
	if err != nil {
		return "refused", err.Error()
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	proof := p.Prove(ctx, explore.Options{MostBytes: 1 << 25})
	c := narrate.GoProof(proof)
	if strings.Contains(c.Detail, "fault of its own") {
		t.Errorf("%s", c.Detail)
	}
	return proof.Verdict, c.Title + ". " + c.Detail
}

// A declaration is a top-level one of the race detector's tests.
type declaration struct {
	text     string
	uses     []string
	packages []string
}

// raceDeclarations returns them by name. A type's methods go by its name.
func raceDeclarations(t *testing.T) map[string][]*declaration {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(goRoot(t, "src/runtime/race/testdata"), "*_test.go"))
	all := map[string][]*declaration{}
	files := token.NewFileSet()
	var parsed []*ast.File
	for _, name := range paths {
		file, err := parser.ParseFile(files, name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		parsed = append(parsed, file)
	}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	config := types.Config{Importer: importer.Default(), Error: func(error) {}}
	pkg, _ := config.Check("race_test", files, parsed, info) // only its names are wanted
	for i, file := range parsed {
		text, _ := os.ReadFile(paths[i])
		for _, decl := range file.Decls {
			d := &declaration{text: string(text[decl.Pos()-file.FileStart : decl.End()-file.FileStart])}
			for n := range ast.Preorder(decl) {
				ident, isIdent := n.(*ast.Ident)
				switch object := info.Uses[ident].(type) {
				case *types.PkgName:
					d.packages = append(d.packages, object.Imported().Path())
				default:
					if isIdent && object != nil && object.Parent() == pkg.Scope() {
						d.uses = append(d.uses, ident.Name)
					}
				}
			}
			for _, name := range declared(decl) {
				all[name] = append(all[name], d)
			}
		}
	}
	return all
}

func declared(decl ast.Decl) (names []string) {
	if f, isFunc := decl.(*ast.FuncDecl); isFunc {
		if f.Recv == nil {
			return []string{f.Name.Name}
		}
		for n := range ast.Preorder(f.Recv.List[0].Type) {
			if ident, isIdent := n.(*ast.Ident); isIdent {
				return []string{ident.Name}
			}
		}
	}
	for _, spec := range decl.(*ast.GenDecl).Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			names = append(names, spec.Name.Name)
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				names = append(names, name.Name)
			}
		}
	}
	return names
}

const standInT = `
type testingT struct{}
func (*testingT) Fatal(...any)          { panic("fatal") }
func (*testingT) Fatalf(string, ...any) { panic("fatal") }
func (*testingT) Logf(string, ...any)   {}
func (*testingT) Skip(...any)           {}
`

// raceProgram returns one of the detector's tests as a program, or false if it needs another package.
func raceProgram(all map[string][]*declaration, test string) (string, bool) {
	needed := slices.Clone(all[test])
	packages := map[string]bool{}
	var body strings.Builder
	for i := 0; i < len(needed); i++ {
		fmt.Fprintln(&body, strings.ReplaceAll(needed[i].text, "testing.T", "testingT"))
		for _, name := range needed[i].packages {
			packages[name] = true
		}
		for _, name := range needed[i].uses {
			for _, d := range all[name] {
				if !slices.Contains(needed, d) {
					needed = append(needed, d)
				}
			}
		}
	}
	delete(packages, "testing")
	text := "package main\n"
	for _, name := range slices.Sorted(maps.Keys(packages)) {
		if !slices.Contains(load.Packages(), name) {
			return "", false
		}
		text += fmt.Sprintf("import %q\n", name)
	}
	return fmt.Sprintf("%s%s%sfunc main() { %s(nil) }\n", text, &body, standInT, test), true
}

// disagreements are the detector's tests whose names this machine does not bear out, and why.
var disagreements = map[string]string{
	"TestNoRaceAfterFuncReset":  "it relies on a timer of an hour not firing",
	"TestNoRaceTimerReset":      "it relies on a timer of an hour not firing",
	"TestNoRaceTickerReset":     "it relies on a ticker of an hour not firing",
	"TestRaceWaitGroupReuse":    "it only misuses a WaitGroup",
	"TestRaceWaitGroupWrongAdd": "it only misuses a WaitGroup",
}

func TestTheRaceDetectorsTests(t *testing.T) {
	all := raceDeclarations(t)
	var tried, judged int
	for i, test := range slices.Sorted(maps.Keys(all)) {
		racy, sound := strings.HasPrefix(test, "TestRace"), strings.HasPrefix(test, "TestNoRace")
		if !racy && !sound || !*every && i%3 != 0 {
			continue
		}
		text, keepsToOurs := raceProgram(all, test)
		if !keepsToOurs || strings.Contains(text, "t.Skip(") {
			continue
		}
		tried++
		verdict, why := verdictOn(t, text)
		isWrong := racy && verdict == gocode.Safe || sound && verdict == gocode.Race
		if isWrong != (disagreements[test] != "") {
			t.Errorf("%s is %s: %s", test, verdict, why)
		}
		if verdict != "refused" && verdict != gocode.Unknown {
			judged++
		}
		if racy && verdict != gocode.Race || sound && verdict != gocode.Safe {
			t.Logf("%s is %s: %s", test, verdict, why)
		}
	}
	t.Logf("%d of %d are judged", judged, tried)
	if tried < 80 || judged*10 < tried*9 {
		t.Errorf("only %d of %d are judged", judged, tried)
	}
}

func keepsToOurPackages(text string) bool {
	file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.ImportsOnly)
	return err == nil && !slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool {
		return !slices.Contains(load.Packages(), strings.Trim(spec.Path.Value, `"`))
	})
}

func TestGosOwnPrograms(t *testing.T) {
	root := goRoot(t, "test")
	var tried, safe, seen int
	for _, pattern := range []string{"*.go", "ken/*.go", "typeparam/*.go"} {
		paths, _ := filepath.Glob(filepath.Join(root, pattern))
		for _, name := range paths {
			text, _ := os.ReadFile(name)
			if !strings.HasPrefix(string(text), "// run\n") || !keepsToOurPackages(string(text)) {
				continue
			}
			seen++
			if !*every && seen%5 != 0 {
				continue
			}
			tried++
			began := time.Now()
			verdict, why := verdictOn(t, string(text))
			name = strings.TrimPrefix(name, root)
			if verdict == gocode.Safe {
				safe++
			}
			if verdict != gocode.Safe || time.Since(began) > time.Second {
				t.Logf("%s is %s after %v: %.150s", name, verdict, time.Since(began).Round(time.Millisecond), why)
			}
			doesRace := filepath.Base(name) == "atomicload.go"
			if failing := verdict.Fails() && verdict != "refused"; failing != doesRace {
				t.Errorf("%s is %s: %s", name, verdict, why)
			}
		}
	}
	t.Logf("%d of %d are safe", safe, tried)
	if tried < 30 || safe*3 < tried*2 {
		t.Errorf("only %d of %d are safe", safe, tried)
	}
}
