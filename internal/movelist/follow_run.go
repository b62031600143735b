package movelist

import (
	"cmp"
	"fmt"
	"slices"

	"hanoi/solver"
)

// A printed move is one as the text has it.
type printed struct {
	line     int
	text     string // the part of that line which it is
	from, to solver.Tower
	label    int  // of its ring
	named    bool // it has a label

	rings int  // that its state shows, if it is taken from one
	opens bool // and that it is the first of a run
}

// A run is the moves of one attempt at a puzzle.
type run struct {
	board
	previous solver.Position // the board's, one move ago

	count      int
	legal      packedMoves
	printed    []solver.Move
	sources    Sources
	lastLine   int
	lastTarget solver.Tower
	lastTower  solver.Tower // the furthest that a move names
	firstLabel int
	largest    int // ring that a move names

	fault       *Fault
	faultRing   int             // that it names, or 0
	beforeFault solver.Position // the board's

	shown          int    // how many rings there are, if something besides the moves shows it
	shownBy        string // what does
	goal           solver.Tower
	hasGoal        bool
	titles, totals []claim
	early          []state // printed before their move
}

func newRun(start solver.Tower, opt Options) *run {
	r := &run{board: newBoard(start, opt)}
	r.previous = r.position
	return r
}

// play makes a move, or only counts it after a fault.
func (r *run) play(p printed, n numbering, opt Options) {
	ring := 0
	if p.named {
		ring = cmp.Or(n.ring(p.label, r.firstLabel), -1) // -1 for "ring 0"
	}
	if ring <= solver.MaxRings {
		r.largest = max(r.largest, ring)
	}
	if len(r.printed) < maxPrinted {
		r.printed = append(r.printed, solver.Move{Ring: solver.Ring(min(max(ring, 0), 255)), From: p.from, To: p.to})
	}
	if opt.KeepSources {
		r.sources.add(p.line, p.text)
	}
	r.lastLine = p.line
	r.lastTarget = p.to
	r.lastTower = max(r.lastTower, p.from, p.to)
	r.previous = r.position
	top := r.board.play(p.from, p.to)

	noSuchTower := opt.Towers > 0 && int(max(p.from, p.to)) >= opt.Towers
	noSuchRing := opt.Rings > 0 && int(top) > opt.Rings
	switch {
	case r.fault != nil:
	case r.stuck || noSuchTower || noSuchRing || p.named && ring != int(top):
		r.fault = &Fault{Index: r.count, Line: p.line, Move: solver.Move{From: p.from, To: p.to}}
		r.faultRing = ring
		r.beforeFault = r.previous
	default:
		r.legal.add(p.from, p.to)
	}
	r.count++
}

// finished reports whether all the rings that are known make one stack, on a new tower.
func (r *run) finished() bool { return r.board.finished() && r.shown <= int(r.used) }

// allows reports whether a move could be the run's next.
func (r *run) allows(p printed) bool {
	b := r.board
	b.play(p.from, p.to)
	return !b.stuck
}

// list works out the run's puzzle, now that all its moves are known.
func (r *run) list(read *reading, opt Options) (*List, error) {
	l := &List{Count: r.count, Fault: r.fault, Printed: r.printed, Sources: r.sources, legal: r.legal}
	l.Inferred = Inferred{
		Rings:  opt.Rings == 0,
		Towers: opt.Towers == 0,
		Start:  opt.Start.Rings() == 0,
		Goal:   opt.Goal.Rings() == 0,
	}
	rings := opt.Rings
	if rings == 0 {
		rings, l.Inferred.RingsShownBy = r.rings()
	}
	p := &l.Puzzle
	p.Start = cmp.Or(opt.Start, solver.Stack(rings, r.start))
	p.Goal = opt.Goal
	p.Towers = cmp.Or(opt.Towers, max(int(r.lastTower)+1, p.Start.Towers(), p.Goal.Towers()))
	if read.naming.free || read.states != nil && len(read.templates) == 0 {
		p.Towers = cmp.Or(opt.Towers, max(p.Towers, len(read.naming.names)))
	}
	if r.hasGoal && l.Inferred.Goal && int(r.goal) < p.Towers {
		p.Goal = solver.Stack(rings, r.goal)
	}
	l.End = r.position
	if r.fault != nil {
		l.End = r.beforeFault
	}
	l.End, _ = solver.ParsePosition(l.End.String()[:rings]) // without the rings that were never there
	if int(r.start) >= p.Towers && l.Inferred.Start {       // then the first move is the fault
		p.Start = solver.Stack(rings, 0)
		l.End = p.Start
	}
	n := read.naming
	if n.free && l.Inferred.Start && r.lastTarget != r.start && int(r.lastTarget) < p.Towers {
		n = l.swap(n, r.lastTarget, solver.Tower(p.Towers-1))
	}
	for _, remark := range read.remarks {
		if remark == namingRemark {
			remark = n.describe()
		}
		if remark != "" {
			l.Remarks = append(l.Remarks, remark)
		}
	}
	if r.fault != nil {
		l.explainFault(r.faultRing)
	}
	return l, solver.Puzzle{Towers: p.Towers, Start: p.Start, Goal: cmp.Or(p.Goal, p.Start)}.Validate()
}

