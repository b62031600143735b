package infer

import (
	"fmt"

	"hanoi/internal/movelist/naming"
	"hanoi/internal/movelist/remark"
	"hanoi/internal/movelist/scan"
	"hanoi/internal/movelist/state"
)

// takeOutStates looks for printed states. It takes them out of the lines, and returns their layout or nil.
func (m *sample) takeOutStates(lines []scan.Line) *state.Layout {
	var tokens [][]scan.Token
	for _, l := range m.lines {
		tokens = append(tokens, l.tokens)
	}
	y := state.Find(lines, tokens, m.opt.Start)
	if y == nil {
		return nil
	}
	for _, l := range m.lines {
		rest := y.Strip(l.tokens)
		l.isState = len(rest) < len(l.tokens)
		l.tokens = rest
	}
	return y
}

// statesAreTheMoves reports whether the text has states, and at best a title or a
// trace that reads like a move.
func (l *learner) statesAreTheMoves(main *fields) bool {
	y := l.read.facts.Layout
	switch {
	case y == nil || y.Count() < 2:
		return false
	case main == nil:
		return true
	case y.Count() < 3:
		return false
	case len(main.shape.rows) == 1, scan.Says(main.shape.model(), scan.RingsNoun) && 2*len(main.shape.rows) <= y.Count():
		return true
	default:
		return !main.trial.sound() && (main.namesThirdTower() || scan.Says(main.shape.model(), scan.RingsNoun))
	}
}

// useStates has the moves taken from the states.
func (l *learner) useStates() error {
	y := l.read.facts.Layout
	if y == nil {
		return fmt.Errorf("%w: no lines show the towers' contents, from a full stack on", ErrNoMoves)
	}
	l.read.facts.FromStates = true
	l.read.facts.Moves = y.Count() - 1
	l.read.facts.Naming = naming.Lettered(y.Towers())
	for _, s := range groupShapes(l.lines, l.names) {
		if len(s.rows) > 2 && 2*len(s.rows) >= y.Count() {
			l.read.roles[s.key] = RoleTrace // such as "Step 3:" above each state
		}
	}
	l.remark(remark.MovesFromStates)
	if n, named := naming.NewTowers(y.Labels(), l.opt); named && n.Count() == y.Towers() {
		l.read.facts.Naming = n
	}
	return nil
}
