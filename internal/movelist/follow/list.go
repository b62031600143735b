package follow

import (
	"cmp"
	"math/bits"
	"slices"

	"hanoi/internal/judge"
	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/infer"
	"hanoi/internal/movelist/naming"
	"hanoi/internal/movelist/remark"
	"hanoi/solver"
)

// A List is the moves of one run, and what the text says about them. Of
// several runs, it is the first that fails, or else the last.
type List struct {
	// Attempt has a zero Goal unless the caller or the text states one.
	Attempt judge.Attempt
	Count   int     // of the moves, also those after a fault
	Sources Sources // empty unless they were asked for

	FaultLine int         // of the attempt's fault, if it has one
	Unreal    *UnrealRing // nil unless a move names one

	RingsShown remark.Evidence // if the rings are guessed
	Remarks    []remark.Remark // on how the text was read
	Wording    *infer.Reading  // by which it was

	Run, Runs int  // which of how many, counted from 1
	Skipped   int  // lines that are no moves, blank ones aside
	Unread    bool // the text goes on past MaxAfterFault

	end solver.Position // after the legal moves
}

// An UnrealRing is the first that a list names and no puzzle has, such as ring 0. A
// recursion with no base case comes to one.
type UnrealRing struct{ Line, Ring int }

// list works out the run's puzzle, now that all its moves are known.
func (r *run) list(variant *solver.Variant) (*List, error) {
	l := &List{Count: r.count, Sources: r.sources, FaultLine: r.fault.line, Unreal: r.unreal}
	rings := r.opt.Rings
	if rings == 0 {
		rings, l.RingsShown = r.rings()
	}
	p := r.puzzleOf(rings)
	if err := p.To(cmp.Or(p.Goal, p.Start)).Validate(); err != nil {
		return nil, err
	}
	order, names := r.towerOrder(p)
	if r.opt.Goal.Rings() == 0 {
		p = p.To(board.Rearranged(p.Goal, order))
	}
	l.end = p.Start
	if r.legal.blocks != nil {
		onBoard := cmp.Or(r.fault.in, r.Position)
		end, _ := solver.ParsePosition(onBoard.String()[:rings]) // without the rings that were never there
		l.end = board.Rearranged(end, order)
	}
	l.Attempt = judge.Attempt{Puzzle: p, Moves: r.legal.from(p.Start, order), Fault: r.faultIn(p, l.end, order)}
	l.Attempt.Guessed = judge.Guessed{
		Rings:         r.opt.Rings == 0,
		Towers:        r.opt.Towers == 0,
		Start:         r.opt.Start.Rings() == 0,
		Goal:          r.opt.Goal.Rings() == 0,
		Variant:       variant == nil,
		RingsBorneOut: l.RingsShown != remark.ByMoves,
	}
	if variant != nil {
		l.restrict(*variant, &r.firstUses, order)
	}
	if r.count == len(r.whole) {
		for i, m := range r.whole {
			r.whole[i] = solver.Move{Ring: m.Ring, From: order[m.From], To: order[m.To]}
		}
		l.Attempt.Whole = r.whole
	}
	l.Remarks = slices.Clone(r.facts.Remarks)
	if described, needed := names.Describe(); needed {
		l.Remarks = append(l.Remarks, described)
	}
	slices.SortStableFunc(l.Remarks, func(a, b remark.Remark) int { return cmp.Compare(a.Kind, b.Kind) })
	return l, nil
}

// rings returns how many rings the run has, and what shows it.
func (r *run) rings() (int, remark.Evidence) {
	rings := max(int(r.Used), r.largest, 1)
	// A solver prints about 2ⁿ moves for n rings. With far fewer, its numbers have run away.
	if r.failed() && rings > bits.Len(uint(r.count))+4 {
		rings = max(r.fault.largest, 1)
	}
	if r.shown > rings && r.shown <= solver.MaxRings {
		return r.shown, r.shownBy
	}
	if announced := r.announcedRings(rings); announced > rings {
		return announced, remark.ByTitle
	}
	return rings, remark.ByMoves
}

// puzzleOf returns the run's puzzle for some rings. Its goal is zero if nothing states one.
func (r *run) puzzleOf(rings int) solver.Puzzle {
	towers := max(int(r.lastTower)+1, r.opt.Start.Towers(), r.opt.Goal.Towers())
	if r.facts.Naming.IsFree() || r.facts.FromStates {
		towers = max(towers, r.facts.Naming.Count())
	}
	towers = cmp.Or(r.opt.Towers, towers)
	p := r.puzzle.Resized(rings, towers).To(r.opt.Goal)
	if int(r.Start) < towers { // otherwise the first move is the fault
		p = p.From(solver.Stack(rings, r.Start))
	}
	if r.hasGoal && int(r.goal) < towers {
		p = p.To(cmp.Or(r.opt.Goal, solver.Stack(rings, r.goal)))
	}
	return p.From(cmp.Or(r.opt.Start, p.Start))
}

// towerOrder returns what each tower is to be called, and the naming that fits. If the names
// have no order of their own, the tower that the last move goes to becomes the last.
func (r *run) towerOrder(p solver.Puzzle) ([]solver.Tower, naming.Towers) {
	order := board.InOrder(solver.MaxTowers)
	names := r.facts.Naming
	a, b := r.lastTarget, solver.Tower(p.Towers-1)
	start := p.Start.Tower(1)
	if !names.IsFree() || r.opt.Start.Rings() > 0 || a > b || a == start || b == start {
		return order, names
	}
	order[a], order[b] = b, a
	return order, names.Swapped(a, b)
}

// faultIn returns the objection of the run's true puzzle to its illegal move, or nil.
func (r *run) faultIn(p solver.Puzzle, end solver.Position, order []solver.Tower) *judge.Fault {
	if !r.failed() {
		return nil
	}
	at := r.fault.printed
	m := solver.Move{Ring: r.ringOf(at), From: order[at.from], To: order[at.to]}
	if !at.named {
		m.Ring = end.Top(m.From)
	}
	_, err := p.Apply(end, m)
	fault := judge.NewFault(r.fault.index, err)
	if fault != nil && m.Ring == 0 {
		fault.Named = at.label
	}
	return fault
}

// solves reports whether a list is legal and reaches its goal, or with none any other tower.
func (l *List) solves() bool {
	p := l.Attempt.Puzzle
	if p.Goal.Rings() > 0 {
		return l.Attempt.Fault == nil && l.end == p.Goal
	}
	return l.Attempt.Fault == nil && l.end != p.Start && l.end.IsStack()
}

// A choice is the run to be judged: the first that fails, or else the last.
type choice struct {
	list   *List
	runs   int
	failed bool
	apt    bool // it is not a solution for another number of rings than the one stated
}

func (c *choice) offer(l *List, r *run) {
	c.runs++
	l.Run = c.runs
	apt := r.opt.Rings == 0 || !r.finished() || max(int(r.Used), r.shown) == r.opt.Rings
	if c.failed || c.apt && !apt {
		return
	}
	c.list = l
	c.apt = apt
	c.failed = apt && !l.solves()
}
