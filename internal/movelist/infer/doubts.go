package infer

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/movelist/naming"
	"hanoi/internal/movelist/scan"
	"hanoi/solver"
)

// unsure refuses a wording whose fields are in doubt.
func unsure(f *fields) error {
	first := f.shape.rows[0].line
	if f.from < 0 && len(f.shape.values(f.to)) == 2 {
		return first.Refuse("line %d, “%v”, seems to move a ring to the left or right, and such moves are not read")
	}
	return first.Refuse("in line %d, “%v”, it is not clear which values are the source and the target")
}

// noMoves refuses a text with no moves, and says what it has instead.
func (m *sample) noMoves() error {
	drawn := 0
	for _, line := range m.lines {
		drawn += points(!line.Blank() && !scan.HasWord(line.tokens))
	}
	if drawn > 5 && 3*drawn > len(m.lines) {
		return fmt.Errorf("%w: this seems to be pictures, which are not read; print each move as well", ErrNoMoves)
	}
	return fmt.Errorf(`%w: a move needs two towers, as in "A -> C" or "move disk 1 from A to C"`, ErrNoMoves)
}

// checkNames refuses moves whose names cannot all be towers.
func (t *trial) checkNames() error {
	steps := t.steps
	uses := map[string]int{}
	for _, s := range steps {
		uses[s.from]++
		uses[s.to]++
	}
	var stray string
	var where step
	for _, s := range steps {
		for _, name := range []string{s.from, s.to} {
			rarer := uses[name] <= uses[stray] && name != stray && !scan.Means(stray, scan.ErrorWord)
			if stray == "" || rarer || scan.Means(name, scan.ErrorWord) {
				stray, where = name, s
			}
		}
	}
	// A tower beyond the third is believed if it is in a known series, or is used again.
	unlikely := t.naming.IsFree() && len(uses) > max(t.opt.Towers, solver.MinTowers) && uses[stray] == 1
	if !t.named || unlikely {
		return naming.StrayTower(where.line.Line, stray)
	}
	return nil
}

// checkFirstMove refuses an illegal list if the prompt above it names towers, and a move
// between those would take the list further.
func (l *learner) checkFirstMove() error {
	first := l.trial.steps[0]
	if l.trial.sound() || first.line.index == 0 || !asks(l.lines[first.line.index-1].tokens) {
		return nil
	}
	prompt := l.lines[first.line.index-1]
	var named []string
	for _, t := range prompt.tokens {
		for _, name := range usedNames(l.trial.steps) {
			if t.Kind != scan.Number && strings.HasSuffix(t.Text, name) || t.Text == name {
				named = append(named, name)
			}
		}
	}
	if len(named) < 2 {
		return nil
	}
	hidden := step{row: row{line: prompt, tokens: prompt.tokens}, from: named[len(named)-2], to: named[len(named)-1]}
	if try(append([]step{hidden}, l.trial.steps...), l.opt).legal <= l.trial.legal+1 {
		return nil
	}
	l.read.facts.Formats = nil
	return prompt.Refuse("line %d, “%v”, seems to run into the first move: end the prompt with a new line")
}

// checkOtherWordings refuses a reading that leaves out a wording which may be moves too.
func (l *learner) checkOtherWordings() error {
	sound := l.trial.sound()
	for _, f := range l.others() {
		rows := f.shape.rows
		isTitle := len(rows) == 1 && scan.Says(f.shape.model(), scan.WholePuzzle)
		if (!sound || len(rows) > 1) && !isTitle && l.trial.with(f).sound() {
			l.read.facts.Formats = append(l.read.facts.Formats, l.templateOf(f, false).String())
			return rows[0].line.Refuse("line %d, “%v”, may be a move, though it is not worded like the others")
		}
	}
	for _, s := range l.commonShapes() {
		if l.isTaken(s) || len(s.rows) < 3 {
			continue
		}
		first := s.rows[0].line
		if l.wordings[0].from < 0 && len(s.rows) == len(l.trial.steps) && l.namesASource(s) {
			return first.Refuse("line %d, “%v”, seems to be half of a move, and moves in two lines are not read")
		}
		if l.isAnotherFaultyList(s) {
			return first.Refuse("line %d, “%v”, seems to begin another list, whose moves are not all legal")
		}
	}
	return nil
}

