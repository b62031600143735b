package load

import (
	"go/ast"
	"go/token"
	"go/types"
)

// survey notes what the machine wants to know of the program's syntax.
func (l *loader) survey() {
	l.names = map[token.Pos]string{}
	for _, file := range l.own {
		for n := range ast.Preorder(file) {
			switch n := n.(type) {
			case *ast.RangeStmt:
				l.noteIfOnlyCounted(n)
			case *ast.CommClause:
				l.HasDefault = l.HasDefault || n.Comm == nil
			case *ast.Ident:
				l.Recovers = l.Recovers || n.Name == "recover"
				l.TriesLocks = l.TriesLocks || n.Name == "TryLock" || n.Name == "TryRLock"
			case *ast.AssignStmt:
				for i := range min(len(n.Lhs), len(n.Rhs)) {
					l.nameAfter(n.Lhs[i], n.Rhs[i])
				}
			case *ast.ValueSpec:
				for i := range min(len(n.Names), len(n.Values)) {
					l.nameAfter(n.Names[i], n.Values[i])
				}
			case *ast.KeyValueExpr:
				l.nameAfter(n.Key, n.Value)
			case *ast.CompositeLit:
				l.nameAfterFields(n)
			}
		}
	}
}

// noteIfOnlyCounted notes a range over an array that takes no values from it, and has no call or receive in it.
func (l *loader) noteIfOnlyCounted(loop *ast.RangeStmt) {
	t := l.info.TypeOf(loop.X).Underlying()
	if pointer, isPointer := t.(*types.Pointer); isPointer {
		t = pointer.Elem().Underlying()
	}
	blank, isName := loop.Value.(*ast.Ident)
	takesValues := loop.Value != nil && (!isName || blank.Name != "_")
	if _, isArray := t.(*types.Array); !isArray || takesValues {
		return
	}
	for n := range ast.Preorder(loop.X) {
		unary, isUnary := n.(*ast.UnaryExpr)
		if _, isCall := n.(*ast.CallExpr); isCall || isUnary && unary.Op == token.ARROW {
			return
		}
	}
	l.counted = append(l.counted, loop.X)
}

func (l *loader) nameAfterFields(literal *ast.CompositeLit) {
	fields, isStruct := l.info.TypeOf(literal).Underlying().(*types.Struct)
	for i, value := range literal.Elts {
		if isStruct {
			l.nameAfter(ast.NewIdent(fields.Field(i).Name()), value)
		}
	}
}

// nameAfter names what an expression makes after the variable or field that it is given to.
func (l *loader) nameAfter(target, value ast.Expr) {
	var name string
	switch target := target.(type) {
	case *ast.Ident:
		name = target.Name
	case *ast.SelectorExpr:
		name = target.Sel.Name
	case *ast.IndexExpr:
		l.nameAfter(target.X, value)
	}
	if name == "" || name == "_" {
		return
	}
	switch value := ast.Unparen(value).(type) {
	case *ast.CallExpr:
		l.names[value.Lparen] = name
	case *ast.CompositeLit:
		l.names[value.Lbrace] = name
	case *ast.UnaryExpr:
		l.nameAfter(target, value.X)
	}
}
