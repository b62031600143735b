package load

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// Limits that keep the checking of a program quick.
const (
	deepestSyntax = 500
	mostExpanded  = 1 << 20 // parts of a constant or a type, with the names in it written out
)

// refuseHuge refuses what is small to write, and would be huge to check.
func (l *loader) refuseHuge() {
	definitions := map[string]ast.Expr{}
	var declared []*ast.Ident
	ast.PreorderStack(l.own[0], nil, func(n ast.Node, outer []ast.Node) bool {
		if len(outer) > deepestSyntax && len(l.errors) == 0 {
			l.refuse(n.Pos(), "this is nested deeper than the limit of %d", deepestSyntax)
		}
		switch spec := n.(type) {
		case *ast.TypeSpec:
			definitions[spec.Name.Name] = spec.Type
			declared = append(declared, spec.Name)
		case *ast.ValueSpec:
			if outer[len(outer)-1].(*ast.GenDecl).Tok == token.CONST && len(spec.Values) == len(spec.Names) {
				for i, name := range spec.Names {
					definitions[name.Name] = spec.Values[i]
					declared = append(declared, name)
				}
			}
		}
		return len(l.errors) == 0
	})
	e := expansion{definitions: definitions, sizes: map[string]int{}}
	for _, name := range declared {
		if len(l.errors) == 0 && e.size(name.Name) > mostExpanded {
			l.refuse(name.Pos(), "%s is too large, with all that it is made of", name.Name)
		}
	}
}

// An expansion counts the parts of definitions that are made of each other.
type expansion struct {
	definitions map[string]ast.Expr
	sizes       map[string]int
}

func (e expansion) size(name string) int {
	if known, found := e.sizes[name]; found || e.definitions[name] == nil {
		return known
	}
	e.sizes[name] = 0 // in case it leads back to itself
	e.sizes[name] = e.sizeOf(e.definitions[name])
	return e.sizes[name]
}

func (e expansion) sizeOf(expr ast.Expr) int {
	total := 0
	ast.Inspect(expr, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Ident:
			total += 1 + e.size(n.Name)
		case *ast.BasicLit:
			total += len(n.Value)
		case *ast.Field:
			total += max(len(n.Names), 1) * e.sizeOf(n.Type)
			return false
		case *ast.StarExpr, *ast.FuncType, *ast.MapType, *ast.ChanType:
			return false // these only point to something
		case *ast.ArrayType:
			return n.Len != nil
		}
		return true
	})
	return min(total, mostExpanded+1)
}

// refuseTheRest refuses what compiles, but the machine lacks or the exercise forbids.
func (l *loader) refuseTheRest() {
	l.dropUnusedSky()
	for n := range ast.Preorder(l.own[0]) {
		if len(l.errors) > 0 {
			return
		}
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Body == nil {
				l.refuse(n.Name.Pos(), "missing function body")
			}
		case *ast.GoStmt:
			l.refuseIfForbidden(n.Pos(), "go")
		case *ast.SelectStmt:
			l.refuseIfForbidden(n.Pos(), "select")
		case *ast.ChanType:
			l.refuseIfForbidden(n.Pos(), "chan")
		case *ast.Ident:
			if used := l.info.Uses[n]; used != nil && !l.isInText(used.Pos()) {
				l.refuseIfForbidden(n.Pos(), n.Name)
			}
		}
		if expr, isExpr := n.(ast.Expr); isExpr && isComplex(l.info.Types[expr]) {
			l.refuse(n.Pos(), "complex numbers cannot be searched")
		}
	}
}

// refuseInstances refuses generic functions that would have to be compiled for too many types: each
// instance of one makes another of each generic function or type that it names.
func (l *loader) refuseInstances() {
	const mostInstances = 2000
	bodies := map[string][]*ast.FuncDecl{} // of a generic function, or of a generic type's methods
	for _, decl := range l.own[0].Decls {
		if f, isFunction := decl.(*ast.FuncDecl); isFunction {
			bodies[l.genericOwner(f)] = append(bodies[l.genericOwner(f)], f)
		}
	}
	counts := map[string]int{}
	var count func(owner string) int
	count = func(owner string) int {
		if known, found := counts[owner]; found {
			return known
		}
		counts[owner] = 0 // in case it leads back to itself
		total := 1
		distinct := map[string]bool{}
		for _, f := range bodies[owner] {
			for n := range ast.Preorder(f) {
				name, _ := n.(*ast.Ident)
				instance, isInstance := l.info.Instances[name]
				if !isInstance {
					continue
				}
				if key := fmt.Sprint(name, slices.Collect(instance.TypeArgs.Types())); !distinct[key] {
					distinct[key] = true
					total = min(total+count(name.Name), mostInstances+1)
				}
			}
		}
		counts[owner] = total
		return total
	}
	if count("") > mostInstances {
		l.refuse(token.NoPos, "its generic functions would be needed for more than %d types", mostInstances)
	}
}

// genericOwner returns the name of a generic function, or of a generic method's type. For any other it is "".
func (l *loader) genericOwner(f *ast.FuncDecl) string {
	signature := l.info.Defs[f.Name].(*types.Func).Signature()
	if signature.TypeParams().Len() > 0 {
		return f.Name.Name
	}
	if signature.RecvTypeParams().Len() == 0 {
		return ""
	}
	for n := range ast.Preorder(f.Recv.List[0].Type) {
		if name, isName := n.(*ast.Ident); isName {
			return name.Name
		}
	}
	return ""
}

func (l *loader) isInText(at token.Pos) bool {
	return at >= l.own[0].FileStart && at <= l.own[0].FileEnd
}

func (l *loader) refuseIfForbidden(at token.Pos, name string) {
	if slices.Contains(l.source.Forbidden, name) {
		l.refuse(at, "this exercise is to be done without %s", name)
	}
}

// isComplex is false for the name of a type, which a constraint may have though no value does.
func isComplex(expr types.TypeAndValue) bool {
	if expr.Type == nil || expr.IsType() {
		return false
	}
	basic, isBasic := expr.Type.Underlying().(*types.Basic)
	return isBasic && basic.Info()&types.IsComplex != 0
}
