package follow

import (
	"slices"

	"hanoi/internal/movelist/infer"
	"hanoi/internal/movelist/scan"
	"hanoi/internal/movelist/state"
	"hanoi/solver"
)

// changeRun shares out a gap between the run that it ends and the one that it begins.
func (f *Follower) changeRun(next printed) error {
	var totals, titles []aside
	for _, a := range f.gap.asides {
		towers := f.towers.In(a.tokens)
		announces := len(towers) > 0 && towers[0] == next.from && scan.Says(a.tokens, scan.WholePuzzle)
		isTitle := a.titled && !f.gap.opens // a new reading takes all above its moves for titles
		if !isTitle && (f.run.confirmedBy(a.claims) || a.suspect && !announces) {
			totals = append(totals, a)
		} else {
			titles = append(titles, a)
		}
	}
	states := f.gap.states
	old := 0
	for old < len(states) && f.run.isIn(&states[old], f.run.Position) {
		old++
	}
	if err := f.end(totals); err != nil {
		return err
	}
	return f.begin(next, titles, states[old:])
}

// begin begins a run under some titles.
func (f *Follower) begin(first printed, titles []aside, states []state.State) error {
	for i := range titles {
		if a := &titles[i]; a.suspect && f.read.BeginsWithAMove(a.tokens) {
			return unreadable(a.line)
		}
	}
	f.explainGap(infer.RoleTitle)
	f.run = newRun(first, f.facts, f.opt.Given)
	for _, a := range titles {
		f.run.titles = append(f.run.titles, a.claims...)
		if goal, stated := f.goalIn(a.tokens, first.from); stated && !f.run.hasGoal {
			f.run.goal = goal
			f.run.hasGoal = true
		}
	}
	return f.witness.check(f.run, states, true)
}

// goalIn returns the goal of a title such as "Move 4 disks from A to C".
func (f *Follower) goalIn(tokens []scan.Token, start solver.Tower) (goal solver.Tower, stated bool) {
	if scan.Says(tokens, scan.PromptWord|scan.Bound) && f.towers.Numbered() {
		return 0, false // its numbers are a range
	}
	started := false
	var mark scan.Meaning
	for _, t := range tokens {
		tower, named := f.towers.Tower(t.Name())
		switch {
		case named && t.Solid() && mark == scan.FromMark:
			started = tower == start
			mark = 0
		case named && t.Solid() && mark == scan.ToMark && started:
			return tower, tower != start
		case started && t.Text == "a": // "to" in Spanish, Italian and Portuguese
			mark = scan.ToMark
		case scan.Means(t.Text, scan.FromMark|scan.ToMark):
			mark = scan.MeaningOf(t.Text) & (scan.FromMark | scan.ToMark)
		}
	}
	return 0, false
}

// closeLastGap ends the last run. If the text was cut off, its last lines say nothing.
func (f *Follower) closeLastGap() error {
	for f.below.unknown >= 3 {
		if err := f.lookBelow(len(f.below.lines)); err != nil {
			return err
		}
	}
	if f.HadEnough() {
		f.gap.asides = nil
	}
	if err := f.witness.check(f.run, f.gap.states, false); err != nil {
		return err
	}
	if err := f.end(f.gap.asides); err != nil {
		return err
	}
	f.explainGap(infer.RoleOther)
	return nil
}

// end ends a run, above some totals.
func (f *Follower) end(totals []aside) error {
	r := f.run
	if r.failed() && f.below.readings > 0 {
		totals = nil // they may be more lists in other wordings, which can change nothing now
	}
	for i := range totals {
		a := &totals[i]
		if a.suspect && !f.sumsUp(a) {
			return unreadable(a.line)
		}
		r.totals = append(r.totals, a.claims...)
	}
	list, err := r.list(f.opt.Variant)
	if err != nil {
		return err
	}
	if c := r.contradiction(list); c != nil && !f.chosen.failed {
		return c.refuse(list, r.lastLine)
	}
	f.chosen.offer(list, r)
	return nil
}

// sumsUp reports whether a line below the moves, which looks a little like one, is
// a summary. A line that could be a missing or a surplus move is not.
func (f *Follower) sumsUp(a *aside) bool {
	r := f.run
	towers := f.towers.In(a.tokens)
	damaged, alike := f.read.Likeness(a.tokens)
	numbered := f.towers.Numbered()
	summary := scan.Says(a.tokens, scan.WholePuzzle|scan.MovesNoun) || len(a.claims) > 0 && r.confirmedBy(a.claims)
	from := slices.Index(towers, r.Start)
	wholeWay := from >= 0 && slices.Contains(towers[from+1:], r.Position.Tower(1))
	switch {
	case a.worded, scan.Says(a.tokens, scan.ErrorWord) && (len(towers) > 0 || alike):
		return false
	case damaged:
		return len(a.tokens) == 1 && numbered || summary && len(towers) < 2 // a count, or "7 moves"
	case len(towers) < 2:
		return !alike || summary
	case len(slices.Compact(slices.Sorted(slices.Values(towers)))) > 2 && !alike:
		return true
	case numbered && !alike && !scan.Says(a.tokens, scan.ToMark):
		return true
	case wholeWay && r.finished():
		return summary || !alike
	default:
		return summary && (!alike || !r.finished())
	}
}
