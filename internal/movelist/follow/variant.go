package follow

import (
	"iter"

	"hanoi/internal/judge"
	"hanoi/solver"
)

// firstUses has, for each pair of towers, the first legal move of a run from the one to the other.
// The text is read as if every move were allowed, and these then show the first that is not.
type firstUses [solver.MaxTowers][solver.MaxTowers]firstUse

// A firstUse has line 0 if there is none.
type firstUse struct{ index, line int }

func (f *firstUses) note(p printed, index int) {
	if use := &f[p.from][p.to]; use.line == 0 {
		*use = firstUse{index: index, line: p.line}
	}
}

// forbidden returns the earliest move that a puzzle does not allow, once the towers are in some order.
func (f *firstUses) forbidden(p solver.Puzzle, order []solver.Tower) (first firstUse) {
	for from := range f {
		for to, use := range f[from] {
			isEarlier := use.line > 0 && (first.line == 0 || use.index < first.index)
			if isEarlier && !p.Allows(order[from], order[to]) {
				first = use
			}
		}
	}
	return first
}

// restrict puts a list under a variant. A move that is forbidden becomes its fault.
func (l *List) restrict(v solver.Variant, uses *firstUses, order []solver.Tower) {
	a := &l.Attempt
	a.Puzzle.Towers = max(a.Puzzle.Towers, v.Towers())
	a.Puzzle = a.Puzzle.Under(v)
	first := uses.forbidden(a.Puzzle, order)
	if first.line == 0 {
		return
	}
	l.end = a.Puzzle.Start
	for m := range a.Moves {
		next, err := a.Puzzle.Apply(l.end, m)
		if err != nil {
			a.Fault = judge.NewFault(first.index, err)
			break
		}
		l.end = next
	}
	l.FaultLine = first.line
	a.Moves = firstOf(a.Moves, first.index)
}

func firstOf(moves iter.Seq[solver.Move], count int) iter.Seq[solver.Move] {
	return func(yield func(solver.Move) bool) {
		left := count
		for m := range moves {
			if left == 0 || !yield(m) {
				return
			}
			left--
		}
	}
}
