package movelist

import (
	"maps"
	"slices"

	"hanoi/solver"
)

// giveRoles gives a role to every wording of the sample.
func (l *learner) giveRoles() {
	steps := l.trial.steps
	l.firstMove = steps[0].line.index
	between := map[string][]int{} // by key, the steps that it stands before
	next := 0
	for _, line := range l.lines {
		key := l.names.key(line.tokens)
		isMove := next < len(steps) && steps[next].line == line
		if isMove {
			l.roles[key] = RoleMove
			key = l.names.key(before(line.tokens, steps[next].tokens[0]))
		}
		switch {
		case key == "" && (isMove || line.isState):
		case next == 0:
			l.titles[key] = true
			fallthrough
		case next == len(steps):
			l.setRole(key, RoleTitle)
		default:
			between[key] = append(between[key], next)
		}
		for next < len(steps) && steps[next].line == line {
			next++
		}
	}
	oneRun := l.isOneRun()
	shapes := map[string]*shape{}
	for _, s := range l.shapes {
		shapes[s.key] = s
	}
	for _, key := range slices.Sorted(maps.Keys(between)) {
		places := slices.Compact(between[key])
		switch {
		case l.roles[key] == RoleMove:
		case !oneRun && l.separates(places, l.titles[key]):
			l.roles[key] = RoleTitle
		case key == "" || l.isTrace(shapes[key], len(between[key])):
			l.roles[key] = RoleTrace
		default:
			l.roles[key] = RoleOther
		}
	}
}

func (l *learner) setRole(key string, role Role) {
	if l.roles[key] == "" {
		l.roles[key] = role
	}
}

// before returns the tokens of a line that come before one of them.
func before(tokens []token, t token) []token {
	return tokens[:slices.IndexFunc(tokens, func(other token) bool { return other.at == t.at })]
}

// isOneRun reports whether the moves are legal as one run, and too few to be several.
func (l *learner) isOneRun() bool {
	t := l.trial
	if !t.sound() || t.runOf[len(t.runOf)-1] > 0 {
		return false
	}
	largest := t.largest()
	return largest > 30 || len(t.moves) < 1<<largest
}

// separates reports whether a new run can begin at each of some steps.
func (l *learner) separates(places []int, titled bool) bool {
	moves := l.trial.moves
	if len(places) == len(moves)-1 {
		return false // it comes before every move
	}
	legalAsOne := l.trial.sound() && l.trial.runOf[len(moves)-1] == 0
	first := 0
	for _, end := range append(slices.Clone(places), len(moves)) {
		b := newBoard(moves[first].From, l.opt)
		for _, m := range moves[first:end] {
			b.play(m.From, m.To)
		}
		if legalAsOne && !b.finished() || end < len(moves) && !beginsAnew(&b, moves[end].From, titled) {
			return false
		}
		first = end
	}
	return true
}

// beginsAnew reports whether a move from some tower begins a new run, if a line
// that is no move stands before it. Titled says that the text also began with such a line.
func beginsAnew(b *board, from solver.Tower, titled bool) bool {
	if from == b.start {
		return titled || b.finished()
	}
	return titled && b.finished()
}

// isTrace reports whether a wording among the moves is a commentary on them. One
// that is not will stop the reading if it looks like a move.
func (l *learner) isTrace(s *shape, among int) bool {
	if s == nil {
		return among > 1 // a prompt, or a part of a line
	}
	if len(s.rows) < 2 {
		return false
	}
	if l.stated || l.repeatsTheMoves(s) {
		return true
	}
	main := l.wordings[0]
	tokens := s.model()
	switch towers := len(l.towerPlaces(s, &l.naming)); {
	case towers >= 3 || countsRings(s):
		return true
	case isCall(tokens) && !isCall(main.shape.model()) && l.trial.solves():
		return true
	case towers < 2:
		return hasWord(tokens) && !l.resemblesAMove(tokens) || !hasWord(tokens) && hasWord(main.shape.model()) ||
			2*len(s.rows) >= len(l.trial.steps) && !l.names.similar(tokens, main.shape.model())
	case !hasWord(tokens):
		return main.force > unmarked && tokens[0].kind == number // a picture, drawn with numbers
	case tokens[l.towerPlaces(s, &l.naming)[0]].kind == number && len(l.pairs(s)) == 0:
		return true // its numbers are small, but do not behave like towers
	default:
		// "Move 3 disks from A to B" is what a call sets out to do.
		return len(s.rows) >= 3 && says(tokens, ringsNoun) && (main.ring >= 0 || l.trial.sound())
	}
}

// isCall reports whether a line begins like "hanoi(2, A, B)".
func isCall(tokens []token) bool {
	if len(tokens) < 3 {
		return false
	}
	name, bracket := tokens[0], tokens[1]
	return name.kind == word && bracket.text == "(" && bracket.at == name.at+len(name.text)
}

// resemblesAMove reports whether a line is much like a move, whatever its values.
func (r *reading) resemblesAMove(tokens []token) bool {
	return slices.ContainsFunc(r.models, func(model []token) bool {
		return r.names.damaged(tokens, model) || hasWord(model) && r.names.similar(tokens, model)
	})
}

// towersIn returns the towers that a line names, in order.
func (r *reading) towersIn(tokens []token) (towers []solver.Tower) {
	for _, t := range tokens {
		if tower, named := r.naming.tower(t.name()); named && t.solid() {
			towers = append(towers, tower)
		}
	}
	return towers
}

// mayBeAMove reports whether a line that is not read as a move could have been meant as one.
func (r *reading) mayBeAMove(tokens []token) bool {
	if r.stated || len(r.models) == 0 {
		return false
	}
	return len(r.towersIn(tokens)) >= 2 || r.resemblesAMove(tokens)
}