// namesASource reports whether a wording has a value that varies after a word such as "from".
func (m *sample) namesASource(s *shape) bool {
	return slices.ContainsFunc(s.slots, func(place int) bool {
		return s.varies(place) && m.markOf(s, place) == scan.FromMark
	})
}

// isAnotherFaultyList reports whether a wording above or below the moves is plainly moves, and illegal.
func (l *learner) isAnotherFaultyList(s *shape) bool {
	if l.trial.amongTheMoves(s) || !l.trial.sound() {
		return false
	}
	f, _ := l.chooseFields(s)
	return f != nil && f.force > unmarked && f.isPlainlyMoves() && !f.trial.sound()
}

// checkRivals refuses a reading if another one, which the text does not rule out,
// would give another verdict.
func (l *learner) checkRivals() error {
	main := l.wordings[0]
	model := main.shape.model()
	first := l.trial.steps[0].line
	switch {
	case len(l.trial.steps) == 1 && len(l.shapes[0].rows) > 2 && l.read.facts.Layout == nil:
		return first.Refuse("only line %d, “%v”, reads as a move, among many lines that do not")
	case l.trial.sound():
		return nil
	case main.namesThirdTower() && (isCall(model) || scan.Says(model, scan.WholePuzzle|scan.TraceWord)):
		return first.Refuse("line %d, “%v”, names three towers, so it may be a call and not a move")
	case main.force == unmarked && scan.HasWord(model) && l.trial.reversed().sound():
		for i, format := range l.read.facts.Formats {
			l.read.facts.Formats[i] = strings.NewReplacer("{from}", "{to}", "{to}", "{from}").Replace(format)
		}
		return first.Refuse("line %d, “%v”, may name the target first: only then are the moves legal")
	case l.trial.firstStepIsTheTask():
		return first.Refuse("line %d, “%v”, may be a title or a move too many, above a whole solution: take a title out")
	default:
		return l.checkJoined()
	}
}

// firstStepIsTheTask reports whether the first step, such as "Move 3 from A to C",
// says what all the others do.
func (t *trial) firstStepIsTheTask() bool {
	task := t.steps[0]
	rest := try(slices.Clone(t.steps[1:]), t.opt)
	if !rest.solves() || task.from != rest.steps[0].from || task.to != rest.steps[len(rest.steps)-1].to {
		return false
	}
	rings := int(rest.largest())
	return rings > 1 && slices.ContainsFunc(task.fields.spareNumbers(), func(place int) bool {
		return task.tokens[place].Value == rings
	})
}

// checkEchoes refuses a list whose moves name no ring, if a line that repeats them
// mostly names the ring on top, but not always.
func (l *learner) checkEchoes() error {
	if !l.trial.sound() || l.wordings[0].ring >= 0 {
		return nil
	}
	for _, s := range l.commonShapes() {
		echo := l.likeMain(s)
		c := column{steps: l.repeatedSteps(s)}
		if echo == nil || s == l.wordings[0].shape || c.steps == nil {
			continue
		}
		for _, place := range echo.spareNumbers() {
			c.labels = nil
			for _, r := range s.rows {
				c.labels = append(c.labels, r.tokens[place].Value)
			}
			agreed, checked := l.trial.agreement(c)
			if agreed < checked && 3*agreed >= 2*checked {
				first := s.rows[0].line
				return first.Refuse("line %d, “%v”, and the lines like it do not always name the ring that moves")
			}
		}
	}
	return nil
}

// checkJoined refuses an illegal list that would be legal if the moves behind
// what may be a prompt were none.
func (l *learner) checkJoined() error {
	var plain, joined []step
	for _, s := range l.trial.steps {
		if s.joined && !scan.Says(s.line.tokens, scan.PromptWord) && !asksForRings(before(s.line.tokens, s.tokens[0])) {
			joined = append(joined, s)
		} else {
			plain = append(plain, s)
		}
	}
	if len(joined) == 0 || len(plain) == 0 || !try(plain, l.opt).sound() {
		return nil
	}
	l.read.facts.Formats[0] = "^" + l.read.facts.Formats[0]
	return joined[0].line.Refuse("line %d, “%v”, may be a title, or a move behind a prompt")
}

func (t *trial) reversed() *trial {
	steps := slices.Clone(t.steps)
	for i, s := range steps {
		steps[i].from, steps[i].to = s.to, s.from
	}
	return try(steps, t.opt)
}
