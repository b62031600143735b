package e2e

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const root = "../.."

func imports(t *testing.T, dir string) []string {
	t.Helper()
	p, err := build.ImportDir(path.Join(root, dir), 0)
	if err != nil {
		t.Fatal(err)
	}
	return p.Imports
}

func TestImportsRunOneWay(t *testing.T) {
	for dir, allowed := range map[string]string{
		"solver":              "",
		"flight":              "hanoi/solver",
		"atc":                 "hanoi/solver hanoi/flight",
		"render":              "hanoi/solver hanoi/flight hanoi/atc hanoi/internal/sketch hanoi/internal/words fyne.io/",
		"internal/recording":  "golang.org/x/text/",
		"internal/audit":      "hanoi/internal/recording",
		"internal/ui/control": "hanoi/internal/sketch fyne.io/",
	} {
		for _, imported := range imports(t, dir) {
			standard := !strings.Contains(imported, ".") && !strings.HasPrefix(imported, "hanoi")
			isIt := func(prefix string) bool { return strings.HasPrefix(imported, prefix) }
			if !standard && !slices.ContainsFunc(strings.Fields(allowed), isIt) {
				t.Errorf("%s imports %s", dir, imported)
			}
		}
	}
}

func TestATCAndFlightsTakeNoLocks(t *testing.T) {
	for _, imported := range append(imports(t, "atc"), imports(t, "flight")...) {
		if strings.HasPrefix(imported, "sync") {
			t.Errorf("%s is imported", imported)
		}
	}
}

// A node is a piece of syntax, and where it stands.
type node struct {
	ast.Node
	file string
	line int
}

// syntax returns all the syntax of the project's Go files.
func syntax(t *testing.T) (all []node) {
	t.Helper()
	files := token.NewFileSet()
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") {
			return err
		}
		parsed, err := parser.ParseFile(files, path.Join(root, name), nil, 0)
		if err != nil {
			return err
		}
		for n := range ast.Preorder(parsed) {
			all = append(all, node{n, name, files.Position(n.Pos()).Line})
		}
		return nil
	})
	if err != nil || len(all) == 0 {
		t.Fatalf("no source was read: %v", err)
	}
	return all
}

// inProgram reports whether a node is part of the program, and not of its tests.
func (n node) inProgram() bool {
	return !strings.HasSuffix(n.file, "_test.go") && !strings.HasPrefix(n.file, "internal/e2e/")
}

// lastName returns the name that an expression ends in: c for a.b.c and for c().
func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	case *ast.CallExpr:
		return lastName(e.Fun)
	}
	return ""
}

func TestOnePackageWritesFilesAndOneEndsTheProcess(t *testing.T) {
	owners := map[string]string{}
	for name := range strings.FieldsSeq("Create CreateTemp OpenFile WriteFile Rename Remove RemoveAll Mkdir MkdirAll") {
		owners["os."+name] = "internal/disk/"
	}
	for name := range strings.FieldsSeq("os.Exit log.Fatal log.Fatalf signal.Notify signal.NotifyContext") {
		owners[name] = "internal/process/"
	}
	for _, n := range syntax(t) {
		use, ok := n.Node.(*ast.SelectorExpr)
		if !ok || !n.inProgram() {
			continue
		}
		name := lastName(use.X) + "." + use.Sel.Name
		if !strings.HasPrefix(n.file, owners[name]) {
			t.Errorf("%s:%d uses %s, which is for %s", n.file, n.line, name, owners[name])
		}
	}
}

func TestOnlyTheWindowAndExportKnowTheToolkit(t *testing.T) {
	for _, n := range syntax(t) {
		imported, ok := n.Node.(*ast.ImportSpec)
		if !ok || !n.inProgram() || !strings.Contains(imported.Path.Value, "fyne.io") {
			continue
		}
		within := func(dir string) bool { return strings.HasPrefix(n.file, dir) }
		drawing := []string{"render/", "internal/ui/", "internal/sketch/", "internal/export/", "internal/activity/"}
		if !slices.ContainsFunc(drawing, within) || within("internal/activity/deck/") {
			t.Errorf("%s imports Fyne", n.file)
		}
	}
}

func TestNoActivityKnowsAnotherOrTheWindow(t *testing.T) {
	folders, err := os.ReadDir(path.Join(root, "internal/activity"))
	if err != nil {
		t.Fatal(err)
	}
	activities := 0
	for _, folder := range folders {
		if !folder.IsDir() || slices.Contains([]string{"deck", "rig", "roster"}, folder.Name()) {
			continue
		}
		activities++
		for _, imported := range imports(t, path.Join("internal/activity", folder.Name())) {
			other, isOne := strings.CutPrefix(imported, "hanoi/internal/activity/")
			if isOne && other != "deck" || imported == "hanoi/internal/ui" {
				t.Errorf("%s imports %s", folder.Name(), imported)
			}
		}
	}
	if activities == 0 {
		t.Error("no activity was found")
	}
}

func TestSharedViewsSeeOnlySnapshots(t *testing.T) {
	for _, n := range syntax(t) {
		use, ok := n.Node.(*ast.SelectorExpr)
		inView := strings.HasPrefix(n.file, "internal/ui/view/")
		if ok && inView && slices.Contains([]string{"Deck", "Session", "Window"}, use.Sel.Name) {
			t.Errorf("%s:%d uses a %s", n.file, n.line, use.Sel.Name)
		}
	}
}

func TestATCsLoopUsesOnlyTheControllersMethods(t *testing.T) {
	all := syntax(t)
	methods := map[string]bool{}
	for _, n := range all {
		f, ok := n.Node.(*ast.FuncDecl)
		if !ok || f.Recv == nil {
			continue
		}
		if pointer, ok := f.Recv.List[0].Type.(*ast.StarExpr); ok && lastName(pointer.X) == "Controller" {
			methods[f.Name.Name] = true
		}
	}
	uses := 0
	for _, n := range all {
		use, ok := n.Node.(*ast.SelectorExpr)
		if !ok || !n.inProgram() || !strings.HasPrefix(n.file, "atc/") {
			continue
		}
		if holder := lastName(use.X); holder == "control" || holder == "now" {
			uses++
			if !methods[use.Sel.Name] {
				t.Errorf("%s:%d reaches for the controller's %s", n.file, n.line, use.Sel.Name)
			}
		}
	}
	if uses == 0 {
		t.Error("the loop's controller was not found")
	}
}

// An if may declare what it tests. Any other statement in front of the condition
// is an action that a reader will miss.
func TestNoIfHidesAnAction(t *testing.T) {
	for _, n := range syntax(t) {
		var first ast.Stmt
		switch s := n.Node.(type) {
		case *ast.IfStmt:
			first = s.Init
		case *ast.SwitchStmt:
			first = s.Init
		case *ast.TypeSwitchStmt:
			first = s.Init
		}
		assignment, ok := first.(*ast.AssignStmt)
		if first != nil && (!ok || assignment.Tok != token.DEFINE) {
			t.Errorf("%s:%d: give the action a line of its own", n.file, n.line)
		}
	}
}
