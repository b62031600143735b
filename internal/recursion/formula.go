package recursion

import (
	"strconv"

	"hanoi/solver"
)

// OfSolution returns the trace of the function that makes a solution on some towers.
// On three, from stack to stack, that is the classic one.
func OfSolution(s solver.Solution, towers int) Trace {
	f := formula{solution: s, classic: towers == solver.MinTowers}
	f.root = Call{Function: "solve", Moves: s.Len(), Ref: plan{}}
	if transfers := s.Transfers(); len(transfers) == 1 && f.isStack(transfers[0]) {
		f.root = f.callFor(transfers[0])
	}
	return f
}

// A formula works out what each call does when it is asked.
type formula struct {
	solution solver.Solution
	classic  bool
	root     Call
}

// A call's Ref says which of three functions it is: one of these, or a solver.Transfer for Frame and Stewart's.
type (
	plan    struct{} // the transfers that lead from one position to another
	classic struct {
		n             int
		src, dst, via solver.Tower
	}
)

func (f formula) Root() Call { return f.root }

func (f formula) Steps(c Call) []Step {
	switch ref := c.Ref.(type) {
	case classic:
		return ref.steps()
	case solver.Transfer:
		return splitSteps(ref)
	default:
		return f.planSteps()
	}
}

func (formula) Source(c Call, l Language) Listing {
	switch c.Ref.(type) {
	case classic:
		return classicSource.in(l)
	case solver.Transfer:
		return splitSource.in(l)
	default:
		return planSource.in(l)
	}
}

// isStack reports whether a transfer is made by a call. A larger ring that goes alone is not.
func (formula) isStack(t solver.Transfer) bool { return t.Rings == int(t.Largest) }

func (f formula) callFor(t solver.Transfer) Call {
	if f.classic {
		return classic{n: t.Rings, src: t.From, dst: t.To, via: t.Via}.call()
	}
	return splitCall(t)
}

func (f formula) planSteps() []Step {
	var steps []Step
	for _, t := range f.solution.Transfers() {
		if f.isStack(t) {
			steps = append(steps, Step{Line: NextStack, Does: Calls, Callee: f.callFor(t)})
		} else {
			steps = append(steps, Step{Line: LoneRing, Does: Moves, Move: solver.Move{Ring: t.Largest, From: t.From, To: t.To}})
		}
	}
	return append(steps, Step{Line: Return})
}

func (c classic) call() Call {
	return Call{
		Function: "hanoi",
		Args:     []Arg{{"n", strconv.Itoa(c.n)}, {"src", c.src.String()}, {"dst", c.dst.String()}, {"via", c.via.String()}},
		Task:     Task{Rings: c.n, Largest: solver.Ring(c.n), From: c.src, To: c.dst},
		Moves:    1<<c.n - 1,
		Ref:      c,
	}
}

func (c classic) steps() []Step {
	if c.n == 0 {
		return []Step{{Line: Base}}
	}
	return []Step{
		{Line: FirstCall, Does: Calls, Callee: classic{c.n - 1, c.src, c.via, c.dst}.call()},
		{Line: Move, Does: Moves, Move: solver.Move{Ring: solver.Ring(c.n), From: c.src, To: c.dst}},
		{Line: LastCall, Does: Calls, Callee: classic{c.n - 1, c.via, c.dst, c.src}.call()},
		{Line: Return},
	}
}

func splitCall(t solver.Transfer) Call {
	return Call{
		Function: "hanoi",
		Args:     []Arg{{"n", strconv.Itoa(t.Rings)}, {"src", t.From.String()}, {"dst", t.To.String()}},
		Task:     Task{Rings: t.Rings, Largest: t.Largest, From: t.From, To: t.To},
		Moves:    t.Moves,
		Ref:      t,
	}
}

func splitSteps(t solver.Transfer) []Step {
	if t.Rings == 1 {
		return []Step{{Line: Base, Does: Moves, Move: solver.Move{Ring: t.Largest, From: t.From, To: t.To}}}
	}
	return []Step{
		{Line: FirstCall, Does: Calls, Callee: splitCall(t.Part(solver.Park))},
		{Line: MiddleCall, Does: Calls, Callee: splitCall(t.Part(solver.Carry))},
		{Line: LastCall, Does: Calls, Callee: splitCall(t.Part(solver.Return))},
		{Line: Return},
	}
}
