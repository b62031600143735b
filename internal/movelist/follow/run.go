package follow

import (
	"cmp"

	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/infer"
	"hanoi/internal/movelist/remark"
	"hanoi/internal/movelist/state"
	"hanoi/solver"
)

// mostWhole is how many moves a run can have for all of them to be kept, legal or not.
const mostWhole = 1 << 16

// A printed move is one as the text has it.
type printed struct {
	line     int
	text     string // the part of that line which it is
	from, to solver.Tower
	label    int  // of its ring
	named    bool // it has a label
	rings    int  // that its state shows, if it is taken from one
}

// A run is the moves of one attempt at a puzzle.
type run struct {
	opt   board.Given
	facts infer.Facts // of the reading under which it began

	board.Board                 // goes by the towers alone, and so can outlast a wrong ring's number
	previous    solver.Position // the board's, one move ago, if the text has states
	puzzle      solver.Puzzle   // the largest that the run can be of
	most        solver.Ring     // its rings

	count      int
	legal      packedMoves
	firstUses  firstUses
	whole      []solver.Move
	sources    Sources
	lastLine   int
	lastTarget solver.Tower
	lastTower  solver.Tower // the furthest that a move names
	firstLabel int
	largest    int // ring that a move names
	fault      misplay
	unreal     *UnrealRing

	shown          int // how many rings there are, if something besides the moves shows it
	shownBy        remark.Evidence
	goal           solver.Tower
	hasGoal        bool
	titles, totals []claim
}

// A misplay is a run's first illegal move. Its line is 0 if there is none.
type misplay struct {
	printed
	index   int
	in      solver.Position // the board's, before it
	largest int             // ring that the run has used or named up to it
}

func newRun(first printed, facts infer.Facts, opt board.Given) *run {
	r := &run{opt: opt, facts: facts, Board: board.New(first.from, opt), firstLabel: first.label}
	r.previous = r.Position
	rings := cmp.Or(opt.Rings, solver.MaxRings)
	r.most = solver.Ring(rings)
	r.puzzle = solver.Classic(rings, cmp.Or(opt.Towers, solver.MaxTowers))
	r.shown, r.shownBy = first.rings, remark.ByStates
	if rings := facts.Numbering.Rings(first.label); rings > r.shown {
		r.shown, r.shownBy = rings, remark.ByFirstRing
	}
	return r
}

// ringOf returns the ring that a move names, or 0 if it names none that can exist.
func (r *run) ringOf(p printed) solver.Ring {
	ring := r.facts.Numbering.Ring(p.label, r.firstLabel)
	if !p.named || p.label < 0 || ring < 1 || ring > solver.MaxRings {
		return 0
	}
	return solver.Ring(ring)
}

// play makes a move, or only counts it after a fault.
func (r *run) play(p printed) {
	ring := r.ringOf(p)
	r.largest = max(r.largest, int(ring))
	if p.named && ring == 0 && r.unreal == nil {
		r.unreal = &UnrealRing{Line: p.line, Ring: p.label}
	}
	if len(r.whole) < mostWhole {
		r.whole = append(r.whole, solver.Move{Ring: ring, From: p.from, To: p.to})
	}
	r.lastLine = p.line
	r.lastTarget = p.to
	r.lastTower = max(r.lastTower, p.from, p.to)
	if r.facts.Layout != nil {
		r.previous = r.Position
	}
	r.count++
	if r.failed() {
		r.Play(p.from, p.to)
		return
	}
	m := solver.Move{Ring: ring, From: p.from, To: p.to}
	if !p.named {
		m.Ring = r.Position.Top(p.from)
	}
	next, err := r.puzzle.Apply(r.Position, m)
	// The board has spare rings. To move one of those is a fault, which the true puzzle will name.
	if err != nil || m.Ring > r.most {
		r.fault = misplay{printed: p, index: r.count - 1, in: r.Position, largest: max(r.largest, int(m.Ring), int(r.Used))}
		r.Play(p.from, p.to)
		return
	}
	r.Position = next
	r.Used = max(r.Used, m.Ring)
	r.legal.add(p.from, p.to)
	r.firstUses.note(p, r.count-1)
}

func (r *run) failed() bool { return r.fault.line > 0 }

// finished reports whether all the rings that are known make one stack, on a new tower.
func (r *run) finished() bool { return r.Finished() && r.shown <= int(r.Used) }

// allows reports whether a move could be the run's next.
func (r *run) allows(p printed) bool {
	b := r.Board
	b.Play(p.from, p.to)
	return !b.Stuck
}

// isIn reports whether a state has the run's rings, where a position of its board has them.
func (r *run) isIn(s *state.State, p solver.Position) bool {
	rings := s.Position.Rings()
	return rings >= int(r.Used) && (r.shown == 0 || rings == r.shown) && s.Shows(p)
}
