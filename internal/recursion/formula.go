package recursion

import (
	"strconv"

	"hanoi/solver"
)

// OfSolution returns the trace of the function that makes a solution of some puzzle, or of one like it.
// On three towers, from stack to stack, that is the classic one or its variant's.
func OfSolution(s solver.Solution, p solver.Puzzle) Trace {
	f := formula{solution: s, puzzle: p}
	transfers := s.Transfers()
	if len(transfers) != 1 || !transfers[0].IsCall() {
		f.root = Call{Function: "solve", Moves: s.Len(), Ref: plan{}}
		return f
	}
	f.endToEnd = p.Variant == solver.Neighbours() && !p.Allows(transfers[0].From, transfers[0].To)
	f.root = f.callFor(transfers[0])
	return f
}

// A formula works out what each call does when it is asked.
type formula struct {
	solution solver.Solution
	puzzle   solver.Puzzle
	endToEnd bool // every call takes its rings along the whole row of neighbours
	root     Call
}

// A call's Ref says which of three functions it is: one of these, or a solver.Transfer.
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
		if f.puzzle.Towers > solver.MinTowers {
			return splitSteps(ref)
		}
		return f.restrictedSteps(ref)
	default:
		return f.planSteps()
	}
}

func (f formula) Source(c Call, l Language) Listing {
	switch c.Ref.(type) {
	case classic:
		return classicFunction.Listing(l)
	case solver.Transfer:
		if f.puzzle.Towers > solver.MinTowers {
			return splitListing(l)
		}
		if function, found := f.ownFunction(c.Task.From, c.Task.To); found {
			return function.Listing(l)
		}
		return sapirListing(l)
	}
	if f.solution.Searched() {
		return searchListing(l)
	}
	if f.isCircle() {
		return planListing(l, choose(l,
			"near(…) if p.is_near else far(…)",
			"if p.isNear { near(…) } else { far(…) }",
			"if (p.isNear) near(…); else far(…);"))
	}
	const call = "hanoi(p.n, p.src, p.dst, …)"
	return planListing(l, choose(l, call, call, call+";"))
}

func (f formula) callFor(t solver.Transfer) Call {
	switch {
	case f.puzzle.Towers > solver.MinTowers:
		return splitCall(t)
	case f.puzzle.Variant.IsClassic():
		return classic{n: t.Rings, src: t.From, dst: t.To, via: t.Via}.call()
	default:
		return f.restrictedCall(t)
	}
}

func (f formula) planSteps() []Step {
	var steps []Step
	for _, t := range f.solution.Transfers() {
		if t.IsCall() {
			steps = append(steps, Step{Line: 0, Role: NextStack, Does: Calls, Callee: f.callFor(t)})
		} else {
			steps = append(steps, Step{Line: 1, Role: LoneRing, Does: Moves, Move: moveOf(t)})
		}
	}
	return append(steps, Step{Line: 2, Role: Return})
}

func moveOf(t solver.Transfer) solver.Move {
	return solver.Move{Ring: t.Largest, From: t.From, To: t.To}
}

func (c classic) call() Call {
	return Call{
		Function: classicFunction.Name,
		Args:     Arguments(c.n, c.src, c.dst, c.via),
		Task:     Task{Rings: c.n, Largest: solver.Ring(c.n), From: c.src, To: c.dst},
		Moves:    1<<c.n - 1,
		Ref:      c,
	}
}

func (c classic) steps() []Step {
	if c.n == 0 {
		return []Step{{Line: 0, Role: Base}}
	}
	return []Step{
		{Line: 1, Role: FirstCall, Does: Calls, Callee: classic{c.n - 1, c.src, c.via, c.dst}.call()},
		{Line: 2, Role: Move, Does: Moves, Move: solver.Move{Ring: solver.Ring(c.n), From: c.src, To: c.dst}},
		{Line: 3, Role: LastCall, Does: Calls, Callee: classic{c.n - 1, c.via, c.dst, c.src}.call()},
		{Line: 4, Role: Return},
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
		return []Step{{Line: 0, Role: Base, Does: Moves, Move: moveOf(t)}}
	}
	return []Step{
		{Line: 1, Role: FirstCall, Does: Calls, Callee: splitCall(t.Part(solver.Park))},
		{Line: 2, Role: MiddleCall, Does: Calls, Callee: splitCall(t.Part(solver.Carry))},
		{Line: 3, Role: LastCall, Does: Calls, Callee: splitCall(t.Part(solver.Return))},
		{Line: 4, Role: Return},
	}
}
