package infer

import (
	"slices"
	"strings"

	"hanoi/internal/movelist/naming"
	"hanoi/internal/movelist/scan"
)

// towerPlaces returns the places of a shape that hold nothing but towers.
func (m *sample) towerPlaces(s *shape, n naming.Towers) (places []int) {
	for _, place := range s.slots {
		values := s.values(place)
		token := s.model()[place]
		towers := !slices.ContainsFunc(values, func(name string) bool {
			_, isTower := n.Tower(name)
			return !isTower
		})
		// A number that stays the same, or that has a noun, counts something.
		steady := len(values) == 1 && len(s.rows) > 2
		counts := token.Kind == scan.Number && (steady || m.labelled(s, place, scan.RingNoun|scan.StepNoun))
		article := token.Text == "a" && steady
		if towers && !counts && !article {
			places = append(places, place)
		}
	}
	return places
}

// likeMain returns the fields of another wording that has the main one's towers, or nil.
func (l *learner) likeMain(s *shape) *fields {
	main := l.wordings[0]
	places := l.towerPlaces(s, l.trial.naming)
	if !l.trial.naming.Complete() {
		places = s.slots // the main wording has not shown all the names
	}
	if main.from < 0 || len(places) > mostSlots || showsTowers(s) {
		return nil
	}
	fromTheEnd := func(f *fields) [2]int {
		last := len(f.shape.slots)
		return [2]int{last - slices.Index(f.shape.slots, f.from), last - slices.Index(f.shape.slots, f.to)}
	}
	var best *fields
	for n, i := range places {
		for _, j := range places[n+1:] {
			f := l.direct(s, i, j)
			if f == nil || s.model()[i].Kind != main.shape.model()[main.to].Kind {
				continue
			}
			if best == nil || f.force > best.force || f.force == best.force && fromTheEnd(f) == fromTheEnd(main) {
				best = f
			}
		}
	}
	return best
}

// others returns the shapes that have two towers, and are not yet taken as moves.
func (l *learner) others() (others []*fields) {
	for _, s := range l.shapes[:min(len(l.shapes), 4*mostShapes)] {
		if f := l.likeMain(s); f != nil && !l.isTaken(s) && !l.drawings[s] && !l.repeatsTheMoves(s) {
			others = append(others, f)
		}
	}
	return others
}

func (l *learner) isTaken(s *shape) bool {
	return slices.ContainsFunc(l.wordings, func(f *fields) bool { return f.shape == s })
}

// with plays the moves together with those of other wordings.
func (t *trial) with(others ...*fields) *trial {
	steps := slices.Clone(t.steps)
	for _, f := range others {
		steps = append(steps, f.steps()...)
	}
	return try(steps, t.opt)
}

// addWordings takes as moves the lines that a second print statement has made,
// as the base case of a recursion often has its own.
func (l *learner) addWordings() {
	main := l.wordings[0].shape.model()
	var alike, unlike []*fields
	for _, f := range l.others() {
		tokens := f.shape.model()
		switch {
		case scan.Says(tokens, scan.ErrorWord) || l.names.Damaged(tokens, main) || !l.trial.amongTheMoves(f.shape):
		case l.names.Similar(tokens, main):
			alike = append(alike, f)
		case len(f.shape.rows) >= 3 && len(l.towerPlaces(f.shape, l.trial.naming)) == 2, l.movesRingTwo(f):
			unlike = append(unlike, f)
		}
	}
	if len(alike) > 0 && l.trial.with(alike...).sound() {
		l.accept(alike...)
		return
	}
	for _, f := range slices.Concat(alike, unlike) {
		both := l.trial.with(f)
		isAlike := slices.Contains(alike, f)
		switch {
		case both.sound() && (isAlike || both.alternates()):
			l.accept(f)
		case isAlike && both.alternates() && both.endsAsItBegins():
			l.accept(f)
		case isAlike && l.isSecondBaseCase(f):
			l.accept(f)
		}
	}
}

// movesRingTwo reports whether a lone line can be the middle move of a puzzle with two rings.
func (l *learner) movesRingTwo(f *fields) bool {
	namesIt := slices.ContainsFunc(f.spareNumbers(), func(place int) bool { return f.shape.model()[place].Value == 2 })
	return len(l.trial.steps) == 2 && len(f.shape.rows) == 1 && namesIt
}

// isSecondBaseCase reports whether a wording repeats some of the moves, and begins
// as they do. A base case prints so if it has no return.
func (l *learner) isSecondBaseCase(f *fields) bool {
	main := l.wordings[0].shape.model()
	return l.repeatedSteps(f.shape) != nil && strings.EqualFold(f.shape.model()[0].Text, main[0].Text)
}

func (l *learner) accept(others ...*fields) {
	l.trial = l.trial.with(others...)
	l.wordings = append(l.wordings, others...)
}

// amongTheMoves reports whether a shape is more than a line above or below the moves.
func (t *trial) amongTheMoves(s *shape) bool {
	steps := t.steps
	inside := func(r row) bool {
		return compareRows(r, steps[0].row) > 0 && compareRows(r, steps[len(steps)-1].row) < 0
	}
	return slices.ContainsFunc(s.rows, inside) || len(steps) == 1 && len(s.rows) == 2
}

// alternates reports whether two wordings take turns, as those of ring 1 and of the others do.
func (t *trial) alternates() bool {
	for i := 1; i < len(t.steps); i++ {
		sameWording := t.steps[i].fields == t.steps[i-1].fields
		if sameWording && (!t.gapBefore(i) || t.steps[i].fields != t.steps[0].fields) {
			return false
		}
	}
	return true
}

func (t *trial) endsAsItBegins() bool { return t.steps[0].fields == t.steps[len(t.steps)-1].fields }

// repeatsTheMoves reports whether a shape only says again what the moves say. One
// that repeats only some of them may be a move too many, unless it calls itself a trace.
func (l *learner) repeatsTheMoves(s *shape) bool {
	repeatsAll := len(s.rows) >= len(l.trial.steps)-1 && (len(s.rows) > 2 || len(s.rows) == len(l.trial.steps))
	return l.repeatedSteps(s) != nil && (repeatsAll || scan.Says(s.model(), scan.TraceWord))
}

// repeatedSteps returns the step that each row of a shape repeats, if each has the
// towers of the move before it, or each has those of the move after it.
func (l *learner) repeatedSteps(s *shape) []int {
	steps := l.trial.steps
	if len(s.rows) < 2 || len(s.slots) > mostSlots || 2*len(s.rows) < len(steps)-1 {
		return nil
	}
	var after, before []int
	for _, r := range s.rows {
		next, _ := slices.BinarySearchFunc(steps, r, func(s step, r row) int { return compareRows(s.row, r) })
		before = append(before, next-1)
		cutOff := next == len(steps) && r.line.index > len(l.lines)-scan.LongestRecord && len(l.lines) >= SampleLines
		if !cutOff { // its move may be just beyond the sample
			after = append(after, next)
		}
	}
	for _, neighbours := range [][]int{before, after} {
		has := func(tower func(step) string) bool {
			return slices.ContainsFunc(s.slots, func(place int) bool {
				for n, i := range neighbours {
					if i < 0 || i == len(steps) || tower(steps[i]) != s.rows[n].tokens[place].Name() {
						return false
					}
				}
				return true
			})
		}
		if has(func(s step) string { return s.from }) && has(func(s step) string { return s.to }) {
			return neighbours
		}
	}
	return nil
}
