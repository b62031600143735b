package recursion

import "hanoi/solver"

// ownFunction returns the function that a restricted variant has for a stack from one tower to
// another. If it has none, that is Sapir's, which asks at each call which case it is in.
func (f formula) ownFunction(from, to solver.Tower) (Function, bool) {
	switch {
	case f.endToEnd:
		return neighboursFunction, true
	case f.isCircle() && f.puzzle.Allows(from, to):
		return cyclicProgram.Find("near")
	case f.isCircle():
		return cyclicProgram.Find("far")
	default:
		return Function{Name: "hanoi"}, false
	}
}

// isCircle reports whether the rings may go only one way round three towers.
func (f formula) isCircle() bool {
	p := f.puzzle
	forth := [...]bool{p.Allows(0, 1), p.Allows(1, 2), p.Allows(2, 0)}
	back := [...]bool{p.Allows(1, 0), p.Allows(2, 1), p.Allows(0, 2)}
	all, none := [...]bool{true, true, true}, [3]bool{}
	return p.Towers == solver.MinTowers && (forth == all && back == none || forth == none && back == all)
}

func (f formula) restrictedCall(t solver.Transfer) Call {
	function, _ := f.ownFunction(t.From, t.To)
	return Call{
		Function: function.Name,
		Args:     Arguments(t.Rings, t.From, t.To, t.Via),
		Task:     Task{Rings: t.Rings, Largest: t.Largest, From: t.From, To: t.To},
		Moves:    t.Moves,
		Ref:      t,
	}
}

var (
	straightRoles = []Role{FirstCall, Move, LastCall}
	roundRoles    = []Role{FirstCall, Stopover, ShiftCall, Move, LastCall}
)

func (f formula) restrictedSteps(t solver.Transfer) []Step {
	if t.Rings == 0 {
		return []Step{{Line: 0, Role: Base}}
	}
	parts := t.Parts()
	roles := straightRoles
	first, end := Line(1), Line(1+len(parts))
	_, hasOwn := f.ownFunction(t.From, t.To)
	if !hasOwn {
		end = Line(1 + len(straightRoles) + len(roundRoles))
	}
	if len(parts) == len(roundRoles) {
		roles = roundRoles
		first = end - Line(len(parts))
	}
	var steps []Step
	for i, part := range parts {
		step := Step{Line: first + Line(i), Role: roles[i], Does: Moves, Move: moveOf(part)}
		if part.Largest < t.Largest {
			step = Step{Line: step.Line, Role: step.Role, Does: Calls, Callee: f.restrictedCall(part)}
		}
		steps = append(steps, step)
	}
	return append(steps, Step{Line: end, Role: Return})
}
