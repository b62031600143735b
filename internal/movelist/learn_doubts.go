package movelist

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/solver"
)

// unsure refuses a wording whose fields are in doubt.
func (l *learner) unsure(f *fields) error {
	where := quote(f.shape.rows[0].line.line)
	if f.from < 0 && len(f.shape.values(f.to)) == 2 {
		return doubt(l.format, "%s seems to move a ring to the left or right, and such moves are not read", where)
	}
	return doubt(l.format, "in %s it is not clear which values are the source and the target", where)
}

// noMoves refuses a text with no moves, and says what it has instead.
func noMoves(lines []*sampleLine) error {
	const example = `"disk {ring} from {from} to {to}"`
	drawn := 0
	for _, line := range lines {
		if !line.blank() && !hasWord(line.tokens) {
			drawn++
		}
	}
	why := `a move needs two towers, as in "A -> C" or "move disk 1 from A to C"`
	if drawn > 5 && 3*drawn > len(lines) {
		why = "this seems to be pictures of the towers, which are not read; print each move as well"
	}
	return fmt.Errorf("%w: %w", errNoMoves, doubt(example, "%s", why))
}

// checkNames refuses moves whose names cannot all be towers.
func (l *learner) checkNames() error {
	steps := l.trial.steps
	uses := map[string]int{}
	for _, s := range steps {
		uses[s.from]++
		uses[s.to]++
	}
	var stray string
	var where step
	for _, s := range steps {
		for _, name := range []string{s.from, s.to} {
			rarer := uses[name] <= uses[stray] && name != stray && !means(stray, errorWord)
			if stray == "" || rarer || means(name, errorWord) {
				stray, where = name, s
			}
		}
	}
	// A tower beyond the third is believed if it is in a known series, or is used again.
	unlikely := l.trial.naming.free && len(uses) > max(l.opt.Towers, solver.MinTowers) && uses[stray] == 1
	if !l.trial.named || unlikely {
		return strayTower(where.line.line, stray, l.format)
	}
	return nil
}

func strayTower(l *line, name, format string) error {
	return doubt(format, "line %d: %q is not one of the towers that the other moves use", l.number, shown(name))
}

// checkPictures refuses moves that may be rows of a picture, unless they solve a puzzle.
func (l *learner) checkPictures() error {
	if l.wordings[0].force > unmarked || l.trial.solves() || !l.amongPictures() {
		return nil
	}
	first := quote(l.trial.steps[0].line.line)
	return doubt(l.format, "%s stands among what seem to be pictures of the towers, which are not read", first)
}

// checkOtherWordings refuses a reading that leaves out a wording which may be moves too.
func (l *learner) checkOtherWordings() error {
	sound := l.trial.sound()
	for _, f := range l.others() {
		rows := f.shape.rows
		isTitle := len(rows) == 1 && says(f.shape.model(), titleWord|ringsNoun)
		if (!sound || len(rows) > 1) && !isTitle && l.with(f).sound() {
			both := l.format + " --format " + l.templateOf(f, false).format
			return doubt(both, "%s may be a move, though it is not worded like the others", quote(rows[0].line.line))
		}
	}
	for _, s := range l.shapes[:min(len(l.shapes), mostShapes)] {
		if l.isTaken(s) || len(s.rows) < 3 {
			continue
		}
		first := quote(s.rows[0].line.line)
		if l.wordings[0].from < 0 && len(s.rows) == len(l.trial.steps) && l.namesASource(s) {
			return doubt(l.format, "%s seems to be half of a move, and moves in two lines are not read", first)
		}
		if l.isAnotherFaultyList(s) {
			return doubt(l.format, "%s seems to begin another list, whose moves are not all legal", first)
		}
	}
	return nil
}

// namesASource reports whether a wording has a value that varies after a word such as "from".
func (l *learner) namesASource(s *shape) bool {
	return slices.ContainsFunc(s.slots, func(place int) bool { return s.varies(place) && l.markOf(s, place) == fromMark })
}

// isAnotherFaultyList reports whether a wording above or below the moves is plainly moves, and illegal.
func (l *learner) isAnotherFaultyList(s *shape) bool {
	if l.amongTheMoves(s) || !l.trial.sound() || says(s.model(), titleWord|ringsNoun) {
		return false
	}
	f, _ := l.chooseFields(s)
	return f != nil && f.force > unmarked && f.trial.named && !f.trial.sound() && !f.namesThirdTower()
}

