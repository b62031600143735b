package infer

import (
	"slices"

	"hanoi/internal/movelist/pattern"
	"hanoi/internal/movelist/scan"
	"hanoi/solver"
)

// bestLearner learns from the words as they stand. If that leaves anything to be desired,
// it also tries them cut and joined in other places, and keeps what explains the most.
func bestLearner(lines []scan.Line, opt Options) *learner {
	best := newLearner(lines, scan.Spacing{}, opt)
	if best.err == nil && (best.trial == nil || best.trial.sound() && best.trial.wholeLines() >= best.filledLines()) {
		return best
	}
	// Moves come in a few wordings, however they are spaced. Prose has one, or no end of them.
	const mostWordings = 200
	if best.trial == nil && !best.read.facts.Stated && (len(best.shapes) > mostWordings || best.isOneLineRepeated()) {
		return best
	}
	var texts []string
	var tokens [][]scan.Token
	for _, l := range best.lines {
		texts = append(texts, l.Text)
		tokens = append(tokens, l.tokens)
	}
	isStated := func(word string) bool {
		return slices.ContainsFunc(opt.Templates, func(t *pattern.Template) bool { return t.Has(word) })
	}
	for _, spaces := range []scan.Spacing{scan.Ungluing(tokens), scan.Joining(texts, isStated)} {
		if spaces.IsZero() {
			continue
		}
		l := newLearner(lines, spaces, opt)
		if l.explainsMoreThan(best) && spaces.BearsOn(usedNames(l.trial.steps)) {
			best = l
		}
	}
	return best
}

// explainsMoreThan compares two learners by their moves, and then by how well those are read.
func (l *learner) explainsMoreThan(other *learner) bool {
	if l.trial == nil || !l.trial.named {
		return false
	}
	// Words that are cut or joined wrongly make too many towers, or put a good list in doubt.
	tooManyTowers := l.trial.naming.Count() > max(l.opt.Towers, solver.MinTowers)
	wasInOrder := other.err == nil && other.trial.sound() && other.trial.largest() > 1
	if tooManyTowers && !l.trial.sound() || wasInOrder && l.err != nil {
		return false
	}
	if other.trial == nil {
		return l.err == nil
	}
	return slices.Compare(l.score(), other.score()) > 0
}

func (l *learner) score() []int {
	return []int{len(l.trial.steps), points(l.err == nil), l.trial.legal, l.trial.wholeLines()}
}
