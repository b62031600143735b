package infer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/movelist/naming"
	"hanoi/internal/movelist/pattern"
	"hanoi/internal/movelist/scan"
	"hanoi/solver"
)

// useTemplates learns the little that the caller's formats leave open: the towers'
// names, the rings' numbering, and what stands between two runs.
func (l *learner) useTemplates(templates []*pattern.Template) error {
	l.read.templates = templates
	steps := l.statedSteps()
	if len(steps) == 0 {
		return fmt.Errorf("%w: no line fits the format “%v”", ErrNoMoves, templates[0])
	}
	l.trial = try(steps, l.opt)
	if !l.trial.named {
		return l.trial.checkNames()
	}
	l.names = pattern.Names{}
	for _, name := range usedNames(steps) {
		l.names[name] = true
	}
	l.shapes = groupShapes(l.lines, l.names)
	l.findNumbering()
	l.giveRoles()
	return nil
}

// statedSteps returns the sample's moves by the caller's formats. A loose format
// also fits a line such as "Welcome to Hanoi", whose names no move has.
func (l *learner) statedSteps() (steps []step) {
	uses := map[string]int{}
	kinds := map[scan.Kind]int{}
	for _, line := range l.lines {
		for _, m := range l.read.statedMoves(nil, line.tokens) {
			// The row has the move's first token, and then its fields.
			f := &fields{from: 1, to: 2, ring: -1}
			if m.Ring != nil {
				f.ring = 3
			}
			none := &scan.Token{Kind: scan.Sign}
			from := cmp.Or(m.From, none)
			tokens := []scan.Token{line.tokens[m.Start], *from, *m.To, *cmp.Or(m.Ring, none)}
			r := row{line: line, tokens: tokens, joined: len(scan.Trim(line.tokens[:m.Start])) > 0}
			steps = append(steps, step{row: r, fields: f, from: from.Name(), to: m.To.Name()})
			uses[from.Name()]++
			uses[m.To.Name()]++
			kinds[m.To.Kind]++
		}
	}
	many := len(steps) > 3
	total := len(steps)
	steps = slices.DeleteFunc(steps, func(s step) bool {
		lonely := uses[s.to] == 1 && (s.from == "" || uses[s.from] == 1)
		odd := 2*kinds[s.tokens[1].Kind] < total && 2*kinds[s.tokens[2].Kind] < total
		return many && lonely || odd && s.tokens[2].Kind == scan.Word
	})
	if len(steps) > 0 && steps[0].from == "" {
		fillSources(steps)
	}
	return steps
}

// ownFormat is how solve prints a move, and how a saved game has it.
const ownFormat = "Move ring {ring} from {from} to {to}"

var ownMove = regexp.MustCompile(`^Move ring \d+ from [A-H] to [A-H]$`)

// isOwnFormat reports whether a sample is exactly as this program writes it.
func isOwnFormat(sample []scan.Line) bool {
	own := false
	for i := range sample {
		text := strings.TrimSpace(sample[i].Text)
		switch {
		case ownMove.MatchString(text) || strings.HasPrefix(text, "# Hanoi ATC game"):
			own = true
		case text != "":
			return false
		}
	}
	return own
}

// useOwnFormat infers nothing.
func (l *learner) useOwnFormat() {
	t, _ := pattern.Parse(ownFormat) // it is a constant
	l.read.templates = []*pattern.Template{t}
	l.read.facts.Formats = []string{ownFormat}
	l.read.models = [][]scan.Token{scan.Tokenize(nil, "Move ring 1 from A to C")}
	l.read.facts.Naming = naming.Lettered(solver.MaxTowers)
	l.read.roles[""] = RoleTrace
}
