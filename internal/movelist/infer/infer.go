// Package infer learns, from the first lines of a text, how the whole is to be read.
//
// Learn sorts the lines into shapes, which differ only in their values. For each shape it
// tries the pairs of values that could be towers, and plays them as moves. The likeliest
// shape is the main wording; others join it if they take turns with it. Then it looks for
// the rings, refuses what could be read in two ways, and gives each other shape a role.
//
// All that comes out is a Reading, which never changes.
package infer

import (
	"cmp"
	"errors"

	"hanoi/internal/movelist/board"
	"hanoi/internal/movelist/pattern"
	"hanoi/internal/movelist/scan"
)

// The sample that a reading is learnt from is at most this large.
const (
	SampleLines = 4096
	SampleBytes = 1 << 18
)

// ErrNoMoves is the cause of a refusal where nothing even looks like a move.
var ErrNoMoves = errors.New("no moves found")

// A Doubt is a refusal to guess.
type Doubt struct {
	err     error
	Formats []string // that may settle it; they have not been tried
}

func (d *Doubt) Error() string { return d.err.Error() }

// Unwrap returns the cause.
func (d *Doubt) Unwrap() error { return d.err }

// Options are what the caller knows.
type Options struct {
	Given     board.Given
	Templates []*pattern.Template // if there are any, they are the moves and all else is ignored
	States    bool                // the moves are to be taken from the states alone
}

// Learn infers a reading from the first lines of a text. Its error is a *Doubt.
func Learn(lines []scan.Line, opt Options) (*Reading, error) {
	return bestLearner(lines, opt).result()
}

// AnotherList is for the lines below a finished list. It returns a reading only if they
// plainly have moves of their own, and an error if those cannot be read.
func AnotherList(lines []scan.Line, stated board.Given) (*Reading, error) {
	const manyMoves = 7
	l := bestLearner(lines, Options{Given: stated})
	if len(l.wordings) == 0 || len(l.trial.steps) < 3 {
		return nil, nil
	}
	main := l.wordings[0]
	if !main.isPlainlyMoves() || main.force == unmarked && (len(l.trial.steps) < manyMoves || l.err != nil) {
		return nil, nil
	}
	return l.result()
}

// A learner makes one reading from one sample.
type learner struct {
	*sample
	read     Reading
	err      error
	trial    *trial          // of all the moves
	wordings []*fields       // the ways in which they are printed, the main one first
	drawings map[*shape]bool // that are no moves, whatever they look like
}

func (l *learner) result() (*Reading, error) {
	if l.err != nil {
		return nil, &Doubt{err: l.err, Formats: l.read.facts.Formats}
	}
	read := l.read // a copy, so that the sample is not kept
	return &read, nil
}

func newLearner(lines []scan.Line, spaces scan.Spacing, opt Options) *learner {
	l := &learner{sample: newSample(lines, spaces, opt.Given)}
	l.read = Reading{spacing: spaces, roles: map[string]Role{}, titles: map[string]bool{}}
	l.read.facts.Stated = opt.States || len(opt.Templates) > 0
	switch {
	case opt.States:
		l.read.facts.Layout = l.takeOutStates(lines)
		l.err = l.useStates()
	case len(opt.Templates) > 0:
		l.err = l.useTemplates(opt.Templates)
	case isOwnFormat(lines):
		l.useOwnFormat()
	default:
		l.read.facts.Layout = l.takeOutStates(lines)
		l.err = l.infer()
	}
	l.read.names = l.names
	return l
}

// infer learns a reading with no help.
func (l *learner) infer() error {
	l.names = findNames(l.lines)
	l.read.names = l.names
	shapes := groupShapes(l.lines, l.names)
	l.read.firstLine = dropHeading(shapes)
	l.shapes = l.joinPrompts(shapes)

	main, sure := l.chooseMain()
	if l.statesAreTheMoves(main) {
		return l.useStates()
	}
	if main == nil {
		return l.noMoves()
	}
	l.wordings = []*fields{main}
	l.trial = main.trial
	l.read.facts.Formats = []string{l.templateOf(main, false).String()}
	if !sure {
		return unsure(main)
	}
	l.drawings = l.findDrawings()
	l.addWordings()
	if err := l.trial.checkNames(); err != nil {
		return err
	}
	ringsErr := l.findRings()
	l.read.facts.Formats = nil
	for _, f := range l.wordings {
		t := l.templateOf(f, false)
		l.read.templates = append(l.read.templates, t)
		l.read.facts.Formats = append(l.read.facts.Formats, t.String())
		l.read.models = append(l.read.models, f.shape.model())
	}
	for _, check := range []func() error{l.checkPictures, l.checkOtherWordings, l.checkFirstMove, l.checkRivals} {
		if err := check(); err != nil {
			return err
		}
	}
	if err := cmp.Or(ringsErr, l.checkEchoes()); err != nil {
		return err
	}
	l.giveRoles()
	return nil
}