// rings returns how many rings the run has, and what shows it if the moves use fewer.
func (r *run) rings() (rings int, shownBy string) {
	rings = max(int(r.used), r.largest, 1)
	if r.shown > rings && r.shown <= solver.MaxRings {
		return r.shown, r.shownBy
	}
	if announced := r.announcedRings(rings); announced > rings {
		return announced, "the title says"
	}
	return rings, ""
}

// swap exchanges two towers that the list does not start on, and returns the naming that fits.
func (l *List) swap(n naming, a, b solver.Tower) naming {
	if a == l.Puzzle.Start.Tower(1) || b == l.Puzzle.Start.Tower(1) {
		return n
	}
	to := inOrder(solver.MaxTowers)
	to[a], to[b] = b, a
	l.legal.towers = to
	l.End = rearranged(l.End, to)
	if l.Inferred.Goal && l.Puzzle.Goal.Rings() > 0 {
		l.Puzzle.Goal = rearranged(l.Puzzle.Goal, to)
	}
	for i, m := range l.Printed {
		l.Printed[i] = solver.Move{Ring: m.Ring, From: to[m.From], To: to[m.To]}
	}
	if l.Fault != nil {
		l.Fault.Move = solver.Move{From: to[l.Fault.Move.From], To: to[l.Fault.Move.To]}
	}
	n.names = slices.Concat(n.names, make([]string, solver.MaxTowers-len(n.names)))
	n.names[a], n.names[b] = n.names[b], n.names[a]
	return n
}

// explainFault says why the faulty move is illegal, given the ring that it names.
func (l *List) explainFault(ring int) {
	f := l.Fault
	f.Move.Ring = l.End.Top(f.Move.From)
	switch furthest := max(f.Move.From, f.Move.To); {
	case int(furthest) >= l.Puzzle.Towers:
		f.Reason = fmt.Sprintf("there is no tower %v among %d towers", furthest, l.Puzzle.Towers)
	case ring < 0 || ring > solver.MaxRings:
		f.Reason = fmt.Sprintf("there is no ring %d", max(ring, 0))
	default:
		f.Move.Ring = cmp.Or(solver.Ring(ring), f.Move.Ring)
		_, err := l.End.Apply(f.Move)
		f.Reason = fmt.Sprint(err)
	}
}

// solves reports whether a list is legal and reaches its goal, or with none any other tower.
func (l *List) solves() bool {
	if l.Puzzle.Goal.Rings() > 0 {
		return l.Fault == nil && l.End == l.Puzzle.Goal
	}
	return l.Fault == nil && l.End != l.Puzzle.Start && l.End == solver.Stack(l.End.Rings(), l.End.Tower(1))
}

// A choice is the run to be judged: the first that fails, or else the last.
type choice struct {
	list   *List
	runs   int
	failed bool
	apt    bool // it is not a solution for another number of rings than the one stated
}

func (c *choice) offer(l *List, r *run, opt Options) {
	c.runs++
	l.Run = c.runs
	apt := opt.Rings == 0 || !r.finished() || max(int(r.used), r.shown) == opt.Rings
	if c.failed || c.apt && !apt {
		return
	}
	c.list = l
	c.apt = apt
	c.failed = apt && !l.solves()
}
