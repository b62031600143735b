package follow

import (
	"slices"

	"hanoi/internal/movelist/infer"
	"hanoi/internal/movelist/pattern"
	"hanoi/internal/movelist/scan"
	"hanoi/internal/movelist/state"
)

// mostKept bounds the lines of one gap that are kept.
const mostKept = 500

// A gap is what stands between two moves, or before the first, or after the last.
// What it means is known only once the next move has come.
type gap struct {
	asides  []aside // that have a claim, or may be a move
	states  []state.State
	parts   bool      // it has a line that can stand between two runs
	titled  bool      // and that is worded like one above the first move
	opens   bool      // the next move begins a run for certain
	asked   bool      // its last line is a prompt with no answer
	heading scan.Line // the last with words and no move, if there is one
	notes   []note
}

// An aside is a line that is no move, or the rest of a line that has one.
type aside struct {
	line    scan.Line
	tokens  []scan.Token
	claims  []claim
	parts   bool
	titled  bool
	worded  bool // exactly as a move is
	suspect bool // it may have been meant as a move
}

func (f *Follower) newAside(l scan.Line, tokens []scan.Token, role infer.Role) aside {
	a := aside{line: l, parts: role == infer.RoleTitle || role == ""}
	a.worded = role == infer.RoleMove
	a.titled = a.parts && f.read.IsTitle(tokens)
	if role != infer.RoleTrace && !f.facts.Stated && len(tokens) > 0 {
		a.tokens = slices.Clone(tokens[:min(len(tokens), 2*pattern.LongestMove)])
		a.claims = claimsIn(a.tokens, l)
		a.suspect = a.worded || f.read.MayBeAMove(a.tokens)
	}
	return a
}

func (g *gap) add(a aside) {
	g.parts = g.parts || a.parts
	g.titled = g.titled || a.titled
	firstSuspect := a.suspect && !slices.ContainsFunc(g.asides, func(a aside) bool { return a.suspect })
	if firstSuspect || (a.suspect || len(a.claims) > 0) && len(g.asides) < mostKept {
		g.asides = append(g.asides, a)
	}
}

func (g *gap) isEmpty() bool {
	return len(g.asides) == 0 && len(g.states) == 0 && len(g.notes) == 0 && !g.parts && g.heading.Number == 0
}

// forgetFrom forgets the lines from some number on.
func (g *gap) forgetFrom(number int) {
	g.asides = slices.DeleteFunc(g.asides, func(a aside) bool { return a.line.Number >= number })
	g.states = slices.DeleteFunc(g.states, func(s state.State) bool { return s.Line.Number >= number })
	g.notes = slices.DeleteFunc(g.notes, func(n note) bool { return n.line.Number >= number })
}

// closeGap decides what the gap before a move was: the text's titles, the end of
// one run and the titles of the next, or lines within a run.
func (f *Follower) closeGap(next printed) error {
	g := &f.gap
	f.below.keepOnly(nil)
	var err error
	switch {
	case f.run == nil:
		err = f.begin(next, g.asides, g.states)
	case g.opens || !f.facts.FromStates && f.endsRun(next):
		err = f.changeRun(next)
	default:
		err = f.checkWithin(next)
	}
	if err != nil {
		return err
	}
	f.explainGap(infer.RoleOther)
	*g = gap{asides: g.asides[:0], states: g.states[:0], notes: g.notes}
	return nil
}

// endsRun reports whether the gap before a move lies between two runs.
func (f *Follower) endsRun(next printed) bool {
	g := &f.gap
	if n := len(g.states); n > 0 && f.run.finished() && !f.run.isIn(&g.states[n-1], f.run.Position) {
		s := &g.states[n-1]
		if s.Position.IsStack() && s.Position.Tower(1) == f.run.Start && f.run.shown > 0 {
			return next.from == f.run.Start
		}
	}
	ringsLeft := f.run.shown > int(f.run.Used)
	return g.parts && (g.titled || !ringsLeft) && f.run.BeginsAnew(next.from, g.titled)
}

// checkWithin checks a gap between two moves of a run.
func (f *Follower) checkWithin(next printed) error {
	for i := range f.gap.asides {
		if a := &f.gap.asides[i]; a.suspect {
			return unreadable(a.line)
		}
	}
	if heading := f.gap.heading; heading.Number > 0 && f.run.finished() && !f.run.allows(next) {
		return heading.Refuse("line %d, “%v”, follows a finished puzzle, but the next moves neither go on nor start again")
	}
	return f.witness.check(f.run, f.gap.states, true)
}
