package movelist

import (
	"cmp"
	"errors"
	"slices"
)

// mostShapes is how many of the commonest wordings are tried as moves.
const mostShapes = 24

// A reading is all that is learnt from the sample, and needed to follow the text.
type reading struct {
	templates []*template // of the moves; none if they are taken from the states
	models    [][]token   // a move in each of those wordings
	format    string      // the main template, to suggest in a refusal
	names     nameSet
	naming    naming
	numbering numbering
	start     string // the name of the first tower, for moves that name no source
	states    *layout
	alignment alignment

	roles     map[string]Role // by the key of a shape
	titles    map[string]bool // the keys of the lines above the first move
	firstLine int             // no line before this is a move
	firstMove int             // the index of the first move in the sample
	stated    bool            // the caller gave the templates, so other lines count for nothing
	remarks   []string
}

// A sampleLine is a line of the sample, with its tokens but for those of a state.
type sampleLine struct {
	*line
	index   int
	tokens  []token
	isState bool
}

// A learner makes a reading from a sample.
type learner struct {
	reading
	opt      Options
	lines    []*sampleLine
	shapes   []*shape
	trial    *trial    // of all the moves
	wordings []*fields // the ways in which they are printed, the main one first
}

var errNoMoves = errors.New("no moves found")

// learnReading is the first pass.
func learnReading(sample []line, opt Options) (*reading, error) {
	l := &learner{opt: opt}
	l.roles = map[string]Role{}
	l.titles = map[string]bool{}
	for i := range sample {
		l.lines = append(l.lines, &sampleLine{line: &sample[i], index: i, tokens: tokenize(nil, sample[i].text)})
	}
	var err error
	switch {
	case len(opt.Formats) > 0:
		err = l.useFormats(opt.Formats)
	case isOwnFormat(sample):
		l.useOwnFormat()
	default:
		err = l.infer()
	}
	return &l.reading, err
}

// infer learns a reading with no help.
func (l *learner) infer() error {
	l.findStates()
	l.names = findNames(l.lines)
	l.shapes = l.joinPrompts(l.dropHeadings(groupShapes(l.lines, l.names)))

	main, sure := l.chooseMain()
	if l.statesAreTheMoves(main) {
		return l.useStates()
	}
	if main == nil {
		return noMoves(l.lines)
	}
	l.wordings = []*fields{main}
	l.trial = main.trial
	l.format = l.templateOf(main, false).format
	if !sure {
		return l.unsure(main)
	}
	l.addWordings()
	if err := l.checkNames(); err != nil {
		return err
	}
	ringsErr := l.findRings()
	for _, f := range l.wordings {
		l.templates = append(l.templates, l.templateOf(f, false))
		l.models = append(l.models, f.shape.model())
	}
	l.format = l.formats()
	if err := cmp.Or(l.checkPictures(), l.checkOtherWordings(), l.checkRivals(), ringsErr, l.checkEchoes()); err != nil {
		return err
	}
	l.naming = l.trial.naming
	l.start = l.trial.steps[0].from
	l.giveRoles()
	return nil
}

// statesAreTheMoves reports whether the text has states, and at best a title or a
// trace that reads like a move.
func (l *learner) statesAreTheMoves(main *fields) bool {
	switch {
	case l.states == nil || l.states.count < 2:
		return false
	case main == nil:
		return true
	case l.states.count < 3:
		return false
	case len(main.shape.rows) == 1, says(main.shape.model(), ringsNoun) && 2*len(main.shape.rows) <= l.states.count:
		return true
	default:
		return !main.trial.sound() && (main.namesThirdTower() || says(main.shape.model(), ringsNoun))
	}
}

// chooseMain returns the likeliest wording of the moves, or nil.
func (l *learner) chooseMain() (main *fields, sure bool) {
	var best []int
	for _, s := range l.shapes[:min(len(l.shapes), mostShapes)] {
		f, fieldsSure := l.chooseFields(s)
		if f == nil {
			continue
		}
		if merit := l.merit(f); slices.Compare(merit, best) > 0 {
			main, sure, best = f, fieldsSure, merit
		}
	}
	return main, sure
}

// merit ranks a wording by some questions, of which the earlier outweigh the later.
func (l *learner) merit(f *fields) (points []int) {
	s := f.shape
	recurs := len(s.rows) > 1
	legal := f.trial.sound() && len(s.rows) > 2
	hasSource := f.from >= 0
	marked := f.force > unmarked && hasSource
	hasRing := slices.ContainsFunc(s.slots, func(place int) bool { return l.labelled(s, place, ringNoun) })
	plainlyAMove := recurs && (legal || marked) || hasRing && marked
	movesOneRing := legal || !says(s.model(), ringsNoun)
	isNoCall := !f.namesThirdTower()
	saysMoreThanAnEcho := slices.ContainsFunc(f.spareNumbers(), s.varies)

	answers := []bool{plainlyAMove, movesOneRing, isNoCall, legal, recurs, hasSource, saysMoreThanAnEcho, marked}
	for _, yes := range answers {
		if yes {
			points = append(points, 1)
		} else {
			points = append(points, 0)
		}
	}
	return append(points, len(s.rows))
}

// namesThirdTower reports whether each row also has a tower that the move does not use.
func (f *fields) namesThirdTower() bool {
	return f.from >= 0 && slices.ContainsFunc(f.shape.slots, func(place int) bool {
		return !slices.ContainsFunc(f.shape.rows, func(r row) bool {
			name := r.tokens[place].name()
			_, isTower := f.trial.naming.tower(name)
			return !isTower || name == r.tokens[f.from].name() || name == r.tokens[f.to].name()
		})
	})
}

// formats returns all the templates, as they follow --format.
func (l *learner) formats() string {
	all := l.templates[0].format
	for _, t := range l.templates[1:] {
		all += " --format " + t.format
	}
	return all
}

// templateOf makes the template of a wording. A name that never varies is wording,
// unless the template is to be loose.
func (l *learner) templateOf(f *fields, loose bool) *template {
	s := f.shape
	t := &template{from: f.from, to: f.to, ring: f.ring}
	r := s.rows[len(s.rows)/2]
	var format string
	for i, token := range r.tokens {
		p := part{wording: token.wording()}
		text := token.text
		field := map[int]string{f.from: "{from}", f.to: "{to}", f.ring: "{ring}"}[i]
		switch {
		case token.kind == number:
			p.hole = numberHole
			text = cmp.Or(field, "{step}")
		case l.names.has(&token) && (field != "" || s.varies(i) || loose && (token.kind == letter || len(s.rows) < 3)):
			p.hole = nameHole
			text = cmp.Or(field, "{step}")
		case token.kind == word && i == 0:
			p.wording = s.rows[slices.IndexFunc(s.rows, func(r row) bool { return !r.joined })].tokens[0].text
			text = p.wording
		}
		t.parts = append(t.parts, p)
		if i > 0 && token.at > r.tokens[i-1].at+len(r.tokens[i-1].text) {
			format += " "
		}
		format += text
	}
	t.format = shellQuote(format)
	return t
}
