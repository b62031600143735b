package infer

import (
	"maps"
	"slices"

	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/scan"
)

// giveRoles completes a reading whose moves are known, with a role for every wording of the sample.
func (l *learner) giveRoles() {
	steps := l.trial.steps
	l.read.facts.Naming = l.trial.naming
	l.read.facts.Start = l.trial.moves[0].From
	l.read.facts.FirstMove = steps[0].line.index
	l.read.facts.Moves = len(steps)
	between := map[string][]int{} // by key, the steps that it stands before
	next := 0
	for _, line := range l.lines {
		key := l.names.Key(line.tokens)
		isMove := next < len(steps) && steps[next].line == line
		if isMove {
			l.read.roles[key] = RoleMove
			key = l.names.Key(before(line.tokens, steps[next].tokens[0]))
		}
		switch {
		case key == "" && (isMove || line.isState):
		case next == 0:
			l.read.titles[key] = true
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
	oneRun := l.trial.isOneRun()
	shapes := map[string]*shape{}
	for _, s := range l.shapes {
		shapes[s.key] = s
	}
	for _, key := range slices.Sorted(maps.Keys(between)) {
		places := slices.Compact(between[key])
		switch {
		case l.read.roles[key] == RoleMove:
		case l.drawings[shapes[key]]:
			l.read.roles[key] = RoleTrace
		case !oneRun && l.trial.separates(places, l.read.titles[key]):
			l.read.roles[key] = RoleTitle
		case key == "" || l.isTrace(shapes[key], len(between[key])):
			l.read.roles[key] = RoleTrace
		default:
			l.read.roles[key] = RoleOther
		}
	}
}

func (l *learner) setRole(key string, role Role) {
	if l.read.roles[key] == "" {
		l.read.roles[key] = role
	}
}

// before returns the tokens of a line that come before one of them.
func before(tokens []scan.Token, t scan.Token) []scan.Token {
	return tokens[:slices.IndexFunc(tokens, func(other scan.Token) bool { return other.At == t.At })]
}

// isOneRun reports whether the moves are legal as one run, and too few to be several.
func (t *trial) isOneRun() bool {
	if !t.sound() || t.runOf[len(t.runOf)-1] > 0 {
		return false
	}
	largest := t.largest()
	return largest > 30 || len(t.moves) < 1<<largest
}

// separates reports whether a new run can begin at each of some steps.
func (t *trial) separates(places []int, titled bool) bool {
	moves := t.moves
	if len(places) == len(moves)-1 {
		return false // it comes before every move
	}
	legalAsOne := t.sound() && t.runOf[len(moves)-1] == 0
	first := 0
	for _, end := range append(slices.Clone(places), len(moves)) {
		b := board.New(moves[first].From, t.opt)
		for _, m := range moves[first:end] {
			b.Play(m.From, m.To)
		}
		if legalAsOne && !b.Finished() || end < len(moves) && !b.BeginsAnew(moves[end].From, titled) {
			return false
		}
		first = end
	}
	return true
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
	if l.read.facts.Stated || l.repeatsTheMoves(s) {
		return true
	}
	main := l.wordings[0]
	tokens := s.model()
	switch towers := len(l.towerPlaces(s, l.trial.naming)); {
	case towers >= 3 || showsTowers(s):
		return true
	case isCall(tokens) && !isCall(main.shape.model()) && l.trial.solves():
		return true
	case towers < 2:
		unlike := scan.HasWord(main.shape.model())
		if scan.HasWord(tokens) {
			unlike = !l.read.resemblesAMove(tokens)
		}
		return unlike || 2*len(s.rows) >= len(l.trial.steps) && !l.names.Similar(tokens, main.shape.model())
	case !scan.HasWord(tokens):
		return main.force > unmarked && tokens[0].Kind == scan.Number // a picture, drawn with numbers
	case tokens[l.towerPlaces(s, l.trial.naming)[0]].Kind == scan.Number && len(l.pairs(s)) == 0:
		return true // its numbers are small, but do not behave like towers
	default:
		// "Move 3 disks from A to B" is what a call sets out to do.
		return len(s.rows) >= 3 && scan.Says(tokens, scan.RingsNoun) && (main.ring >= 0 || l.trial.sound())
	}
}

// isCall reports whether a line begins like "hanoi(n=2, src=A, dst=B)".
func isCall(tokens []scan.Token) bool {
	if len(tokens) < 3 {
		return false
	}
	name, bracket := tokens[0], tokens[1]
	return name.Kind == scan.Word && bracket.Text == "(" && bracket.At == name.At+len(name.Text)
}