// checkRivals refuses a reading if another one, which the text does not rule out,
// would give another verdict.
func (l *learner) checkRivals() error {
	main := l.wordings[0]
	model := main.shape.model()
	first := quote(l.trial.steps[0].line.line)
	switch {
	case len(l.trial.steps) == 1 && len(l.shapes[0].rows) > 2 && l.states == nil:
		return doubt(l.format, "only %s reads as a move, among many lines that do not", first)
	case l.trial.sound():
		return nil
	case main.namesThirdTower() && (isCall(model) || says(model, titleWord|ringsNoun|traceWord)):
		return doubt(l.format, "%s names three towers, so it may be a call and not a move", first)
	case main.force == unmarked && hasWord(model) && l.trial.reversed(l.opt).sound():
		swapped := strings.NewReplacer("{from}", "{to}", "{to}", "{from}").Replace(l.format)
		return doubt(swapped, "%s may name the target first: only then are the moves legal", first)
	case l.firstStepIsTheTask():
		return doubt(l.format, "%s may be a title, or a move too many: the lines below it are a whole solution. "+
			"If it is a title, take it out", first)
	default:
		return l.checkJoined()
	}
}

// firstStepIsTheTask reports whether the first step, such as "Move 3 from A to C",
// says what all the others do.
func (l *learner) firstStepIsTheTask() bool {
	task := l.trial.steps[0]
	rest := try(slices.Clone(l.trial.steps[1:]), l.opt)
	if !rest.solves() || task.from != rest.steps[0].from || task.to != rest.steps[len(rest.steps)-1].to {
		return false
	}
	rings := int(rest.largest())
	return rings > 1 && slices.ContainsFunc(task.fields.spareNumbers(), func(place int) bool {
		return task.tokens[place].value == rings
	})
}

// checkEchoes refuses a list whose moves name no ring, if a line that repeats them
// mostly names the ring on top, but not always.
func (l *learner) checkEchoes() error {
	if !l.trial.sound() || l.wordings[0].ring >= 0 {
		return nil
	}
	for _, s := range l.shapes[:min(len(l.shapes), mostShapes)] {
		echo := l.likeMain(s)
		c := column{steps: l.repeatedSteps(s)}
		if echo == nil || s == l.wordings[0].shape || c.steps == nil {
			continue
		}
		for _, place := range echo.spareNumbers() {
			c.labels = nil
			for _, r := range s.rows {
				c.labels = append(c.labels, r.tokens[place].value)
			}
			agreed, checked := l.agreement(c)
			if agreed < checked && 3*agreed >= 2*checked {
				first := quote(s.rows[0].line.line)
				return doubt(l.format, "%s and the lines like it do not always name the ring that moves", first)
			}
		}
	}
	return nil
}

// amongPictures reports whether the moves are bare values among many other lines of bare values.
func (l *learner) amongPictures() bool {
	main := l.wordings[0].shape
	others := 0
	for _, s := range l.shapes {
		if s != main && !hasWord(s.model()) && l.amongTheMoves(s) {
			others += len(s.rows)
		}
	}
	return !hasWord(main.model()) && others > 1 && 4*others >= len(main.rows)
}

// checkJoined refuses an illegal list that would be legal if the moves behind
// what may be a prompt were none.
func (l *learner) checkJoined() error {
	var plain, joined []step
	for _, s := range l.trial.steps {
		if s.joined && !says(s.line.tokens, promptWord) {
			joined = append(joined, s)
		} else {
			plain = append(plain, s)
		}
	}
	if len(joined) == 0 || len(plain) == 0 || !try(plain, l.opt).sound() {
		return nil
	}
	anchored := l.format[:1] + "^" + l.format[1:]
	return doubt(anchored, "%s may be a title, or a move behind a prompt", quote(joined[0].line.line))
}

func (t *trial) reversed(opt Options) *trial {
	steps := slices.Clone(t.steps)
	for i, s := range steps {
		steps[i].from, steps[i].to = s.to, s.from
	}
	return try(steps, opt)
}
