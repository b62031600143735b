package movelist

import (
	"slices"

	"hanoi/solver"
)

// mostKept bounds the lines of one gap that are kept.
const mostKept = 500

// A gap is what stands between two moves, or before the first, or after the last.
// What it means is known only once the next move has come.
type gap struct {
	asides  []aside // that have a claim, or may be a move
	states  []state
	parts   bool // it has a line that can stand between two runs
	titled  bool // and that is worded like one above the first move
	heading line // the last with words and no move, if there is one
	notes   []note
}

// An aside is a line that is no move, or the rest of a line that has one.
type aside struct {
	line    line
	tokens  []token
	claims  []claim
	parts   bool
	titled  bool
	suspect bool // it may have been meant as a move
}

func (f *follower) newAside(l *line, tokens []token, role Role) aside {
	a := aside{line: *l, parts: role == RoleTitle || role == ""}
	a.titled = a.parts && len(tokens) > 0 && f.titles[f.names.key(tokens)]
	if role != RoleTrace && !f.stated && len(tokens) > 0 {
		a.tokens = slices.Clone(tokens[:min(len(tokens), 2*longestMove)])
		a.claims = claimsIn(a.tokens, l)
		a.suspect = f.mayBeAMove(a.tokens)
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

// closeGap decides what the gap before a move was: the text's titles, the end of
// one run and the titles of the next, or lines within a run.
func (f *follower) closeGap(next printed) error {
	g := &f.gap
	var err error
	switch {
	case f.run == nil:
		err = f.begin(next, g.asides, g.states)
	case len(g.asides) == 0 && len(g.states) == 0 && !g.parts && g.heading.number == 0 && len(g.notes) == 0:
		return nil
	case next.opens || len(f.templates) > 0 && f.endsRun(next):
		err = f.changeRun(next)
	default:
		err = f.checkWithin(next)
	}
	f.explainGap(RoleOther)
	*g = gap{asides: g.asides[:0], states: g.states[:0], notes: g.notes}
	return err
}

// endsRun reports whether the gap before a move lies between two runs.
func (f *follower) endsRun(next printed) bool {
	g := &f.gap
	if n := len(g.states); n > 0 && f.run.finished() && !f.run.shows(&g.states[n-1], 0) {
		s := &g.states[n-1]
		if s.valid && s.position == solver.Stack(len(s.rings), f.run.start) && f.run.shown > 0 {
			return next.from == f.run.start
		}
	}
	ringsLeft := f.run.shown > int(f.run.used)
	return g.parts && (g.titled || !ringsLeft) && beginsAnew(&f.run.board, next.from, g.titled)
}

// checkWithin checks a gap between two moves of a run.
func (f *follower) checkWithin(next printed) error {
	for i := range f.gap.asides {
		if a := &f.gap.asides[i]; a.suspect {
			return f.unreadable(&a.line)
		}
	}
	if heading := &f.gap.heading; heading.number > 0 && f.run.finished() && !f.run.allows(next) {
		return f.stop(heading, doubt(f.format, "%s follows a finished puzzle, but the moves after it "+
			"neither go on from there nor start again", quote(heading)))
	}
	return f.checkStates(f.gap.states, true)
}

// changeRun shares out a gap between the run that it ends and the one that it begins.
func (f *follower) changeRun(next printed) error {
	var totals, titles []aside
	for _, a := range f.gap.asides {
		towers := f.towersIn(a.tokens)
		announces := len(towers) > 0 && towers[0] == next.from && says(a.tokens, titleWord|ringsNoun)
		if !a.titled && (f.run.confirmedBy(a.claims) || a.suspect && !announces) {
			totals = append(totals, a)
		} else {
			titles = append(titles, a)
		}
	}
	states := f.gap.states
	old := 0
	for old < len(states) && f.run.shows(&states[old], 0) {
		old++
	}
	if err := f.end(totals); err != nil {
		return err
	}
	return f.begin(next, titles, states[old:])
}

// begin begins a run under some titles.
func (f *follower) begin(first printed, titles []aside, states []state) error {
	for i := range titles {
		if a := &titles[i]; a.suspect && f.beginsWithAMove(a.tokens) {
			return f.unreadable(&a.line)
		}
	}
	f.explainGap(RoleTitle)
	f.run = newRun(first.from, f.opt)
	f.run.firstLabel = first.label
	f.run.shown = max(first.rings, f.numbering.rings(first.label))
	f.run.shownBy = "the towers' contents show"
	if first.rings == 0 && len(states) == 0 && f.run.shown > 0 {
		f.run.shownBy = "the first ring's number shows"
	}
	for _, a := range titles {
		f.run.titles = append(f.run.titles, a.claims...)
		if goal, stated := f.goalIn(a.tokens, first.from); stated && !f.run.hasGoal {
			f.run.goal = goal
			f.run.hasGoal = true
		}
	}
	return f.checkStates(states, true)
}

// beginsWithAMove reports whether a line has a whole move, in so many words, at its start.
func (f *follower) beginsWithAMove(tokens []token) bool {
	return !says(tokens, titleWord|ringsNoun) && slices.ContainsFunc(f.templates, func(t *template) bool {
		m, matches := t.matchAt(tokens, 0, f.names)
		return matches && t.worded() && len(f.towersIn([]token{*m.from, *m.to})) == 2
	})
}

// goalIn returns the goal of a title such as "Move 4 disks from A to C".
func (f *follower) goalIn(tokens []token, start solver.Tower) (goal solver.Tower, stated bool) {
	if says(tokens, promptWord|bound) && kindOf(f.naming.names[0]) == number {
		return 0, false // its numbers are a range
	}
	started := false
	var mark meaning
	for _, t := range tokens {
		tower, named := f.naming.tower(t.name())
		switch {
		case named && t.solid() && mark == fromMark:
			started = tower == start
			mark = 0
		case named && t.solid() && mark == toMark && started:
			return tower, tower != start
		case started && t.text == "a": // "to" in Spanish, Italian and Portuguese
			mark = toMark
		case means(t.text, fromMark|toMark):
			mark = meaningOf(t.text) & (fromMark | toMark)
		}
	}
	return 0, false
}

// closeLastGap ends the last run. If the text was cut off, its last lines say nothing.
func (f *follower) closeLastGap(cutOff bool) error {
	if cutOff {
		f.gap.asides = nil
	}
	if err := f.checkStates(f.gap.states, false); err != nil {
		return err
	}
	if err := f.end(f.gap.asides); err != nil {
		return err
	}
	f.explainGap(RoleOther)
	return nil
}

// end ends a run, above some totals.
func (f *follower) end(totals []aside) error {
	r := f.run
	for i := range totals {
		a := &totals[i]
		if a.suspect && !f.sumsUp(a) {
			return f.unreadable(&a.line)
		}
		r.totals = append(r.totals, a.claims...)
	}
	list, err := r.list(f.reading, f.opt)
	if err != nil {
		return err
	}
	if c := r.contradiction(list, f.opt); c != nil && !f.chosen.failed {
		return f.stop(&c.line, c.refusal(list, r.lastLine, f.format))
	}
	f.chosen.offer(list, r, f.opt)
	return nil
}

// sumsUp reports whether a line below the moves, which looks a little like one, is
// a summary. A line that could be a missing or a surplus move is not.
func (f *follower) sumsUp(a *aside) bool {
	r := f.run
	towers := f.towersIn(a.tokens)
	damaged := slices.ContainsFunc(f.models, func(model []token) bool { return f.names.damaged(a.tokens, model) })
	alike := slices.ContainsFunc(f.models, func(model []token) bool { return f.names.similar(a.tokens, model) })
	numbered := kindOf(f.naming.names[0]) == number
	summary := says(a.tokens, titleWord|ringsNoun|movesNoun) || len(a.claims) > 0 && r.confirmedBy(a.claims)
	from := slices.Index(towers, r.start)
	wholeWay := from >= 0 && slices.Contains(towers[from+1:], r.position.Tower(1))
	switch {
	case says(a.tokens, errorWord) && (len(towers) > 0 || alike):
		return false
	case damaged:
		return len(a.tokens) == 1 && numbered || summary && len(towers) < 2 // a count, or "7 moves"
	case len(towers) < 2:
		return !alike || summary
	case len(slices.Compact(slices.Sorted(slices.Values(towers)))) > 2 && !alike:
		return true
	case numbered && !alike && !says(a.tokens, toMark):
		return true
	case wholeWay && r.finished():
		return summary || !alike
	default:
		return summary && (!alike || !r.finished())
	}
}
